//! Where a level's grid sits in the Breakout field, in logical units.

use std::ops::RangeInclusive;

use physics::collision::Tiling;
use physics::geometry::{Vec2, vec2};

pub const COLUMNS: RangeInclusive<usize> = 8..=28;
pub const MAX_ROWS: usize = 24;
pub const ROW_HEIGHT: f32 = 26.0;

/// The inside of the walls. The four rows below the deepest grid belong to the paddle.
pub const FIELD: Vec2 = vec2(840.0, ROW_HEIGHT * (MAX_ROWS + 4) as f32);

/// A grid of any width spans the field from wall to wall.
pub fn tiling(columns: usize) -> Tiling {
    Tiling { columns, rows: MAX_ROWS, cell_size: vec2(FIELD.x / columns as f32, ROW_HEIGHT) }
}
