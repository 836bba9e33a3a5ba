//! The plain look's pieces: SFML's own shapes, white on black. A paddle or brick is drawn with the
//! very `RectangleShape` whose `global_bounds()` collide.

use physics::collision::Block;
use physics::geometry::{Circle, Vec2, ZERO};
use sfml::graphics::{CircleShape, Color, Shape, Transformable};

use crate::ui::paint::Canvas;

/// A multiple of four, so that the polygon's bounds are the circle's.
const CIRCLE_POINTS: usize = 32;
/// In units.
pub const THIN: f32 = 2.0;
pub const THICK: f32 = 6.0;

pub fn draw_block(canvas: &mut Canvas, block: &Block, offset: Vec2) {
    canvas.shape(block.rectangle(), offset);
}

pub fn draw_disc(canvas: &mut Canvas, circle: Circle) {
    canvas.shape(&shape_of(circle), ZERO);
}

pub fn draw_ring(canvas: &mut Canvas, circle: Circle, thickness: f32) {
    let mut ring = shape_of(circle);
    ring.set_fill_color(Color::BLACK);
    // Inwards, because an outline that grows outwards would grow the bounds too.
    ring.set_outline_thickness(-thickness);
    canvas.shape(&ring, ZERO);
}

fn shape_of(Circle { centre, radius }: Circle) -> CircleShape<'static> {
    let mut shape = CircleShape::new(radius, CIRCLE_POINTS);
    shape.set_origin((radius, radius));
    shape.set_position(centre);
    shape
}

#[cfg(test)]
mod tests {
    use physics::geometry::Vector;
    use physics::random::{Random, Seed};
    use rules::game::ball::RADIUS;
    use rules::level::layout::FIELD;

    use super::*;

    #[test]
    fn the_bounds_that_collide_are_those_of_the_balls_shape() {
        let mut random = Random::new(Seed(1));
        for _ in 0..1_000 {
            let centre = random.point_in(sfml::graphics::FloatRect::from_vecs(ZERO, FIELD));
            let ball = Circle::new(centre, RADIUS);
            let (drawn, colliding) = (shape_of(ball).global_bounds(), ball.bounds());
            assert!((drawn.position() - colliding.position()).length() < 1e-3, "{ball:?}");
            assert!((drawn.size() - colliding.size()).length() < 1e-3, "{ball:?}");
        }
    }
}
