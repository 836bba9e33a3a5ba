//! Birds: steering and their collisions. Knows no game.

mod bird;

pub use bird::{Bird, BirdId, RADIUS, Species};
