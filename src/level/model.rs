//! A level, apart from any file format.

use super::brick::BrickKind;
use super::drop::DropKind;
use super::grid::Grid;
use super::layout::{self, ROW_HEIGHT};
use super::roster::Roster;
use crate::collision::{Cell, Tiling};
use crate::geometry::{Circle, vec2};

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub name: String,
    pub author: String,
    /// `None` leaves the scenery to the game.
    pub world: Option<World>,
    pub tiles: Grid<Tile>,
    pub bumpers: Vec<Bumper>,
    /// The birds that are there at the start, if the player has them in.
    pub flock: Roster,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    pub brick: Option<BrickKind>,
    /// On an empty cell, it waits for a brick to grow there.
    pub drop: Option<DropKind>,
}

/// A round obstacle, in the grid's own measures.
#[derive(Clone, Copy, Debug, PartialEq)]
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
        Circle::new(vec2(self.x, self.y).cwise_mul(tiling.cell_size), self.radius * ROW_HEIGHT)
    }
}

/// The backdrop and palette of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub fn tiling(&self) -> Tiling {
        layout::tiling(self.tiles.columns())
    }

    pub fn bricks(&self) -> impl Iterator<Item = (Cell, BrickKind)> {
        self.tiles.iter().filter_map(|(cell, tile)| Some((cell, tile.brick?)))
    }

    pub fn bumper_circles(&self) -> impl Iterator<Item = Circle> {
        self.bumpers.iter().map(|bumper| bumper.circle(self.tiling()))
    }

    /// A level from rows of brick symbols; any other character is an empty cell.
    #[cfg(test)]
    pub fn sketch(rows: &[&str]) -> Self {
        let tiles = Grid::from_fn(rows[0].len(), rows.len(), |cell| Tile {
            brick: BrickKind::from_symbol(rows[cell.row].as_bytes()[cell.column].into()),
            drop: None,
        });
        Self {
            name: "Sketch".into(),
            author: String::new(),
            world: None,
            tiles,
            bumpers: vec![],
            flock: Roster::USUAL,
        }
    }
}
