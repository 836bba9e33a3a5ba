//! A paddle, brick or wall: an SFML rectangle shape and its cached bounds.

use std::sync::Arc;

use sfml::graphics::{FloatRect, RectangleShape, Shape as _, Transformable};

use super::shape::Shape;
use crate::geometry::Vec2;

/// The bounds are the shape's own `global_bounds()`. Asking SFML costs several times as much as
/// an intersection, so the answer is kept until the shape changes.
#[derive(Clone, Debug)]
pub struct Block {
    /// Shared between clones until one moves, since rollback clones every brick in every tick.
    rectangle: Arc<Rectangle>,
    bounds: FloatRect,
}

#[derive(Clone, Debug)]
struct Rectangle(RectangleShape<'static>);

// SAFETY: it has no texture, so it is only memory that no thread owns.
unsafe impl Send for Rectangle {}
// SAFETY: reading an SFML shape writes only to bring its transform up to date. `Block` has that
// done, by asking for the bounds, after every change and before the shape can be shared.
unsafe impl Sync for Rectangle {}

impl Block {
    pub fn new(area: FloatRect) -> Self {
        let rectangle = RectangleShape::from_rect(area);
        Self { bounds: rectangle.global_bounds(), rectangle: Rectangle(rectangle).into() }
    }

    pub fn bounds(&self) -> FloatRect {
        self.bounds
    }

    /// What the plain look draws.
    pub fn rectangle(&self) -> &RectangleShape<'static> {
        &self.rectangle.0
    }

    pub fn shape(&self) -> Shape {
        Shape::Rect(self.bounds)
    }

    /// `corner` is the top left.
    pub fn move_to(&mut self, corner: Vec2) {
        Arc::make_mut(&mut self.rectangle).0.set_position(corner);
        self.bounds = self.rectangle.0.global_bounds();
    }

    pub fn place(&mut self, centre: Vec2, size: Vec2) {
        if size != self.rectangle.0.size() {
            Arc::make_mut(&mut self.rectangle).0.set_size(size);
        }
        self.move_to(centre - size / 2.0);
    }
}

impl Default for Block {
    fn default() -> Self {
        Self::new(FloatRect::default())
    }
}

impl PartialEq for Block {
    fn eq(&self, other: &Self) -> bool {
        self.bounds == other.bounds
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::vec2;

    #[test]
    fn the_bounds_follow_the_shape() {
        let mut block = Block::new(FloatRect::new(1.0, 2.0, 30.0, 10.0));
        let before = block.clone();
        block.place(vec2(100.0, 50.0), vec2(20.0, 8.0));
        assert_eq!(block.bounds(), FloatRect::new(90.0, 46.0, 20.0, 8.0));
        assert_eq!(before.bounds(), FloatRect::new(1.0, 2.0, 30.0, 10.0));
    }
}
