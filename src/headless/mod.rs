//! The commands that need no window: games that end in a summary, and level checks.

mod check;
mod games;
mod online;
mod timing;

pub use check::{CHECK_SEED, CheckOptions, Depth, Style, Verdict, check};
pub use games::{GAME_LIMIT, Summary, play, usual_limit};
pub use online::{await_start, call, find_games, heed, play_online};
