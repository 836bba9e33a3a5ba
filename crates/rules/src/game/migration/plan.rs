//! What is settled before a Migration sets off.

use chrono::{Datelike, NaiveDate};
use physics::random::Seed;
use serde::{Deserialize, Serialize};

use super::Leader;
use crate::game::breakout::perks::PerkSet;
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

    /// Where the next run begins. The steps for children and beginners are not left unasked.
    pub fn after_a_win(self, difficulty: Difficulty) -> Self {
        Self::new(self.number() + usize::from(difficulty >= Difficulty::Normal))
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
    /// A run that an earlier release began has none.
    #[serde(default)]
    pub leader: Option<Leader>,
    /// The perks that may be offered.
    pub unlocked: PerkSet,
    /// In UTC, if it is that day's run.
    pub daily: Option<NaiveDate>,
    /// Whether it goes on past a win, until it is lost.
    #[serde(default)]
    pub flies_on: bool,
}

impl Plan {
    /// With every perk, the first leader and the first rung.
    pub fn open(seed: Seed, difficulty: Difficulty) -> Self {
        Self {
            seed,
            difficulty,
            rung: Rung::FIRST,
            leader: Some(Leader::FIRST),
            unlocked: Perk::ALL.iter().copied().collect(),
            daily: None,
            flies_on: false,
        }
    }

    /// The same for everyone, whatever they have opened. The leaders take turns.
    pub fn daily(day: NaiveDate, difficulty: Difficulty) -> Self {
        /// So that no day's run is that of a small `--seed`.
        const DAYS: Seed = Seed(0xda11_f10c);
        let days = day.num_days_from_ce().unsigned_abs() as usize;
        let seed = DAYS.branch(days);
        let leader = Some(Leader::ALL[days % Leader::ALL.len()]);
        Self { daily: Some(day), leader, ..Self::open(seed, difficulty) }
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
    Opening,
}
