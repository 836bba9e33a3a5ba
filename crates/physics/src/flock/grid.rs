//! The broad phase for birds: a uniform grid, with the birds themselves sorted by cell.
//!
//! Cells are numbered in reading order, so the birds of any stretch of a row are one run of
//! indices, and the grid needs to store only where each cell's run starts:
//!
//! ```text
//! birds     a b | c |   | d e f | g
//! cell      0     1   2   3       4
//! starts    0     2   3   3       6   7
//! ```
//!
//! Rows are as tall as a bird can see, so all its neighbours are in three runs: above, beside
//! and below. Cells are narrow, so that those runs hold few others. A stretch that passes the
//! end of a row wraps round to the next, which only offers a few more birds to test.

use std::ops::Range;

use sfml::graphics::FloatRect;

use super::bird::{RADIUS, SIGHT};
use super::chart::Chart;
use super::columns::{Columns, Spare};
use super::sorting::CountingSort;
use crate::geometry::{Bounds, Vec2, vec2};

/// How far a bird can be pushed in one tick and still be found, in units.
pub const SLACK: f32 = 10.0;
/// In units.
const CELL: Vec2 = vec2(2.0 * RADIUS.end, SIGHT);

#[derive(Clone, Debug)]
pub struct Grid {
    layout: Layout,
    /// The index of each cell's first bird, and then the number of birds.
    starts: Vec<u32>,
    sort: CountingSort,
    /// The farthest that any bird had flown since the sort, before this tick's collisions.
    pub drift: f32,
}

impl Grid {
    pub fn new(bounds: FloatRect) -> Self {
        let count = |length: f32, cell: f32| (length / cell).ceil().max(1.0) as usize;
        let (columns, rows) = (count(bounds.width, CELL.x), count(bounds.height, CELL.y));
        let last = vec2((columns - 1) as f32, (rows - 1) as f32);
        let layout = Layout { origin: bounds.position(), columns, rows, last };
        Self { layout, starts: vec![0; columns * rows + 1], sort: <_>::default(), drift: 0.0 }
    }

    /// How many birds the grid knows of.
    #[inline]
    pub fn len(&self) -> usize {
        self.starts[self.starts.len() - 1] as usize
    }

    /// No bird is farther than this from where it was sorted.
    #[inline]
    pub fn slack(&self) -> f32 {
        self.drift + SLACK
    }

    pub fn clear(&mut self) {
        self.starts.fill(0);
    }

    /// Copies enough to find birds by their place.
    pub fn copy_from(&mut self, other: &Self) {
        (self.layout, self.drift) = (other.layout, other.drift);
        self.starts.clone_from(&other.starts);
    }

    pub fn sort(&mut self, birds: &mut Columns, spare: &mut Spare) {
        let layout = self.layout;
        let cell_at = move |centre| {
            let (column, row) = layout.column_and_row(centre);
            (row * layout.columns + column) as u32
        };
        self.sort.run(&birds.centre, cell_at, &mut self.starts);
        birds.reorder(self.sort.order(), spare);
        self.drift = 0.0;
    }

    /// A run for each row, which between them hold every bird whose centre was sorted in `area`.
    #[inline(always)]
    pub fn runs_in(&self, area: FloatRect) -> impl Iterator<Item = Range<usize>> {
        let (left, top) = self.layout.column_and_row(area.position());
        let (right, bottom) = self.layout.column_and_row(vec2(area.right(), area.bottom()));
        (top..bottom + 1).map(move |row| {
            let row_start = row * self.layout.columns;
            self.start_of(row_start + left)..self.start_of(row_start + right + 1)
        })
    }

    /// The runs above, beside and below a few consecutive `birds`. They hold, once each, every
    /// bird within `reach` of any of them.
    #[inline(always)]
    pub fn runs_around(&self, birds: Range<usize>, reach: Reach) -> [Range<usize>; 3] {
        let (Reach(sideways), row) = (reach, self.layout.columns);
        let from = self.sort.cell_of(birds.start);
        let to = self.sort.cell_of(birds.end - 1) + sideways + 1;

        let start = |cell: usize, back: usize| self.start_of(cell.saturating_sub(back));
        let above = start(from, row + sideways)..start(to, row);
        let beside = start(from, sideways).max(above.end)..start(to, 0);
        let below = start(from + row, sideways).max(beside.end)..start(to + row, 0);
        [above, beside, below]
    }

    /// Birds to the square unit, as they were sorted, in square plots of about this `side`.
    pub fn census(&self, side: f32) -> Chart<f32> {
        let Layout { origin, columns, rows, .. } = self.layout;
        let high = (side / CELL.y).round().max(1.0) as usize;
        let (wide, side) = (high * Reach::SIGHT.0, high as f32 * CELL.y);
        Chart::from_fn(origin, side, (columns.div_ceil(wide), rows.div_ceil(high)), |x, y| {
            let (left, right) = (x * wide, columns.min((x + 1) * wide));
            let starts = (y * high..rows.min((y + 1) * high)).map(|row| row * columns);
            let birds: u32 =
                starts.map(|at| self.starts[at + right] - self.starts[at + left]).sum();
            birds as f32 / (side * side)
        })
    }

    #[inline(always)]
    fn start_of(&self, cell: usize) -> usize {
        self.starts[cell.min(self.starts.len() - 1)] as usize
    }
}

/// A distance between two birds' centres, in cells along a row.
#[derive(Clone, Copy, Debug)]
pub struct Reach(usize);

impl Reach {
    pub const TOUCH: Self = Self(1);
    pub const SIGHT: Self = Self((SIGHT / CELL.x) as usize);
}

#[derive(Clone, Copy, Debug)]
struct Layout {
    origin: Vec2,
    columns: usize,
    rows: usize,
    /// The last column and the last row.
    last: Vec2,
}

impl Layout {
    /// A point outside the grid counts as in the nearest cell.
    #[inline(always)]
    fn column_and_row(self, point: Vec2) -> (usize, usize) {
        let along = |offset: f32, cell: f32, last: f32| {
            let cells = offset * (1.0 / cell);
            let cells = if cells > 0.0 { cells } else { 0.0 };
            let cells = if cells < last { cells } else { last };
            // SAFETY: it is from 0 to `last`, even for a NaN. `as` would check that again, and
            // keep the loop over all birds from being vectorised.
            unsafe { cells.to_int_unchecked::<i32>() as usize }
        };
        let offset = point - self.origin;
        (along(offset.x, CELL.x, self.last.x), along(offset.y, CELL.y, self.last.y))
    }
}
