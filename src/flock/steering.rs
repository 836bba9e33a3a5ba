//! Flocking: each bird steers by its neighbours, and a little by its own whim.
//!
//! A neighbour's say fades smoothly to nothing at the edge of sight, and a bird can turn only so
//! fast, so nothing twitches. All the birds decide from the same snapshot, four at a time.

use std::iter::zip;
use std::{array, mem};

use super::bird::{SIGHT, Species};
use super::columns::{Columns, Vectors};
use super::grid::Grid;
use super::lanes::{LANES, Lanes, Vec2Lanes, store};
use super::rules::Weights;
use super::threads::{BATCH, batches, share};
use crate::geometry::{Vec2, vec2};

/// Between centres, in units. Closer neighbours are pushed away.
const PERSONAL_SPACE: f32 = 58.0;
/// Acceleration for each unit of offset, per second squared.
const SEPARATION: f32 = 42.0;
const COHESION: f32 = 4.0;
/// Acceleration for each unit of difference in velocity, per second.
const ALIGNMENT: f32 = 3.5;

/// In units per second.
const CRUISING_SPEED: f32 = 135.0;
/// A bird never brakes below this.
const STALLING_SPEED: f32 = 45.0;
/// How keenly a bird pulls out of a stall, per second.
const RECOVERY: f32 = 10.0;
/// How keenly a bird returns to cruising speed, per second.
const PACING: f32 = 2.5;
/// The most that neighbours can speed or slow a bird, in units per second squared.
const MAX_THRUST: f32 = 350.0;
/// In radians per second.
const MAX_TURN: f32 = 3.5;

/// The hardest that a bird turns for no reason, in radians per second.
const WHIM: f32 = 1.1;
/// How far apart the places are where a whim repeats, in units.
const WHIM_PERIOD: Vec2 = vec2(930.0, 670.0);

#[derive(Clone, Copy)]
pub struct Steering {
    pub weights: Weights,
    /// The middle of the field.
    pub middle: Vec2,
    pub seconds: f32,
}

impl Steering {
    /// Changes every bird's velocity. The birds must not have moved since the sort.
    pub fn apply(self, birds: &mut Columns, grid: &Grid, spare: &mut Vectors) {
        spare.resize(birds.len());
        let jobs = zip(batches(&mut spare.x), spare.y.chunks_mut(BATCH));
        share(birds.len(), jobs, |((first, xs), ys)| {
            for (group, (xs, ys)) in zip(xs.chunks_mut(LANES), ys.chunks_mut(LANES)).enumerate() {
                let velocity = self.new_velocity(first + group * LANES, birds, grid);
                store(xs, velocity.x.to_array());
                store(ys, velocity.y.to_array());
            }
        });
        mem::swap(&mut birds.velocity, spare);
    }

    fn new_velocity(self, first: usize, birds: &Columns, grid: &Grid) -> Vec2Lanes {
        let (centre, velocity) = (birds.centre.lanes(first), birds.velocity.lanes(first));
        let seen = Neighbours::of(first, birds, grid);
        let urge = seen.crowding * Lanes::splat(-SEPARATION * self.weights.separation)
            + (seen.velocity - velocity) * Lanes::splat(ALIGNMENT * self.weights.alignment)
            + seen.offset * Lanes::splat(COHESION * self.weights.cohesion);
        let species = array::from_fn(|lane| birds.identity[(first + lane).min(birds.len() - 1)].1);
        fly(velocity, urge, whim(centre - Vec2Lanes::splat(self.middle), species), self.seconds)
    }
}

/// What four birds each see. A bird counts among its own neighbours, so it is never alone.
struct Neighbours {
    /// The mean way to them.
    offset: Vec2Lanes,
    /// Their mean velocity.
    velocity: Vec2Lanes,
    /// The sum of the ways to those that are too close.
    crowding: Vec2Lanes,
}

impl Neighbours {
    fn of(first: usize, birds: &Columns, grid: &Grid) -> Self {
        let centre = birds.centre.lanes(first);
        let [mut offsets, mut velocities, mut crowding] = [Vec2Lanes::default(); 3];
        let mut total_say = Lanes::ZERO;
        for run in grid.runs_around(first, SIGHT) {
            for (other, velocity) in zip(birds.centre.run(run.clone()), birds.velocity.run(run)) {
                let offset = Vec2Lanes::splat(other) - centre;
                let distance_sq = offset.length_sq();
                // Zero beyond `range`, so a bird out of sight needs no branch.
                let within = |range: f32| (range * range - distance_sq).fast_max(Lanes::ZERO);
                let (say, closeness) = (within(SIGHT), within(PERSONAL_SPACE));
                total_say += say;
                offsets += offset * say;
                velocities += Vec2Lanes::splat(velocity) * say;
                crowding += offset * (closeness * closeness);
            }
        }
        let per_say = 1.0 / total_say;
        let space_sq = PERSONAL_SPACE * PERSONAL_SPACE;
        Self {
            offset: offsets * per_say,
            velocity: velocities * per_say,
            crowding: crowding * Lanes::splat(1.0 / (space_sq * space_sq)),
        }
    }
}

/// A turn, in radians per second, that depends on the `place` and differs between species. It
/// makes a flock wheel and now and then split, with no random numbers to store. The mirror image
/// of a place gives the mirror image of the turn, so neither side of the field is favoured.
fn whim(place: Vec2Lanes, species: [Species; LANES]) -> Lanes {
    let phase = Lanes::from_array(species.map(|species| f32::from(species as u8)));
    let phase = phase * (0.5 / Species::ALL.len() as f32);
    wave(place.x * (1.0 / WHIM_PERIOD.x)) * wave(place.y * (1.0 / WHIM_PERIOD.y) + phase) * WHIM
}

/// Much like the sine of so many whole `turns`, made of parabolas.
fn wave(turns: Lanes) -> Lanes {
    let part = turns - Lanes::from_i32x4(turns.fast_round_int());
    part * (8.0 - part.abs() * 16.0)
}

/// The velocity after `seconds` of following an `urge` as far as wings allow.
fn fly(velocity: Vec2Lanes, urge: Vec2Lanes, whim: Lanes, seconds: f32) -> Vec2Lanes {
    /// In units per second. Gives a bird at rest a heading: upwards.
    const STIR: f32 = 1e-3;

    let at_rest = velocity.length_sq().simd_lt(Lanes::splat(STIR * STIR));
    let velocity = Vec2Lanes { y: at_rest.select(Lanes::splat(-STIR), velocity.y), ..velocity };
    let speed = velocity.length_sq().sqrt();
    let ahead = velocity * (1.0 / speed);
    let aside = ahead.perpendicular();

    let limited = |value: Lanes, limit: Lanes| value.fast_max(-limit).fast_min(limit);
    let swerve = limited(urge.dot(aside) + whim * speed, speed * MAX_TURN);
    let thrust = limited(urge.dot(ahead), Lanes::splat(MAX_THRUST));
    let thrust = thrust + (CRUISING_SPEED - speed) * PACING;
    let thrust = thrust.fast_max((STALLING_SPEED - speed) * RECOVERY);
    velocity + (ahead * thrust + aside * swerve) * Lanes::splat(seconds)
}
