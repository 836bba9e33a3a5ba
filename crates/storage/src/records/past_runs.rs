//! The history of Migrations.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use rules::game::birds::Hybrid;
use rules::game::breakout::Difficulty;
use rules::game::migration::{Feat, Leader, Measure, Migration, Rung, STAGES};
use rules::game::{Terms, Ticks};

use super::model::{EntryId, Era, Records};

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
    pub leader: Option<Leader>,
    pub hybrids: Vec<Hybrid>,
    /// By their keys: the measure of each feat that one run can do, where it is more than 0.
    pub feats: BTreeMap<String, u32>,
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
        let measured = |feat: &Feat| match feat.spec().measure {
            Measure::Run(measure) => Some((feat.spec().key.into(), measure(run))),
            _ => None,
        };
        Self {
            id,
            ended,
            daily: plan.daily,
            source: run.route().source.clone(),
            difficulty: plan.difficulty,
            rung: plan.rung,
            leader: plan.leader,
            hybrids: journey.hybrids.clone(),
            feats: Feat::ALL.iter().filter_map(measured).filter(|&(_, reach)| reach > 0).collect(),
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

    pub(super) fn add_past_run(&mut self, run: PastRun) {
        let reach = |run: &PastRun| (run.stages, run.points, run.time);
        self.past_runs.retain(|other| other.id != run.id || reach(other) >= reach(&run));
        if self.past_runs.iter().all(|other| other.id != run.id) {
            self.past_runs.push(run);
        }
    }
}
