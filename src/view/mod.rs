//! Draws the games, and never changes them.

mod aim;
pub mod aviary;
mod ball;
pub mod bird;
pub mod boss;
pub mod breakout;
pub mod breakout_hud;
pub mod credit;
pub mod cues;
mod decor;
mod fading;
pub mod figures;
mod flock;
pub mod goal;
pub mod hints;
pub mod level;
pub mod masonry;
pub mod migration;
pub mod overlay;
mod particles;
pub mod piece;
mod plain;
pub mod pong;
pub mod scoreboard;
pub mod tally;
pub mod theme;
mod threat;
pub mod vignette;
mod wall;
mod whistle;
mod woodpecker;

pub use decor::Decor;
