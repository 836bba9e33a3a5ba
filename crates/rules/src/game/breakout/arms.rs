//! The shape of the octopus's arms: chains of segments, each of which is a brick, or a patch of fine ones.

use physics::collision::{Cell, Shape};
use physics::geometry::{Bounds, Vec2, vec2};
use serde::{Deserialize, Serialize};
use sfml::graphics::FloatRect;

use crate::game::Ticks;
use crate::level::layout::{ROW_HEIGHT, tiling_at};
use crate::level::{LAIR, Level};

pub const ARMS: usize = 4;
pub const SEGMENTS: usize = 10;
/// In units.
const SEGMENT: Vec2 = vec2(35.0, ROW_HEIGHT);
/// From root to tip, in segments out from the middle and down from the ceiling. They run mostly
/// sideways, so that a shot from below can cut them anywhere.
const CURVES: [[(u8, u8); SEGMENTS]; ARMS / 2] = [
    [(2, 4), (3, 3), (4, 3), (5, 3), (6, 4), (7, 4), (8, 5), (9, 6), (10, 7), (10, 8)],
    [(1, 9), (2, 10), (3, 10), (4, 11), (5, 11), (6, 11), (7, 12), (8, 13), (8, 14), (7, 15)],
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arm {
    /// In segments.
    pub length: usize,
    /// Until it grows another.
    pub growth: Ticks,
}

/// For each arm, the cells of each segment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Limbs(pub [[Vec<Cell>; SEGMENTS]; ARMS]);

pub fn segment_area(arm: usize, segment: usize) -> FloatRect {
    let ((out, down), side) =
        (CURVES[arm / 2][segment], if arm.is_multiple_of(2) { -1.0 } else { 1.0 });
    let centre = vec2(side * (f32::from(out) + 0.5), f32::from(down) + 0.5).cwise_mul(SEGMENT);
    FloatRect::around(centre + vec2(LAIR.x, 0.0), SEGMENT)
}

impl Limbs {
    /// They leave out the cells that the level has another use for.
    pub(super) fn in_level(level: &Level) -> Self {
        let tiling = tiling_at(level.scale, level.tiles.columns(), level.tiles.rows());
        let is_free = |&cell: &Cell| {
            let area = Shape::Rect(tiling.bounds_of(cell));
            level.tiles.get(cell).is_none_or(|tile| tile.brick.is_none())
                && level.movers.iter().all(|mover| !mover.holds(cell))
                && level.bumper_circles().all(|bumper| area.contact(bumper).is_none())
        };
        let cells_of = |area: FloatRect| {
            let inner = area.grown(-1.0);
            let corners = tiling
                .cell_at(inner.position())
                .zip(tiling.cell_at(inner.position() + inner.size()));
            let block = corners.into_iter().flat_map(|(first, last)| {
                (first.row..=last.row).flat_map(move |row| {
                    (first.column..=last.column).map(move |column| Cell { row, column })
                })
            });
            let is_inside = |&cell: &Cell| {
                let bounds = tiling.bounds_of(cell);
                area.contains(bounds.centre()) || bounds.contains(area.centre())
            };
            block.filter(is_inside).filter(is_free).collect()
        };
        Self(std::array::from_fn(|arm| {
            std::array::from_fn(|segment| cells_of(segment_area(arm, segment)))
        }))
    }
}
