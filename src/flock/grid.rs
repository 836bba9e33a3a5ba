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
use wide::i32x4;

use super::bird::{RADIUS, SIGHT};
use super::columns::{Columns, Spare, Vectors};
use super::lanes::{LANES, Lanes, Vec2Lanes, store};
use super::threads::{batches, share};
use crate::geometry::{Bounds, Vec2, vec2};

/// In units.
const CELL: Vec2 = vec2(2.0 * RADIUS.end, SIGHT);

#[derive(Clone, Debug)]
pub struct Grid {
    layout: Layout,
    /// The index of each cell's first bird, and then the number of birds.
    starts: Vec<u32>,
    /// Each bird's cell, by its index before the sort.
    cells: Vec<u32>,
    /// Each bird's index before the sort.
    order: Vec<u32>,
}

impl Grid {
    pub fn new(bounds: FloatRect) -> Self {
        let count = |length: f32, cell: f32| (length / cell).ceil().max(1.0) as usize;
        let (columns, rows) = (count(bounds.width, CELL.x), count(bounds.height, CELL.y));
        let layout = Layout { origin: bounds.position(), columns, rows };
        Self { layout, starts: vec![0; columns * rows + 1], cells: Vec::new(), order: Vec::new() }
    }

    /// How many birds the grid knows of.
    pub fn len(&self) -> usize {
        self.order.len()
    }

    pub fn clear(&mut self) {
        self.starts.fill(0);
        self.order.clear();
    }

    /// A counting sort: no comparisons, and birds that share a cell keep their order.
    pub fn sort(&mut self, birds: &mut Columns, spare: &mut Spare) {
        self.find_cells(&birds.centre);
        let starts = self.starts.as_mut_slice();

        starts.fill(0);
        for &cell in &self.cells {
            starts[cell as usize] += 1;
        }

        // A running total turns each cell's count into the end of its run.
        let mut total = 0;
        for entry in starts.iter_mut() {
            total += *entry;
            *entry = total;
        }

        // Filling each run from the back turns its end into its start.
        self.order.resize(birds.len(), 0);
        let order = self.order.as_mut_slice();
        for (bird, &cell) in self.cells.iter().enumerate().rev() {
            let start = &mut starts[cell as usize];
            *start -= 1;
            order[*start as usize] = bird as u32;
        }

        birds.reorder(order, spare);
    }

    /// A run for each row, which between them hold every bird whose centre was sorted in `area`.
    #[inline]
    pub fn runs_in(&self, area: FloatRect) -> impl Iterator<Item = Range<usize>> {
        let corners = Vec2Lanes {
            x: Lanes::from_array([area.left, area.right(), 0.0, 0.0]),
            y: Lanes::from_array([area.top, area.bottom(), 0.0, 0.0]),
        };
        let (columns, rows) = self.layout.columns_and_rows(corners);
        let [left, right, ..] = columns.to_array().map(|column| column as usize);
        let [top, bottom, ..] = rows.to_array().map(|row| row as usize);
        (top..bottom + 1).map(move |row| {
            let row_start = row * self.layout.columns;
            self.start_of(row_start + left)..self.start_of(row_start + right + 1)
        })
    }

    /// The runs beside and below a few consecutive `birds`. They hold, once each, those birds and
    /// every later one that can touch them. Earlier birds need not be offered: they look this way.
    #[inline]
    pub fn runs_ahead(&self, birds: Range<usize>) -> [Range<usize>; 2] {
        let (left, right) = (self.cell_of(birds.start), self.cell_of(birds.end - 1));
        let row = self.layout.columns;
        let beside = birds.start..self.start_of(right + 2);
        let below = self.start_of(left + row - 1).max(beside.end)..self.start_of(right + row + 2);
        [beside, below]
    }

    /// The runs above, beside and below the four birds from `first` on. They hold, once each,
    /// every bird in sight of any of the four.
    #[inline]
    pub fn runs_in_sight(&self, first: usize) -> [Range<usize>; 3] {
        let last = (first + LANES).min(self.len()) - 1;
        let (sideways, row) = ((SIGHT / CELL.x).ceil() as usize, self.layout.columns);
        let (from, to) = (self.cell_of(first), self.cell_of(last) + sideways + 1);

        let start = |cell: usize, back: usize| self.start_of(cell.saturating_sub(back));
        let above = start(from, row + sideways)..start(to, row);
        let beside = start(from, sideways).max(above.end)..start(to, 0);
        let below = start(from + row, sideways).max(beside.end)..start(to + row, 0);
        [above, beside, below]
    }

    fn cell_of(&self, bird: usize) -> usize {
        self.cells[self.order[bird] as usize] as usize
    }

    fn start_of(&self, cell: usize) -> usize {
        self.starts.get(cell).map_or(self.len(), |&start| start as usize)
    }

    fn find_cells(&mut self, centres: &Vectors) {
        let layout = self.layout;
        self.cells.resize(centres.x.len(), 0);
        share(centres.x.len(), batches(&mut self.cells), |(first, cells)| {
            for (group, slots) in cells.chunks_mut(LANES).enumerate() {
                let (column, row) = layout.columns_and_rows(centres.lanes(first + group * LANES));
                let cell = row * i32x4::splat(layout.columns as i32) + column;
                store(slots, cell.to_array().map(i32::cast_unsigned));
            }
        });
    }
}

#[derive(Clone, Copy, Debug)]
struct Layout {
    origin: Vec2,
    columns: usize,
    rows: usize,
}

impl Layout {
    /// A point outside the grid counts as in the nearest cell.
    #[inline]
    fn columns_and_rows(self, points: Vec2Lanes) -> (i32x4, i32x4) {
        let along = |offset: Lanes, cell: f32, count: usize| {
            let last = Lanes::splat((count as i32 - 1) as f32);
            (offset * (1.0 / cell)).fast_max(Lanes::ZERO).fast_min(last).fast_trunc_int()
        };
        let offset = points - Vec2Lanes::splat(self.origin);
        (along(offset.x, CELL.x, self.columns), along(offset.y, CELL.y, self.rows))
    }
}
