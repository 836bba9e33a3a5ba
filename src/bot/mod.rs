//! Computer players. Each looks at a game and returns the same input that a person would.

mod ability;
mod breakout;
#[cfg(test)]
mod campaign_pace;
mod pong;
mod reckoning;
mod sight;

pub use ability::Ability;
pub use breakout::BreakoutBot;
pub use pong::{PlayerKind, PongBot, Skill};
pub use sight::{path_across, path_from};
