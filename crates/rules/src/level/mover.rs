//! A group of bricks that moves along a path.

use std::ops::RangeInclusive;

use language::{Message, message};
use physics::collision::{Cell, Tiling};
use physics::geometry::{Bounds, Degrees, Vec2, Vector, ZERO, vec2};
use serde::{Deserialize, Serialize};
use sfml::graphics::FloatRect;

use super::layout::{FIELD, MAX_ROWS, ROW_HEIGHT};

pub const MAX_MOVERS: usize = 12;
pub const LAP_SECONDS: RangeInclusive<f32> = 1.0..=60.0;
/// In units per second: no faster than the slowest ball.
const TOP_SPEED: f32 = 240.0;

/// The bricks in a rectangle of cells. They start where they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mover {
    /// The top left cell.
    pub corner: Cell,
    pub columns: usize,
    pub rows: usize,
    pub path: Path,
    /// For one lap.
    pub seconds: f32,
    /// How far through a lap it is drawn, from 0 to 1.
    pub start: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Path {
    /// There and back, slowing at each end. In columns and rows.
    Slide { across: f32, down: f32 },
    /// From the top, clockwise unless the radius is negative. In rows.
    Circle { radius: f32 },
}

impl Path {
    /// From the middle of the path, in units.
    fn place(self, tiling: Tiling, share: f32) -> Vec2 {
        // `direction` is exact only within a half turn of zero.
        let Vec2 { x: cos, y: sin } = -Degrees(360.0 * share.fract() - 180.0).direction();
        match self {
            Self::Slide { across, down } => {
                vec2(across, down).cwise_mul(tiling.cell_size) * (-cos / 2.0)
            }
            Self::Circle { radius } => vec2(sin * radius, -cos * radius.abs()) * tiling.cell_size.y,
        }
    }

    /// Of the box round the path, in units.
    fn size(self, tiling: Tiling) -> Vec2 {
        match self {
            Self::Slide { across, down } => {
                vec2(across.abs(), down.abs()).cwise_mul(tiling.cell_size)
            }
            Self::Circle { radius } => vec2(2.0, 2.0) * (radius.abs() * tiling.cell_size.y),
        }
    }
}

impl Mover {
    pub fn holds(self, cell: Cell) -> bool {
        (self.corner.column..self.corner.column + self.columns).contains(&cell.column)
            && (self.corner.row..self.corner.row + self.rows).contains(&cell.row)
    }

    pub fn shares_cells_with(self, other: Self) -> bool {
        let (row, column) =
            (self.corner.row.max(other.corner.row), self.corner.column.max(other.corner.column));
        self.holds(Cell { row, column }) && other.holds(Cell { row, column })
    }

    /// Where it is drawn.
    pub fn area(self, tiling: Tiling) -> FloatRect {
        let size = vec2(self.columns as f32, self.rows as f32).cwise_mul(tiling.cell_size);
        FloatRect::from_vecs(tiling.bounds_of(self.corner).position(), size)
    }

    /// From where it is drawn, after this `share` of a lap.
    pub fn offset(self, tiling: Tiling, share: f32) -> Vec2 {
        self.path.place(tiling, self.start + share) - self.path.place(tiling, self.start)
    }

    /// All that it passes over.
    pub fn sweep(self, tiling: Tiling) -> FloatRect {
        let middle = self.area(tiling).centre() - self.path.place(tiling, self.start);
        FloatRect::around(middle, self.area(tiling).size() + self.path.size(tiling))
    }

    /// Why it is not allowed in such a grid, with so many `rows` drawn.
    pub fn fault(self, tiling: Tiling, rows: usize) -> Option<Message> {
        /// In units: a group that just touches a wall is not refused over rounding.
        const ROUNDING: f32 = 0.01;
        let (columns, (least, most)) = (tiling.columns, LAP_SECONDS.into_inner());
        let fits = |from: usize, count: usize, room: usize| {
            (1..=room.saturating_sub(from)).contains(&count)
        };
        let travel = self.path.size(tiling);
        let sweep = self.sweep(tiling).grown(-ROUNDING);
        let room = FloatRect::from_vecs(ZERO, vec2(FIELD.x, MAX_ROWS as f32 * ROW_HEIGHT));
        let width = match self.path {
            Path::Slide { .. } => travel.length(),
            Path::Circle { .. } => travel.x,
        };
        let quickest = std::f32::consts::PI * width / TOP_SPEED;
        if !(fits(self.corner.column, self.columns, columns)
            && fits(self.corner.row, self.rows, rows))
        {
            Some(message!("mover-off-grid", columns, rows))
        } else if !LAP_SECONDS.contains(&self.seconds) {
            Some(message!(
                "mover-bad-lap",
                least = least as u8,
                most = most as u8,
                seconds = self.seconds.to_string()
            ))
        } else if !(0.0..1.0).contains(&self.start) {
            Some(message!("mover-bad-start", start = self.start.to_string()))
        } else if !(room.contains(sweep.position())
            && room.contains(sweep.position() + sweep.size()))
        {
            Some(message!("mover-outside", columns, rows = tiling.rows))
        } else if self.seconds < quickest {
            Some(message!("mover-too-fast", seconds = quickest.ceil() as u32))
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SLIDER: Mover = Mover {
        corner: Cell { row: 2, column: 1 },
        columns: 3,
        rows: 1,
        path: Path::Slide { across: 10.0, down: 0.0 },
        seconds: 10.0,
        start: 0.0,
    };

    #[test]
    fn a_slide_goes_there_and_back_and_a_circle_goes_round_clockwise() {
        let circler = Mover { path: Path::Circle { radius: 1.0 }, ..SLIDER };
        for (mover, share, wanted) in [
            (SLIDER, 0.0, ZERO),
            (SLIDER, 0.5, vec2(600.0, 0.0)),
            (SLIDER, 0.75, vec2(300.0, 0.0)),
            (Mover { start: 0.25, ..SLIDER }, 0.75, vec2(-300.0, 0.0)),
            (circler, 0.25, vec2(26.0, 26.0)),
            (circler, 0.5, vec2(0.0, 52.0)),
        ] {
            let offset = mover.offset(crate::level::layout::tiling(14), share);
            assert!((offset - wanted).length() < 0.01, "{mover:?} at {share}: {offset:?}");
        }
    }

    #[test]
    fn each_fault_is_named() {
        assert_eq!(SLIDER.fault(crate::level::layout::tiling(14), 3), None);
        for (mover, cause) in [
            (Mover { rows: 2, ..SLIDER }, "cover cells"),
            (Mover { columns: 0, ..SLIDER }, "cover cells"),
            (Mover { seconds: f32::NAN, ..SLIDER }, "1 to 60 seconds"),
            (Mover { start: 1.0, ..SLIDER }, "`start`"),
            (Mover { columns: 4, ..SLIDER }, "leaves the field"),
            (Mover { path: Path::Circle { radius: f32::NAN }, ..SLIDER }, "leaves the field"),
            (Mover { seconds: 7.0, ..SLIDER }, "at least 8 seconds"),
        ] {
            assert!(
                mover
                    .fault(crate::level::layout::tiling(14), 3)
                    .is_some_and(|it| it.to_string().contains(cause)),
                "{mover:?}"
            );
        }
    }
}
