//! Finds the birds that overlap.
//!
//! Nearly every bird touches nothing, so the work is split. A sieve passes over the whole flock
//! and asks only "does it touch anything?". The few that do are then asked "what?".

use std::iter::zip;
use std::ops::Range;

use super::bird::RADIUS;
use super::columns::Columns;
use super::grid::Grid;
use super::lanes::{CircleLanes, LANES, LaneSet, Lanes};
use super::threads::{BATCH, share};
use crate::geometry::Circle;

/// Two birds' indices, the lower first.
pub type Pair = (usize, usize);

/// The sieve tests at least this many birds beside and below, which is enough for most runs. A
/// few needless tests cost less than a loop whose length the processor cannot guess.
const USUAL_RUNS: [usize; 2] = [6, 8];

/// Every overlapping pair, once. The birds must not have moved since the sort.
pub fn all(birds: &Columns, grid: &Grid) -> Vec<Pair> {
    let count = birds.len();
    let batches = (0..count).step_by(BATCH).map(|first| first..count.min(first + BATCH));
    let by_batch = share(count, batches, |batch| {
        let mut pairs = Vec::new();
        for bird in sieve(batch, birds, grid) {
            for run in grid.runs_ahead(bird..bird + 1) {
                add_overlaps(bird, birds.circle(bird), run, birds, &mut pairs);
            }
        }
        pairs
    });
    by_batch.concat()
}

/// Adds the pairs that `bird` is in, taking its outline to be `circle`. No other bird may be
/// more than `slack` from where it was sorted.
pub fn add_those_of(
    bird: usize,
    circle: Circle,
    slack: f32,
    birds: &Columns,
    grid: &Grid,
    pairs: &mut Vec<Pair>,
) {
    for run in grid.runs_in(circle.grown(RADIUS.end + slack).bounds()) {
        add_overlaps(bird, circle, run, birds, pairs);
    }
}

/// At least those birds of `batch` that overlap a later one. Tests four birds against one.
fn sieve(batch: Range<usize>, birds: &Columns, grid: &Grid) -> Vec<usize> {
    let mut caught = Vec::new();
    for first in batch.clone().step_by(LANES) {
        let four = first..batch.end.min(first + LANES);
        let circles = birds.circle_lanes(first);
        let mut overlaps = Lanes::ZERO;
        for (run, usual) in zip(grid.runs_ahead(four.clone()), USUAL_RUNS) {
            let end = run.end.max(run.start + usual).min(birds.len());
            for other in birds.circles(run.start..end) {
                overlaps += circles.overlap(CircleLanes::splat(other)) & Lanes::ONE;
            }
        }
        // Every bird overlaps itself, so it takes two.
        for lane in LaneSet::of(overlaps.simd_gt(Lanes::ONE)).below(four.len()) {
            caught.push(first + lane);
        }
    }
    caught
}

/// Pairs `bird` with each other bird of `run` that `circle` overlaps. Tests one against eight.
#[inline]
fn add_overlaps(
    bird: usize,
    circle: Circle,
    run: Range<usize>,
    birds: &Columns,
    pairs: &mut Vec<Pair>,
) {
    let circle = CircleLanes::splat(circle);
    let test = |first: usize| LaneSet::of(circle.overlap(birds.circle_lanes(first)));
    for first in run.clone().step_by(2 * LANES) {
        let hits = test(first).followed_by(test((first + LANES).min(run.end - 1)));
        for lane in hits.below(run.end - first).without(bird.wrapping_sub(first)) {
            pairs.push((bird.min(first + lane), bird.max(first + lane)));
        }
    }
}
