//! Runs without a window: summaries, traces and level checks.

#[cfg(test)]
mod campaign_pace;
mod check;
mod run;
mod terminal;
mod trace;

pub use check::{CheckOptions, Depth, Style, Verdict, check};
pub use run::{BreakoutSummary, Run, play_aviary, play_breakout, play_pong};
pub use terminal::complain;
pub use trace::Trace;
