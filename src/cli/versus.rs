//! `flockout versus`. The comments on the fields are the text of `--help` and the man page.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use rules::level::MAX_LEVELS;

use super::arguments::{RunArguments, SeatArguments, Who, from_one};
use super::games::{STAND_IN, open_levels, presence};
use super::online::HostArguments;
use crate::driver::GameKind;

#[derive(Debug, Args)]
pub struct VersusArguments {
    /// A level file, a folder of them, or an LBreakout set [default: the ten arenas]
    path: Option<PathBuf>,
    /// The arena to start in, counted from 1
    #[arg(long, value_name = "N", default_value = "1", value_parser = from_one(MAX_LEVELS))]
    level: usize,
    /// Who plays at the top
    #[arg(long, value_name = "WHO", default_value = "normal", ignore_case = true)]
    top: Who,
    /// Who plays at the bottom
    #[arg(long, value_name = "WHO", default_value = "human", ignore_case = true)]
    bottom: Who,
    /// Start with the birds in, as is the default
    #[arg(long, overrides_with = "no_birds")]
    birds: bool,
    /// Start with the birds away
    #[arg(long)]
    no_birds: bool,
    #[command(flatten)]
    online: HostArguments,
    #[command(flatten)]
    seat: SeatArguments,
    #[command(flatten)]
    run: RunArguments,
}

pub fn versus(arguments: &VersusArguments) -> Result<()> {
    let VersusArguments { path, level, bottom, top, online, seat, run, .. } = arguments;
    let kind = GameKind::Versus(open_levels(path.as_deref(), formats::arenas, *level, run)?);
    let spec = run.spec(kind, &[(*bottom).into(), (*top).into()], presence(!arguments.no_birds));
    online.host_or_play(spec, STAND_IN, seat, run)
}
