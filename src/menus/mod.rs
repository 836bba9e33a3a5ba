//! The main menu, and the screens that lead from it to a game.

mod breakout;
mod history;
mod host;
mod import;
mod join;
mod levels;
mod migration;
mod more_levels;
mod names;
mod pong_options;
mod records;
mod table;
#[cfg(test)]
mod tests;
mod title;
mod together;

pub use host::Hosting;
pub use join::Joining;
pub use migration::quick_start as start_migration;
pub use title::Title;
