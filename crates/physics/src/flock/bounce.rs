//! How two birds answer a collision. Both are dynamic, so they share the push-out.

use super::rules::Bounce;
use crate::collision::{Body, Manifold};

impl Bounce {
    /// Parts two bodies, and bounces them if they are approaching. The normal points from
    /// `other` to `one`.
    pub fn resolve(self, one: &mut Body, other: &mut Body, manifold: Manifold) {
        let Manifold { normal, penetration } = manifold;
        let share = self.share_of(one, other);
        one.centre += normal * (penetration * share);
        other.centre -= normal * (penetration * (1.0 - share));

        let closing_speed = (other.velocity - one.velocity).dot(normal);
        if closing_speed <= 0.0 {
            return;
        }
        match self {
            Self::Swap => std::mem::swap(&mut one.velocity, &mut other.velocity),
            Self::Elastic => {
                // They leave as fast as they met, so the change is twice the closing speed.
                one.velocity += normal * (2.0 * closing_speed * share);
                other.velocity -= normal * (2.0 * closing_speed * (1.0 - share));
            }
        }
    }

    /// How much of the giving way falls to `one`: more, the lighter it is.
    fn share_of(self, one: &Body, other: &Body) -> f32 {
        let mass = |body: &Body| body.radius * body.radius;
        match self {
            Self::Swap => 0.5,
            Self::Elastic => mass(other) / (mass(one) + mass(other)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collision::circle_circle;
    use crate::geometry::{Vec2, vec2};

    /// A small body that overlaps a body of four times its mass, to its right, by 5 units.
    fn collide(bounce: Bounce, velocities: [Vec2; 2]) -> [Body; 2] {
        let mut small = Body { centre: vec2(0.0, 0.0), velocity: velocities[0], radius: 8.0 };
        let mut big = Body { centre: vec2(19.0, 0.0), velocity: velocities[1], radius: 16.0 };
        let manifold = circle_circle(small.circle(), big.circle()).unwrap();
        bounce.resolve(&mut small, &mut big, manifold);
        [small, big]
    }

    #[test]
    fn swapping_birds_back_off_by_half_each_and_trade_velocities() {
        let [small, big] = collide(Bounce::Swap, [vec2(50.0, 7.0), vec2(-10.0, 3.0)]);
        assert_eq!((small.centre.x, big.centre.x), (-2.5, 21.5));
        assert_eq!((small.velocity, big.velocity), (vec2(-10.0, 3.0), vec2(50.0, 7.0)));
    }

    #[test]
    fn an_elastic_bounce_goes_by_mass_and_leaves_the_sideways_speed_alone() {
        let [small, big] = collide(Bounce::Elastic, [vec2(50.0, 7.0), vec2(0.0, 3.0)]);
        assert_eq!((small.centre.x, big.centre.x), (-4.0, 20.0));
        assert!((small.velocity - vec2(-30.0, 7.0)).length_sq() < 1e-8, "{small:?}");
        assert!((big.velocity - vec2(20.0, 3.0)).length_sq() < 1e-8, "{big:?}");
    }

    #[test]
    fn birds_that_are_already_parting_keep_their_velocities() {
        let parting = [vec2(-50.0, 7.0), vec2(10.0, 3.0)];
        for bounce in [Bounce::Swap, Bounce::Elastic] {
            assert_eq!(collide(bounce, parting).map(|body| body.velocity), parting);
        }
    }
}
