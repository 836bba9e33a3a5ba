//! Finds the birds that overlap: the one test that every bird goes through in every step.
//!
//! It is the first half of `circle_circle`, comparing squared distances, done for four birds at
//! once. The few pairs that pass get a real manifold later.

use std::iter::zip;
use std::ops::Range;

use super::bird::RADIUS;
use super::columns::Columns;
use super::grid::Grid;
use super::lanes::{LANES, Vec2Lanes, load};
use super::threads::{BATCH, share};

/// Two birds' indices, the lower first.
pub type Pair = (usize, usize);

/// Every overlapping pair, once. The birds must not have moved since the sort.
pub fn overlapping(birds: &Columns, grid: &Grid) -> Vec<Pair> {
    let count = birds.len();
    let batches = (0..count).step_by(BATCH).map(|first| first..count.min(first + BATCH));
    share(count, batches, |batch| led_by(batch, birds, grid)).concat()
}

/// The pairs whose lower index is in `batch`.
fn led_by(batch: Range<usize>, birds: &Columns, grid: &Grid) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for first in batch.step_by(LANES) {
        let (centre, radius) = (birds.centre.lanes(first), load(&birds.radius, first));
        // Earlier birds have looked this way already.
        let [_, beside, below] = grid.runs_around(first, 2.0 * RADIUS.end);
        for run in [first + 1..beside.end, below] {
            let others = zip(birds.centre.run(run.clone()), &birds.radius[run.clone()]);
            for (other, (its_centre, &its_radius)) in zip(run, others) {
                let offset = centre - Vec2Lanes::splat(its_centre);
                let reach = radius + its_radius;
                let earlier_lanes = (1 << (other - first).min(LANES)) - 1;
                let mut hits = offset.length_sq().simd_lt(reach * reach).to_bitmask();
                hits &= earlier_lanes;
                while hits != 0 {
                    pairs.push((first + hits.trailing_zeros() as usize, other));
                    hits &= hits - 1;
                }
            }
        }
    }
    pairs
}
