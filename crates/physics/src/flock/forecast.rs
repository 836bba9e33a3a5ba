//! Where each bird will be until the next survey, if it flies straight on.
//!
//! Only birds whose forecasts come close can touch, and those are few, however fast a flock flies
//! as one. A bird that is knocked off its course is a stray, and is looked after on its own.

use std::iter::zip;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::bird::{RADIUS, SIGHT};
use super::column::{Batch, Vectors};
use super::columns::Columns;
use super::lanes::{LaneSet, Lanes, Vec2Lanes};
use super::threads::share;

/// How far a bird can be from its forecast without being a stray, in units.
pub const LEEWAY: f32 = 4.5;
/// In units. Birds that are out of each other's sight then cannot meet; a faster one soon strays.
pub const LONGEST_PATH: f32 = SIGHT / 2.0 - RADIUS.end - LEEWAY - ROUNDING;
/// More than the error in a place, on the biggest field, in units.
pub const ROUNDING: f32 = 0.05;

#[derive(Clone, Debug, Default)]
pub struct Forecast {
    /// Where each bird was sorted.
    pub start: Vectors,
    /// From there to where it will be in the survey's last tick.
    pub path: Vectors,
}

impl Forecast {
    /// For no time at all, there are no paths.
    pub fn make(&mut self, level: Level, birds: &Columns, seconds: f32) {
        if seconds == 0.0 {
            return self.start.copy_from(&birds.centre);
        }
        self.start.resize(birds.len());
        self.path.resize(birds.len());
        share(birds.len(), zip(self.start.batches(), self.path.batches()), |(start, path)| {
            dispatch!(level, simd => make(simd, birds, seconds, start, path));
        });
    }

    /// Moves the birds on by `seconds`, which takes them to this `share` of the forecast's time.
    /// Gives the strays.
    #[inline(always)]
    pub fn follow<S: Simd>(
        &self,
        simd: S,
        (centres, mut velocities): (&mut Batch, Batch),
        acceleration: Option<&Vectors>,
        seconds: f32,
        share: f32,
    ) -> Vec<usize> {
        let (batch, mut strays) = (centres.birds(), Vec::new());
        for first in batch.clone().step_by(S::f32s::LEN) {
            let velocity = velocities.lanes(simd, first);
            let centre = centres.lanes(simd, first) + velocity * seconds;
            centres.set_lanes(first, centre);
            if let Some(acceleration) = acceleration {
                velocities.set_lanes(first, velocity + acceleration.lanes(simd, first) * seconds);
            }

            let flown = centre - self.start.lanes(simd, first);
            let error = flown - self.path.lanes(simd, first) * share;
            let astray = LaneSet::of::<S>(error.length_sq().simd_gt(LEEWAY * LEEWAY));
            for lane in astray {
                strays.push(first + lane);
            }
        }
        strays.retain(|&bird| bird < batch.end);
        strays
    }

    /// No bird is farther than this from its start, at this `share` of the forecast's time.
    pub fn drift(&self, share: f32, strays: &[usize], centres: &Batch) -> f32 {
        let flown_sq =
            strays.iter().map(|&bird| (centres.get(bird) - self.start.get(bird)).length_sq());
        flown_sq.fold(0.0, f32::max).sqrt().max(LONGEST_PATH * share + LEEWAY) + ROUNDING
    }
}

#[inline(always)]
fn make<S: Simd>(simd: S, birds: &Columns, seconds: f32, mut start: Batch, mut path: Batch) {
    for first in start.birds().step_by(S::f32s::LEN) {
        start.set_lanes(first, birds.centre.lanes(simd, first));
        path.set_lanes(first, (birds.velocity.lanes(simd, first) * seconds).at_most(LONGEST_PATH));
    }
}

/// The lanes in which two birds may come within `reach`, as the `offset` between them changes
/// evenly by `change`. It looks halfway, and allows for the other half in any direction: the exact
/// answer would rule out a few more, and take twice as long.
#[inline(always)]
pub fn may_meet<S: Simd>(offset: Vec2Lanes<S>, change: Vec2Lanes<S>, reach: Lanes<S>) -> LaneSet {
    let half = change * 0.5;
    let reach = reach + half.length_sq().sqrt();
    LaneSet::of::<S>((offset + half).length_sq().simd_lt(reach * reach))
}
