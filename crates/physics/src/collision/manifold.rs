//! The answer to "how do these two shapes overlap?"

use crate::geometry::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Manifold {
    /// Unit length, pointing from the obstacle to the ball.
    pub normal: Vec2,
    /// How far the ball must move along the normal to be clear. Always positive.
    pub penetration: f32,
}
