//! The main menu, and the screens that lead from it to a game.

mod demo;
mod history;
mod levels;
mod migration;
mod more_levels;
mod pong_setup;
mod records;
mod table;
mod title;

pub use title::Title;
