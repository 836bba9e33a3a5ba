//! Runs without a window: summaries, traces and level checks.

mod check;
mod run;
mod terminal;
mod trace;

pub use check::{CHECK_SEED, CheckOptions, Depth, Style, Verdict, check};
pub use run::{BreakoutSummary, Run, play_aviary, play_breakout, play_pong};
pub use terminal::complain;
pub use trace::Trace;
