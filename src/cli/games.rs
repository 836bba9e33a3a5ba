//! The commands that play a game, in the window or without it.

use std::path::Path;

use anyhow::{Context, Result};
use physics::flock::{self, Bounce};
use physics::random::Seed;
use rules::bot::{Ability, Picks, PlayerKind, Skill};
use rules::game::AnyGame;
use rules::game::aviary::{self, Cast, Show};
use rules::game::birds::Presence;
use rules::game::breakout::{Difficulty, Help, Lives, Setup};
use rules::game::pong::{Format, Layout};
use rules::game::run::MOST_SEATS;
use rules::level::Pack;
use storage::SaveSlot;

use super::arguments::{
    AbilityName, BirdsArguments, BotArguments, BounceName, BreakoutArguments, ContinueArguments,
    DifficultyName, PongArguments, RunArguments, Who,
};
use super::running::{Problems, refusal};
use crate::driver::{GameKind, GameSpec, Levels};
use crate::play;

/// Takes a person's seat in a match with no window.
pub const STAND_IN: PlayerKind = PlayerKind::Computer(Skill::Normal);

pub fn pong(arguments: &PongArguments) -> Result<()> {
    let PongArguments { left, right, handicap, ref online, ref seat, ref run, .. } = *arguments;
    let format = Format { points: u8::try_from(arguments.points)?, handicap };
    let layout = if arguments.bumpers { Layout::Bumpers } else { Layout::Open };
    let spec = run.spec(
        GameKind::Pong(layout, format),
        &[left.into(), right.into()],
        presence(arguments.birds),
    );
    online.host_or_play(spec, STAND_IN, seat, run)
}

pub fn breakout(arguments: &BreakoutArguments) -> Result<()> {
    let BreakoutArguments { path, level, online, seat, run, .. } = arguments;
    let players = arguments.players.unwrap_or(1);
    if players > MOST_SEATS && !arguments.turns {
        return Err(refusal(format!("only two can play together: add --turns for {players}")));
    }
    let (mut levels, settings) =
        (open_levels(path.as_deref(), formats::campaign, *level, run)?, run.settings());
    let setup = Setup {
        difficulty: arguments.difficulty.map_or(settings.difficulty, Difficulty::from),
        lives: if run.headless || arguments.autoplay { Lives::Endless } else { Lives::Counted },
        help: if arguments.no_woodpecker { Help::Nobody } else { settings.help },
    };
    let (kind, seats) = if arguments.turns && players > 1 {
        if run.headless {
            levels = Levels {
                pack: Pack::of_level(levels.pack.entries[levels.index].level.clone()).into(),
                index: 0,
            };
        }
        (GameKind::Turns(levels, setup, players), 1)
    } else {
        (GameKind::Breakout(levels, setup), players)
    };
    let bot = arguments.bot.player();
    let player = if arguments.autoplay { bot } else { PlayerKind::Human };
    online.host_or_play(
        run.spec(kind, &vec![player; seats], presence(arguments.birds)),
        bot,
        seat,
        run,
    )
}

/// The pack at `path`, or else the `usual` one. It must have a level of this `number`.
pub fn open_levels(
    path: Option<&Path>,
    usual: fn() -> Pack,
    number: usize,
    run: &RunArguments,
) -> Result<Levels> {
    let pack = path.map_or_else(|| Ok(usual()), formats::open_pack).map_err(Problems)?;
    let count = pack.entries.len();
    if number > count {
        return Err(refusal(format!(
            "--level {number} is past the end: the last level is {count}"
        )));
    }
    run.spare(pack.files().into_iter())?;
    Ok(Levels { pack: pack.into(), index: number - 1 })
}

pub fn continued(ContinueArguments { bot, seat, run }: &ContinueArguments) -> Result<()> {
    const NOTHING_SAVED: &str = "there is no saved game to continue";
    let saved = storage::latest_saved_game()?.context(NOTHING_SAVED)?;
    let (AnyGame::Breakout(game), Some(spec)) = (&saved.game, GameSpec::of_saved(&saved.game))
    else {
        anyhow::bail!(NOTHING_SAVED);
    };
    let files = [SaveSlot::Solo, SaveSlot::Coop].map(SaveSlot::file);
    run.spare(game.pack().files().into_iter().chain(files.iter().map(|file| file.as_path())))?;
    if !run.headless {
        return run.open(|shell| play::resume(saved, shell).context(NOTHING_SAVED));
    }
    // The save holds the game's own generator, so by default it decides the bot's seed too.
    let seed = run.seed.map_or_else(|| game.board().random.clone().seed(), Seed);
    let spec = GameSpec { seats: vec![bot.player(); spec.seats.len()], seed, ..spec };
    run.play_on(spec.clone(), spec.drive(saved.game), Some(seat))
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
    arguments.run.play(
        arguments.run.spec(GameKind::Aviary(setup), &[], Presence::Invited),
        STAND_IN,
        None,
    )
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
    pub fn player(&self) -> PlayerKind {
        PlayerKind::Bot(self.ability(), Picks::Best)
    }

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
