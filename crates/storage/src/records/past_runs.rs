//! The history of Migrations, and what it has unlocked.

use chrono::NaiveDate;
use physics::random::Seed;
use rules::game::breakout::perks::STARTING_PERKS;
use rules::game::breakout::{Difficulty, Perk};
use rules::game::migration::{Migration, Plan, Rung, STAGES};
use rules::game::{Terms, Ticks};

use super::model::{EntryId, Era, Records};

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
    /// By their keys, which need not all be those of perks that there are today.
    pub perks: Vec<String>,
    pub flock: usize,
    pub era: Era,
    /// It flew on from a win, which is a run of its own in the history.
    pub is_endless: bool,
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
            perks: journey.perks.iter().map(|perk| perk.spec().key.into()).collect(),
            flock: run.flock().total(),
            era: Era::Current,
            is_endless: run.is_endless(),
        }
    }

    pub fn is_won(&self) -> bool {
        self.stages >= STAGES && !self.is_endless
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

    /// The most points in this `day`'s run, among runs that are alike.
    pub fn daily_best(&self, day: NaiveDate, difficulty: Difficulty, terms: Terms) -> Option<u64> {
        let is_alike = |run: &&PastRun| {
            (run.daily, run.difficulty, run.terms) == (Some(day), difficulty, terms)
                && run.source.is_none()
                && run.era.is_current()
                && !run.is_endless
        };
        self.past_runs.iter().filter(is_alike).map(|run| run.points).max()
    }

    /// In stages, of the endless flights that had no assistance.
    pub fn longest_flight(&self) -> Option<usize> {
        self.past_runs
            .iter()
            .filter(|run| run.is_endless && run.terms != Terms::Assisted)
            .map(|run| run.stages)
            .max()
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

    /// For the player's next run: with the perks that they have, and on no higher a `rung` than they have opened.
    pub fn plan(&self, seed: Seed, difficulty: Difficulty, rung: Option<Rung>) -> Plan {
        let rung = rung.unwrap_or(Rung::LAST).min(self.top_rung());
        Plan { rung, unlocked: self.perks_unlocked(), ..Plan::open(seed, difficulty) }
    }

    /// The one above the highest that has been won.
    pub fn top_rung(&self) -> Rung {
        let won = self.past_runs.iter().filter(|past_run| past_run.is_won());
        Rung::new(won.map(|past_run| past_run.rung.number() + 1).max().unwrap_or(1))
    }

    pub(super) fn add_past_run(&mut self, run: PastRun) {
        let reach = |run: &PastRun| (run.stages, run.points, run.time);
        self.past_runs.retain(|other| other.id != run.id || reach(other) >= reach(&run));
        if self.past_runs.iter().all(|other| other.id != run.id) {
            self.past_runs.push(run);
        }
    }

    fn stages_cleared(&self) -> usize {
        self.past_runs.iter().filter(|run| !run.is_endless).map(|run| run.stages.min(STAGES)).sum()
    }
}
