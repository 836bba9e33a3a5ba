//! A level, apart from any file format.

use language::{Message, message};
use physics::collision::{Cell, Tiling};
use physics::geometry::{Circle, vec2};
use serde::{Deserialize, Serialize};

use super::boss::BossKind;
use super::brick::BrickKind;
use super::drop::DropKind;
use super::goal::Goal;
use super::grid::Grid;
use super::layout::{self};
use super::limits::{MAX_WALL_ROWS, USUAL_PACE};
use super::mover::Mover;
use super::palette::Palette;
use super::roster::Roster;
use super::scale::Scale;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub name: String,
    pub author: String,
    /// `None` leaves the scenery to the game.
    pub world: Option<World>,
    pub tiles: Grid<Tile>,
    pub bumpers: Vec<Bumper>,
    /// The birds that are there at the start, if the player has them in.
    pub flock: Roster,
    /// No two share a cell.
    pub movers: Vec<Mover>,
    /// With one, the level ends when it is beaten, whatever bricks are left.
    pub boss: Option<BossKind>,
    /// The ball's speed, in percent of the difficulty's.
    pub pace: u8,
    pub scale: Scale,
    /// If its wall comes down, how fast, in units per second. It then has no bumper, mover or boss.
    pub oncoming: Option<u8>,
    pub goal: Goal,
    /// A line for the player, before the serve. It may be empty.
    pub hint: String,
    pub palette: Palette,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tile {
    pub brick: Option<BrickKind>,
    /// On an empty cell, it waits for a brick to grow there.
    pub drop: Option<DropKind>,
}

/// A round obstacle, in the grid's own measures.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bumper {
    /// Centre, in columns from the left wall.
    pub x: f32,
    /// Centre, in rows from the ceiling.
    pub y: f32,
    /// In rows.
    pub radius: f32,
}

impl Bumper {
    pub fn circle(self, tiling: Tiling) -> Circle {
        Circle::new(
            vec2(self.x, self.y).cwise_mul(tiling.cell_size),
            self.radius * tiling.cell_size.y,
        )
    }
}

/// The backdrop and palette of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum World {
    Meadow,
    Harbour,
    Canyon,
    Glacier,
    Starlight,
}

impl World {
    pub const ALL: [Self; 5] =
        [Self::Meadow, Self::Harbour, Self::Canyon, Self::Glacier, Self::Starlight];

    pub fn title(self) -> Message {
        let key = self.name().to_lowercase();
        message!("world-{key}")
    }

    /// In level files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Meadow => "Meadow",
            Self::Harbour => "Harbour",
            Self::Canyon => "Canyon",
            Self::Glacier => "Glacier",
            Self::Starlight => "Starlight",
        }
    }
}

impl Level {
    /// With nothing but these `tiles`.
    pub fn new(name: String, author: String, tiles: Grid<Tile>) -> Self {
        Self {
            name,
            author,
            world: None,
            tiles,
            bumpers: Vec::new(),
            flock: Roster::USUAL,
            movers: Vec::new(),
            boss: None,
            pace: USUAL_PACE,
            scale: Scale::One,
            oncoming: None,
            goal: Goal::Clear,
            hint: String::new(),
            palette: Palette::default(),
        }
    }

    /// Whether there is anything to beat, break or free.
    pub fn has_work(&self) -> bool {
        self.boss.is_some() || self.bricks().any(|(_, kind)| self.goal.asks_for(kind))
    }

    /// With nothing that is only to be read or looked at. Two that are equal so play alike.
    pub fn bare(&self) -> Self {
        let (name, author, hint, world, palette) = Default::default();
        Self { name, author, hint, world, palette, ..self.clone() }
    }

    pub fn is_moving(&self, cell: Cell) -> bool {
        self.movers.iter().any(|mover| mover.holds(cell))
    }

    /// That its grid may have.
    pub fn most_rows(&self) -> usize {
        self.oncoming.map_or(self.scale.most_rows(), |_| MAX_WALL_ROWS)
    }

    /// Whether it has nothing that an oncoming wall cannot have.
    pub fn is_all_wall(&self) -> bool {
        self.boss.is_none() && self.bumpers.is_empty() && self.movers.is_empty()
    }

    pub fn tiling(&self) -> Tiling {
        layout::tiling_at(self.scale, self.tiles.columns(), self.tiles.rows())
    }

    pub fn bricks(&self) -> impl Iterator<Item = (Cell, BrickKind)> {
        self.tiles.iter().filter_map(|(cell, tile)| Some((cell, tile.brick?)))
    }

    pub fn bumper_circles(&self) -> impl Iterator<Item = Circle> {
        self.bumpers.iter().map(|bumper| bumper.circle(self.tiling()))
    }

    /// A level from rows of brick symbols; any other character is an empty cell.
    pub fn sketch(rows: &[&str]) -> Self {
        let tiles = Grid::from_fn(rows[0].len(), rows.len(), |cell| Tile {
            brick: BrickKind::from_symbol(rows[cell.row].as_bytes()[cell.column].into()),
            drop: None,
        });
        Self::new("Sketch".into(), String::new(), tiles)
    }
}
