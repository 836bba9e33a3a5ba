//! The most that a level and a pack may hold. The grid's own limits are in `layout`.

use std::ops::RangeInclusive;

use language::{Message, message};
use physics::collision::Tiling;
use physics::geometry::Bounds;

use super::layout::{FIELD, MAX_ROWS};
use super::model::Bumper;

pub const MAX_BUMPERS: usize = 32;
/// In rows.
pub const BUMPER_RADII: RangeInclusive<f32> = 0.25..=5.0;
/// A level's ball speed, in percent of the difficulty's.
pub const PACES: RangeInclusive<u8> = 70..=150;
pub const USUAL_PACE: u8 = 100;
/// Of an oncoming wall: its length, and its speed in units per second.
pub const MAX_WALL_ROWS: usize = 600;
pub const WALL_SPEEDS: RangeInclusive<u8> = 1..=60;
/// For a level's name, its author's, and its hint.
pub const MAX_NAME_CHARS: usize = 80;
/// In one folder, zip or LBreakout set.
pub const MAX_LEVELS: usize = 1000;

impl Bumper {
    /// Why this bumper is not allowed in such a grid.
    pub fn fault(self, tiling: Tiling) -> Option<Message> {
        /// In logical units: a bumper set against a wall is not refused over rounding.
        const ROUNDING: f32 = 0.01;
        let (Self { x, y, radius }, Tiling { columns, rows, .. }) = (self, tiling);
        let fineness = (rows / MAX_ROWS) as f32;
        let radii = BUMPER_RADII.start() * fineness..=BUMPER_RADII.end() * fineness;
        let bounds = self.circle(tiling).bounds().grown(-ROUNDING);
        if ![x, y, radius].into_iter().all(f32::is_finite) {
            Some(message!("bumper-not-finite"))
        } else if !radii.contains(&radius) {
            let (least, most) = radii.into_inner();
            Some(message!(
                "bumper-bad-radius",
                least = least.to_string(),
                most = most.to_string(),
                radius = radius.to_string()
            ))
        } else if y + radius > rows as f32 {
            Some(message!("bumper-too-low", most = rows))
        } else if !(bounds.left >= 0.0 && bounds.top >= 0.0 && bounds.right() <= FIELD.x) {
            Some(message!("bumper-outside", columns))
        } else {
            None
        }
    }
}

/// As much of a name that we did not choose as a level can hold.
pub fn fitted(name: &str) -> String {
    name.chars().take(MAX_NAME_CHARS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(x: f32, y: f32, radius: f32) -> String {
        Bumper { x, y, radius }
            .fault(crate::level::layout::tiling(14))
            .map(|it| it.to_string())
            .unwrap_or_default()
    }

    #[test]
    fn a_bumper_may_touch_the_walls_and_the_last_row() {
        assert_eq!(fault(26.0 / 60.0, 1.0, 1.0), "");
        assert_eq!(fault(14.0 - 26.0 / 60.0, 23.0, 1.0), "");
    }

    #[test]
    fn each_fault_of_a_bumper_is_named() {
        assert!(fault(f32::NAN, 5.0, 1.0).contains("finite"));
        assert!(fault(7.0, 5.0, 0.0).contains("radius must be"));
        assert!(fault(7.0, 23.5, 1.0).contains("blocks the paddle"));
        for (x, y) in [(0.0, 5.0), (14.0, 5.0), (7.0, 0.5), (f32::MAX, 5.0), (7.0, f32::MIN)] {
            assert!(fault(x, y, 1.0).contains("outside"), "{x} {y}");
        }
    }
}
