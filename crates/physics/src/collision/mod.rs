//! How a ball bounces: overlap, manifold, push out, reflect.
//!
//! 1. [`Shape::contact`] finds whether a ball and an obstacle overlap.
//! 2. One pure function per pair of shapes turns the overlap into a [`Manifold`].
//! 3. `resolve` pushes the ball out along the normal and reflects its velocity.
//! 4. [`settle`] repeats that until the ball is clear.
//!
//! [`Tiling`] is the broad phase for bricks: it names the few cells that a ball can touch.

mod block;
mod circle_circle;
mod circle_rect;
mod manifold;
mod rect_rect;
mod resolution;
mod settling;
mod shape;
mod tiling;

pub use block::Block;
pub use circle_circle::circle_circle;
pub use manifold::Manifold;
pub use resolution::{Body, Response, SLOP, deepest, resolve, substeps};
pub use settling::{Hit, Settled, settle};
pub use shape::Shape;
pub use tiling::{Cell, Tiling};
