//! Where bricks are, as a bit for each column, row by row. It answers for thousands without visiting them.

use std::ops::Range;

use physics::collision::{Cell, Shape, Tiling};
use physics::geometry::{Vec2, vec2};
use sfml::graphics::FloatRect;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Footprint(Vec<u128>);

impl Footprint {
    pub fn of(rows: usize) -> Self {
        Self(vec![0; rows])
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.0[cell.row] & (1 << cell.column) != 0
    }

    pub fn flip(&mut self, cell: Cell) {
        self.0[cell.row] ^= 1 << cell.column;
    }

    /// In reading order.
    pub fn cells_in(&self, rows: Range<usize>) -> impl Iterator<Item = Cell> + use<'_> {
        rows.flat_map(|row| runs(self.0[row]).flatten().map(move |column| Cell { row, column }))
    }

    /// The same, of these `columns` only.
    pub fn cells_within(
        &self,
        (rows, columns): (Range<usize>, Range<usize>),
    ) -> impl Iterator<Item = Cell> + use<'_> {
        let mask = (1_u128 << columns.len()).wrapping_sub(1).unbounded_shl(columns.start as u32);
        rows.flat_map(move |row| {
            runs(self.0[row] & mask).flatten().map(move |column| Cell { row, column })
        })
    }

    /// For each of so many `bands` of columns, the lowest of these `rows` that has a brick in it.
    pub fn lowest(&self, rows: Range<usize>, columns: usize, bands: usize) -> Vec<Option<usize>> {
        let (mut lowest, mut seen) = (vec![None; bands], 0);
        for row in rows.rev() {
            for column in runs(self.0[row] & !seen).flatten() {
                lowest[column * bands / columns].get_or_insert(row);
            }
            seen |= self.0[row];
        }
        lowest
    }

    /// The brick in these `rows` that is nearest to `place`, which is in cells from the grid's corner.
    pub fn nearest(&self, place: Vec2, rows: Range<usize>, cell_size: Vec2) -> Option<Cell> {
        let (own_column, own_row) =
            ((place.x as u32).min(u128::BITS - 1), (place.y as usize).clamp(rows.start, rows.end));
        let mut best: Option<(f32, Cell)> = None;
        let mut try_row = |row: usize| {
            let rise = (row as f32 + 0.5 - place.y) * cell_size.y;
            let (left, right) =
                (self.0[row] << (u128::BITS - 1 - own_column), self.0[row] >> own_column);
            let either = [
                (left != 0).then(|| own_column - left.leading_zeros()),
                (right != 0).then(|| own_column + right.trailing_zeros()),
            ];
            for column in either.into_iter().flatten() {
                let distance =
                    vec2((column as f32 + 0.5 - place.x) * cell_size.x, rise).length_sq();
                if best.is_none_or(|(least, _)| distance < least) {
                    best = Some((distance, Cell { row, column: column as usize }));
                }
            }
            // Any row beyond this one is further still.
            best.is_none_or(|(least, _)| rise * rise < least)
        };
        _ = (rows.start..own_row).rev().all(&mut try_row);
        _ = (own_row..rows.end).all(&mut try_row);
        best.map(|(_, cell)| cell)
    }

    /// A rectangle for each run in a row, over all the rows that repeat it.
    pub fn slabs(&self, tiling: Tiling, offset: Vec2) -> impl Iterator<Item = Shape> {
        let mut top = 0;
        self.0.chunk_by(u128::eq).flat_map(move |rows| {
            let row = top;
            top += rows.len();
            runs(rows[0]).map(move |run| {
                let corner = tiling.bounds_of(Cell { row, column: run.start }).position() + offset;
                let size = tiling.cell_size.cwise_mul(vec2(run.len() as f32, rows.len() as f32));
                Shape::Rect(FloatRect::from_vecs(corner, size))
            })
        })
    }
}

/// Each run of ones, from the lowest bit.
fn runs(mut bits: u128) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let first = (bits != 0).then(|| bits.trailing_zeros())?;
        let end = first + (bits >> first).trailing_ones();
        bits &= u128::MAX << end;
        Some(first as usize..end as usize)
    })
}
