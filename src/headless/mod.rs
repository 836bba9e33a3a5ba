//! The commands that need no window: games that end in a summary, and level checks.

mod check;
mod games;
mod timing;

pub use check::{CHECK_SEED, CheckOptions, Depth, Style, Verdict, check};
pub use games::{
    AVIARY_LIMIT, BreakoutSummary, GAME_LIMIT, MIGRATION_LIMIT, play_aviary, play_breakout,
    play_migration, play_pong, try_level,
};
