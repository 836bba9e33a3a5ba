//! Any game of two seats, played on two machines.
//!
//! There are two copies of the game. The one that is shown runs ahead, so that one's own paddle
//! answers at once. The confirmed one is stepped by a `Driver` when both inputs are known: it
//! alone is traced, compared with the other machine's, and allowed to end the round.
//!
//! In each frame, update the `Room` and call `receive`, then `advance` for each tick that is due, then `send`.

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::Result;
use rules::game::{AnyGame, Event, Game, Input, SeatId};

use super::event_gate::EventGate;
use super::message::{Check, Play, Status};
use super::offer::Offer;
use super::rollback::Rollback;
use super::room::Room;
use super::trouble::Trouble;
use crate::driver::{Driver, GameSpec, Harness};

/// More than the other end can be behind.
const CHECKS_KEPT: usize = 256;
/// An unchanged status is sent again after this long.
const STATUS_PERIOD: Duration = Duration::from_millis(50);
/// A machine that leads by so many ticks sits one out in each period, which the eye misses.
const TOO_GREAT_A_LEAD: i32 = 3;
const YIELD_PERIOD: u32 = 30;
/// For a machine that answers, but does not play, unless the room waits longer.
const LONGEST_STALL: Duration = Duration::from_secs(30);

pub struct Netplay<G: Game + 'static> {
    seat: SeatId,
    round: Round<G>,
    /// Newest first.
    checks: VecDeque<Check>,
    ours: Status,
    /// The highest of each number that the other end has sent.
    theirs: Status,
    status_sent: Status,
    since_status_sent: Duration,
    since_progress: Duration,
    trouble: Option<Trouble>,
    /// Trouble that was found here, and that the room has yet to hear of.
    fault: Option<Trouble>,
}

/// One match or level.
struct Round<G: Game + 'static> {
    number: u32,
    rollback: Rollback<G>,
    confirmed: Driver<G>,
    is_over: bool,
    event_gate: EventGate,
    next_yield: u32,
    /// This machine's, since play last began or resumed.
    last_input: Option<Input>,
}

impl<G: Game> Round<G> {
    fn new(number: u32, game: G, seat: SeatId, harness: &Harness) -> Self {
        Self {
            number,
            rollback: Rollback::new(game.clone(), seat),
            is_over: game.outcome().is_some() || harness.is_out_of_time(),
            confirmed: Driver::new(game, Vec::new()),
            event_gate: EventGate::default(),
            next_yield: 0,
            last_input: None,
        }
    }
}

impl<G: Game> Netplay<G> {
    pub fn new(seat: SeatId, game: G, harness: &Harness) -> Self {
        let check = Check { tick: 0, checksum: game.checksum().into() };
        Self {
            seat,
            round: Round::new(0, game, seat, harness),
            checks: [check].into(),
            ours: Status { check, ..Status::default() },
            theirs: Status::default(),
            status_sent: Status::default(),
            since_status_sent: STATUS_PERIOD,
            since_progress: Duration::ZERO,
            trouble: None,
            fault: None,
        }
    }

    /// An error is the trace's. What goes wrong between the machines is `trouble`.
    pub fn receive(&mut self, room: &mut Room, harness: &mut Harness) -> Result<()> {
        for message in room.take_play() {
            match message {
                Play::Status(status) => self.note(status),
                Play::Rollback { round, bytes } if round == self.round.number => {
                    self.round.rollback.deliver(&bytes);
                }
                Play::Rollback { .. } => {}
            }
        }
        self.round.rollback.poll(room.elapsed());
        self.since_status_sent += room.elapsed();
        self.since_progress += room.elapsed();
        self.trouble = self.trouble.take().or_else(|| room.game_trouble());
        self.confirm(harness)?;
        self.round.last_input = self.round.last_input.filter(|_| !self.is_paused());
        if self.is_paused() || self.is_settled() || room.is_silent() {
            self.since_progress = Duration::ZERO;
        } else if self.since_progress > LONGEST_STALL.max(room.wait()) {
            self.fail(Trouble::Silent);
        }
        Ok(())
    }

    pub fn can_advance(&self) -> bool {
        let is_stopped = self.is_over() || self.is_paused() || self.trouble().is_some();
        !is_stopped && self.round.rollback.can_advance()
    }

    /// Whether to sit this tick out, so that the other machine's clock can catch up.
    pub fn yields(&mut self) -> bool {
        let Round { rollback, next_yield, .. } = &mut self.round;
        let yields = rollback.lead() >= TOO_GREAT_A_LEAD && rollback.guess().tick >= *next_yield;
        if yields {
            *next_yield = rollback.guess().tick + YIELD_PERIOD;
        }
        yields
    }

    /// Plays a tick with this machine's `input`. Only if `can_advance`.
    pub fn advance(&mut self, input: Input, harness: &mut Harness) -> Result<()> {
        let Round { rollback, event_gate, last_input, .. } = &mut self.round;
        *last_input = Some(input);
        match rollback.advance(input) {
            Ok(_) if rollback.guess().last_verdict > rollback.confirmed() => {}
            Ok(events) => event_gate.predict(rollback.guess().tick, events),
            Err(_) => self.fail(Trouble::Garbled),
        }
        self.confirm(harness)
    }

    /// As `advance`, for a tick that is due while the player cannot be asked: their keys stay as they were.
    pub(super) fn advance_unattended(&mut self, harness: &mut Harness) -> Result<()> {
        let input = self.round.last_input.filter(|_| self.can_advance());
        input.filter(|_| !self.yields()).map_or(Ok(()), |input| self.advance(input, harness))
    }

    pub fn send(&mut self, room: &mut Room) {
        let (round, outgoing) = (self.round.number, self.round.rollback.take_outgoing());
        let mut messages =
            Vec::from_iter(outgoing.into_iter().map(|bytes| Play::Rollback { round, bytes }));
        if self.ours != self.status_sent || self.since_status_sent >= STATUS_PERIOD {
            (self.status_sent, self.since_status_sent) = (self.ours, Duration::ZERO);
            messages.push(Play::Status(self.ours));
        }
        match self.fault.take() {
            Some(trouble) => room.hang_up(trouble),
            None if self.trouble.is_none() => room.send_play(messages),
            None => {}
        }
    }

    /// The game to show, with the events to present since the last call. It has an outcome only
    /// once that is confirmed: while one is merely predicted, there is nothing new to show.
    pub fn take_view(&mut self) -> Option<(&G, Vec<Event>)> {
        let Round { rollback, confirmed, is_over, event_gate, .. } = &mut self.round;
        let game = if *is_over { confirmed.game() } else { &rollback.guess().game };
        (*is_over || game.outcome().is_none()).then(|| (game, event_gate.take_ready()))
    }

    pub fn predicted(&self) -> &G {
        &self.round.rollback.guess().game
    }

    pub fn confirmed(&self) -> &G {
        self.round.confirmed.game()
    }

    /// What plays the confirmed ticks of this round.
    pub fn driver(&self) -> &Driver<G> {
        &self.round.confirmed
    }

    pub fn load_reel(&mut self) {
        self.round.confirmed.load_reel();
    }

    /// Whether any tick that has been played here is still a guess.
    pub fn is_guessing(&self) -> bool {
        self.round.rollback.guess().tick > self.round.rollback.confirmed()
    }

    /// The confirmed game has an outcome, or its time is up.
    pub fn is_over(&self) -> bool {
        self.round.is_over
    }

    /// It is over, and the result stands whatever becomes of the line.
    pub fn has_result(&self) -> bool {
        self.is_over() && self.trouble() != Some(&Trouble::Diverged)
    }

    /// It is over at both ends, in the same state. This end may now leave.
    pub fn is_settled(&self) -> bool {
        self.is_over() && self.theirs.check == self.ours.check
    }

    pub fn is_paused(&self) -> bool {
        self.ours.pauses % 2 == 1
    }

    /// For both players. Two who pause at once have paused.
    pub fn set_paused(&mut self, is_wanted: bool) {
        self.ours.pauses = self.ours.pauses.saturating_add((self.is_paused() != is_wanted).into());
    }

    /// For a rematch, or the next level. Only if `is_over`.
    pub fn ask_to_go_on(&mut self) {
        self.ours.round_wanted = self.round.number + 1;
    }

    /// Whether this player has, and whether the other has.
    pub fn have_asked_to_go_on(&self) -> [bool; 2] {
        [self.ours, self.theirs].map(|status| status.round_wanted > self.round.number)
    }

    /// Once both have asked. Each end must make the same `game` from the confirmed one.
    pub fn go_on(&mut self, game: G, harness: &Harness) {
        self.round = Round::new(self.round.number + 1, game, self.seat, harness);
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    fn fail(&mut self, trouble: Trouble) {
        if self.trouble.is_none() {
            (self.trouble, self.fault) = (Some(trouble.clone()), Some(trouble));
        }
    }

    /// Whichever end is further on can compare the other's checksum with its own.
    fn note(&mut self, status: Status) {
        let Status { pauses, round_wanted, check } = status;
        if self.checks.iter().any(|ours| ours.tick == check.tick && *ours != check) {
            self.fail(Trouble::Diverged);
        }
        self.ours.pauses = self.ours.pauses.max(pauses);
        self.theirs.round_wanted = self.theirs.round_wanted.max(round_wanted);
        if check.tick >= self.theirs.check.tick {
            self.theirs.check = check;
        }
    }

    fn confirm(&mut self, harness: &mut Harness) -> Result<()> {
        while !self.is_over() && self.trouble != Some(Trouble::Diverged) {
            let next = self.round.rollback.next_confirmed();
            let Ok(Some(inputs)) = next.inspect_err(|_| self.fail(Trouble::Garbled)) else { break };
            let Round { rollback, confirmed, is_over, event_gate, .. } = &mut self.round;
            let events = confirmed.advance(&inputs, harness)?;
            event_gate.confirm(rollback.confirmed(), events);
            *is_over = confirmed.game().outcome().is_some() || harness.is_out_of_time();

            let tick = self.ours.check.tick.saturating_add(1);
            self.ours.check = Check { tick, checksum: confirmed.game().checksum().into() };
            self.checks.push_front(self.ours.check);
            self.checks.truncate(CHECKS_KEPT);
            self.since_progress = Duration::ZERO;
        }
        Ok(())
    }
}

impl Netplay<AnyGame> {
    /// If the guest has come back without the game, both go on from the last confirmed tick. Says
    /// whether they do. `spec` is what the game began from.
    pub fn readmit(&mut self, spec: &GameSpec, room: &mut Room, harness: &Harness) -> bool {
        if !room.owes_state() {
            return false;
        }
        let offer = Offer::under_way(spec, self.confirmed(), harness);
        match room.resume(&offer).and_then(Offer::game) {
            Ok(game) => {
                // What was confirmed and not yet presented still counts.
                let (event_gate, is_paused) =
                    (self.round.event_gate.only_ready(), self.is_paused());
                *self = Self::new(self.seat, game, harness);
                self.round.event_gate = event_gate;
                self.set_paused(is_paused);
            }
            Err(trouble) => self.fail(trouble),
        }
        self.trouble.is_none()
    }
}
