//! Points, and the combo that multiplies them.

use serde::{Deserialize, Serialize};

use super::ruleset::Ruleset;
use crate::game::Ticks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub points: u64,
    /// When the level began.
    pub points_before: u64,
    /// Hits in a row.
    pub combo: u32,
    pub combo_left: Ticks,
}

impl Score {
    pub fn starting_at(points: u64) -> Self {
        Self { points, points_before: points, ..Self::default() }
    }

    pub fn multiplier(&self, rules: &Ruleset) -> u32 {
        (1 + self.combo / rules.hits_per_multiple).min(rules.top_multiplier)
    }

    /// Adds `points` at the rate of these `rules`, and says how many that came to.
    pub(super) fn earn(&mut self, points: u32, rules: &Ruleset) -> u32 {
        let earned = points * rules.score_percent / 100;
        self.points = self.points.saturating_add(earned.into());
        earned
    }

    pub(super) fn extend_combo(&mut self, rules: &Ruleset) {
        self.combo = self.combo.saturating_add(rules.combo_step);
        self.combo_left = rules.combo_window;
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
