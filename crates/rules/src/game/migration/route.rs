//! The way south. Its nine stages are dealt at the start, so a saved run needs no pack.

use std::path::PathBuf;

use language::{Message, message};
use physics::flock::Species;
use physics::random::Random;
use serde::{Deserialize, Serialize};

use super::conditions::{BOSS_EVERY, Conditions, Reward, Risk, STAGES, Stretch, is_boss_stage};
use super::plan::{Plan, Purpose};
use crate::level::generator::{generate, stack};
use crate::level::{Level, Pack, Roster};

/// A level with fewer bricks to break is used only if its pack has no better.
const FEWEST_BRICKS: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Stage {
    pub level: Level,
    pub risk: Risk,
    pub reward: Reward,
    /// The commonest in its cages.
    pub caged: Option<Species>,
}

impl Stage {
    pub fn new(level: Level, risk: Risk, reward: Reward) -> Self {
        let caged =
            Roster::from_iter(level.bricks().filter_map(|(_, kind)| kind.captive())).commonest();
        Self { level, risk, reward, caged }
    }

    /// Its reward, in words. Birds come by the brood.
    pub fn prize(&self) -> Message {
        match self.reward.spec().broods {
            0 => self.reward.name(),
            broods => message!("reward-birds", birds = broods * self.level.scale.brood() as usize),
        }
    }
}

/// Where the stages of a run come from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stages {
    /// The campaign and the generator.
    #[default]
    Own,
    /// The LBreakout sets on this machine.
    Installed,
    /// A pack, or a folder of LBreakout sets.
    At(PathBuf),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub stages: Stages,
    /// The pack that it was drawn from, unless that is the campaign and the generator.
    pub source: Option<String>,
    /// For each stage, the ways to take. The first has one, and the rest two.
    pub forks: Vec<Vec<Stage>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Message::from(Self))]
pub struct NoStages;

impl From<NoStages> for Message {
    fn from(_: NoStages) -> Self {
        message!("migration-no-stages")
    }
}

impl Route {
    /// The walls are made up, or else stacked from the levels of `pack`. Bosses that it lacks are the campaign's.
    pub fn deal(plan: Plan, campaign: &Pack, pack: Option<&Pack>) -> Result<Self, NoStages> {
        let mut random = Random::new(plan.seed_for(Purpose::Route, 0));
        let mut levels = pack.map(ordinary_levels);
        let lairs = pack
            .map(lairs_of)
            .filter(|lairs| lairs.len() > 1)
            .unwrap_or_else(|| lairs_of(campaign));
        let mut route = Self {
            stages: Stages::Own,
            source: pack.map(|pack| pack.name.clone()),
            forks: Vec::new(),
        };
        for number in 0..STAGES {
            let Stretch { world, measure, .. } = Stretch::of(number);
            let ways = if is_boss_stage(number) {
                // The bosses come in rising order, and the last fork leads to the two hardest.
                let first = (lairs.len() - 2) * (number / BOSS_EVERY) / (STAGES / BOSS_EVERY - 1);
                [first, first + 1].map(|lair| Some(lairs[lair].enlarged(measure.scale)))
            } else {
                [(); 2].map(|()| match &mut levels {
                    None => Some(generate(measure, world, &mut random)),
                    Some(levels) => {
                        random.shuffle(levels);
                        stack(measure, levels.iter().copied())
                    }
                })
            };
            route.add_fork(
                plan,
                ways.into_iter().collect::<Option<_>>().ok_or(NoStages)?,
                &mut random,
            );
        }
        Ok(route)
    }

    /// Deals one more fork, for an endless flight.
    pub(super) fn extend(&mut self, plan: Plan) {
        let Stretch { world, measure, .. } = Stretch::of(self.forks.len());
        let mut random = Random::new(plan.seed_for(Purpose::Route, self.forks.len()));
        let ways = [(); 2].map(|()| generate(measure, world, &mut random));
        self.add_fork(plan, ways.into(), &mut random);
    }

    fn add_fork(&mut self, plan: Plan, mut ways: Vec<Level>, random: &mut Random) {
        let (number, Stretch { world, pace, .. }) =
            (self.forks.len(), Stretch::of(self.forks.len()));
        random.shuffle(&mut ways);
        ways.truncate(if number == 0 { 1 } else { 2 });
        // The two ways never share a species or a hazard.
        let (mut species, mut risks) = (Species::ALL, Risk::ALL.to_vec());
        risks.retain(|&risk| (risk == Risk::ClearSkies) == (number == 0));
        random.shuffle(&mut species);
        random.shuffle(&mut risks);
        let stages =
            ways.into_iter().zip(species).zip(risks).map(|((mut level, species), risk)| {
                Conditions::of(plan, number, risk).deal.apply(&mut level, species, random);
                let level = Level {
                    world: level.world.or(Some(world)),
                    pace,
                    flock: Roster::USUAL,
                    ..level
                };
                Stage::new(level, risk, draw_reward(number, risk, random))
            });
        self.forks.push(stages.collect());
    }
}

fn ordinary_levels(pack: &Pack) -> Vec<&Level> {
    let levels = pack.entries.iter().map(|entry| &entry.level);
    let playable = Vec::from_iter(levels.filter(|level| level.counts().required > 0));
    let is_fit = |level: &&Level| {
        level.boss.is_none()
            && level.counts().required >= FEWEST_BRICKS
            && level.warnings().is_empty()
    };
    let fit = Vec::from_iter(playable.iter().copied().filter(is_fit));
    if fit.is_empty() { playable } else { fit }
}

fn lairs_of(pack: &Pack) -> Vec<&Level> {
    pack.entries.iter().map(|entry| &entry.level).filter(|level| level.boss.is_some()).collect()
}

fn draw_reward(stage: usize, risk: Risk, random: &mut Random) -> Reward {
    let rich = Vec::from_iter(Reward::ALL.iter().copied().filter(|it| it.spec().is_rich));
    match risk.spec().is_grave {
        _ if stage + 1 == STAGES => Reward::South,
        true => random.pick(&rich),
        false => Reward::Pair,
    }
}
