//! Every timed effect. What each does to the rules is in `game::breakout::ruleset`.

use strum::{IntoStaticStr, VariantArray};

use super::catalogue::catalogue;

#[derive(Clone, Copy, Debug)]
pub struct EffectSpec {
    pub seconds: u32,
    pub stacking: Stacking,
}

/// How a timed effect meets those already running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stacking {
    /// Adds its time to its own.
    Adds,
    /// Starts its time again.
    Restarts,
    /// Adds its time to its own, and cancels the rest of its group.
    Rivals(Group),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    BallType,
    BallSpeed,
    Magnet,
    Lungs,
}

const fn timed(seconds: u32) -> EffectSpec {
    EffectSpec { seconds, stacking: Stacking::Adds }
}

const fn rival(seconds: u32, group: Group) -> EffectSpec {
    EffectSpec { seconds, stacking: Stacking::Rivals(group) }
}

catalogue! {
    #[derive(IntoStaticStr, VariantArray)]
    #[strum(serialize_all = "snake_case")]
    #[serde(rename_all = "snake_case")]
    Effect: EffectSpec {
        GoldShower => timed(20),
        Sticky => timed(20),
        Floor => timed(10),
        Gun => timed(5),
        EnergyBall => rival(5, Group::BallType),
        ExplosiveBall => rival(10, Group::BallType),
        Slow => rival(20, Group::BallSpeed),
        GoodMagnet => rival(20, Group::Magnet),
        WeakBall => rival(10, Group::BallType),
        Fast => rival(20, Group::BallSpeed),
        Frozen => EffectSpec { seconds: 1, stacking: Stacking::Restarts },
        Darkness => timed(20),
        Chaos => timed(10),
        Ghost => timed(20),
        BadMagnet => rival(20, Group::Magnet),
        SecondWind => rival(10, Group::Lungs),
        Hoarse => rival(8, Group::Lungs),
    }
}
