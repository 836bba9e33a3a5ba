//! What is settled before a Migration sets off.

use chrono::{Datelike, NaiveDate};
use physics::random::Seed;
use serde::{Deserialize, Serialize};

use crate::game::breakout::{Difficulty, Perk};

/// How hard a run is, from 1. Each has the hardships of those below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rung(u8);

impl Rung {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(10);

    /// The nearest that there is.
    pub fn new(number: usize) -> Self {
        Self(number.clamp(Self::FIRST.number(), Self::LAST.number()) as u8)
    }

    pub fn number(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub seed: Seed,
    pub difficulty: Difficulty,
    pub rung: Rung,
    /// The first so many perks of the catalogue may be offered.
    pub unlocked: usize,
    /// In UTC, if it is that day's run.
    pub daily: Option<NaiveDate>,
    /// Whether it goes on past a win, until it is lost.
    #[serde(default)]
    pub flies_on: bool,
}

impl Plan {
    /// With every perk, on the first rung.
    pub fn open(seed: Seed, difficulty: Difficulty) -> Self {
        Self {
            seed,
            difficulty,
            rung: Rung::FIRST,
            unlocked: Perk::ALL.len(),
            daily: None,
            flies_on: false,
        }
    }

    /// The same for everyone, whatever they have unlocked.
    pub fn daily(day: NaiveDate, difficulty: Difficulty) -> Self {
        /// So that no day's run is that of a small `--seed`.
        const DAYS: Seed = Seed(0xda11_f10c);
        let seed = DAYS.branch(day.num_days_from_ce().unsigned_abs() as usize);
        Self { daily: Some(day), ..Self::open(seed, difficulty) }
    }

    /// Each stage has a stream for each purpose. So how one stage is played never changes what
    /// the next deals, and two people who share a plan see the same forks and offers.
    pub fn seed_for(self, purpose: Purpose, stage: usize) -> Seed {
        self.seed.branch(purpose as usize).branch(stage)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Route,
    Play,
    Offers,
    Gifts,
    Sets,
}
