//! Levels, the rules of every game, and the bots that play them. There is no window, clock, file or
//! sound here. Each module imports only those above it.

pub mod level;

pub mod game;

pub mod bot;
