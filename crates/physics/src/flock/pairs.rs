//! Finds the birds that overlap: among the pairs that a survey found to be near, or by asking the
//! grid about a few birds.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::bird::RADIUS;
use super::column::Vectors;
use super::columns::{Circles, Columns};
use super::forecast::{LEEWAY, ROUNDING, may_meet};
use super::grid::{Grid, Reach};
use super::lanes::{LaneSet, Vec2Lanes};
use super::threads::share;
use crate::geometry::vec2;

/// Two birds' indices, the lower first.
pub type Pair = (usize, usize);

/// The pairs that may touch before the next survey, of which the lower bird is in one batch.
#[derive(Clone, Debug, Default)]
pub struct NearPairs {
    batch_start: usize,
    entries: Vec<Near>,
}

/// One bird, and those of a group of earlier birds that are near it. The group lies side by side
/// in the columns, so one vector tests them all.
#[derive(Clone, Copy, Debug, Default)]
struct Near {
    bird: u32,
    /// The group's first bird, counted from the start of the batch.
    group: u16,
    lanes: LaneSet,
}

impl NearPairs {
    /// With no `paths`, it finds only the pairs that overlap now.
    #[inline(always)]
    pub fn find<S: Simd>(
        &mut self,
        simd: S,
        batch: Range<usize>,
        birds: &Columns,
        paths: Option<&Vectors>,
        grid: &Grid,
    ) {
        self.batch_start = batch.start;
        self.entries.clear();
        let reach = if paths.is_some() { Reach::SIGHT } else { Reach::TOUCH };
        let (circles, mut results) = (birds.circles(), Results::default());
        for first in batch.clone().step_by(S::f32s::LEN) {
            let end = batch.end.min(first + S::f32s::LEN);
            // Earlier birds need not be offered: they look this way.
            let [_, beside, below] = grid.runs_around(first..end, reach);
            for run in [first + 1..beside.end, below] {
                for start in run.clone().step_by(Results::MOST) {
                    let others = start..run.end.min(start + Results::MOST);
                    let hits = results.test(simd, first, others.clone(), circles, paths);
                    self.entries.extend(hits.map(|(index, lanes)| Near {
                        bird: (start + index) as u32,
                        group: (first - batch.start) as u16,
                        lanes,
                    }));
                }
            }
        }
    }

    #[inline(always)]
    pub fn add_overlapping<S: Simd>(&self, simd: S, birds: &Columns, pairs: &mut Vec<Pair>) {
        let circles = birds.circles();
        for near in &self.entries {
            let (first, bird) = (self.batch_start + usize::from(near.group), near.bird as usize);
            let hits = circles.lanes(simd, first).overlapping(simd, circles.get(bird));
            for lane in hits.among(near.lanes) {
                pairs.push((first + lane, bird));
            }
        }
    }
}

/// Room for the results of a stretch of tests. A branch on each could not be guessed, so all are
/// written down, with a bit for each that says whether it is worth reading.
#[derive(Default)]
struct Results([LaneSet; Self::MOST]);

impl Results {
    const MOST: usize = u32::BITS as usize;

    /// Tests the group of birds from `first` on against each of the `others`. Gives those of them
    /// that are near an earlier bird of the group, by their place among the `others`.
    #[inline(always)]
    fn test<S: Simd>(
        &mut self,
        simd: S,
        first: usize,
        others: Range<usize>,
        circles: Circles,
        paths: Option<&Vectors>,
    ) -> impl Iterator<Item = (usize, LaneSet)> {
        let (group, count) = (circles.lanes(simd, first), others.end - others.start);
        let (mut earlier, mut hits) = (LaneSet::ALL.below(others.start - first), 0_u32);
        let mut note = |result: &mut LaneSet, lanes: LaneSet| {
            *result = lanes.among(earlier);
            (earlier, hits) = (earlier.widened(), 2 * hits + u32::from(!result.is_empty()));
        };
        let (results, circles) = (&mut self.0[..count], circles.part(others.clone()));
        if let Some(paths) = paths {
            let own_paths = paths.lanes(simd, first);
            let (across, down) = (&paths.x.padded()[others.clone()], &paths.y.padded()[others]);
            let padded = group.radius + (2.0 * LEEWAY + ROUNDING);
            for index in 0..count {
                let (other, path) = (circles.get(index), vec2(across[index], down[index]));
                let offset = Vec2Lanes::splat(simd, other.centre) - group.centre;
                let change = Vec2Lanes::splat(simd, path) - own_paths;
                note(&mut results[index], may_meet(offset, change, padded + other.radius));
            }
        } else {
            for (index, result) in results.iter_mut().enumerate() {
                note(result, group.overlapping(simd, circles.get(index)));
            }
        }
        (0..hits.count_ones()).map(move |_| {
            let index = count - 1 - hits.trailing_zeros() as usize;
            hits &= hits - 1;
            (index, self.0[index])
        })
    }
}

/// The pairs that the `chosen` birds are in, and that overlap by more than `depth`.
pub fn of(level: Level, chosen: &[usize], depth: f32, birds: &Columns, grid: &Grid) -> Vec<Pair> {
    /// Asking about one bird costs as much as this many birds do in other work.
    const COST: usize = 32;

    let by_job = share(birds.len().min(chosen.len() * COST), chosen.chunks(2 * COST), |chosen| {
        let (mut pairs, slack) = (Vec::new(), grid.slack());
        dispatch!(level, simd => add_those_of(simd, chosen, depth, slack, birds, grid, &mut pairs));
        pairs
    });
    by_job.concat()
}

/// The same, where no bird is more than `slack` from where it was sorted.
#[inline(always)]
pub fn add_those_of<S: Simd>(
    simd: S,
    chosen: &[usize],
    depth: f32,
    slack: f32,
    birds: &Columns,
    grid: &Grid,
    pairs: &mut Vec<Pair>,
) {
    let circles = birds.circles();
    for &bird in chosen {
        let circle = circles.get(bird).grown(-depth);
        for run in grid.runs_in(circle.grown(RADIUS.end + slack).bounds()) {
            for first in run.clone().step_by(S::f32s::LEN) {
                let hits = circles.lanes(simd, first).overlapping(simd, circle);
                for lane in hits.below(run.end - first).without(bird.wrapping_sub(first)) {
                    pairs.push((bird.min(first + lane), bird.max(first + lane)));
                }
            }
        }
    }
}
