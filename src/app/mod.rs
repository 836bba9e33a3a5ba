//! The window and all that it shows and plays.

mod audio;
mod launch;

pub use launch::{BreakoutStart, Driver, Launch, PongStart};

pub fn open(_launch: Launch, _run: crate::headless::Run) -> anyhow::Result<()> {
    anyhow::bail!("this build has no window: use --headless")
}
