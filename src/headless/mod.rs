//! The commands that need no window: games that end in a summary, and level checks.

mod check;
mod games;
mod online;
mod timing;
mod together;

pub use check::{CHECK_SEED, CheckOptions, Depth, Style, Verdict, check};
pub use games::{
    AVIARY_LIMIT, GAME_LIMIT, MIGRATION_LIMIT, play_aviary, play_breakout, play_migration,
    play_pong,
};
pub use online::{connect, find_games, play_online};
pub use together::{play_turns, play_versus};
