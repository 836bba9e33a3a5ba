//! The broad phase for bricks. They sit on a grid, so a division finds the ones near a ball.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use sfml::graphics::FloatRect;

use crate::geometry::{Bounds, Vec2, vec2};

/// Counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

/// Equal rectangles, edge to edge, from the origin.
#[derive(Clone, Copy, Debug, PartialEq, Default)]
pub struct Tiling {
    pub columns: usize,
    pub rows: usize,
    pub cell_size: Vec2,
}

impl Tiling {
    pub fn bounds_of(self, cell: Cell) -> FloatRect {
        let corner = vec2(cell.column as f32, cell.row as f32).cwise_mul(self.cell_size);
        FloatRect::from_vecs(corner, self.cell_size)
    }

    pub fn cell_at(self, point: Vec2) -> Option<Cell> {
        let place = point.cwise_div(self.cell_size);
        let cell = Cell { column: place.x as usize, row: place.y as usize };
        let inside = place.x >= 0.0 && place.y >= 0.0;
        (inside && cell.column < self.columns && cell.row < self.rows).then_some(cell)
    }

    /// The cells that `area` can overlap, in reading order.
    pub fn cells_under(self, area: FloatRect) -> impl Iterator<Item = Cell> {
        let (rows, columns) = self.spans_under(area);
        rows.flat_map(move |row| columns.clone().map(move |column| Cell { row, column }))
    }

    /// The same, as their rows and their columns.
    #[inline]
    pub fn spans_under(self, area: FloatRect) -> (Range<usize>, Range<usize>) {
        // Casts saturate, so anything left of or above the grid becomes 0.
        let span = |from: f32, to: f32, size: f32, count: usize| {
            (from / size) as usize..((to / size + 1.0) as usize).min(count)
        };
        (
            span(area.top, area.bottom(), self.cell_size.y, self.rows),
            span(area.left, area.right(), self.cell_size.x, self.columns),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Random, Seed};

    const TILING: Tiling = Tiling { columns: 9, rows: 6, cell_size: vec2(93.3, 26.0) };

    #[test]
    fn the_broad_phase_misses_no_cell_and_offers_at_most_four_to_a_ball() {
        let mut random = Random::new(Seed(2));
        for _ in 0..5_000 {
            let centre = random.point_in(FloatRect::new(-50.0, -50.0, 950.0, 260.0));
            let ball = FloatRect::around(centre, vec2(16.0, 16.0));
            let offered: Vec<_> = TILING.cells_under(ball).collect();
            assert!(offered.len() <= 4);
            for cell in (0..54).map(|index| Cell { row: index / 9, column: index % 9 }) {
                let overlaps = TILING.bounds_of(cell).intersection(&ball).is_some();
                assert!(!overlaps || offered.contains(&cell), "{ball:?} {cell:?}");
            }
        }
    }

    #[test]
    fn a_point_off_the_grid_is_in_no_cell() {
        assert_eq!(TILING.cell_at(vec2(100.0, 30.0)), Some(Cell { row: 1, column: 1 }));
        assert_eq!(TILING.cell_at(vec2(-1.0, 30.0)), None);
        assert_eq!(TILING.cell_at(vec2(100.0, 156.0)), None);
    }
}
