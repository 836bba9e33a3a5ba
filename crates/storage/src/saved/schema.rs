//! The saved-game file, format 3. It holds what play has changed, and no tuning value.
//!
//! The bounds are far wider than any rule, so that a change of tuning never shuts out an old
//! save. They only keep out what would make a tick slow or meaningless.

use std::num::NonZeroUsize;

use physics::flock::Species;
use rules::game::birds::{Blowing, Presence};
use rules::game::breakout::{Charge, Difficulty, Help, Lives, Phase};
use rules::game::run::{MOST_SEATS, Terms};
use rules::level::{Effect, MAX_LEVELS};
use serde::{Deserialize, Serialize};

use super::bounded::{Count, DropSymbol, List, Real};
use super::migrations;
use crate::json::{Schema, Upgrade};
use crate::records::PackKind;
use crate::stored_path::StoredPath;
use crate::words::Word;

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
/// From 0.
pub type SeatNumber = usize;
/// Column and row, from 0.
pub type Place = [usize; 2];
/// A string for each row, in the symbols of level files.
pub type Rows = Vec<String>;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SaveFile {
    pub format: i64,
    pub level: NonZeroUsize,
    pub run: Run,
    pub game: Game,
    pub pack: Pack,
}

impl Schema for SaveFile {
    const UPGRADES: &[Upgrade] = migrations::ALL;
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub lives_before: Count<99>,
    pub level_terms: Word<Terms>,
    pub run_terms: Word<Terms>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    pub kind: Word<PackKind>,
    pub name: String,
    /// Where it was. Empty for the campaign.
    pub path: StoredPath,
    pub levels: List<Level, MAX_LEVELS>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub file: StoredPath,
    pub grid_line: Option<u32>,
    pub toml: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    pub setup: Setup,
    pub phase: Word<Phase>,
    pub tick: u32,
    pub lives: Count<99>,
    pub tally: Tally,
    pub seats: List<Seat, MOST_SEATS>,
    pub balls: List<Ball, 64>,
    pub next_ball: NextId,
    pub pace: Real<50, 3_000>,
    pub bricks: Bricks,
    pub boss: Option<Boss>,
    pub is_finishing: bool,
    pub fuses: List<Fuse, 4_096>,
    pub drops: List<FallingDrop, 4_096>,
    pub woodpecker: Woodpecker,
    pub birds: Birds,
    /// The state of xoshiro256++.
    pub random: [u64; 4],
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub difficulty: Word<Difficulty>,
    pub lives: Word<Lives>,
    pub help: Word<Help>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seat {
    pub paddle: Paddle,
    pub solidity: Solidity,
    pub gun: Gun,
    pub score: Score,
    pub effects: List<EffectTimer, 64>,
    pub is_hurrying: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub points: u64,
    pub points_before: u64,
    pub combo: u32,
    pub combo_left: Timer,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub ticks_in_play: u32,
    pub ticks_with_birds: u32,
    pub lives_lost: u32,
    pub destroyed: u32,
    pub pecked: u32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paddle {
    pub position: Coordinate,
    pub length: Real<16, 800>,
    pub wanted_length: Real<16, 800>,
    pub velocity: Speed,
    pub breath: Real<0, 1>,
    pub whistle: Word<Blowing>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Solidity {
    Solid { still_for: Timer },
    Faded,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ball {
    pub id: u32,
    pub owner: SeatNumber,
    pub centre: Point,
    pub velocity: [Speed; 2],
    pub held_at: Option<Real<-1, 1>>,
    pub idle: u32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bricks {
    pub kinds: Rows,
    /// What each brick began as.
    pub origins: Rows,
    /// Those that have yet to fall.
    pub drops: Rows,
    pub wounds: List<Wound, 4_096>,
    /// How far into its lap each of the level's movers is.
    pub clocks: List<Timer, 64>,
    /// Coats on each brick that has any. Only a Upgrade has frost, so only its file has the key.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub frost: Vec<(Place, u8)>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    pub health: u32,
    pub lap: Real<0, 1>,
    pub turn: u32,
    pub aim: Option<Point>,
    pub left: Timer,
    pub sore: Timer,
    pub captives: List<Word<Species>, 200>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wound {
    pub cell: Place,
    pub left: Timer,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fuse {
    pub cell: Place,
    pub left: Timer,
    /// Nobody, for the woodpecker.
    pub lit_by: Option<SeatNumber>,
    pub charge: Word<Charge>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FallingDrop {
    pub kind: DropSymbol,
    pub centre: Point,
    pub towards: SeatNumber,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EffectTimer {
    pub effect: Word<Effect>,
    pub left: u32,
    pub total: u32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gun {
    pub shots: List<Point, 256>,
    pub reload: Timer,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Woodpecker {
    pub position: Point,
    pub task: Task,
    pub watched: u32,
    pub quiet: u32,
    pub streak: u32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Task {
    Resting,
    Flying { cell: Place },
    Pecking { cell: Place, left: Timer },
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Birds {
    pub presence: Word<Presence>,
    pub is_button_held: bool,
    /// A species for each bird that comes when they are called.
    pub roster: List<Word<Species>, 200>,
    pub arriving: List<Arrival, 200>,
    pub flock: List<Bird, 200>,
    pub tumbling: List<Tumbler, 200>,
    pub chain: u32,
    pub chain_left: Timer,
    pub next_id: NextId,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bird {
    pub id: u32,
    pub species: Word<Species>,
    pub centre: Point,
    pub velocity: [Speed; 2],
    pub radius: Real<4, 40>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arrival {
    pub bird: Bird,
    pub spot: Point,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tumbler {
    pub bird: Bird,
    pub owner: SeatNumber,
    pub left: Timer,
    pub blows: u8,
}
