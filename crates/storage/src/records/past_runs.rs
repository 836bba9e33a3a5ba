//! The history of Migrations, and what it has unlocked.

use chrono::NaiveDate;
use rules::game::Ticks;
use rules::game::breakout::perks::STARTING_PERKS;
use rules::game::breakout::{Difficulty, Perk};
use rules::game::migration::{Migration, Rung, STAGES};
use rules::game::run::Terms;

use super::model::{EntryId, Records};

/// Stages cleared, in any runs, for each further perk.
const STAGES_PER_UNLOCK: usize = 3;

/// A Migration that is over: won, lost, or given up for another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastRun {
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

impl PastRun {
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
    pub fn past_runs(&self) -> &[PastRun] {
        &self.past_runs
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
        let won = self.past_runs.iter().filter(|past_run| past_run.is_won());
        Rung::new(won.map(|past_run| past_run.rung.number() + 1).max().unwrap_or(1))
    }

    pub(super) fn add_past_run(&mut self, past_run: PastRun) {
        self.past_runs.retain(|other| other.id != past_run.id);
        self.past_runs.push(past_run);
    }

    fn stages_cleared(&self) -> usize {
        self.past_runs.iter().map(|past_run| past_run.stages.min(STAGES)).sum()
    }
}
