//! The outline of an obstacle, and which manifold applies to it.

use sfml::graphics::FloatRect;

use super::circle_circle::circle_circle;
use super::circle_rect::circle_rect;
use super::manifold::Manifold;
use super::rect_rect::rect_rect;
use crate::geometry::{Bounds, Circle, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Rect(FloatRect),
    Round(Circle),
}

impl Shape {
    pub fn bounds(self) -> FloatRect {
        match self {
            Self::Rect(rect) => rect,
            Self::Round(circle) => circle.bounds(),
        }
    }

    /// How `ball` overlaps this shape, if it does.
    pub fn contact(self, ball: Circle) -> Option<Manifold> {
        match self {
            Self::Round(circle) => circle_circle(ball, circle),
            Self::Rect(rect) => {
                let by_bounds = rect_rect(ball.bounds(), rect)?;
                // Facing a side, a ball and its bounds overlap it alike. At a corner the bounds
                // would hit empty air and bounce square.
                if faces_a_side(ball.centre, rect) {
                    Some(by_bounds)
                } else {
                    circle_rect(ball, rect)
                }
            }
        }
    }
}

/// Whether `point` is outside `rect`, and level with one of its sides.
fn faces_a_side(point: Vec2, rect: FloatRect) -> bool {
    let nearest = rect.nearest_to(point);
    (nearest.x == point.x) != (nearest.y == point.y)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Vector, vec2};
    use crate::random::{Random, Seed};

    const BRICK: FloatRect = FloatRect::new(0.0, 0.0, 60.0, 20.0);

    #[test]
    fn a_round_ball_does_not_hit_the_empty_air_at_a_corner() {
        let ball = Circle::new(vec2(67.0, 27.0), 8.0);
        assert!(rect_rect(ball.bounds(), BRICK).is_some());
        assert_eq!(Shape::Rect(BRICK).contact(ball), None);
    }

    #[test]
    fn the_overlap_and_the_nearest_point_agree_wherever_the_ball_is() {
        let mut random = Random::new(Seed(1));
        for _ in 0..20_000 {
            let ball = Circle::new(random.point_in(BRICK.grown(12.0)), 8.0);
            match (Shape::Rect(BRICK).contact(ball), circle_rect(ball, BRICK)) {
                (Some(ours), Some(exact)) => {
                    assert!((ours.normal - exact.normal).length() < 1e-4, "{ball:?}");
                    assert!((ours.penetration - exact.penetration).abs() < 1e-4, "{ball:?}");
                }
                (ours, exact) => assert_eq!(ours, exact),
            }
        }
    }
}
