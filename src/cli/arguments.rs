//! The command line. The comments on these fields are the text of `--help` and the man page.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use formats::PICTURE_COLUMNS;
use formats::folder::{is_level_file, is_zip};
use language::Tag;
use physics::flock::MAX_BIRDS;
use rules::game::Ticks;
use rules::game::pong::{HANDICAPS, POINTS};
use rules::game::turns::MOST_PLAYERS;
use rules::level::MAX_LEVELS;

use super::migrate::MigrateArguments;
use super::online::{HostArguments, JoinArguments};
use super::versus::VersusArguments;
use crate::app::language_named;
use crate::headless::CHECK_SEED;

const MOST_SECONDS: f32 = 10_000_000.0;
const MOST_THREADS: usize = 256;

/// Pong, Breakout and a flock of bouncing birds.
///
/// With no command, opens the main menu.
#[derive(Debug, Parser)]
#[command(name = "flockout", version)]
#[command(after_help = "Exit codes: 0 done, 1 a bad file or no display, 2 bad arguments.")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The window's language: en, de, es, fr, pt-BR, ru, or one that you have added. What is
    /// printed stays in English [default: the setting, or else the system's]
    #[arg(long, global = true, value_name = "TAG", value_parser = language_named, display_order = 100)]
    pub language: Option<Tag>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play Pong: first to 11, win by two
    Pong(PongArguments),
    /// Play Breakout: the campaign, or any level or pack
    Breakout(BreakoutArguments),
    /// Go on with the saved game of Breakout
    Continue(ContinueArguments),
    /// Lead a flock south through nine stages, or go on with the saved run
    Migrate(MigrateArguments),
    /// Play Breakout with a paddle at each end
    Versus(VersusArguments),
    /// Open the aviary: the flock alone
    Birds(BirdsArguments),
    /// Join a game that another machine is hosting
    Join(JoinArguments),
    /// Make and change levels
    Edit {
        /// A level file, a folder of them, a zip, or an LBreakout set. A new name starts a level or a pack
        path: Option<PathBuf>,
    },
    /// Look for mistakes in levels and packs
    Check(CheckArguments),
    /// Write a pack as one file, to send to a friend
    Pack {
        /// A level file, a folder of them, a zip, or an LBreakout set
        path: PathBuf,
        /// The zip to write
        #[arg(long, short, value_name = "FILE.zip", value_parser = PathBufValueParser::new().try_map(zip_name))]
        output: PathBuf,
        /// Replaces the output file
        #[arg(long)]
        force: bool,
    },
    /// Make a level of a picture
    Import {
        /// A PNG or a JPEG
        picture: PathBuf,
        /// The level file to write, which must not exist yet
        #[arg(long, short, value_name = "FILE.toml", value_parser = PathBufValueParser::new().try_map(level_name))]
        output: PathBuf,
        /// The bricks across the field, from 8 to 112; fewer make a coarser level
        #[arg(long, value_name = "N", default_value_t = *PICTURE_COLUMNS.end(), value_parser = within(PICTURE_COLUMNS))]
        columns: usize,
    },
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Manual,
}

#[derive(Debug, Args)]
pub struct PongArguments {
    /// Who plays on the left
    #[arg(long, value_name = "WHO", default_value = "human", ignore_case = true)]
    pub left: Who,
    /// Who plays on the right
    #[arg(long, value_name = "WHO", default_value = "normal", ignore_case = true)]
    pub right: Who,
    /// The score that wins
    #[arg(long, value_name = "N", default_value = "11", value_parser = from_one(usize::from(*POINTS.end())))]
    pub points: usize,
    /// Points with which the left player starts; or, if negative, the right
    #[arg(long, value_name = "N", default_value = "0", allow_negative_numbers = true, value_parser = clap::value_parser!(i8).range(i64::from(*HANDICAPS.start())..=i64::from(*HANDICAPS.end())))]
    pub handicap: i8,
    /// Add round obstacles
    #[arg(long)]
    pub bumpers: bool,
    /// Start with the birds in
    #[arg(long)]
    pub birds: bool,
    #[command(flatten)]
    pub online: HostArguments,
    #[command(flatten)]
    pub seat: SeatArguments,
    #[command(flatten)]
    pub run: RunArguments,
}

#[derive(Debug, Args)]
pub struct BreakoutArguments {
    /// A level file, a folder of them, a zip, or an LBreakout set [default: the campaign]
    pub path: Option<PathBuf>,
    /// The level to start on, counted from 1
    #[arg(long, value_name = "N", default_value = "1", value_parser = from_one(MAX_LEVELS))]
    pub level: usize,
    /// [default: the one last chosen in the menu; normal when headless]
    #[arg(long, value_name = "D", ignore_case = true)]
    pub difficulty: Option<DifficultyName>,
    /// Start with the birds in
    #[arg(long)]
    pub birds: bool,
    /// Two together, or with --turns up to four
    #[arg(long, value_name = "N", value_parser = from_one(MOST_PLAYERS))]
    pub players: Option<usize>,
    /// The players take turns, each with a game of their own
    #[arg(long, requires = "players", conflicts_with_all = ["host", "autoplay"])]
    pub turns: bool,
    /// Watch the bot play; it sets no records
    #[arg(long)]
    pub autoplay: bool,
    /// Keep the woodpecker away when play stalls
    #[arg(long)]
    pub no_woodpecker: bool,
    #[command(flatten)]
    pub online: HostArguments,
    #[command(flatten)]
    pub bot: BotArguments,
    #[command(flatten)]
    pub seat: SeatArguments,
    #[command(flatten)]
    pub run: RunArguments,
}

#[derive(Debug, Args)]
pub struct ContinueArguments {
    #[command(flatten)]
    pub bot: BotArguments,
    #[command(flatten)]
    pub seat: SeatArguments,
    #[command(flatten)]
    pub run: RunArguments,
}

#[derive(Debug, Args)]
pub struct BirdsArguments {
    /// How many birds, up to 1000000; the field grows to hold them [default: 80, or 50000 in a
    /// murmuration]
    #[arg(long, value_name = "N", value_parser = from_one(MAX_BIRDS))]
    pub count: Option<usize>,
    /// Let the birds only fly straight and bounce
    #[arg(long)]
    pub no_flocking: bool,
    /// How two birds answer a collision
    #[arg(long, default_value = "elastic", ignore_case = true)]
    pub bounce: BounceName,
    /// Open sky at dusk: clouds of birds, and hawks that hunt them
    #[arg(long, conflicts_with_all = ["sketch", "no_flocking"])]
    pub murmuration: bool,
    /// The simplest form: 25 birds that swap velocities; a click starts afresh
    #[arg(long, conflicts_with_all = ["count", "bounce"])]
    pub sketch: bool,
    /// Threads for a big flock; the result is the same for any number [default: one per core]
    #[arg(long, value_name = "N", value_parser = from_one(MOST_THREADS))]
    pub threads: Option<usize>,
    #[command(flatten)]
    pub run: RunArguments,
}

#[derive(Debug, Args)]
pub struct CheckArguments {
    /// Level files, folders of them, zips, or LBreakout sets
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// Have the bot play each level, on all cores
    #[arg(long)]
    pub play: bool,
    /// Print one line of JSON per level
    #[arg(long)]
    pub json: bool,
    /// The seed to play with
    #[arg(long, value_name = "N", default_value_t = CHECK_SEED.0, requires = "play")]
    pub seed: u64,
    /// Play with the birds in
    #[arg(long, requires = "play")]
    pub birds: bool,
    #[command(flatten)]
    pub bot: BotArguments,
}

#[derive(Debug, Args)]
pub struct BotArguments {
    /// Which model of a player the bot is
    #[arg(long, value_name = "MODEL", default_value = "expert", ignore_case = true)]
    pub bot: AbilityName,
}

#[derive(Debug, Args)]
pub struct SeatArguments {
    /// Let a script play: it reads each line of the trace on standard output, and answers with
    /// a line of JSON on standard input
    #[arg(long, requires = "headless")]
    pub control: bool,
}

#[derive(Debug, Args)]
pub struct RunArguments {
    /// Repeat a run exactly, within one release
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// No display or sound: the computer plays at full speed, and prints a JSON summary
    #[arg(long)]
    pub headless: bool,
    /// Stop after this much game time [headless default: 900; migrate 3600; birds 10]
    #[arg(long, value_name = "S", value_parser = game_time, allow_negative_numbers = true)]
    pub seconds: Option<Ticks>,
    /// Write every tick to this file, as JSON Lines
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// Draw in white on black, with the very shapes that collide
    #[arg(long)]
    pub plain: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Who {
    Human,
    Easy,
    Normal,
    Hard,
    Expert,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum DifficultyName {
    Kids,
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum AbilityName {
    Novice,
    Ordinary,
    Expert,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum BounceName {
    Elastic,
    Swap,
}

pub fn from_one(most: usize) -> impl Fn(&str) -> Result<usize, String> + Clone {
    within(1..=most)
}

fn within(range: RangeInclusive<usize>) -> impl Fn(&str) -> Result<usize, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or(format!("give a whole number from {} to {}", range.start(), range.end()))
    }
}

fn level_name(path: PathBuf) -> Result<PathBuf, &'static str> {
    if is_level_file(&path) { Ok(path) } else { Err("give a name that ends in .toml") }
}

fn zip_name(path: PathBuf) -> Result<PathBuf, &'static str> {
    if is_zip(&path) { Ok(path) } else { Err("give a name that ends in .zip") }
}

fn game_time(text: &str) -> Result<Ticks, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MOST_SECONDS).contains(seconds));
    seconds.map(Ticks::from_seconds).ok_or(format!("give a number from 0 to {MOST_SECONDS}"))
}
