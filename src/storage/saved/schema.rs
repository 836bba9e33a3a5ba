//! The saved-game file, format 1. It holds what play has changed, and no tuning value.
//!
//! The bounds are far wider than any rule, so that a change of tuning never shuts out an old
//! save. They only keep out what would make a tick slow or meaningless.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use super::bounded::{Count, DropSymbol, List, Real};
use crate::flock::Species;
use crate::game::Cause;
use crate::game::birds::Presence;
use crate::game::breakout::{Difficulty, Help, Lives, Phase};
use crate::level::MAX_LEVELS;
use crate::storage::json::Format;
use crate::storage::records::PackKind;
use crate::storage::words::Word;

pub const FORMAT: i64 = 1;
/// In a grid: a cell with nothing in it.
pub const EMPTY: char = '.';

/// In units.
pub type Coordinate = Real<-1_000, 2_000>;
pub type Point = [Coordinate; 2];
/// In units per second.
pub type Speed = Real<-5_000, 5_000>;
/// Ticks until something that is about to happen: at most a minute.
pub type Timer = Count<7_200>;
/// Well short of wrapping round.
pub type NextId = Count<1_000_000_000>;
/// Column and row, from 0.
pub type Place = [usize; 2];
/// A string for each row, in the symbols of level files.
pub type Rows = Vec<String>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SaveFile {
    pub format: Format<FORMAT>,
    pub level: NonZeroUsize,
    pub game: Game,
    pub pack: Pack,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    pub kind: Word<PackKind>,
    pub name: String,
    /// Where it was. Empty for the campaign.
    pub path: String,
    pub levels: List<Level, MAX_LEVELS>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub file: String,
    pub grid_line: Option<u32>,
    pub toml: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    pub rules: Rules,
    pub phase: Word<Phase>,
    pub tick: u32,
    pub lives: Count<99>,
    pub score: Score,
    pub tally: Tally,
    pub paddle: Paddle,
    pub balls: List<Ball, 64>,
    pub next_ball: NextId,
    pub pace: Real<50, 3_000>,
    pub bricks: Bricks,
    pub fuses: List<Fuse, 4_096>,
    pub drops: List<FallingDrop, 4_096>,
    pub effects: List<Effect, 64>,
    pub gun: Gun,
    pub woodpecker: Woodpecker,
    pub birds: Birds,
    /// The state of xoshiro256++.
    pub random: [u64; 4],
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub difficulty: Word<Difficulty>,
    pub lives: Word<Lives>,
    pub help: Word<Help>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub points: u64,
    pub combo: u32,
    pub combo_left: Timer,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub ticks_in_play: u32,
    pub lives_lost: u32,
    pub destroyed: u32,
    pub pecked: u32,
    pub points_before: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paddle {
    pub position: Coordinate,
    pub length: Real<16, 800>,
    pub wanted_length: Real<16, 800>,
    pub velocity: Speed,
    pub substance: Substance,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Substance {
    Solid { still_for: Timer },
    Faded,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ball {
    pub id: u32,
    pub centre: Point,
    pub velocity: [Speed; 2],
    pub held_at: Option<Real<-1, 1>>,
    pub idle: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bricks {
    pub kinds: Rows,
    /// What each brick began as.
    pub origins: Rows,
    /// Those that have yet to fall.
    pub drops: Rows,
    pub wounds: List<Wound, 4_096>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wound {
    pub cell: Place,
    pub left: Timer,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fuse {
    pub cell: Place,
    pub left: Timer,
    pub cause: Word<Cause>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FallingDrop {
    pub kind: DropSymbol,
    pub centre: Point,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub kind: DropSymbol,
    pub left: u32,
    pub total: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gun {
    pub shots: List<Point, 256>,
    pub reload: Timer,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Woodpecker {
    pub position: Point,
    pub errand: Errand,
    pub watched: u32,
    pub quiet: u32,
    pub streak: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Errand {
    Resting,
    Flying { cell: Place },
    Pecking { cell: Place, left: Timer },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Birds {
    pub presence: Word<Presence>,
    pub arriving: List<Arrival, 64>,
    pub flock: List<Bird, 64>,
    pub tumbling: List<Tumbler, 64>,
    pub next_id: NextId,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bird {
    pub id: u32,
    pub species: Word<Species>,
    pub centre: Point,
    pub velocity: [Speed; 2],
    pub radius: Real<4, 40>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arrival {
    pub bird: Bird,
    pub spot: Point,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tumbler {
    pub bird: Bird,
    pub left: Timer,
}
