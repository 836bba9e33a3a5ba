//! The game's own sources for the flock, and what they stand on.

#[path = "../../../src/geometry.rs"]
pub mod geometry;

#[path = "../../../src/random.rs"]
pub mod random;

#[path = "../../../src/collision/mod.rs"]
pub mod collision;

#[path = "../../../src/flock/mod.rs"]
pub mod flock;
