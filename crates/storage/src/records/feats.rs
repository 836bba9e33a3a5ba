//! How far the player has got with each feat, and what that has opened.

use std::collections::BTreeSet;

use physics::random::Seed;
use rules::bot::Skill;
use rules::game::birds::Hybrid;
use rules::game::breakout::{Difficulty, Perk};
use rules::game::migration::{Feat, Leader, Measure, Plan, Prize, Rung, STAGES};

use super::model::Records;
use super::pack_key::{PackKey, PackKind};
use super::past_runs::PastRun;

/// Before there were feats, so many perks were open at first, and one more for every so many stages cleared.
const FIRST_COUNTED: usize = 12;
const STAGES_PER_PERK: usize = 3;

/// The perks that were open when that count stood at `count`.
pub(crate) fn counted_perks(count: usize) -> impl Iterator<Item = Perk> {
    Perk::ALL.iter().copied().take(count.max(FIRST_COUNTED))
}

impl Records {
    /// Up to its goal.
    pub fn reach(&self, feat: Feat) -> u32 {
        let (spec, runs) = (feat.spec(), self.past_runs.iter());
        let reach = match spec.measure {
            Measure::Run(_) => {
                runs.filter_map(|run| run.feats.get(spec.key).copied()).max().unwrap_or(0)
            }
            Measure::WinningLeaders => {
                BTreeSet::from_iter(runs.filter(|run| run.is_won()).filter_map(|run| run.leader))
                    .len() as u32
            }
            Measure::HybridsFound => Hybrid::all().filter(|&it| self.has_found(it)).count() as u32,
            Measure::Medals(medal) => {
                let bests = self
                    .packs
                    .get(&PackKey::new(PackKind::Campaign, ""))
                    .into_iter()
                    .flat_map(|it| &it.bests);
                let levels = bests
                    .filter(|(_, best)| best.medals.has(medal))
                    .map(|((seen, ..), _)| seen.index);
                BTreeSet::from_iter(levels).len() as u32
            }
            Measure::PongRally => self.pong.values().map(|it| it.longest_rally).max().unwrap_or(0),
            Measure::PongWins => self
                .pong
                .iter()
                .filter(|((skill, _), _)| *skill > Skill::Easy)
                .map(|(_, it)| it.won)
                .max()
                .unwrap_or(0),
        };
        reach.min(spec.goal)
    }

    pub fn has_done(&self, feat: Feat) -> bool {
        self.reach(feat) == feat.spec().goal
    }

    pub fn has_found(&self, hybrid: Hybrid) -> bool {
        self.past_runs.iter().any(|run| run.hybrids.contains(&hybrid))
    }

    pub fn has_opened(&self, prize: Prize) -> bool {
        let was_counted = |perk: Perk| {
            let earlier = self.past_runs.iter().filter(|run| !run.era.is_current());
            let stages = earlier.map(|run| run.stages.min(STAGES)).sum::<usize>();
            counted_perks(FIRST_COUNTED + stages / STAGES_PER_PERK).any(|it| it == perk)
        };
        Feat::opening(prize).is_none_or(|feat| self.has_done(feat))
            || matches!(prize, Prize::Perk(perk) if was_counted(perk))
    }

    /// Of those that would open something, the one with the largest share done.
    pub fn nearest_feat(&self) -> Option<Feat> {
        let open = Feat::ALL.iter().copied().filter(|feat| !self.has_opened(feat.spec().opens));
        open.rev().max_by_key(|&feat| 100 * self.reach(feat) / feat.spec().goal)
    }

    /// For the player's next run: with the perks that they have, and on no higher a `rung` than this `leader` has opened.
    pub fn plan(
        &self,
        seed: Seed,
        difficulty: Difficulty,
        leader: Leader,
        rung: Option<Rung>,
    ) -> Plan {
        let rung = rung.unwrap_or(Rung::LAST).min(self.top_rung(leader));
        let unlocked =
            Perk::ALL.iter().copied().filter(|&it| self.has_opened(Prize::Perk(it))).collect();
        Plan { rung, unlocked, leader: Some(leader), ..Plan::open(seed, difficulty) }
    }

    /// With the last run's leader, from where it left the ladder. A first run is on this `difficulty`, or Normal if that is harder.
    pub fn next_plan(&self, seed: Seed, difficulty: Difficulty) -> Plan {
        match self.past_runs.iter().rfind(|run| run.daily.is_none() && !run.is_endless) {
            Some(last) => {
                let rung =
                    if last.is_won() { last.rung.after_a_win(last.difficulty) } else { last.rung };
                self.plan(seed, last.difficulty, last.leader.unwrap_or(Leader::FIRST), Some(rung))
            }
            None => self.plan(seed, difficulty.min(Difficulty::Normal), Leader::FIRST, None),
        }
    }

    /// The one above the highest that this `leader` has won. A win from before there were leaders counts for all.
    pub fn top_rung(&self, leader: Leader) -> Rung {
        let won = self
            .past_runs
            .iter()
            .filter(|run| run.is_won() && run.leader.is_none_or(|it| it == leader));
        Rung::new(won.map(|run| run.rung.number() + 1).max().unwrap_or(1))
    }

    /// As they would be with this `run` entered.
    pub fn with_run(&self, run: PastRun) -> Self {
        let mut records = self.clone();
        records.add_past_run(run);
        records
    }
}
