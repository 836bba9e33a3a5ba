//! The walls round a field.

use physics::collision::{Block, Shape};
use physics::geometry::{Bounds, Vec2};
use sfml::graphics::FloatRect;

use super::flight::Obstacle;

/// Far more than a ball travels in a tick. Walls also run this far past each corner.
const THICKNESS: f32 = 200.0;

#[derive(Clone, Debug, PartialEq, Default)]
pub struct Walls(Vec<Block>);

impl Walls {
    /// A wall on each of the given sides of `inside`. A side is named by its outward direction.
    pub fn new(inside: FloatRect, sides: &[Vec2]) -> Self {
        let slab = inside.grown(THICKNESS);
        let beyond = |side: &Vec2| {
            let shift = side.cwise_mul((inside.size() + slab.size()) / 2.0);
            Block::new(FloatRect::around(inside.centre() + shift, slab.size()))
        };
        Self(sides.iter().map(beyond).collect())
    }

    pub fn obstacles(&self) -> impl Iterator<Item = (Obstacle, Shape)> + Clone {
        self.0.iter().map(|wall| (Obstacle::Wall, wall.shape()))
    }
}
