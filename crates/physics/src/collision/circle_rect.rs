//! A round ball against a rectangle, from the nearest point. This decides corners.

use sfml::graphics::FloatRect;

use super::circle_circle::circle_circle;
use super::manifold::Manifold;
use crate::geometry::{Bounds, Circle, DOWN, LEFT, RIGHT, UP};

pub fn circle_rect(ball: Circle, obstacle: FloatRect) -> Option<Manifold> {
    let nearest = obstacle.nearest_to(ball.centre);
    if nearest == ball.centre {
        Some(out_by_nearest_face(ball, obstacle))
    } else {
        // The nearest point is a round obstacle with no radius.
        circle_circle(ball, Circle::new(nearest, 0.0))
    }
}

/// A centre inside the rectangle has no nearest point to aim from. Ties go to the earlier face.
fn out_by_nearest_face(ball: Circle, obstacle: FloatRect) -> Manifold {
    let centre = ball.centre;
    let mut way_out = (UP, centre.y - obstacle.top);
    for face in [
        (DOWN, obstacle.bottom() - centre.y),
        (LEFT, centre.x - obstacle.left),
        (RIGHT, obstacle.right() - centre.x),
    ] {
        if face.1 < way_out.1 {
            way_out = face;
        }
    }
    let (normal, depth) = way_out;
    Manifold { normal, penetration: depth + ball.radius }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::vec2;

    const BRICK: FloatRect = FloatRect::new(0.0, 0.0, 60.0, 20.0);

    #[test]
    fn a_corner_pushes_along_the_line_to_the_centre() {
        let manifold = circle_rect(Circle::new(vec2(63.0, 24.0), 8.0), BRICK);
        assert_eq!(manifold, Some(Manifold { normal: vec2(0.6, 0.8), penetration: 3.0 }));
    }

    #[test]
    fn a_centre_inside_leaves_by_the_nearest_face() {
        let manifold = circle_rect(Circle::new(vec2(58.0, 10.0), 8.0), BRICK);
        assert_eq!(manifold, Some(Manifold { normal: RIGHT, penetration: 10.0 }));
    }

    #[test]
    fn a_centre_on_the_centre_leaves_upwards() {
        let manifold = circle_rect(Circle::new(BRICK.centre(), 8.0), BRICK);
        assert_eq!(manifold, Some(Manifold { normal: UP, penetration: 18.0 }));
    }
}
