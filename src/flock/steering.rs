//! Flocking: each bird steers by its neighbours, by its own whim, and back from the field's edge.
//!
//! A neighbour's say fades smoothly to nothing at the edge of sight, and a bird can turn only so
//! fast, so nothing twitches. All the birds decide from the same snapshot, four at a time.

use std::array;
use std::iter::zip;

use sfml::graphics::FloatRect;

use super::bird::{SIGHT, Species};
use super::columns::Columns;
use super::grid::Grid;
use super::lanes::{LANES, Lanes, Vec2Lanes, load, store};
use super::rules::Weights;
use super::threads::{BATCH, batches, share};
use crate::geometry::{Bounds, Vec2, vec2};

/// Between centres, in units. Closer neighbours are pushed away.
const PERSONAL_SPACE: f32 = 58.0;
/// Acceleration for each unit of offset, per second squared.
const SEPARATION: f32 = 55.0;
const COHESION: f32 = 8.0;
/// Acceleration for each unit of difference in velocity, per second.
const ALIGNMENT: f32 = 9.0;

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
const MAX_TURN: f32 = 5.0;

/// The hardest that a bird turns for no reason, in radians per second.
const WHIM: f32 = 2.6;
/// How far apart the places are where a whim repeats, in units.
const WHIM_PERIOD: Vec2 = vec2(930.0, 670.0);

/// How far from the field's edge a bird starts to wheel back, in units.
const OUTSKIRTS: f32 = 280.0;
/// The turn of a bird that cruises straight at the very edge, in radians per second.
const WHEELING: f32 = 5.0;

#[derive(Clone, Copy)]
pub struct Steering {
    pub weights: Weights,
    pub bounds: FloatRect,
    pub seconds: f32,
}

/// What the others see of a bird, in one vector: its centre's x and y, then its course's.
///
/// Cohesion draws a bird's place towards the neighbours' mean, and alignment draws its velocity
/// towards theirs. A course is a weighted sum of place and velocity, so one mean serves for both.
#[derive(Clone, Copy, Debug, Default)]
pub struct SteeringData(Lanes);

impl SteeringData {
    fn centre(self) -> Vec2Lanes {
        let [x, y, ..] = self.0.to_array();
        Vec2Lanes::splat(vec2(x, y))
    }

    fn course(self) -> Vec2Lanes {
        let [.., x, y] = self.0.to_array();
        Vec2Lanes::splat(vec2(x, y))
    }
}

impl Steering {
    /// Changes every bird's velocity. The birds must not have moved since the sort.
    pub fn apply(self, birds: &mut Columns, grid: &Grid, steering_data: &mut Vec<SteeringData>) {
        self.take_glimpses(birds, steering_data);
        let Columns { centre, velocity, identity, .. } = birds;
        let middle = Vec2Lanes::splat(self.bounds.centre());
        let jobs = zip(batches(&mut velocity.x), velocity.y.chunks_mut(BATCH));
        share(identity.len(), jobs, |((start, xs), ys)| {
            for within in (0..xs.len()).step_by(LANES) {
                let first = start + within;
                let place = centre.lanes(first) - middle;
                let velocity = Vec2Lanes { x: load(xs, within), y: load(ys, within) };
                let species =
                    array::from_fn(|lane| identity[(first + lane).min(identity.len() - 1)].1);

                let neighbours = grid.runs_in_sight(first).map(|run| &steering_data[run]);
                let urge = self.urge(place, velocity, neighbours);
                let turn = whim(place, species) + wheeling(place, velocity, self.bounds.size());
                let velocity = fly(velocity, urge, turn, self.seconds);
                store(&mut xs[within..], velocity.x.to_array());
                store(&mut ys[within..], velocity.y.to_array());
            }
        });
    }

    fn take_glimpses(self, birds: &Columns, steering_data: &mut Vec<SteeringData>) {
        let middle = Vec2Lanes::splat(self.bounds.centre());
        steering_data.resize(birds.len(), SteeringData::default());
        share(birds.len(), batches(steering_data), |(start, steering_data)| {
            for (first, slots) in zip((start..).step_by(LANES), steering_data.chunks_mut(LANES)) {
                let place = birds.centre.lanes(first) - middle;
                let course = self.course(place, birds.velocity.lanes(first));
                store(
                    slots,
                    Lanes::transpose([place.x, place.y, course.x, course.y]).map(SteeringData),
                );
            }
        });
    }

    fn course(self, place: Vec2Lanes, velocity: Vec2Lanes) -> Vec2Lanes {
        place * Lanes::splat(COHESION * self.weights.cohesion)
            + velocity * Lanes::splat(ALIGNMENT * self.weights.alignment)
    }

    /// The acceleration that four birds want. Each is among its own `neighbours`, so the mean
    /// is never of nothing.
    fn urge(
        self,
        place: Vec2Lanes,
        velocity: Vec2Lanes,
        neighbours: [&[SteeringData]; 3],
    ) -> Vec2Lanes {
        let [mut courses, mut crowding] = [Vec2Lanes::default(); 2];
        let mut total_say = Lanes::ZERO;
        for run in neighbours {
            for other in run {
                let offset = other.centre() - place;
                let distance_sq = offset.length_sq();
                // Zero beyond `range`, so a bird out of sight needs no branch.
                let within = |range: f32| (range * range - distance_sq).fast_max(Lanes::ZERO);
                let (say, closeness) = (within(SIGHT), within(PERSONAL_SPACE));
                total_say += say;
                courses += other.course() * say;
                crowding += offset * (closeness * closeness);
            }
        }
        let space_sq = PERSONAL_SPACE * PERSONAL_SPACE;
        let separation = SEPARATION * self.weights.separation / (space_sq * space_sq);
        courses * (1.0 / total_say)
            - self.course(place, velocity)
            - crowding * Lanes::splat(separation)
    }
}

/// A turn, in radians per second, that depends on the `place` and differs between species. It
/// makes a flock weave and now and then split, with no random numbers to store. The mirror image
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

/// A turn, in radians per second, for a bird that is heading out of a `field` of this size. It
/// starts so early that a whole flock sweeps round as one. Were they to turn only at the wall, the
/// leaders would fly back into the rest.
fn wheeling(place: Vec2Lanes, velocity: Vec2Lanes, field: Vec2) -> Lanes {
    // From 0 where the outskirts begin to 1 at the edge.
    let inwards = |place: Lanes, length: f32| {
        let outskirts = OUTSKIRTS.min(length / 2.0);
        let depth = (place.abs() - (length / 2.0 - outskirts)).fast_max(Lanes::ZERO);
        (depth * (1.0 / outskirts)).copysign(-place)
    };
    let inwards = Vec2Lanes { x: inwards(place.x, field.x), y: inwards(place.y, field.y) };
    let leaving = (-velocity.dot(inwards)).fast_max(Lanes::ZERO);
    (leaving * (WHEELING / CRUISING_SPEED)).copysign(velocity.perpendicular().dot(inwards))
}

/// The velocity after `seconds` of following an `urge` and a `turn` as far as wings allow.
fn fly(velocity: Vec2Lanes, urge: Vec2Lanes, turn: Lanes, seconds: f32) -> Vec2Lanes {
    /// In units per second. Gives a bird at rest a heading: upwards.
    const STIR: f32 = 1e-3;

    let at_rest = velocity.length_sq().simd_lt(Lanes::splat(STIR * STIR));
    let velocity = Vec2Lanes { y: at_rest.select(Lanes::splat(-STIR), velocity.y), ..velocity };
    let speed = velocity.length_sq().sqrt();
    let ahead = velocity * (1.0 / speed);
    let aside = ahead.perpendicular();

    let limited = |value: Lanes, limit: Lanes| value.fast_max(-limit).fast_min(limit);
    let swerve = limited(urge.dot(aside) + turn * speed, speed * MAX_TURN);
    let thrust = limited(urge.dot(ahead), Lanes::splat(MAX_THRUST));
    let thrust = thrust + (CRUISING_SPEED - speed) * PACING;
    let thrust = thrust.fast_max((STALLING_SPEED - speed) * RECOVERY);
    velocity + (ahead * thrust + aside * swerve) * Lanes::splat(seconds)
}
