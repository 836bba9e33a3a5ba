//! A ball against a round obstacle.

use super::manifold::Manifold;
use crate::geometry::{Circle, UP, Vector};

/// The normal runs along the centres. Coincident centres part upwards.
pub fn circle_circle(ball: Circle, obstacle: Circle) -> Option<Manifold> {
    let offset = ball.centre - obstacle.centre;
    let reach = ball.radius + obstacle.radius;
    // Most pairs miss, and squared distances tell so without a square root.
    (offset.length_sq() < reach * reach)
        .then(|| Manifold { normal: offset.direction_or(UP), penetration: reach - offset.length() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{ZERO, vec2};

    const BUMPER: Circle = Circle::new(ZERO, 8.0);

    #[test]
    fn the_normal_runs_along_the_centres() {
        let manifold = circle_circle(Circle::new(vec2(6.0, 8.0), 4.0), BUMPER);
        assert_eq!(manifold, Some(Manifold { normal: vec2(0.6, 0.8), penetration: 2.0 }));
    }

    #[test]
    fn touching_is_not_overlapping() {
        assert_eq!(circle_circle(Circle::new(vec2(12.0, 0.0), 4.0), BUMPER), None);
    }

    #[test]
    fn two_round_bodies_on_one_spot_part() {
        let manifold = circle_circle(Circle::new(ZERO, 4.0), BUMPER);
        assert_eq!(manifold, Some(Manifold { normal: UP, penetration: 12.0 }));
    }
}
