//! `flockout migrate`. The comments on the fields are the text of `--help` and the man page.

use std::path::PathBuf;

use anyhow::{Context, Result};
use chrono::{NaiveDate, Utc};
use clap::{Args, ValueEnum};
use physics::random::Seed;
use rules::bot::{MigrationBot, Picks};
use rules::game::migration::{Plan, Rung};
use storage::{self, StageSource};

use super::arguments::{BotArguments, DifficultyName, RunArguments, SeatArguments, from_one};
use super::games::Problems;
use crate::app::{Launch, Resuming};
use crate::headless::{self, MIGRATION_LIMIT};
use crate::play::MigrationStart;

#[derive(Debug, Args)]
pub struct MigrateArguments {
    /// The run that everyone has today in UTC, or had on that date
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    daily: Option<Option<NaiveDate>>,
    /// Draw the stages from this pack, or from this folder of LBreakout sets
    #[arg(long, value_name = "PATH")]
    levels: Option<PathBuf>,
    /// [default: the one last chosen in the menu; normal when headless or daily]
    #[arg(long, value_name = "D", ignore_case = true)]
    difficulty: Option<DifficultyName>,
    /// From 1 to 10; a player gets no higher than they have opened [default: that one; 1 for the bot]
    #[arg(long, value_name = "N", value_parser = from_one(Rung::LAST.number()), conflicts_with = "daily")]
    rung: Option<usize>,
    /// Start afresh, even if a run is saved
    #[arg(long)]
    new: bool,
    /// Watch the bot play; it sets no records
    #[arg(long)]
    autoplay: bool,
    /// How the bot chooses perks and forks
    #[arg(long, value_name = "HOW", default_value = "best", ignore_case = true)]
    picks: PicksName,
    #[command(flatten)]
    bot: BotArguments,
    #[command(flatten)]
    seat: SeatArguments,
    #[command(flatten)]
    run: RunArguments,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum PicksName {
    Random,
    Best,
}

pub fn migrate(arguments: &MigrateArguments) -> Result<()> {
    let source = arguments
        .levels
        .as_deref()
        .map_or(Ok(StageSource::Own), StageSource::open)
        .map_err(Problems)?;
    let slot = storage::saved_migration_file();
    arguments.run.spare(source.files().into_iter().chain([slot.as_path()]))?;
    let daily = arguments.daily.map(|day| day.unwrap_or_else(|| Utc::now().date_naive()));
    let (difficulty, rung) = (arguments.difficulty.map(Into::into), arguments.rung.map(Rung::new));
    let picks = match arguments.picks {
        PicksName::Random => Picks::Random,
        PicksName::Best => Picks::Best,
    };
    let (ability, seed) = (arguments.bot.ability(), arguments.run.seed.map(Seed));
    let plan = match daily {
        Some(day) => Plan::daily(day, difficulty.unwrap_or_default()),
        None => Plan {
            rung: rung.unwrap_or(Rung::FIRST),
            ..Plan::open(seed.unwrap_or_else(Seed::fresh), difficulty.unwrap_or_default())
        },
    };
    // Before any window opens or trace is created.
    let run = source
        .start(plan)
        .with_context(|| arguments.levels.clone().unwrap_or_default().display().to_string())?;
    if arguments.run.headless {
        let bot = MigrationBot::new(ability, picks, seed.unwrap_or(plan.seed));
        return arguments.run.summarise(MIGRATION_LIMIT, Some(&arguments.seat), |_, driver| {
            headless::play_migration(run, bot, driver)
        });
    }
    let resuming =
        if arguments.new { Resuming::Never } else { seed.map_or(Resuming::Any, Resuming::OfSeed) };
    let bot = arguments.autoplay.then_some((ability, picks));
    arguments
        .run
        .open(Launch::Migration(MigrationStart { source, daily, difficulty, rung, bot }, resuming))
}

fn date(text: &str) -> Result<NaiveDate, &'static str> {
    text.trim().parse().map_err(|_| "give a real date as YYYY-MM-DD, such as 2027-03-21")
}
