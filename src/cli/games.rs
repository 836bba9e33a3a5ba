//! The commands that play a game, in the window or without it.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::error::ErrorKind;
use formats::{Problem, printable};
use physics::flock::{self, Bounce};
use physics::random::Seed;
use rules::bot::{Ability, BreakoutBot, PlayerKind, PongBot, Skill};
use rules::game::aviary::{self, Aviary, Cast, Show};
use rules::game::birds::Presence;
use rules::game::breakout::{Difficulty, Help, Lives, Setup};
use rules::game::pong::{Format, Layout, Pong};
use rules::game::run::{MOST_SEATS, Run};
use rules::game::turns::Turns;
use rules::game::{Side, Ticks};
use rules::level::Pack;
use serde::Serialize;
use storage::{self, Style};

use super::arguments::{
    AbilityName, BirdsArguments, BotArguments, BounceName, BreakoutArguments, ContinueArguments,
    DifficultyName, PongArguments, RunArguments, SeatArguments, Who,
};
use crate::app::{self, Launch};
use crate::driver::{Driver, Options};
use crate::headless::{self, AVIARY_LIMIT, GAME_LIMIT};
use crate::net::{Fixture, PongFixture, Venue};
use crate::play::{BreakoutStart, Party, PongStart, Role};

/// All that is wrong with a file, each to be reported on a line of its own.
#[derive(Debug, thiserror::Error)]
#[error("a file cannot be read")]
pub struct Problems(pub Vec<Problem>);

pub fn pong(arguments: &PongArguments) -> Result<()> {
    let players = [arguments.left, arguments.right].map(PlayerKind::from);
    let format = Format { points: u8::try_from(arguments.points)?, handicap: arguments.handicap };
    let layout = if arguments.bumpers { Layout::Bumpers } else { Layout::Open };
    let birds = presence(arguments.birds);
    if arguments.online.is_given() {
        let fixture = Fixture::Pong(PongFixture { layout, birds, format });
        let skill = players[0].skill().unwrap_or(Skill::Normal);
        return arguments.online.host(
            fixture,
            (skill, Ability::default()),
            &arguments.seat,
            &arguments.run,
        );
    }
    if !arguments.run.headless {
        return arguments.run.open(Launch::Pong(PongStart { players, layout, birds, format }));
    }
    arguments.run.summarise(GAME_LIMIT, Some(&arguments.seat), |seed, driver| {
        let skill = |side: Side| players[side.index()].skill().unwrap_or(Skill::Normal);
        let bots = Side::BOTH.map(|side| PongBot::new(side, skill(side), seed));
        headless::play_pong(Pong::new(layout, birds, seed).in_format(format), bots, driver)
    })
}

pub fn breakout(arguments: &BreakoutArguments) -> Result<()> {
    let BreakoutArguments { path, level, online, seat, run, .. } = arguments;
    let party = match (arguments.players.unwrap_or(1), arguments.turns) {
        (1, _) => Party::Alone,
        (players, true) => Party::Turns(players),
        (MOST_SEATS, false) => Party::Coop,
        (players, false) => {
            return Err(refusal(format!("only two can play together: add --turns for {players}")));
        }
    };
    let (pack, index) = (open_pack(path.as_deref(), formats::campaign, *level, run)?, level - 1);
    let (difficulty, help) = (
        arguments.difficulty.map(Difficulty::from),
        arguments.no_woodpecker.then_some(Help::Nobody),
    );
    let (birds, ability) = (presence(arguments.birds), arguments.bot.ability());
    let lives = if run.headless { Lives::Endless } else { Lives::Counted };
    let setup =
        Setup { difficulty: difficulty.unwrap_or_default(), lives, help: help.unwrap_or_default() };
    if online.is_given() {
        let fixture = Fixture::Coop(Venue::new(&pack, index, birds), setup);
        return online.host(fixture, (Skill::Normal, ability), seat, run);
    }
    if !run.headless {
        let role = if arguments.autoplay { Role::Spectator } else { Role::Player };
        return run.open(Launch::Breakout(BreakoutStart {
            pack,
            index,
            difficulty,
            help,
            birds,
            role,
            ability,
            party,
        }));
    }
    if let Party::Turns(players) = party {
        return run.summarise(GAME_LIMIT, Some(seat), |seed, driver| {
            let first = Run::of_level(pack.entries[index].level.clone(), setup, birds, seed);
            headless::play_turns(
                Turns::new(first, players),
                BreakoutBot::new(ability, seed),
                driver,
            )
        });
    }
    run.summarise(GAME_LIMIT, Some(seat), |seed, driver| {
        headless::play_breakout(
            Run::for_seats(party.seats(), pack, index, setup, birds, seed),
            ability,
            seed,
            driver,
        )
    })
}

/// The pack at `path`, or else the `usual` one. It must have a level of this `number`.
pub fn open_pack(
    path: Option<&Path>,
    usual: fn() -> Pack,
    number: usize,
    run: &RunArguments,
) -> Result<Arc<Pack>> {
    let pack = path.map_or_else(|| Ok(usual()), formats::open_pack).map_err(Problems)?;
    let count = pack.entries.len();
    if number > count {
        return Err(refusal(format!(
            "--level {number} is past the end: the last level is {count}"
        )));
    }
    run.spare(pack.files().into_iter())?;
    Ok(pack.into())
}

pub fn continued(arguments: &ContinueArguments) -> Result<()> {
    let file = storage::saved_game_file();
    let run = storage::read_saved_game(&file)?.context("there is no saved game to continue")?;
    let levels = run.pack().files().into_iter();
    arguments.run.spare(levels.chain([file.as_path()]))?;
    if !arguments.run.headless {
        return arguments.run.open(Launch::Continue(run.into()));
    }
    // The save holds the game's own generator, so by default it decides the bot's seed too.
    let seed = arguments.run.seed.map_or_else(|| run.board().random.clone().seed(), Seed);

    arguments.run.summarise(GAME_LIMIT, Some(&arguments.seat), |_, driver| {
        headless::play_breakout(run, arguments.bot.ability(), seed, driver)
    })
}

pub fn birds(arguments: &BirdsArguments) -> Result<()> {
    if let Some(threads) = arguments.threads {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
    }
    let bounce = match arguments.bounce {
        BounceName::Elastic => Bounce::Elastic,
        BounceName::Swap => Bounce::Swap,
    };
    let show = if arguments.murmuration { Show::Murmuration } else { Show::Glasshouse };
    let Cast { count, rules, hawks } = show.cast();
    let rules =
        flock::Rules { flocking: rules.flocking.filter(|_| !arguments.no_flocking), bounce };
    let full =
        aviary::Setup::Full(show, Cast { count: arguments.count.unwrap_or(count), rules, hawks });
    let setup = if arguments.sketch { aviary::Setup::Sketch } else { full };
    if !arguments.run.headless {
        return arguments.run.open(Launch::Aviary(setup));
    }
    arguments.run.summarise(AVIARY_LIMIT, None, |seed, driver| {
        headless::play_aviary(Aviary::new(setup, seed), driver)
    })
}

impl RunArguments {
    fn options(&self) -> Options {
        let seed = self.seed.map_or_else(Seed::fresh, Seed);
        Options { seed, limit: self.seconds, trace: self.trace.clone() }
    }

    pub fn open(&self, launch: Launch) -> Result<()> {
        app::open(launch, self.options(), self.plain.then_some(Style::Plain))
    }

    /// Has `play` run a game with no window, and prints what it gives.
    pub fn summarise<S: Serialize>(
        &self,
        usual_limit: Ticks,
        seat: Option<&SeatArguments>,
        play: impl FnOnce(Seed, &mut Driver) -> Result<S>,
    ) -> Result<()> {
        let limit = self.seconds.or(Some(usual_limit));
        let mut driver = Driver::new(Options { limit, ..self.options() })?;
        if seat.is_some_and(|seat| seat.control) {
            driver.attach_script();
        }
        let summary = play(driver.next_seed(), &mut driver)?;
        writeln!(io::stdout(), "{}", serde_json::to_string(&summary)?)?;
        driver.finish();
        Ok(())
    }

    /// Refuses a trace that would go over one of the `files` that are being played.
    pub fn spare<'a>(&self, mut files: impl Iterator<Item = &'a Path>) -> Result<()> {
        // Only a plain file is opened to be compared: opening a pipe would wait for its other end.
        let Some(trace) = self.trace.as_ref().filter(|trace| trace.is_file()) else {
            return Ok(());
        };
        if files.any(|file| same_file::is_same_file(file, trace).unwrap_or(false)) {
            return Err(refusal(format!("--trace would overwrite the level {}", trace.display())));
        }
        Ok(())
    }
}

impl From<DifficultyName> for Difficulty {
    fn from(name: DifficultyName) -> Self {
        match name {
            DifficultyName::Kids => Self::Kids,
            DifficultyName::Easy => Self::Easy,
            DifficultyName::Normal => Self::Normal,
            DifficultyName::Hard => Self::Hard,
        }
    }
}

impl From<Who> for PlayerKind {
    fn from(who: Who) -> Self {
        match who {
            Who::Human => Self::Human,
            Who::Easy => Self::Computer(Skill::Easy),
            Who::Normal => Self::Computer(Skill::Normal),
            Who::Hard => Self::Computer(Skill::Hard),
            Who::Expert => Self::Computer(Skill::Expert),
        }
    }
}

impl BotArguments {
    pub fn ability(&self) -> Ability {
        match self.bot {
            AbilityName::Novice => Ability::Novice,
            AbilityName::Ordinary => Ability::Ordinary,
            AbilityName::Expert => Ability::Expert,
        }
    }
}

pub fn presence(birds: bool) -> Presence {
    if birds { Presence::Invited } else { Presence::Away }
}

/// An argument that turns out to be bad once the files have been read.
fn refusal(cause: String) -> anyhow::Error {
    clap::Error::raw(ErrorKind::InvalidValue, printable(&cause) + "\n").into()
}
