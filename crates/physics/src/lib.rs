//! How things move and bounce. It knows no game.

pub mod geometry;

pub mod random;

pub mod collision;

pub mod flock;
