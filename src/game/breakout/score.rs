//! Points, and the combo that multiplies them.

use super::tuning::{COMBO_WINDOW, HITS_PER_MULTIPLE, TOP_MULTIPLIER};
use crate::game::Ticks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub points: u64,
    /// Hits in a row.
    pub combo: u32,
    pub combo_left: Ticks,
}

impl Score {
    pub fn multiplier(&self) -> u32 {
        (1 + self.combo / HITS_PER_MULTIPLE).min(TOP_MULTIPLIER)
    }

    pub(super) fn add(&mut self, points: u32) {
        self.points = self.points.saturating_add(points.into());
    }

    pub(super) fn extend_combo(&mut self) {
        self.combo = self.combo.saturating_add(1);
        self.combo_left = COMBO_WINDOW;
    }

    pub(super) fn end_combo(&mut self) {
        (self.combo, self.combo_left) = (0, Ticks::ZERO);
    }

    pub(super) fn step(&mut self) {
        if self.combo_left.count_down() {
            self.end_combo();
        }
    }
}
