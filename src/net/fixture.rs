//! What is to be played. The host sends it once, and both ends set the game up from it.

use std::sync::Arc;

use formats::printable;
use language::{Message, message};
use physics::random::Seed;
use rules::game::Ticks;
use rules::game::birds::Presence;
use rules::game::breakout::Setup;
use rules::game::pong::{Format, Layout};
use rules::game::run::{MOST_SEATS, Run};
use rules::game::versus::Versus;
use rules::level::Pack;
use serde::{Deserialize, Serialize};
use storage::MAX_PLAYER_NAME_CHARS;

use super::pack::PackText;
use super::trouble::Trouble;
use crate::driver::Driver;

/// On the wire. It is room for `MAX_LEVELS` levels of 4 KiB.
pub const MOST_PROGRAMME_BYTES: usize = 4 << 20;

/// The host has the first seat, and the guest the second.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fixture {
    Pong(PongFixture),
    Versus(Venue),
    Coop(Venue, Setup),
}

impl Fixture {
    pub fn title(&self) -> Message {
        match self {
            Self::Pong(_) => message!("pong"),
            Self::Versus(_) => message!("versus"),
            Self::Coop(..) => message!("coop"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PongFixture {
    pub layout: Layout,
    pub birds: Presence,
    pub format: Format,
}

/// The levels of a game that has them, and where in them it starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Venue {
    pack: PackText,
    index: usize,
    birds: Presence,
}

impl Venue {
    pub fn new(pack: &Pack, index: usize, birds: Presence) -> Self {
        Self { pack: PackText::of(pack), index, birds }
    }

    pub fn versus(&self, seed: Seed) -> Result<Versus, Trouble> {
        Ok(Versus::new(self.open()?, self.index, self.birds, seed))
    }

    pub fn coop(&self, setup: Setup, seed: Seed) -> Result<Run, Trouble> {
        Ok(Run::for_seats(MOST_SEATS, self.open()?, self.index, setup, self.birds, seed))
    }

    fn open(&self) -> Result<Arc<Pack>, Trouble> {
        let pack = self.pack.open()?;
        if self.index < pack.entries.len() {
            Ok(pack.into())
        } else {
            Err(Trouble::Levels(message!("unsent-no-start")))
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Programme {
    pub fixture: Fixture,
    /// Of the first game, and through it of all that follow.
    pub seed: u64,
    /// Ticks after which both ends stop.
    pub limit: Option<u32>,
    /// The host's first.
    pub names: [String; 2],
}

impl Programme {
    /// As the host offers it, with the time that their `driver` has left.
    pub fn new(fixture: Fixture, seed: Seed, driver: &Driver, host_name: &str) -> Self {
        let (limit, names) = (driver.time_left().map(|it| it.0), [host_name.into(), String::new()]);
        Self { fixture, seed: seed.0, limit, names }
    }

    /// From now on the two ends' drivers give the same seeds, and stop at the same tick.
    pub fn impose_on(&self, driver: &mut Driver) {
        driver.start_from(Seed(self.seed), self.limit.map(Ticks));
    }

    pub fn encode(&self) -> Result<Vec<u8>, Trouble> {
        let too_large = || message!("unsent-too-large", mib = MOST_PROGRAMME_BYTES >> 20);
        let bytes = postcard::to_allocvec(self).ok().filter(|it| it.len() <= MOST_PROGRAMME_BYTES);
        bytes.ok_or_else(|| Trouble::Levels(too_large()))
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Trouble> {
        let programme: Self = postcard::from_bytes(bytes).map_err(|_| Trouble::Garbled)?;
        let [host, guest] = &programme.names;
        Ok(Self { names: [shown_name(host, "Host"), shown_name(guest, "Guest")], ..programme })
    }
}

/// A name from another machine, made fit to show.
pub fn shown_name(name: &str, if_blank: &str) -> String {
    let name = String::from_iter(name.trim().chars().take(MAX_PLAYER_NAME_CHARS));
    if name.is_empty() { if_blank.into() } else { printable(&name) }
}
