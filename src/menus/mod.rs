//! The main menu, and the screens that lead from it to a game.

mod breakout;
mod doorway;
mod history;
mod join;
mod levels;
mod lobby;
mod migration;
mod more_levels;
mod names;
mod pong_options;
mod proposals;
mod records;
mod table;
#[cfg(test)]
mod tests;
mod title;
mod together;
mod upkeep;

pub use join::Joining;
pub use lobby::{Lobby, USUAL_WAIT};
pub use migration::quick_start as start_migration;
pub use title::Title;
