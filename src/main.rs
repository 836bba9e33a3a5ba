//! Flockout: Pong, Breakout and a flock of birds. Each module imports only those above it.

mod geometry;

mod random;

mod collision;

mod level;

mod flock;

mod app;

fn main() {}
