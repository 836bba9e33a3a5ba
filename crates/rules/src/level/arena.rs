//! Makes any level fit for Versus, where there is a paddle at the top as well.

use physics::collision::Cell;
use physics::geometry::Circle;
use sfml::graphics::FloatRect;

use super::layout::{FIELD, MAX_ROWS, ROW_HEIGHT};
use super::{Goal, Grid, Level};

/// The field's height, and the part of it that each paddle needs clear.
const FIELD_ROWS: usize = (FIELD.y / ROW_HEIGHT) as usize;
const CLEAR_ROWS: usize = FIELD_ROWS - MAX_ROWS;
/// Of each half of a wall that is folded.
const FOLDED_ROWS: usize = 5;

impl Level {
    /// The level itself, if it leaves the top paddle room. Otherwise its lowest rows, with a copy
    /// of them turned half round, which is fair to both ends.
    pub fn as_arena(&self) -> Self {
        let top = self.solid_areas().map(|area| area.top).fold(FIELD.y, f32::min);
        if self.boss.is_none() && self.oncoming.is_none() && top >= CLEAR_ROWS as f32 * ROW_HEIGHT {
            return Self { goal: Goal::Clear, ..self.clone() };
        }
        let (columns, middle) = (self.tiles.columns(), FIELD_ROWS / 2 * self.scale.number());
        let folded = FOLDED_ROWS * self.scale.number();
        let lowest = self
            .bricks()
            .filter(|(_, kind)| kind.is_required())
            .map(|(cell, _)| cell.row)
            .max()
            .unwrap_or(0);
        let first = (lowest + 1).saturating_sub(folded);
        let tiles = Grid::from_fn(columns, middle + folded, |Cell { row, column }| {
            let (depth, column) = row
                .checked_sub(middle)
                .map_or_else(|| (middle - 1 - row, columns - 1 - column), |depth| (depth, column));
            let tile = self
                .tiles
                .get(Cell { row: first + depth, column })
                .filter(|_| first + depth <= lowest);
            // What cannot be broken could seal one end off from the other.
            tile.copied()
                .filter(|tile| tile.brick.is_some_and(|kind| kind.is_required()))
                .unwrap_or_default()
        });
        Self {
            tiles,
            bumpers: Vec::new(),
            movers: Vec::new(),
            boss: None,
            oncoming: None,
            goal: Goal::Clear,
            ..self.clone()
        }
    }

    /// Wherever a brick or a bumper is, or can get to.
    fn solid_areas(&self) -> impl Iterator<Item = FloatRect> {
        let tiling = self.tiling();
        let sweeps = self.movers.iter().map(move |mover| mover.sweep(tiling));
        let bricks = self.bricks().map(move |(cell, _)| tiling.bounds_of(cell));
        bricks.chain(sweeps).chain(self.bumper_circles().map(Circle::bounds))
    }
}
