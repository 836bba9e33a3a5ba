//! The history of Migrations, and what it has unlocked.

use chrono::NaiveDate;

use super::model::{EntryId, Records};
use crate::game::Ticks;
use crate::game::breakout::perks::STARTING_PERKS;
use crate::game::breakout::{Difficulty, Perk};
use crate::game::migration::{Migration, Rung, STAGES};
use crate::game::run::Terms;

/// Stages cleared, in any runs, for each further perk.
const STAGES_PER_UNLOCK: usize = 3;

/// A Migration that is over: won, lost, or given up for another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flight {
    pub id: EntryId,
    /// In UTC.
    pub ended: NaiveDate,
    pub daily: Option<NaiveDate>,
    pub source: Option<String>,
    pub difficulty: Difficulty,
    pub rung: Rung,
    pub terms: Terms,
    /// Cleared.
    pub stages: usize,
    pub points: u64,
    pub time: Ticks,
    pub perks: Vec<Perk>,
    pub flock: usize,
}

impl Flight {
    pub fn of(id: EntryId, run: &Migration, ended: NaiveDate) -> Self {
        let (plan, journey) = (run.plan(), run.journey());
        Self {
            id,
            ended,
            daily: plan.daily,
            source: run.route().source.clone(),
            difficulty: plan.difficulty,
            rung: plan.rung,
            terms: journey.terms,
            stages: run.stages_cleared(),
            points: run.board().points(),
            time: journey.time,
            perks: journey.perks.clone(),
            flock: run.flock().total(),
        }
    }

    pub fn is_won(&self) -> bool {
        self.stages >= STAGES
    }
}

/// The perk that play will open next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unlock {
    pub perk: Perk,
    pub stages_to_go: usize,
}

impl Records {
    /// Oldest first.
    pub fn flights(&self) -> &[Flight] {
        &self.flights
    }

    /// How many perks of the catalogue are open.
    pub fn perks_unlocked(&self) -> usize {
        (STARTING_PERKS + self.stages_cleared() / STAGES_PER_UNLOCK).min(Perk::ALL.len())
    }

    /// `pending` stages of a run that is under way count towards it.
    pub fn next_unlock(&self, pending: usize) -> Option<Unlock> {
        let stages = self.stages_cleared() + pending;
        let perk = *Perk::ALL.get(STARTING_PERKS + stages / STAGES_PER_UNLOCK)?;
        Some(Unlock { perk, stages_to_go: STAGES_PER_UNLOCK - stages % STAGES_PER_UNLOCK })
    }

    /// The one above the highest that has been won.
    pub fn top_rung(&self) -> Rung {
        let won = self.flights.iter().filter(|flight| flight.is_won());
        Rung::new(won.map(|flight| flight.rung.number() + 1).max().unwrap_or(1))
    }

    pub(super) fn add_flight(&mut self, flight: Flight) {
        self.flights.retain(|other| other.id != flight.id);
        self.flights.push(flight);
    }

    fn stages_cleared(&self) -> usize {
        self.flights.iter().map(|flight| flight.stages.min(STAGES)).sum()
    }
}
