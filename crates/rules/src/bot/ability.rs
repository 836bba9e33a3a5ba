//! Three models of a Breakout player, as the limits that each plays within.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::pong::Skill;
use crate::game::Ticks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ability {
    Novice,
    Ordinary,
    #[default]
    Expert,
}

#[derive(Debug)]
pub struct Limits {
    /// How late it sees the field.
    pub reaction: Ticks,
    /// How far out it typically puts a landing, in units: of a ball that has all but arrived,
    /// and of a distant one.
    pub misjudgement: Range<f32>,
    /// How many places on the paddle it weighs up, out to this share of the reach on each side.
    pub shots_weighed: u8,
    pub widest_shot: f32,
    /// Seconds that it wants to spare when it leaves the ball to fetch a drop.
    pub safety: f32,
}

impl Ability {
    pub(super) fn limits(self) -> &'static Limits {
        match self {
            Self::Novice => {
                &const {
                    Limits {
                        reaction: Ticks::from_seconds(0.35),
                        misjudgement: 20.0..60.0,
                        shots_weighed: 1,
                        widest_shot: 0.5,
                        safety: 1.0,
                    }
                }
            }
            Self::Ordinary => {
                &const {
                    Limits {
                        reaction: Ticks::from_seconds(0.25),
                        misjudgement: 10.0..40.0,
                        shots_weighed: 4,
                        widest_shot: 0.6,
                        safety: 0.6,
                    }
                }
            }
            Self::Expert => {
                &const {
                    Limits {
                        reaction: Ticks::ZERO,
                        misjudgement: 0.0..0.0,
                        shots_weighed: 25,
                        widest_shot: 0.8,
                        safety: 0.25,
                    }
                }
            }
        }
    }
}

impl Skill {
    /// For Versus. Even the best sees the field late, and misjudges it.
    pub(super) fn versus_limits(self) -> &'static Limits {
        const fn limits(reaction: f32, misjudgement: Range<f32>, shots_weighed: u8) -> Limits {
            Limits {
                reaction: Ticks::from_seconds(reaction),
                misjudgement,
                shots_weighed,
                widest_shot: 0.6,
                safety: 0.6,
            }
        }
        match self {
            Self::Easy => &const { limits(0.4, 34.0..80.0, 1) },
            Self::Normal => &const { limits(0.28, 20.0..55.0, 2) },
            Self::Hard => &const { limits(0.2, 12.0..38.0, 5) },
            Self::Expert => &const { limits(0.15, 6.0..20.0, 10) },
        }
    }
}

/// How a bot chooses among its shots. The figures compare the two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aim {
    #[default]
    Weighed,
    Random,
}

/// How a bot shares the balls with a partner. The figures compare the two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Teamwork {
    /// It leaves a ball that it has hit to its partner, if they can get there.
    #[default]
    Passing,
    /// Whoever is nearer takes it.
    Nearest,
}

/// How a bot uses the whistle. The other ways are what the figures compare it with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Whistling {
    Never,
    /// While it sees the ball coming, so it lets go just after the return; or as its leader or a boss calls for.
    #[default]
    Timed,
    Always,
}

impl Whistling {
    pub(super) fn is_held(self, is_the_time: bool) -> bool {
        match self {
            Self::Timed => is_the_time,
            Self::Never => false,
            Self::Always => true,
        }
    }
}
