//! The way south. All of it is dealt at the start, so a saved run needs no pack and no generator.

use std::path::PathBuf;

use language::{Message, message};
use physics::random::Random;
use serde::{Deserialize, Serialize};

use super::conditions::{BOSS_EVERY, Conditions, PACES, Reward, Risk, STAGES, is_boss_stage};
use super::plan::{Plan, Purpose};
use crate::level::generator::generate;
use crate::level::{Level, Pack, Roster, World};

/// The campaign's worlds from north to south: the scenery of each stage.
const WORLDS: [World; STAGES] = {
    use World::*;
    [Meadow, Meadow, Meadow, Harbour, Canyon, Canyon, Glacier, Starlight, Starlight]
};
/// A level with fewer bricks to break is used only if its pack has no better.
const FEWEST_BRICKS: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Stage {
    pub level: Level,
    pub risk: Risk,
    pub reward: Reward,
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
    /// From the campaign and the generator, or else from `pack`. Bosses that it lacks are the campaign's.
    pub fn deal(plan: Plan, campaign: &Pack, pack: Option<&Pack>) -> Result<Self, NoStages> {
        let mut random = Random::new(plan.seed_for(Purpose::Route, 0));
        let mut levels = ordinary_levels(pack.unwrap_or(campaign));
        random.shuffle(&mut levels);
        let lairs = pack
            .map(lairs_of)
            .filter(|lairs| lairs.len() > 1)
            .unwrap_or_else(|| lairs_of(campaign));
        let mut levels = levels.into_iter().cycle();
        let mut forks = Vec::new();
        for (number, world) in WORLDS.into_iter().enumerate() {
            let mut ways = if is_boss_stage(number) {
                // The bosses come in rising order, and the last fork leads to the two hardest.
                let first = (lairs.len() - 2) * (number / BOSS_EVERY) / (STAGES / BOSS_EVERY - 1);
                vec![lairs[first].clone(), lairs[first + 1].clone()]
            } else {
                let mut drawn = || levels.next().cloned().ok_or(NoStages);
                vec![drawn()?, if pack.is_some() { drawn()? } else { generate(world, &mut random) }]
            };
            random.shuffle(&mut ways);
            ways.truncate(if number == 0 { 1 } else { 2 });
            let stages = ways.into_iter().zip([false, true]).map(|(mut level, is_grave)| {
                let (risk, reward) = draw_stakes(number, is_grave, &mut random);
                Conditions::of(plan, number, risk).deal.apply(&mut level, &mut random);
                let world = level.world.or(Some(world));
                Stage {
                    level: Level { world, pace: PACES[number], flock: Roster::USUAL, ..level },
                    risk,
                    reward,
                }
            });
            forks.push(stages.collect());
        }
        Ok(Self { stages: Stages::Own, source: pack.map(|pack| pack.name.clone()), forks })
    }
}

fn ordinary_levels(pack: &Pack) -> Vec<&Level> {
    let levels = pack.entries.iter().map(|entry| &entry.level);
    let playable = Vec::from_iter(levels.filter(|level| level.has_goal()));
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

fn draw_stakes(stage: usize, is_grave: bool, random: &mut Random) -> (Risk, Reward) {
    if stage == 0 {
        return (Risk::ClearSkies, Reward::Purse);
    }
    let risks =
        Vec::from_iter(Risk::ALL.iter().copied().filter(|it| it.spec().is_grave == is_grave));
    // Only points are of any use after the last stage, and before it they are a poor prize.
    let is_timely =
        |reward: &Reward| matches!(reward, Reward::Purse | Reward::Hoard) == (stage + 1 == STAGES);
    let rewards = Reward::ALL.iter().copied().filter(|it| it.spec().is_rich == is_grave);
    (random.pick(&risks), random.pick(&Vec::from_iter(rewards.filter(is_timely))))
}
