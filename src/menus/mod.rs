//! The main menu, and the screens that lead from it to a game.

mod demo;
mod levels;
mod more_levels;
mod pong_setup;
mod records;
mod title;

pub use title::Title;
