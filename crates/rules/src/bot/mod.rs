//! Computer players. Each looks at a game and returns the same input that a person would.

mod ability;
mod breakout;
mod flockwork;
mod migration;
mod par;
mod player_kind;
mod pong;
mod reckoning;
mod sight;
mod tactics;

pub use ability::{Ability, Aim, Teamwork, Whistling};
pub use breakout::BreakoutBot;
pub use migration::{Forks, MigrationBot, Picks};
pub use par::{middle_game, par};
pub use player_kind::PlayerKind;
pub use pong::{PongBot, Skill};
pub use reckoning::landing;
pub use sight::{path_across, path_from};
