//! Two machines in one test: real sockets on loopback, with a relay between them.

mod joining;
mod matches;
mod mutation;
mod packs;
mod playing;
mod relay;
mod returning;
mod states;

use std::time::Duration;

use physics::random::Seed;
use rules::bot::{PlayerKind, PongBot, Skill};
use rules::game::birds::Presence;
use rules::game::breakout::Setup;
use rules::game::pong::{Format, Layout, Pong};
use rules::game::{Event, Game, Player, SeatId, Ticks};

use self::relay::{Relay, Weather};
use super::*;
use crate::driver::{GameKind, GameSpec, Harness, Levels};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / Ticks::PER_SECOND as u64);
const FRAME: Duration = TICK.saturating_mul(2);
const WAIT: Duration = Duration::from_secs(90);
const CODE: &str = "K7QM2X";

fn offer(seed: Seed) -> Offer {
    let spec = GameSpec::new(
        GameKind::Pong(Layout::Open, Format::USUAL),
        &[PlayerKind::Human; 2],
        Presence::Away,
    );
    Offer::new(GameSpec { seed, ..spec }, &Harness::default())
}

/// Pong, Versus and co-op. The seed picks the court or the level, and whether the birds are in.
fn each_game(seed: Seed) -> [Offer; 3] {
    let number = seed.0 as usize;
    let levels = |mut pack: rules::level::Pack| {
        // Fewer levels are sooner read.
        pack.entries = vec![pack.entries.swap_remove(number % pack.entries.len())];
        Levels { pack: pack.into(), index: 0 }
    };
    let kinds = [
        GameKind::Pong([Layout::Open, Layout::Bumpers][number % 2], Format::USUAL),
        GameKind::Versus(levels(formats::arenas())),
        GameKind::Breakout(levels(formats::campaign()), Setup::default()),
    ];
    let birds = if number.is_multiple_of(3) { Presence::Away } else { Presence::Invited };
    kinds.map(|kind| {
        let mut offer = offer(seed);
        (offer.spec.kind, offer.spec.birds) = (kind, birds);
        offer
    })
}

fn host(offer: Offer) -> Room {
    let (address, code) = (parse_address("127.0.0.1:0").ok(), CODE.parse().ok());
    Room::host(&HostOptions { address, code, asks_router: false }, WAIT, &offer).unwrap()
}

/// Calls `address`, while `meanwhile` runs the line and the other end for a tick.
fn call(
    address: std::net::SocketAddr,
    code: &str,
    mut meanwhile: impl FnMut(),
) -> Result<Room, Trouble> {
    let mut guest = Guest::call(&Invitation { address, code: code.parse().unwrap() }, WAIT)?;
    loop {
        meanwhile();
        if let Some(room) = guest.update(TICK)? {
            return Ok(room);
        }
    }
}

/// Until both have begun the game on offer. Gives the host's end first.
fn meet(mut host: Room, relay: &mut Relay, name: &str) -> [Room; 2] {
    let guest = call(relay.address(), CODE, || {
        relay.pass(TICK);
        host.update(TICK);
    });
    let (mut rooms, mut have_begun) = ([host, guest.unwrap()], [false; 2]);
    rooms[1].set_name(name);
    while have_begun != [true; 2] {
        relay.pass(TICK);
        for (room, has_begun) in rooms.iter_mut().zip(&mut have_begun) {
            room.set_ready(!*has_begun);
            room.update(TICK);
            assert_eq!(room.trouble(), None);
            *has_begun |= room.take_start().is_some();
        }
    }
    rooms
}

/// A game, and a bot for the seat.
type Entrant<G> = (G, Box<dyn Player<G>>);

/// The seed picks the court, and whether the birds are in.
fn pong(seed: Seed, seat: SeatId) -> Entrant<Pong> {
    let layout = [Layout::Open, Layout::Bumpers][seed.0 as usize % 2];
    let birds = [Presence::Away, Presence::Invited][seed.0 as usize / 2 % 2];
    let bot = PongBot::new(seat, [Skill::Normal, Skill::Easy][seat.0], seed);
    (Pong::new(layout, birds, seed), Box::new(bot))
}

/// One machine, which plays as a window does at 60 frames a second.
struct End<G: Game + 'static> {
    room: Room,
    netplay: Netplay<G>,
    harness: Harness,
    bot: Box<dyn Player<G>>,
    presented: Vec<Event>,
    /// Ticks that were due while the round was on, and those of them that were not played.
    due: u32,
    stalled: u32,
    since_frame: Duration,
    unplayed: Duration,
}

impl<G: Game> End<G> {
    fn new(room: Room, (game, bot): Entrant<G>) -> Self {
        let mut harness = Harness::default();
        room.offer().unwrap().accept(room.seat(), PlayerKind::Human, &mut harness);
        let (presented, due, stalled, unplayed) = Default::default();
        // The two ends' frames are out of step.
        let since_frame = TICK * room.seat().0 as u32;
        let netplay = Netplay::new(room.seat(), game, &harness);
        Self { room, netplay, harness, bot, presented, due, stalled, since_frame, unplayed }
    }

    fn pass(&mut self, elapsed: Duration) {
        self.since_frame += elapsed;
        if self.since_frame < FRAME {
            return;
        }
        let elapsed = std::mem::take(&mut self.since_frame);
        self.room.update(elapsed);
        self.netplay.receive(&mut self.room, &mut self.harness).unwrap();
        self.unplayed += elapsed;
        while let Some(left) = self.unplayed.checked_sub(TICK) {
            self.unplayed = left;
            self.tick();
        }
        self.netplay.send(&mut self.room);
    }

    fn tick(&mut self) {
        let is_on = u32::from(!self.netplay.is_over());
        self.due += is_on;
        if self.netplay.can_advance() && !self.netplay.yields() {
            let input = self.bot.play(self.netplay.predicted());
            self.netplay.advance(input, &mut self.harness).unwrap();
        } else {
            self.stalled += is_on;
        }
        let is_over = self.netplay.is_over();
        if let Some((game, events)) = self.netplay.take_view() {
            assert!(is_over || game.outcome().is_none(), "a guessed outcome is on show");
            self.presented.extend(events);
        }
    }
}

struct Table<G: Game + 'static> {
    relay: Relay,
    ends: [End<G>; 2],
}

impl<G: Game> Table<G> {
    fn new(weather: Weather, seed: Seed, entrant: impl Fn(Seed, SeatId) -> Entrant<G>) -> Self {
        Self::of(offer(seed), weather, entrant)
    }

    fn of(offer: Offer, weather: Weather, entrant: impl Fn(Seed, SeatId) -> Entrant<G>) -> Self {
        let seed = offer.spec.seed;
        let host = host(offer);
        let mut relay = Relay::to(host.address(), weather, seed);
        let ends = meet(host, &mut relay, "Bo").map(|room| {
            let entrant = entrant(room.offer().unwrap().spec.seed, room.seat());
            End::new(room, entrant)
        });
        Self { relay, ends }
    }

    fn pass(&mut self, elapsed: Duration) {
        self.relay.pass(elapsed);
        self.ends.iter_mut().for_each(|end| end.pass(elapsed));
    }

    fn play(&mut self, seconds: u32) {
        (0..seconds * Ticks::PER_SECOND).for_each(|_| self.pass(TICK));
    }

    fn is_settled(&self) -> bool {
        assert_eq!(self.troubles(), [None, None]);
        self.ends.iter().all(|end| end.netplay.is_settled())
    }

    /// To the end of the round, at which both must have the same state.
    fn play_out(&mut self) {
        while !self.is_settled() {
            self.pass(TICK);
        }
        let [host, guest] = self.ends.each_ref().map(|end| end.netplay.confirmed().checksum());
        assert_eq!(host, guest);
    }

    fn troubles(&self) -> [Option<Trouble>; 2] {
        self.ends.each_ref().map(|end| end.netplay.trouble().cloned())
    }

    /// Confirmed ticks.
    fn played(&self) -> [u32; 2] {
        self.ends.each_ref().map(|end| end.harness.played().0)
    }
}
