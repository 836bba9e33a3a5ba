//! Flocking: each bird looks at its neighbours, and decides how to fly.
//!
//! A neighbour's say fades smoothly to nothing at the edge of sight, and a bird can turn only so
//! fast, so nothing twitches. All the birds decide from the same snapshot, several at a time.

use std::iter::zip;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use sfml::graphics::FloatRect;

use super::avoidance::avoid;
use super::bird::{Identity, SIGHT, Species};
use super::chart::Chart;
use super::column::{Batch, Vectors};
use super::columns::Columns;
use super::grid::{Grid, Reach};
use super::lanes::{Lanes, Vec2Lanes};
use super::nearby::Nearby;
use super::rules::Weights;
use super::threads::{batches, share};
use super::wings::{fly, ride, wheeling, whim};
use crate::collision::Body;
use crate::geometry::{Bounds, Vec2, ZERO};

/// Between centres, in units. Closer neighbours are pushed away.
const PERSONAL_SPACE: f32 = 58.0;
/// Acceleration for each unit of offset, per second squared.
const SEPARATION: f32 = 55.0;
const COHESION: f32 = 8.0;
/// Acceleration for each unit of difference in velocity, per second.
const ALIGNMENT: f32 = 9.0;
/// The alignment that is added, for each unit of separation and each second that it is held.
const STEADYING: f32 = 1.5;

#[derive(Clone, Copy)]
pub struct Steering<'a> {
    pub weights: Weights,
    pub bounds: FloatRect,
    pub current: Option<&'a Chart<Vec2>>,
    pub grid: &'a Grid,
    pub nearby: &'a Nearby,
    /// Of this tick, and of the later ones in which the birds will keep to what they decide.
    pub seconds: f32,
    pub seconds_held: f32,
}

/// What the others see of a bird.
#[derive(Clone, Copy, Debug, Default)]
pub struct SteeringData {
    /// From the middle of the field.
    place: Vec2,
    /// Cohesion draws a bird's place towards the neighbours' mean, and alignment draws its
    /// velocity towards theirs. This is a weighted sum of the two, so one mean serves for both.
    course: Vec2,
}

impl Steering<'_> {
    /// Changes every bird's velocity, and notes its `acceleration`. The birds must not have moved
    /// since the sort.
    pub fn apply(
        self,
        level: Level,
        birds: &mut Columns,
        acceleration: &mut Vectors,
        seen: &mut Vec<SteeringData>,
    ) {
        self.take_snapshot(birds, seen);
        acceleration.resize(birds.len());
        let Columns { centre, velocity, radius, identity } = birds;
        let jobs = zip(velocity.batches(), acceleration.batches());
        share(identity.len(), jobs, |(mut velocity, mut acceleration)| {
            let changed = (&mut velocity, &mut acceleration);
            dispatch!(level, simd => self.flock(simd, centre, identity, seen, changed));

            for (bird, solids) in self.nearby.among(velocity.birds()) {
                let before = velocity.get(bird);
                let body =
                    Body { centre: centre.get(bird), velocity: before, radius: radius[bird] };
                let after = avoid(body, solids, self.seconds);
                velocity.set(bird, after);
                acceleration.set(bird, acceleration.get(bird) + (after - before) / self.seconds);
            }
        });
    }

    fn take_snapshot(self, birds: &Columns, seen: &mut Vec<SteeringData>) {
        let (middle, (cohesion, alignment)) = (self.bounds.centre(), self.course_weights());
        seen.resize(birds.len(), SteeringData::default());
        share(birds.len(), batches(seen), |(first, seen)| {
            let batch = first..first + seen.len();
            let motions = zip(birds.centre.iter(batch.clone()), birds.velocity.iter(batch));
            for (seen, (centre, velocity)) in zip(seen, motions) {
                let place = centre - middle;
                *seen = SteeringData { place, course: place * cohesion + velocity * alignment };
            }
        });
    }

    /// Of the place, and of the velocity. A push that is held for several ticks comes late, and
    /// would set neighbours swinging. More alignment damps that, up to where it would overshoot.
    #[inline(always)]
    fn course_weights(self) -> (f32, f32) {
        let Self { weights, seconds, seconds_held, .. } = self;
        let steadying = STEADYING * SEPARATION * weights.separation * seconds_held;
        let alignment =
            (ALIGNMENT * weights.alignment + steadying).min(1.0 / (seconds + seconds_held));
        (COHESION * weights.cohesion, alignment)
    }

    #[inline(always)]
    fn flock<S: Simd>(
        self,
        simd: S,
        centres: &Vectors,
        identity: &[Identity],
        seen: &[SteeringData],
        (velocities, accelerations): (&mut Batch, &mut Batch),
    ) {
        let (batch, middle) = (velocities.birds(), Vec2Lanes::splat(simd, self.bounds.centre()));
        for first in batch.clone().step_by(S::f32s::LEN) {
            let group = first..batch.end.min(first + S::f32s::LEN);
            let centre = centres.lanes(simd, first);
            let (place, mut velocity) = (centre - middle, velocities.lanes(simd, first));
            let [above, beside, below] = self.grid.runs_around(group.clone(), Reach::SIGHT);
            let urge =
                self.urge(simd, place, velocity, [&seen[above], &seen[beside], &seen[below]]);

            let phase = phases(simd, &identity[group]);
            let acceleration = match self.current {
                Some(current) => ride(velocity, urge, current.at_lanes(simd, centre), phase),
                None => {
                    let turn = whim(place, phase) + wheeling(place, velocity, self.bounds.size());
                    fly(simd, &mut velocity, urge, turn)
                }
            };
            velocities.set_lanes(first, velocity + acceleration * self.seconds);
            accelerations.set_lanes(first, acceleration);
        }
    }

    /// The acceleration that some birds want. Each is among its own `neighbours`, so the mean
    /// is never of nothing.
    #[inline(always)]
    fn urge<S: Simd>(
        self,
        simd: S,
        place: Vec2Lanes<S>,
        velocity: Vec2Lanes<S>,
        neighbours: [&[SteeringData]; 3],
    ) -> Vec2Lanes<S> {
        let [mut courses, mut crowding] = [Vec2Lanes::splat(simd, ZERO); 2];
        let mut total_say = S::f32s::splat(simd, 0.0);
        let space_sq = PERSONAL_SPACE * PERSONAL_SPACE;
        let (sight, space) = (S::f32s::splat(simd, SIGHT * SIGHT), S::f32s::splat(simd, space_sq));
        for run in neighbours {
            for other in run {
                let offset = Vec2Lanes::splat(simd, other.place) - place;
                let distance_sq = offset.length_sq();
                // Zero out of range, so a bird needs no branch, and its sums do not depend on
                // which others share the vector.
                let (say, closeness) =
                    ((sight - distance_sq).max(0.0), (space - distance_sq).max(0.0));
                total_say += say;
                courses += Vec2Lanes::splat(simd, other.course).scaled(say);
                crowding += offset.scaled(closeness * closeness);
            }
        }
        let (cohesion, alignment) = self.course_weights();
        let separation = SEPARATION * self.weights.separation / (space_sq * space_sq);
        courses.scaled(total_say.recip())
            - (place * cohesion + velocity * alignment)
            - crowding * separation
    }
}

/// Where in its whim each bird is, in turns. It goes by the species.
#[inline(always)]
fn phases<S: Simd>(simd: S, birds: &[Identity]) -> Lanes<S> {
    let species = |lane: usize| f32::from(birds[lane.min(birds.len() - 1)].1 as u8);
    S::f32s::from_fn(simd, species) * (0.5 / Species::ALL.len() as f32)
}
