//! Flocking birds see walls and obstacles coming, and bank away before they hit.

use crate::collision::{Body, Shape};
use crate::geometry::{Degrees, UP, Vec2, Vector, ZERO};

/// How far from its edge a bird minds a solid, in units.
pub const WARINESS: f32 = 75.0;
/// The turn of a bird about to fly straight into something, in degrees per second.
const SWERVE: f32 = 620.0;
/// The share of that turn with which it edges away from something alongside.
const SHYNESS: f32 = 0.3;

/// The velocity of a bird after `seconds` of minding the `solids`.
pub fn avoid(body: Body, solids: impl Iterator<Item = Shape>, seconds: f32) -> Vec2 {
    let turn = turn_towards(way_out(body, solids), body.velocity.direction_or(UP));
    body.velocity.rotated(Degrees(turn * SWERVE * seconds))
}

/// Points away from the `solids`. Its length is the urgency, from 0 to 1, which is set by the
/// nearest of them: a row of small bricks is no more alarming than one wall.
fn way_out(body: Body, solids: impl Iterator<Item = Shape>) -> Vec2 {
    let (mut sum, mut total_weight, mut urgency) = (ZERO, 0.0, 0.0_f32);
    for manifold in solids.filter_map(|shape| shape.contact(body.circle().grown(WARINESS))) {
        let closeness = (manifold.penetration / WARINESS).min(1.0);
        let weight = closeness * closeness;
        sum += manifold.normal * weight;
        total_weight += weight;
        urgency = urgency.max(closeness);
    }
    if total_weight > 0.0 { sum * (urgency / total_weight) } else { ZERO }
}

/// Positive is clockwise. A bird flying at a solid takes whichever way round is shorter.
fn turn_towards(way_out: Vec2, heading: Vec2) -> f32 {
    let (ahead, aside) = (heading.dot(way_out), heading.cross(way_out));
    (-ahead).max(0.0).copysign(aside) + aside * way_out.length() * SHYNESS
}
