//! The slam, and the force that it and some perks put into a volley.

use serde::{Deserialize, Serialize};

use crate::game::Ticks;

/// A swing meets the ball for this long after the press, and another can begin after the second.
const WINDOW: Ticks = Ticks::from_seconds(0.2);
const RECOVERY: Ticks = Ticks::from_seconds(0.55);
/// Long enough for a volley to reach the bricks and spend itself.
const FORCE_TIME: Ticks = Ticks::from_seconds(1.6);
/// In further bricks for each bird.
pub(super) const SLAM_FORCE: u8 = 1;
const MOST_FORCE: u8 = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Swing {
    is_held: bool,
    /// Until another can begin.
    left: Ticks,
    force: u8,
    force_left: Ticks,
}

impl Swing {
    /// Whether a ball that came now would be slammed.
    pub fn is_live(self) -> bool {
        self.left + WINDOW > RECOVERY
    }

    /// Further bricks that each bowled bird can break.
    pub fn force(self) -> u8 {
        self.force.min(MOST_FORCE)
    }

    pub(super) fn step(&mut self, is_held: bool) {
        if self.left.count_down() && is_held && !self.is_held {
            self.left = RECOVERY;
        }
        self.is_held = is_held;
        if self.force_left.count_down() {
            self.force = 0;
        }
    }

    pub(super) fn add_force(&mut self, force: u8) {
        (self.force, self.force_left) = (self.force.saturating_add(force), FORCE_TIME);
    }

    pub(super) fn end_force(&mut self) {
        self.force = 0;
    }
}
