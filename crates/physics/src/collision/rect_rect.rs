//! A ball's bounds against a rectangle: right for faces, too square for corners.

use sfml::graphics::FloatRect;

use super::manifold::Manifold;
use crate::geometry::{Bounds, DOWN, LEFT, RIGHT, UP};

/// The overlap's shorter side is the shortest way out, so it gives the axis and the
/// penetration. The offset between the centres gives the sign.
pub fn rect_rect(ball: FloatRect, obstacle: FloatRect) -> Option<Manifold> {
    let overlap = obstacle.intersection(&ball)?;
    let offset = ball.centre() - obstacle.centre();
    Some(if overlap.width < overlap.height {
        Manifold { normal: if offset.x > 0.0 { RIGHT } else { LEFT }, penetration: overlap.width }
    } else {
        Manifold { normal: if offset.y > 0.0 { DOWN } else { UP }, penetration: overlap.height }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const BRICK: FloatRect = FloatRect::new(0.0, 0.0, 60.0, 20.0);

    #[test]
    fn each_face_pushes_outwards_by_the_overlap() {
        for (left, top, normal) in
            [(20.0, -7.0, UP), (20.0, 17.0, DOWN), (-7.0, 5.0, LEFT), (57.0, 5.0, RIGHT)]
        {
            let ball = FloatRect::new(left, top, 10.0, 10.0);
            assert_eq!(rect_rect(ball, BRICK), Some(Manifold { normal, penetration: 3.0 }));
        }
    }

    #[test]
    fn touching_is_not_overlapping() {
        assert_eq!(rect_rect(FloatRect::new(20.0, 20.0, 10.0, 10.0), BRICK), None);
    }
}
