//! A counting sort by cell: no comparisons, and birds that share a cell keep their order.
//!
//! To share it among threads, the cells are cut into bands. The birds are still nearly in order
//! from the last sort, so a band finds all of its own in the few batches that reach into it.

use std::iter::zip;
use std::mem;
use std::ops::Range;

use super::column::Vectors;
use super::threads::{BATCH, batch_ranges, batches, share};
use crate::geometry::Vec2;

/// On average. A narrower band would mostly be passing over its neighbours' birds.
const BIRDS_IN_A_BAND: usize = 4 * BATCH;

#[derive(Clone, Debug, Default)]
pub struct CountingSort {
    /// Each bird's cell, by its index before the sort.
    cells: Vec<u32>,
    order: Vec<u32>,
}

impl CountingSort {
    /// Each bird's index before the sort.
    pub fn order(&self) -> &[u32] {
        &self.order
    }

    /// By the bird's index after the sort.
    #[inline(always)]
    pub fn cell_of(&self, bird: usize) -> usize {
        self.cells[self.order[bird] as usize] as usize
    }

    /// Works out the order, and where in it each cell `starts`.
    pub fn run(
        &mut self,
        centres: &Vectors,
        cell_at: impl Fn(Vec2) -> u32 + Copy + Send + Sync,
        starts: &mut [u32],
    ) {
        let count = centres.x.len();
        self.cells.resize(count, 0);
        let spreads = share(count, batches(&mut self.cells), move |(first, cells)| {
            let (mut lowest, mut highest) = (i32::MAX, 0);
            for (centre, cell) in zip(centres.iter(first..first + cells.len()), cells) {
                *cell = cell_at(centre);
                // Signed, because every processor compares those several at a time.
                (lowest, highest) = (lowest.min(*cell as i32), highest.max(*cell as i32));
            }
            lowest as usize..=highest as usize
        });

        let width = starts.len().div_ceil(count.div_ceil(BIRDS_IN_A_BAND).max(1));
        let bands = (0..).step_by(width).zip(starts.chunks_mut(width));
        let orders = share(count, bands, |(first, starts)| {
            let band = first..first + starts.len();
            let reaching = zip(batch_ranges(count), &spreads)
                .filter(|(_, spread)| *spread.start() < band.end && band.start <= *spread.end());
            sort_band(first as u32, starts, &self.cells, reaching.map(|(batch, _)| batch))
        });
        match <[_; 1]>::try_from(orders) {
            Ok([whole]) => self.order = whole,
            Err(orders) => self.join(orders, starts.chunks_mut(width)),
        }
    }

    /// Lays the bands end to end.
    fn join<'a>(&mut self, orders: Vec<Vec<u32>>, starts: impl Iterator<Item = &'a mut [u32]>) {
        let count = self.cells.len();
        self.order.resize(count, 0);
        let mut rest = self.order.as_mut_slice();
        let bands = zip(orders, starts).map(|(order, starts)| {
            let earlier = (count - rest.len()) as u32;
            let place;
            (place, rest) = mem::take(&mut rest).split_at_mut(order.len());
            (order, place, starts, earlier)
        });
        share(count, bands, |(order, place, starts, earlier)| {
            place.copy_from_slice(&order);
            starts.iter_mut().for_each(|start| *start += earlier);
        });
    }
}

/// The order of those birds of the `batches` that are in the band of cells from `first` on.
fn sort_band(
    first: u32,
    starts: &mut [u32],
    cells: &[u32],
    batches: impl DoubleEndedIterator<Item = Range<usize>> + Clone,
) -> Vec<u32> {
    starts.fill(0);
    for batch in batches.clone() {
        for &cell in &cells[batch] {
            if let Some(count) = starts.get_mut(cell.wrapping_sub(first) as usize) {
                *count += 1;
            }
        }
    }

    // A running total turns each cell's count into the end of its run.
    let mut total = 0;
    for entry in starts.iter_mut() {
        total += *entry;
        *entry = total;
    }

    // Filling each run from the back turns its end into its start.
    let mut order = vec![0; total as usize];
    for batch in batches.rev() {
        for (bird, &cell) in zip(batch.clone(), &cells[batch.clone()]).rev() {
            if let Some(start) = starts.get_mut(cell.wrapping_sub(first) as usize) {
                *start -= 1;
                order[*start as usize] = bird as u32;
            }
        }
    }
    order
}
