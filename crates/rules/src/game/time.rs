//! Game time, counted in fixed steps.

use std::ops::{Add, AddAssign};

use serde::{Deserialize, Serialize};

pub const TICK_SECONDS: f32 = 1.0 / Ticks::PER_SECOND as f32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticks(pub u32);

impl Ticks {
    pub const PER_SECOND: u32 = 120;
    pub const ZERO: Self = Self(0);

    /// To the nearest tick.
    pub const fn from_seconds(seconds: f32) -> Self {
        Self((seconds as f64 * Self::PER_SECOND as f64 + 0.5) as u32)
    }

    pub fn seconds(self) -> f32 {
        self.0 as f32 / Self::PER_SECOND as f32
    }

    pub fn count_up(&mut self) {
        *self += Self(1);
    }

    /// Takes one tick off a timer, and says whether it has run out.
    pub fn count_down(&mut self) -> bool {
        self.0 = self.0.saturating_sub(1);
        self.0 == 0
    }

    pub fn is_multiple_of(self, period: Self) -> bool {
        self.0.is_multiple_of(period.0)
    }
}

impl Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Ticks {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}
