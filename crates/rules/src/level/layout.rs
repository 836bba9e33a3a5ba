//! Where a level's grid sits in the Breakout field, in logical units.

use std::ops::RangeInclusive;

use physics::collision::Tiling;
use physics::geometry::{Vec2, vec2};

use super::scale::Scale;

pub const COLUMNS: RangeInclusive<usize> = 8..=28;
pub const MAX_ROWS: usize = 24;
pub const ROW_HEIGHT: f32 = 26.0;

/// The inside of the walls. The four rows below the deepest grid belong to the paddle.
pub const FIELD: Vec2 = vec2(840.0, ROW_HEIGHT * (MAX_ROWS + 4) as f32);

/// At the first scale.
pub fn tiling(columns: usize) -> Tiling {
    tiling_at(Scale::One, columns, MAX_ROWS)
}

/// A grid of any width spans the field from wall to wall. It has room below its `rows` for bricks to grow.
pub fn tiling_at(scale: Scale, columns: usize, rows: usize) -> Tiling {
    let cell_size = vec2(FIELD.x / columns as f32, scale.row_height());
    Tiling { columns, rows: rows.max(scale.most_rows()), cell_size }
}

/// How far into the field an oncoming wall reaches at the start, and the line that it must not cross.
pub const WALL_START: f32 = 10.0 * ROW_HEIGHT;
pub const WALL_LINE: f32 = 19.0 * ROW_HEIGHT;
