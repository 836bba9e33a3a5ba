//! `flockout migrate`. The comments on the fields are the text of `--help` and the man page.

use std::path::PathBuf;

use anyhow::{Result, bail};
use chrono::{NaiveDate, Utc};
use clap::{Args, ValueEnum};
use physics::random::Seed;
use rules::bot::{Picks, PlayerKind};
use rules::game::AnyGame;
use rules::game::birds::Presence;
use rules::game::migration::{Feat, Leader, Migration, Plan, Prize, Rung, Stages};
use storage::{SaveSlot, SavedGame};

use super::arguments::{BotArguments, DifficultyName, RunArguments, SeatArguments, from_one};
use super::running::Problems;
use crate::driver::{GameKind, GameSpec};
use crate::play;

#[derive(Debug, Args)]
pub struct MigrateArguments {
    /// The run that everyone has today in UTC, or had on that date
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    daily: Option<Option<NaiveDate>>,
    /// Draw the stages from this pack, or from this folder of LBreakout sets
    #[arg(long, value_name = "PATH")]
    levels: Option<PathBuf>,
    /// chick, chicken, duck, owl, parrot or penguin; a player must have opened it [default: the last run's; penguin for the bot]
    #[arg(long, value_name = "SPECIES", value_parser = leader, conflicts_with = "daily")]
    leader: Option<Leader>,
    /// [default: the last run's; normal when headless or daily]
    #[arg(long, value_name = "D", ignore_case = true)]
    difficulty: Option<DifficultyName>,
    /// From 1 to 10; a player gets no higher than they have opened [default: that one; 1 for the bot]
    #[arg(long, value_name = "N", value_parser = from_one(Rung::LAST.number()), conflicts_with = "daily")]
    rung: Option<usize>,
    /// Start afresh, even if a run is saved
    #[arg(long)]
    new: bool,
    /// Have the bot or the script fly on after a win; a person is asked
    #[arg(long)]
    endless: bool,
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
    let MigrateArguments { levels, seat, run, .. } = arguments;
    let pack = levels.as_deref().and_then(|path| formats::open_pack(path).ok());
    let sets = levels.as_deref().and_then(formats::sets_at).unwrap_or_default();
    let others = Vec::from_iter(sets.into_iter().chain([SaveSlot::Migration.file()]));
    run.spare(
        pack.iter().flat_map(|pack| pack.files()).chain(others.iter().map(PathBuf::as_path)),
    )?;

    let picks = match arguments.picks {
        PicksName::Random => Picks::Random,
        PicksName::Best => Picks::Best,
    };
    let (difficulty, seed) = (arguments.difficulty.map(Into::into), run.seed.map(Seed));
    let plan = match arguments.day() {
        Some(day) => Plan::daily(day, difficulty.unwrap_or_default()),
        None => Plan {
            leader: arguments.leader.or(Some(Leader::FIRST)),
            rung: arguments.rung.map_or(Rung::FIRST, Rung::new),
            ..Plan::open(seed.unwrap_or_else(Seed::fresh), difficulty.unwrap_or_default())
        },
    };
    let stages = levels.clone().map_or(Stages::Own, Stages::At);
    let spec = |plan: Plan, player| {
        let kind = GameKind::Migration(stages.clone(), plan);
        GameSpec {
            seed: seed.unwrap_or(plan.seed),
            ..GameSpec::new(kind, &[player], Presence::Invited)
        }
    };
    let for_bot = spec(
        Plan { flies_on: arguments.endless, ..plan },
        PlayerKind::Bot(arguments.bot.ability(), picks),
    );
    // Before any window opens or trace is created.
    let driver = for_bot.start().map_err(Problems)?;
    if run.headless || arguments.autoplay {
        return run.play_on(for_bot, driver, Some(seat));
    }
    run.open(|shell| {
        let is_wanted = |saved: &SavedGame| match (&saved.game, driver.game()) {
            (AnyGame::Migration(saved), AnyGame::Migration(new)) => arguments.is_met_by(saved, new),
            _ => false,
        };
        let saved = shell.store.saved_game(SaveSlot::Migration).filter(is_wanted);
        if let Some(screen) = saved.and_then(|saved| play::resume(saved, shell)) {
            return Ok(screen);
        }
        let records = shell.store.records();
        let last = records.next_plan(plan.seed, shell.settings().difficulty);
        let leader = arguments.leader.or(last.leader).unwrap_or(Leader::FIRST);
        if let Some(feat) = Feat::opening(Prize::Leader(leader)).filter(|&it| !records.has_done(it))
        {
            bail!("the {} is not open yet. To open it: {}", leader.key(), feat.task());
        }
        let own = || {
            records.plan(
                plan.seed,
                difficulty.unwrap_or(last.difficulty),
                leader,
                arguments.rung.map(Rung::new),
            )
        };
        let plan = if plan.daily.is_some() { plan } else { own() };
        Ok(play::start(spec(plan, PlayerKind::Human), shell).map_err(Problems)?)
    })
}

impl MigrateArguments {
    fn day(&self) -> Option<NaiveDate> {
        self.daily.map(|day| day.unwrap_or_else(|| Utc::now().date_naive()))
    }

    /// Whether they ask for nothing that the `saved` run is not. The `new` one is what they describe.
    fn is_met_by(&self, saved: &Migration, new: &Migration) -> bool {
        let plan = saved.plan();
        !self.new
            && self.run.seed.is_none_or(|seed| Seed(seed) == plan.seed)
            && self.day().is_none_or(|day| Some(day) == plan.daily)
            && self.difficulty.is_none_or(|it| plan.difficulty == it.into())
            && self.leader.is_none_or(|it| Some(it) == plan.leader)
            && self.rung.is_none_or(|it| Rung::new(it) == plan.rung)
            && (self.levels.is_none() || new.route().source == saved.route().source)
    }
}

fn date(text: &str) -> Result<NaiveDate, &'static str> {
    text.trim().parse().map_err(|_| "give a real date as YYYY-MM-DD, such as 2027-03-21")
}

fn leader(text: &str) -> Result<Leader, &'static str> {
    Leader::from_key(text).ok_or("give chick, chicken, duck, owl, parrot or penguin")
}
