//! The whistle, which draws the flock to a paddle for as long as the breath lasts.

use physics::geometry::Vec2;
use serde::{Deserialize, Serialize};

use super::rules::{BirdRules, Lungs};
use crate::game::{TICK_SECONDS, Ticks};

/// A whistle that ran out and is still held sounds again at this much breath. It is more than an
/// egg gives, or a flock's eggs would keep it going for ever.
const SECOND_BREATH: f32 = 0.6;
/// Birds stay called for this long after it has stopped.
const ECHO: Ticks = Ticks::from_seconds(0.75);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Whistle {
    /// From 0 to 1.
    pub breath: f32,
    pub state: Blowing,
    /// While this lasts, the birds that it has gathered are called.
    #[serde(default)]
    pub echo: Ticks,
    /// Where it gathers them, if not before the paddle.
    #[serde(default)]
    pub spot: Option<Vec2>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Blowing {
    Resting,
    Sounding,
    /// Held, with no breath.
    Winded,
}

impl Whistle {
    pub const FRESH: Self =
        Self { breath: 1.0, state: Blowing::Resting, echo: Ticks::ZERO, spot: None };

    pub fn is_sounding(self) -> bool {
        self.state == Blowing::Sounding
    }

    pub fn refill(&mut self, share: f32) {
        self.breath = (self.breath + share).clamp(0.0, 1.0);
    }

    /// Breath comes back by itself only while the button is let go.
    pub(super) fn step(&mut self, is_held: bool, rules: &BirdRules) {
        let needed = if self.state == Blowing::Winded { SECOND_BREATH } else { 0.0 };
        let (state, gain) = match rules.lungs {
            _ if !is_held => (Blowing::Resting, rules.breath_recovery),
            Lungs::Tireless => (Blowing::Sounding, 0.0),
            Lungs::Usual if self.breath > needed => (Blowing::Sounding, -rules.breath_use),
            Lungs::Usual | Lungs::Lost => (Blowing::Winded, 0.0),
        };
        self.state = state;
        self.echo = if self.is_sounding() { ECHO } else { Ticks(self.echo.0.saturating_sub(1)) };
        self.refill(gain * TICK_SECONDS);
    }
}
