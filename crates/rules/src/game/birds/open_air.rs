//! The part of the sky that is below everything solid. Most birds are there, and then there is
//! nothing to test them against.

use physics::collision::Shape;
use physics::geometry::{Bounds, Circle, Vec2};
use sfml::graphics::FloatRect;

use crate::game::ball::Ball;

/// Each is wider than a bird's radius and its flight in a tick together.
const STRIPS: usize = 14;

pub(super) struct OpenAir {
    sky: FloatRect,
    /// For each upright strip of the sky, the y from which it is open.
    tops: [f32; STRIPS],
}

impl OpenAir {
    pub fn under(outline: &[Shape], sky: FloatRect) -> Self {
        /// In units, so that a solid that ends where a strip does is not counted in the next.
        const SEAM: f32 = 0.01;
        let mut air = Self { sky, tops: [sky.top; STRIPS] };
        for solid in outline.iter().map(|shape| shape.bounds()) {
            for strip in air.strip_at(solid.left + SEAM)..=air.strip_at(solid.right() - SEAM) {
                air.tops[strip] = air.tops[strip].max(solid.bottom());
            }
        }
        air
    }

    /// Whether `bird` touches nothing, not even one of the `balls`.
    #[inline]
    pub fn holds(&self, bird: Circle, balls: &[Ball]) -> bool {
        let (Vec2 { x, y }, radius) = (bird.centre, bird.radius);
        let is_below = |x: f32| y - radius > self.tops[self.strip_at(x)];
        x - radius > self.sky.left
            && x + radius < self.sky.right()
            && y + radius < self.sky.bottom()
            && [x - radius, x, x + radius].into_iter().all(is_below)
            && !balls.iter().any(|ball| bird.grown(ball.body.radius).contains(ball.body.centre))
    }

    #[inline]
    fn strip_at(&self, x: f32) -> usize {
        (((x - self.sky.left) * (STRIPS as f32 / self.sky.width)) as usize).min(STRIPS - 1)
    }
}
