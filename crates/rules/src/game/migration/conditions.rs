//! What makes one stage harder or richer than another: its place, its risk, its reward, and the rung.

use language::{Message, message};
use physics::geometry::Degrees;
use strum::{IntoStaticStr, VariantArray};

use super::plan::{Plan, Rung};
use crate::game::breakout::Ruleset;
use crate::level::Scale::{self, Four, One, Three, Two};
use crate::level::World::{self, Canyon, Harbour, Meadow, Starlight};
use crate::level::catalogue::catalogue;
use crate::level::deal::Deal;
use crate::level::generator::Measure;

pub const STAGES: usize = 9;
pub const BOSS_EVERY: usize = 3;
/// Two species can be crossed after each of these stages, from 0.
pub const CROSSINGS: [usize; 3] = [2, 5, 7];
/// For each boss in turn, a factor on its health: the flock is larger than the campaign's.
const BOSS_TOUGHNESS: [f32; STAGES / BOSS_EVERY] = [1.7, 2.1, 1.5];
/// For each stage of an endless flight, the wall is this many times as fast as in the one before.
const ENDLESS_HASTE: f32 = 1.22;

/// What a stage is like on every route.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub world: World,
    /// The ball's speed, in percent of the difficulty's.
    pub pace: u8,
    /// Of its wall. A boss has only the scale.
    pub measure: Measure,
    pub cages: usize,
    /// Broods that join the flock before it, so that one that has fallen behind can catch up. Half are the
    /// leader's kin, and half the kin of those in its cages.
    pub joining: usize,
}

const fn stretch(
    world: World,
    pace: u8,
    (scale, columns, bricks, seconds): (Scale, usize, usize, f32),
    cages: usize,
    joining: usize,
) -> Stretch {
    Stretch { world, pace, measure: Measure { scale, columns, bricks, seconds }, cages, joining }
}

/// Three regions that lead south, and then the night through which an endless flight goes on.
#[rustfmt::skip]
const STRETCHES: [Stretch; STAGES + 1] = [
    stretch(Meadow,    105, (One,    16,    150, 26.0), 3, 0),
    stretch(Meadow,    111, (One,    20,    370, 33.0), 4, 3),
    stretch(Meadow,    118, (One,    20,      0,  0.0), 2, 4),
    stretch(Harbour,   122, (Two,    48,  4_800, 86.0), 4, 5),
    stretch(Harbour,   126, (Two,    56,  7_500, 86.0), 4, 4),
    stretch(Harbour,   134, (Two,    56,      0,  0.0), 2, 4),
    stretch(Canyon,    135, (Three,  84, 22_800, 86.0), 5, 9),
    stretch(Canyon,    138, (Four,  112, 43_000, 84.0), 4, 6),
    stretch(Canyon,    146, (Four,  112,      0,  0.0), 2, 4),
    stretch(Starlight, 140, (Four,  112, 34_000, 60.0), 4, 4),
];

impl Stretch {
    pub fn of(stage: usize) -> Self {
        STRETCHES[stage.min(STAGES)]
    }
}

/// `stage` counts from 0, here and below.
pub fn is_boss_stage(stage: usize) -> bool {
    stage < STAGES && (stage + 1).is_multiple_of(BOSS_EVERY)
}

pub struct Conditions {
    pub rules: Ruleset,
    pub deal: Deal,
    /// Perks to choose from, before medals.
    pub offers: usize,
}

impl Conditions {
    pub fn of(plan: Plan, stage: usize, risk: Risk) -> Self {
        let mut rules = Ruleset {
            lives: 3,
            most_lives: 7,
            most_snatched: 3,
            most_freed: 2,
            boss_toughness: BOSS_TOUGHNESS[stage.min(STAGES - 1) / BOSS_EVERY],
            wall_pace: (STAGES..stage)
                .fold(plan.difficulty.rules().wall_pace, |pace, _| pace * ENDLESS_HASTE),
            ..plan.difficulty.rules().clone()
        };
        plan.leader.iter().for_each(|leader| (leader.spec().rule)(&mut rules));
        let deal = Deal { good_drops: 8, bad_drops: 4, cages: Stretch::of(stage).cages };
        let mut conditions = Self { rules, deal, offers: 3 };
        for change in HARDSHIPS.iter().take(plan.rung.number()) {
            change(&mut conditions);
        }
        (risk.spec().change)(&mut conditions);
        conditions
    }
}

type Change = fn(&mut Conditions);

/// One for each rung.
const HARDSHIPS: [Change; 10] = [
    |_| {},
    |it| it.deal.bad_drops += 4,
    |it| it.rules.scale_ball_speeds(1.04),
    |it| it.rules.most_freed = 1,
    |it| it.rules.wall_pace *= 1.1,
    |it| it.rules.paddle_length *= 0.93,
    |it| it.rules.birds.breath_recovery *= 0.7,
    |it| (it.deal.cages, it.deal.good_drops) = (it.deal.cages / 2, 6),
    |it| it.offers -= 1,
    |it| it.rules.lives -= 1,
];

impl Rung {
    /// What it adds to the one below.
    pub fn hardship(self) -> Message {
        let number = self.number();
        message!("rung-{number}")
    }
}

#[derive(Clone, Copy, Debug)]
pub struct RiskSpec {
    /// A grave risk comes with a rich reward.
    pub is_grave: bool,
    change: Change,
}

const fn mild(change: Change) -> RiskSpec {
    RiskSpec { is_grave: false, change }
}

const fn grave(change: Change) -> RiskSpec {
    RiskSpec { is_grave: true, change }
}

catalogue! {
    #[derive(IntoStaticStr, VariantArray)]
    #[strum(serialize_all = "snake_case")]
    #[serde(rename_all = "snake_case")]
    Risk: RiskSpec {
        ClearSkies => mild(|_| {}),
        ThinAir => mild(|it| {
            it.rules.birds.breath_use *= 1.5;
        }),
        Hail => mild(|it| it.deal.bad_drops += 6),
        Crosswind => mild(|it| it.rules.birds.crosswind = Degrees(45.0)),
        Downdraught => grave(|it| it.rules.birds.airtime.0 /= 2),
        Gale => grave(|it| it.rules.scale_ball_speeds(1.1)),
        NarrowPass => grave(|it| {
            it.rules.paddle_length *= 0.85;
        }),
        Famine => grave(|it| {
            (it.deal.good_drops, it.deal.bad_drops) = (0, it.deal.bad_drops + 6);
        }),
    }
}

#[derive(Clone, Copy, Debug)]
pub struct RewardSpec {
    pub is_rich: bool,
    /// Of the species that the stage cages.
    pub broods: usize,
    pub lives: i32,
    /// Added to the perks that are taken.
    pub picks: usize,
}

const MODEST: RewardSpec = RewardSpec { is_rich: false, broods: 0, lives: 0, picks: 0 };
const RICH: RewardSpec = RewardSpec { is_rich: true, ..MODEST };

catalogue! {
    #[derive(IntoStaticStr, VariantArray)]
    #[strum(serialize_all = "snake_case")]
    #[serde(rename_all = "snake_case")]
    Reward: RewardSpec {
        Pair => RewardSpec { broods: 2, ..MODEST },
        Colony => RewardSpec { broods: 5, ..RICH },
        Life => RewardSpec { lives: 1, ..RICH },
        SecondPerk => RewardSpec { picks: 1, ..RICH },
        South => MODEST,
    }
}

impl Risk {
    pub fn name(self) -> Message {
        let key = id_of(self);
        message!("risk-{key}")
    }

    pub fn help(self) -> Message {
        let key = id_of(self);
        message!("risk-{key}-help")
    }
}

impl Reward {
    pub(super) fn name(self) -> Message {
        let key = id_of(self);
        message!("reward-{key}")
    }
}

/// Messages are named with hyphens, and stored words with underscores.
fn id_of(variant: impl Into<&'static str>) -> String {
    variant.into().replace('_', "-")
}
