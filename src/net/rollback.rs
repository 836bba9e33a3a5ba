//! One round of rollback, by `fortress-rollback`. The game runs ahead on a guess at the other
//! player's input, and is wound back and played again when that turns out to be wrong.

use std::marker::PhantomData;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use fortress_rollback::network::codec;
use fortress_rollback::{
    Config, DesyncDetection, FortressError, FortressRequest, Frame, Message, NonBlockingSocket,
    P2PSession, PlayerHandle, ProtocolConfig, SessionBuilder, SessionState, SyncConfig,
};
use rules::game::{Event, Game, Input, SeatId, Steer, Ticks};
use serde::{Deserialize, Serialize};

use super::event_gate::is_verdict;

/// The furthest that play runs ahead of the other player's input: 0.4 seconds.
const MOST_GUESSED: u32 = 48;
/// The library must never give up by itself: the link decides that.
const FOR_EVER: Duration = Duration::from_secs(365 * 24 * 3_600);
/// How soon what was not acknowledged is sent again, when there is no new tick to carry it.
const RETRY_PERIOD: Duration = Duration::from_millis(50);

/// The game as far as it has been played here.
#[derive(Clone)]
pub struct Guess<G> {
    pub game: G,
    /// Since the round began, as is the next.
    pub tick: u32,
    pub last_verdict: u32,
}

pub struct Rollback<G: Game + 'static> {
    session: P2PSession<Types<G>>,
    seat: PlayerHandle,
    incoming: Sender<Message>,
    outgoing: Receiver<Vec<u8>>,
    /// The session's clock, in microseconds.
    age: Arc<AtomicU64>,
    guess: Guess<G>,
    /// How many ticks `next_confirmed` has given.
    confirmed: u32,
}

impl<G: Game> Rollback<G> {
    pub fn new(game: G, seat: SeatId) -> Self {
        let ((incoming, inbox), (outbox, outgoing)) = (mpsc::channel(), mpsc::channel());
        let (mailbox, age) = (Mailbox { inbox: inbox.into(), outbox }, Arc::default());
        Self {
            session: start(seat, mailbox, Arc::clone(&age)).expect("the settings are fixed"),
            seat: PlayerHandle::new(seat.0),
            incoming,
            outgoing,
            age,
            guess: Guess { game, tick: 0, last_verdict: 0 },
            confirmed: 0,
        }
    }

    pub fn guess(&self) -> &Guess<G> {
        &self.guess
    }

    pub fn confirmed(&self) -> u32 {
        self.confirmed
    }

    /// How many ticks this machine's clock has gained on the other's.
    pub fn lead(&self) -> i32 {
        self.session.frames_ahead()
    }

    pub fn can_advance(&self) -> bool {
        self.session.current_state() == SessionState::Running
            && self.guess.tick - self.confirmed < MOST_GUESSED
    }

    /// From the other end. It is acted on at the next `poll`.
    pub fn deliver(&mut self, bytes: &[u8]) {
        if let Ok((message, _)) = codec::decode_message(bytes) {
            _ = self.incoming.send(message);
        }
    }

    pub fn poll(&mut self, elapsed: Duration) {
        self.age.fetch_add(elapsed.as_micros() as u64, Ordering::Relaxed);
        self.session.poll_remote_clients();
        self.session.events().for_each(drop);
    }

    /// For the other end.
    pub fn take_outgoing(&mut self) -> Vec<Vec<u8>> {
        self.outgoing.try_iter().collect()
    }

    /// Mends any wrong guess, and plays one new tick. Gives the events of that tick alone.
    pub fn advance(&mut self, input: Input) -> Result<Vec<Event>, FortressError> {
        self.session.add_local_input(self.seat, input.into())?;
        let (newest, mut new_events) = (self.guess.tick, Vec::new());
        for request in self.session.advance_frame()? {
            match request {
                FortressRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(self.guess.clone()), None);
                }
                FortressRequest::LoadGameState { cell, frame } => {
                    self.guess = cell.load_or_err(frame)?;
                }
                FortressRequest::AdvanceFrame { inputs } => {
                    let events = self.guess.step(inputs.iter().map(|&(input, _)| input));
                    if self.guess.tick > newest {
                        new_events = events;
                    }
                }
            }
        }
        Ok(new_events)
    }

    /// Both players' real inputs for one more tick. Take them all after each `poll` and `advance`:
    /// the library keeps them no longer.
    pub fn next_confirmed(&mut self) -> Result<Option<Vec<Input>>, FortressError> {
        let frame = Frame::new(self.confirmed as i32);
        if self.confirmed >= self.guess.tick || frame > self.session.confirmed_frame() {
            return Ok(None);
        }
        self.confirmed += 1;
        let inputs = self.session.confirmed_inputs_for_frame(frame)?;
        Ok(Some(inputs.into_iter().map(Input::from).collect()))
    }
}

impl<G: Game> Guess<G> {
    fn step(&mut self, inputs: impl Iterator<Item = WireInput>) -> Vec<Event> {
        self.tick += 1;
        if self.game.outcome().is_some() {
            return Vec::new();
        }
        let events = self.game.step(&Vec::from_iter(inputs.map(Input::from)));
        if events.iter().any(is_verdict) {
            self.last_verdict = self.tick;
        }
        events
    }
}

fn start<G: Game + 'static>(
    seat: SeatId,
    mailbox: Mailbox,
    age: Arc<AtomicU64>,
) -> Result<P2PSession<Types<G>>, FortressError> {
    let origin = Instant::now();
    let clock = move || origin + Duration::from_micros(age.load(Ordering::Relaxed));
    SessionBuilder::new()
        .with_fps(Ticks::PER_SECOND as usize)?
        .with_input_delay(0)?
        // With room to spare, so that `can_advance` always says no first.
        .with_max_prediction_window(MOST_GUESSED as usize + 2)
        // `Netplay` compares checksums itself, down to the last tick.
        .with_desync_detection_mode(DesyncDetection::Off)
        .with_disconnect_timeout(FOR_EVER)
        .with_sync_config(SyncConfig {
            num_sync_packets: 1,
            sync_timeout: None,
            sync_retry_interval: RETRY_PERIOD,
            running_retry_interval: RETRY_PERIOD,
            ..SyncConfig::default()
        })
        .with_protocol_config(ProtocolConfig { clock: Some(Arc::new(clock)), ..Default::default() })
        .add_local_player(seat.0)?
        .add_remote_player(1 - seat.0, ())?
        .start_p2p_session(mailbox)
}

struct Types<G>(PhantomData<G>);

impl<G: Game + 'static> Config for Types<G> {
    type Input = WireInput;
    type State = Guess<G>;
    type Address = ();
}

/// What the library takes for a socket.
struct Mailbox {
    /// The lock is never taken: the library only asks for something that threads could share.
    inbox: Mutex<Receiver<Message>>,
    outbox: Sender<Vec<u8>>,
}

impl NonBlockingSocket<()> for Mailbox {
    fn send_to(&mut self, message: &Message, (): &()) {
        _ = codec::encode(message).map(|bytes| self.outbox.send(bytes));
    }

    fn receive_all_messages(&mut self) -> Vec<((), Message)> {
        let messages = self.inbox.get_mut().into_iter().flat_map(|inbox| inbox.try_iter());
        messages.map(|message| ((), message)).collect()
    }
}

/// An `Input` in three bytes, any of which make one that a player could give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WireInput {
    pub amount: i16,
    /// From the lowest bit: `amount` is a place; fire; whistle; hurry; birds.
    pub flags: u8,
}

impl From<Input> for WireInput {
    fn from(input: Input) -> Self {
        let (Steer::Push(amount) | Steer::Towards(amount)) = input.steer;
        let is_place = matches!(input.steer, Steer::Towards(_));
        let bits = [is_place, input.fire, input.whistle, input.hurry, input.birds];
        Self { amount, flags: (0..).zip(bits).map(|(place, bit)| u8::from(bit) << place).sum() }
    }
}

impl From<WireInput> for Input {
    fn from(WireInput { amount, flags }: WireInput) -> Self {
        let [is_place, fire, whistle, hurry, birds] =
            std::array::from_fn(|place| flags >> place & 1 == 1);
        let push = Steer::Push(amount.clamp(-Steer::FULL_PUSH, Steer::FULL_PUSH));
        let steer = if is_place { Steer::Towards(amount) } else { push };
        Self { fire, whistle, hurry, birds, ..Self { steer, ..Self::default() } }
    }
}
