//! How a bird flies: by its whim, back from the field's edge, or on a current, and never harder
//! than wings allow.

use fearless_simd::prelude::*;

use super::lanes::{Lanes, Vec2Lanes};
use crate::geometry::{Vec2, vec2};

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

/// How keenly a bird takes on the velocity of a current, per second.
const HEED: f32 = 3.0;
/// How much the pace on a current goes by a bird's phase. Birds that pass one another cannot settle
/// into ranks.
const PACE_SPREAD: f32 = 0.6;
/// The most that it can do on one, in units per second squared.
const MAX_EFFORT: f32 = 2_500.0;

/// A turn, in radians per second, that depends on the `place` and the bird's `phase`. It makes a
/// flock weave and now and then split, with no random numbers to store. The mirror image of a
/// place gives the mirror image of the turn, so neither side of the field is favoured.
#[inline(always)]
pub fn whim<S: Simd>(place: Vec2Lanes<S>, phase: Lanes<S>) -> Lanes<S> {
    wave::<S>(place.x * (1.0 / WHIM_PERIOD.x))
        * wave::<S>(place.y * (1.0 / WHIM_PERIOD.y) + phase)
        * WHIM
}

/// Much like the sine of so many whole `turns`, made of parabolas.
#[inline(always)]
fn wave<S: Simd>(turns: Lanes<S>) -> Lanes<S> {
    let part = turns - turns.round_ties_even();
    part * (part.abs() * -16.0 + 8.0)
}

/// A turn, in radians per second, for a bird that is heading out of a `field` of this size. It
/// starts so early that a whole flock sweeps round as one. Were they to turn only at the wall, the
/// leaders would fly back into the rest.
#[inline(always)]
pub fn wheeling<S: Simd>(place: Vec2Lanes<S>, velocity: Vec2Lanes<S>, field: Vec2) -> Lanes<S> {
    let inwards =
        Vec2Lanes { x: inwards::<S>(place.x, field.x), y: inwards::<S>(place.y, field.y) };
    let leaving = (-velocity.dot(inwards)).max(0.0);
    (leaving * (WHEELING / CRUISING_SPEED)).copysign(velocity.perpendicular().dot(inwards))
}

/// Along one axis: from 0 where the outskirts begin to 1 at the edge, towards the middle.
#[inline(always)]
fn inwards<S: Simd>(place: Lanes<S>, length: f32) -> Lanes<S> {
    let outskirts = OUTSKIRTS.min(length / 2.0);
    let depth = (place.abs() - (length / 2.0 - outskirts)).max(0.0);
    (depth * (1.0 / outskirts)).copysign(-place)
}

/// The acceleration that follows an `urge` and a `turn` as far as wings allow. A bird at rest is
/// first given a heading: upwards.
#[inline(always)]
pub fn fly<S: Simd>(
    simd: S,
    velocity: &mut Vec2Lanes<S>,
    urge: Vec2Lanes<S>,
    turn: Lanes<S>,
) -> Vec2Lanes<S> {
    /// In units per second.
    const STIR: f32 = 1e-3;

    let at_rest = velocity.length_sq().simd_lt(STIR * STIR);
    velocity.y = at_rest.select(S::f32s::splat(simd, -STIR), velocity.y);
    let speed = velocity.length_sq().sqrt();
    let ahead = velocity.scaled(speed.recip());
    let aside = ahead.perpendicular();

    let sharpest = speed * MAX_TURN;
    let swerve = (urge.dot(aside) + turn * speed).max(-sharpest).min(sharpest);
    let thrust = urge.dot(ahead).max(-MAX_THRUST).min(MAX_THRUST);
    let thrust = thrust + (-speed + CRUISING_SPEED) * PACING;
    let thrust = thrust.max((-speed + STALLING_SPEED) * RECOVERY);
    ahead.scaled(thrust) + aside.scaled(swerve)
}

/// The acceleration that follows an `urge` and a `current`.
#[inline(always)]
pub fn ride<S: Simd>(
    velocity: Vec2Lanes<S>,
    urge: Vec2Lanes<S>,
    current: Vec2Lanes<S>,
    phase: Lanes<S>,
) -> Vec2Lanes<S> {
    let wanted = current.scaled((phase - 0.2) * PACE_SPREAD + 1.0);
    (urge + (wanted - velocity) * HEED).at_most(MAX_EFFORT)
}
