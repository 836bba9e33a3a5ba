//! Keeps one bird inside the walls and outside the obstacles, whatever has pushed it.

use std::iter::successors;

use sfml::graphics::FloatRect;

use crate::collision::{Body, Settled, Shape, deepest, settle};
use crate::geometry::{Bounds, Circle, Degrees, UP, Vec2, Vector, vec2};

/// A wedged bird looks for room in rings, each this many times as wide as the last.
const RING_GROWTH: f32 = 1.25;
/// In units.
const FIRST_RING: f32 = 0.5;
/// It looks this many ways to either side on each.
const LOOKS: u8 = 12;

/// The walls, and the obstacles that the bird could reach.
pub struct Enclosure<Obstacles> {
    pub bounds: FloatRect,
    pub obstacles: Obstacles,
}

impl<Obstacles: Iterator<Item = Shape> + Clone> Enclosure<Obstacles> {
    /// Bounces `bird` as a ball bounces, and tells `on_impact` each normal and closing speed.
    pub fn bounce(&self, bird: &mut Body, on_impact: &mut impl FnMut(&Body, Vec2, f32)) -> Settled {
        self.bounce_off_walls(bird, on_impact);
        settle(
            bird,
            |_| self.solids(),
            |bird, hit| {
                let normal = hit.contact.manifold.normal;
                on_impact(bird, normal, -hit.incoming.dot(normal));
                self.bounce_off_walls(bird, on_impact);
            },
        )
    }

    /// Moves a bird that push-outs cannot free to the nearest spot with room, if there is one.
    /// It may be squeezed between a ball and a wall, or buried under several bricks.
    pub fn release(&self, bird: &mut Body) {
        let Circle { centre, radius } = bird.circle();
        let back = (-bird.velocity).direction_or(UP);
        let rings = successors(Some(FIRST_RING), |ring| Some(ring * RING_GROWTH))
            .take_while(|&ring| ring < self.bounds.size().length());
        let turns = (0..=LOOKS)
            .map(|look| 180.0 * f32::from(look) / f32::from(LOOKS))
            .flat_map(|turn| [Degrees(turn), Degrees(-turn)]);
        let spot = rings
            .flat_map(|ring| turns.clone().map(move |turn| centre + back.rotated(turn) * ring))
            .map(|spot| self.within_walls(Circle::new(spot, radius)))
            .find(|&spot| deepest(Circle::new(spot, radius), self.solids()).is_none());
        bird.centre = spot.unwrap_or(centre);
    }

    /// Sets the bird exactly onto any wall that it has crossed, and reverses that component.
    fn bounce_off_walls(&self, bird: &mut Body, on_impact: &mut impl FnMut(&Body, Vec2, f32)) {
        let inside = self.within_walls(bird.circle());
        let push = inside - bird.centre;
        bird.centre = inside;
        for push in [vec2(push.x, 0.0), vec2(0.0, push.y)] {
            if bird.velocity.dot(push) < 0.0 {
                let normal = push / push.length();
                let closing_speed = -bird.velocity.dot(normal);
                bird.velocity += normal * (2.0 * closing_speed);
                on_impact(bird, normal, closing_speed);
            }
        }
    }

    fn within_walls(&self, Circle { centre, radius }: Circle) -> Vec2 {
        let bounds = self.bounds;
        vec2(
            centre.x.max(bounds.left + radius).min(bounds.right() - radius),
            centre.y.max(bounds.top + radius).min(bounds.bottom() - radius),
        )
    }

    fn solids(&self) -> impl Iterator<Item = ((), Shape)> {
        self.obstacles.clone().map(|shape| ((), shape))
    }
}
