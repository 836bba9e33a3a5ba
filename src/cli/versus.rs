//! `flockout versus`. The comments on the fields are the text of `--help` and the man page.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use rules::bot::{Ability, BreakoutBot, PlayerKind, Skill};
use rules::game::End;
use rules::game::versus::Versus;
use rules::level::MAX_LEVELS;

use super::arguments::{RunArguments, SeatArguments, Who, from_one};
use super::games::{open_pack, presence};
use super::online::HostArguments;
use crate::app::Launch;
use crate::headless::{self, GAME_LIMIT};
use crate::net::{Fixture, Venue};
use crate::play::VersusStart;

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
    let VersusArguments { path, level, online, seat, run, .. } = arguments;
    let (pack, index) = (open_pack(path.as_deref(), formats::arenas, *level, run)?, level - 1);
    let (players, birds) =
        ([arguments.bottom, arguments.top].map(PlayerKind::from), presence(!arguments.no_birds));
    let skill = |end: End| players[end.index()].skill().unwrap_or(Skill::Normal);
    if online.is_given() {
        let fixture = Fixture::Versus(Venue::new(&pack, index, birds));
        return online.host(fixture, (skill(End::Bottom), Ability::default()), seat, run);
    }
    if !run.headless {
        return run.open(Launch::Versus(VersusStart { pack, index, players, birds }));
    }
    run.summarise(GAME_LIMIT, Some(seat), |seed, driver| {
        let bots = End::BOTH.map(|end| BreakoutBot::for_versus(end, skill(end), seed));
        headless::play_versus(Versus::new(pack, index, birds, seed), bots, driver)
    })
}
