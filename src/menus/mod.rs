//! The main menu, and the screens that lead from it to a game.

mod demo;
mod history;
mod host;
mod import;
mod join;
mod levels;
mod migration;
mod more_levels;
mod names;
mod pong_setup;
pub mod records;
mod table;
mod title;
mod together;

pub use host::Hosting;
pub use join::Joining;
pub use title::Title;
