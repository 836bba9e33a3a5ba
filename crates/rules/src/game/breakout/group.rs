//! Bricks that keep their places to one another.

use physics::collision::{Cell, Shape, Tiling};
use physics::geometry::{Vec2, ZERO};
use sfml::graphics::FloatRect;

use crate::game::Ticks;
use crate::level::Mover;
use crate::level::layout::MAX_ROWS;

/// A level's mover in play.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub mover: Mover,
    /// From where it was drawn.
    pub offset: Vec2,
    pub(super) footprint: Footprint,
}

impl Group {
    pub(super) fn new(mover: Mover) -> Self {
        Self { mover, offset: ZERO, footprint: Footprint::default() }
    }

    /// Gives how far into a lap `clock` is.
    pub(super) fn wind(&mut self, clock: Ticks, tiling: Tiling) -> Ticks {
        let lap = Ticks::from_seconds(self.mover.seconds).0;
        self.offset = self.mover.offset(tiling, (clock.0 % lap) as f32 / lap as f32);
        Ticks(clock.0 % lap)
    }
}

/// A bit for each column that has a brick, row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Footprint([u32; MAX_ROWS]);

impl Footprint {
    pub fn has(&self, cell: Cell) -> bool {
        self.0[cell.row] & (1 << cell.column) != 0
    }

    pub fn flip(&mut self, cell: Cell) {
        self.0[cell.row] ^= 1 << cell.column;
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.0.into_iter().enumerate()).flat_map(|(row, bits)| {
            runs(bits)
                .flat_map(|(first, length)| first..first + length)
                .map(move |column| Cell { row, column })
        })
    }

    /// A rectangle for each run in a row, over all the rows that repeat it.
    pub fn slabs(&self, tiling: Tiling, offset: Vec2) -> impl Iterator<Item = Shape> {
        let mut top = 0;
        self.0.chunk_by(u32::eq).flat_map(move |rows| {
            let row = top;
            top += rows.len();
            runs(rows[0]).map(move |(column, length)| {
                let corner = tiling.bounds_of(Cell { row, column }).position() + offset;
                let size = tiling.cell_size.cwise_mul(Vec2::new(length as f32, rows.len() as f32));
                Shape::Rect(FloatRect::from_vecs(corner, size))
            })
        })
    }
}

/// The first bit and the length of each run of ones.
fn runs(mut bits: u32) -> impl Iterator<Item = (usize, usize)> {
    std::iter::from_fn(move || {
        let first = (bits != 0).then(|| bits.trailing_zeros())?;
        let length = (bits >> first).trailing_ones();
        bits &= u32::MAX << (first + length);
        Some((first as usize, length as usize))
    })
}
