//! Vectors, circles and bounds, in logical units. x runs right and y runs down.
//!
//! Only `+ - * /` and `sqrt` appear here. IEEE 754 fixes their results, so the rules give the
//! same bits everywhere; a platform's `sin` and `cos` would not.

use serde::{Deserialize, Serialize};
use sfml::graphics::FloatRect;
use sfml::system::Vector2f;

pub type Vec2 = Vector2f;

pub const ZERO: Vec2 = vec2(0.0, 0.0);
pub const UP: Vec2 = vec2(0.0, -1.0);
pub const DOWN: Vec2 = vec2(0.0, 1.0);
pub const LEFT: Vec2 = vec2(-1.0, 0.0);
pub const RIGHT: Vec2 = vec2(1.0, 0.0);

pub const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2::new(x, y)
}

/// An angle. Positive turns x towards y, which is clockwise on screen.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Default)]
pub struct Degrees(pub f32);

impl Degrees {
    /// The unit vector `(cos, sin)`, from the Taylor series: within 1e-6 up to a half turn.
    pub fn direction(self) -> Vec2 {
        const TERMS: u8 = 9;
        let radians = self.0.to_radians();
        let squared = radians * radians;
        let (mut cos, mut sin) = (1.0, 1.0);
        for term in (1..=TERMS).rev() {
            let n = f32::from(2 * term);
            cos = 1.0 - cos * squared / (n * (n - 1.0));
            sin = 1.0 - sin * squared / (n * (n + 1.0));
        }
        vec2(cos, sin * radians)
    }
}

/// What SFML's vector lacks.
pub trait Vector: Sized {
    fn length(self) -> f32;
    /// The unit vector, or `fallback` for a vector too short to have a direction.
    fn direction_or(self, fallback: Self) -> Self;
    fn rotated(self, angle: Degrees) -> Self;
    /// The point `share` of the way (0 to 1) to `other`.
    fn lerp(self, other: Self, share: f32) -> Self;
    /// The point at most `distance` along the way to `goal`.
    fn moved_towards(self, goal: Self, distance: f32) -> Self;
}

impl Vector for Vec2 {
    fn length(self) -> f32 {
        self.length_sq().sqrt()
    }

    fn direction_or(self, fallback: Self) -> Self {
        const SHORTEST: f32 = 1e-6;
        let length = self.length();
        if length > SHORTEST { self / length } else { fallback }
    }

    fn rotated(self, angle: Degrees) -> Self {
        let turn = angle.direction();
        vec2(self.x * turn.x - self.y * turn.y, self.x * turn.y + self.y * turn.x)
    }

    fn lerp(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    fn moved_towards(self, goal: Self, distance: f32) -> Self {
        let remaining = (goal - self).length();
        if remaining <= distance { goal } else { self.lerp(goal, distance / remaining) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Circle {
    pub centre: Vec2,
    pub radius: f32,
}

impl Circle {
    pub const fn new(centre: Vec2, radius: f32) -> Self {
        Self { centre, radius }
    }

    pub fn bounds(self) -> FloatRect {
        FloatRect::around(self.centre, vec2(self.radius, self.radius) * 2.0)
    }

    pub fn grown(self, margin: f32) -> Self {
        Self { radius: self.radius + margin, ..self }
    }

    pub fn contains(self, point: Vec2) -> bool {
        (point - self.centre).length_sq() < self.radius * self.radius
    }
}

/// What SFML's rectangle lacks.
pub trait Bounds: Sized {
    fn around(centre: Vec2, size: Vec2) -> Self;
    fn right(self) -> f32;
    fn bottom(self) -> f32;
    fn centre(self) -> Vec2;
    /// Larger by `margin` on every side; a negative margin shrinks it.
    fn grown(self, margin: f32) -> Self;
    /// The point of the rectangle nearest to `point`: `point` itself if it is inside.
    fn nearest_to(self, point: Vec2) -> Vec2;
}

impl Bounds for FloatRect {
    fn around(centre: Vec2, size: Vec2) -> Self {
        Self::from_vecs(centre - size / 2.0, size)
    }

    fn right(self) -> f32 {
        self.left + self.width
    }

    fn bottom(self) -> f32 {
        self.top + self.height
    }

    fn centre(self) -> Vec2 {
        self.position() + self.size() / 2.0
    }

    fn grown(self, margin: f32) -> Self {
        Self::around(self.centre(), self.size() + vec2(margin, margin) * 2.0)
    }

    fn nearest_to(self, point: Vec2) -> Vec2 {
        vec2(point.x.max(self.left).min(self.right()), point.y.max(self.top).min(self.bottom()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_trigonometry_matches_the_platforms() {
        for degrees in -180..=180 {
            let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
            let error = Degrees(degrees as f32).direction() - vec2(cos as f32, sin as f32);
            assert!(error.length() < 1e-6, "{degrees}: {error:?}");
        }
    }

    #[test]
    fn a_positive_angle_turns_clockwise_on_screen() {
        assert!((UP.rotated(Degrees(90.0)) - RIGHT).length() < 1e-6);
    }

    #[test]
    fn a_zero_vector_takes_the_fallback_direction() {
        assert_eq!(ZERO.direction_or(LEFT), LEFT);
        assert_eq!(vec2(0.0, 3.0).direction_or(LEFT), DOWN);
    }

    #[test]
    fn moving_towards_a_goal_never_overshoots() {
        assert_eq!(ZERO.moved_towards(vec2(4.0, 0.0), 1.0), RIGHT);
        assert_eq!(ZERO.moved_towards(RIGHT, 4.0), RIGHT);
    }
}
