//! What a valid level holds, and what its maker may not have meant.

use super::drop::DropKind;
use super::grid::Grid;
use super::model::Level;
use super::reach::Reach;
use crate::collision::{Cell, SLOP};
use crate::geometry::Bounds;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    pub bricks: usize,
    pub required: usize,
    /// Cells that hold a drop, with or without a brick.
    pub drops: usize,
    pub cages: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    /// In reading order; none if the warning is about the whole level.
    pub cells: Vec<Cell>,
    pub cause: String,
}

impl Level {
    pub fn counts(&self) -> Counts {
        Counts {
            bricks: self.bricks().count(),
            required: self.bricks().filter(|(_, kind)| kind.is_required()).count(),
            drops: self.tiles.iter().filter(|(_, tile)| tile.drop.is_some()).count(),
            cages: self.bricks().filter_map(|(_, kind)| kind.captive()).count(),
        }
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let nothing_to_break = (self.counts().required == 0).then(|| Warning {
            cells: Vec::new(),
            cause: "there is nothing to break, so the level ends at once".into(),
        });
        let walled_in = about(self.walled_in(), "walled in, out of an ordinary ball's reach");
        let covered = about(self.under_bumpers(), "under a bumper");
        [nothing_to_break, walled_in, covered, self.birdless()].into_iter().flatten().collect()
    }

    fn birdless(&self) -> Option<Warning> {
        let has_recruits =
            self.tiles.iter().any(|(_, tile)| tile.drop == Some(DropKind::MoreBirds));
        (self.flock.total() + self.counts().cages == 0 && !has_recruits).then(|| Warning {
            cells: Vec::new(),
            cause:
                "the flock is empty and no cage or drop adds to it, so there is nothing to whistle"
                    .into(),
        })
    }

    fn walled_in(&self) -> Vec<Cell> {
        let tiles = &self.tiles;
        Reach::new(Grid::from_fn(tiles.columns(), tiles.rows(), |cell| tiles[cell].brick))
            .walled_in()
    }

    fn under_bumpers(&self) -> Vec<Cell> {
        let is_covered = |&cell: &Cell| {
            let bounds = self.tiling().bounds_of(cell);
            self.bumper_circles()
                .any(|circle| circle.grown(-SLOP).contains(bounds.nearest_to(circle.centre)))
        };
        self.bricks().map(|(cell, _)| cell).filter(is_covered).collect()
    }
}

fn about(cells: Vec<Cell>, plight: &str) -> Option<Warning> {
    let cause = match cells.len() {
        0 => return None,
        1 => format!("1 brick is {plight}"),
        count => format!("{count} bricks are {plight}"),
    };
    Some(Warning { cells, cause })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Bumper;

    #[test]
    fn steel_and_walls_are_bricks_but_not_required() {
        let counts = Level::sketch(&["r2#X@..."]).counts();
        assert_eq!(counts, Counts { bricks: 5, required: 2, drops: 0, cages: 0 });
    }

    #[test]
    fn walled_in_bricks_are_pointed_out() {
        let [warning] = &Level::sketch(&["r#r.....", "#......."]).warnings()[..] else { panic!() };
        assert_eq!(warning.cells, [Cell { row: 0, column: 0 }]);
        assert!(warning.cause.starts_with("1 brick is walled in"));
    }

    #[test]
    fn a_level_with_nothing_to_break_is_pointed_out() {
        assert!(Level::sketch(&["##......"]).warnings()[0].cause.contains("nothing to break"));
    }

    #[test]
    fn a_level_that_can_never_have_a_bird_is_pointed_out() {
        let warnings =
            |row| Level { flock: crate::level::Roster::NONE, ..Level::sketch(&[row]) }.warnings();
        assert!(warnings("rr......")[0].cause.contains("the flock is empty"));
        assert_eq!(warnings("rl......"), []);
    }

    #[test]
    fn a_bumper_may_touch_bricks_but_not_cover_them() {
        let mut level = Level::sketch(&["rrrrrrrr"]);
        level.bumpers = vec![Bumper { x: 4.0, y: 2.0, radius: 1.0 }];
        assert_eq!(level.warnings(), []);
        level.bumpers[0].y = 1.5;
        assert_eq!(level.warnings()[0].cause, "2 bricks are under a bumper");
    }
}
