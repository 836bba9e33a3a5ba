//! What a valid level holds, and what its maker may not have meant.

use std::collections::BTreeSet;

use language::{Message, message};
use physics::collision::{Cell, SLOP};
use physics::geometry::Bounds;
use sfml::graphics::FloatRect;

use super::boss::BossKind;
use super::drop::DropKind;
use super::goal::Goal;
use super::grid::Grid;
use super::model::Level;
use super::reach::Reach;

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
    pub cause: Message,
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

    /// The ordinary hits that its bricks would take between them.
    pub fn hits(&self) -> usize {
        self.bricks().filter(|(_, kind)| kind.is_required()).map(|(_, kind)| kind.hits()).sum()
    }

    pub fn warnings(&self) -> Vec<Warning> {
        // Whatever cannot be reached passes the line in the end.
        if self.oncoming.is_some() && self.has_work() {
            return Vec::new();
        }
        let nothing_to_break = (!self.has_work())
            .then(|| match self.goal {
                Goal::Cages => message!("warning-no-cages"),
                _ => message!("warning-nothing-to-break"),
            })
            .map(|cause| Warning { cells: Vec::new(), cause });
        let walled_in = about(self.walled_in(), |count| message!("warning-walled-in", count));
        let covered = about(self.under_bumpers(), |count| message!("warning-under-bumper", count));
        let crossed = about(self.in_the_way(), |count| message!("warning-in-the-way", count));
        [nothing_to_break, walled_in, covered, crossed, self.birdless()]
            .into_iter()
            .flatten()
            .collect()
    }

    fn birdless(&self) -> Option<Warning> {
        let has_recruits =
            self.tiles.iter().any(|(_, tile)| tile.drop == Some(DropKind::MoreBirds));
        (self.flock.total() + self.counts().cages == 0 && !has_recruits)
            .then(|| Warning { cells: Vec::new(), cause: message!("warning-no-birds") })
    }

    fn walled_in(&self) -> Vec<Cell> {
        let tiles = &self.tiles;
        // What moves is taken to move out of the way.
        let brick =
            |cell| tiles[cell].brick.filter(|kind| kind.is_required() || !self.is_moving(cell));
        let mut cells = Reach::new(Grid::from_fn(tiles.columns(), tiles.rows(), brick)).walled_in();
        cells.retain(|&cell| tiles[cell].brick.is_some_and(|kind| self.goal.asks_for(kind)));
        cells
    }

    /// Fixed bricks that the boss or a moving brick would pass through.
    fn in_the_way(&self) -> Vec<Cell> {
        /// Looks in a lap.
        const SAMPLES: u8 = 48;
        let (tiling, mut cells) = (self.tiling(), BTreeSet::new());
        let mut meet = |area: FloatRect| {
            let is_fixed_brick = |&cell: &Cell| {
                self.tiles.get(cell).is_some_and(|it| it.brick.is_some()) && !self.is_moving(cell)
            };
            cells.extend(tiling.cells_under(area.grown(-1.0)).filter(is_fixed_brick));
        };
        self.boss.map(BossKind::range).into_iter().for_each(&mut meet);
        for mover in &self.movers {
            let areas = Vec::from_iter(
                self.bricks()
                    .filter(|&(cell, _)| mover.holds(cell))
                    .map(|(cell, _)| tiling.bounds_of(cell)),
            );
            for sample in 0..SAMPLES {
                let offset = mover.offset(tiling, f32::from(sample) / f32::from(SAMPLES));
                areas.iter().for_each(|area| {
                    meet(FloatRect::from_vecs(area.position() + offset, area.size()))
                });
            }
        }
        cells.into_iter().collect()
    }

    fn under_bumpers(&self) -> Vec<Cell> {
        let (tiling, circles) = (self.tiling(), Vec::from_iter(self.bumper_circles()));
        let is_covered = |&cell: &Cell| {
            let bounds = tiling.bounds_of(cell);
            circles
                .iter()
                .any(|circle| circle.grown(-SLOP).contains(bounds.nearest_to(circle.centre)))
        };
        self.bricks().map(|(cell, _)| cell).filter(is_covered).collect()
    }
}

/// `plight` is given the number of `cells`.
fn about(cells: Vec<Cell>, plight: fn(usize) -> Message) -> Option<Warning> {
    (!cells.is_empty()).then(|| Warning { cause: plight(cells.len()), cells })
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
        assert!(warning.cause.to_string().starts_with("1 brick is walled in"));
    }

    #[test]
    fn a_level_with_nothing_to_break_is_pointed_out() {
        assert!(
            Level::sketch(&["##......"]).warnings()[0]
                .cause
                .to_string()
                .contains("nothing to break")
        );
    }

    #[test]
    fn a_level_that_can_never_have_a_bird_is_pointed_out() {
        let warnings =
            |row| Level { flock: crate::level::Roster::NONE, ..Level::sketch(&[row]) }.warnings();
        assert!(warnings("rr......")[0].cause.to_string().contains("the flock is empty"));
        assert_eq!(warnings("rl......"), []);
    }

    #[test]
    fn fixed_bricks_in_the_way_of_a_mover_or_a_boss_are_pointed_out() {
        let mut level = Level::sketch(&["r..r...r"]);
        let (corner, path) =
            (Cell { row: 0, column: 0 }, crate::level::Path::Slide { across: 6.0, down: 0.0 });
        level.movers.push(crate::level::Mover {
            corner,
            columns: 1,
            rows: 1,
            path,
            seconds: 9.0,
            start: 0.0,
        });
        assert_eq!(level.warnings()[0].cells, [Cell { row: 0, column: 3 }]);
        let lair = Level { boss: Some(BossKind::Fox), ..Level::sketch(&["...#...."; 4]) };
        assert_eq!(
            lair.warnings()[0].cause.to_string(),
            "2 bricks are in the way of something that moves"
        );
    }

    #[test]
    fn a_bumper_may_touch_bricks_but_not_cover_them() {
        let mut level = Level::sketch(&["rrrrrrrr"]);
        level.bumpers = vec![Bumper { x: 4.0, y: 2.0, radius: 1.0 }];
        assert_eq!(level.warnings(), []);
        level.bumpers[0].y = 1.5;
        assert_eq!(level.warnings()[0].cause.to_string(), "2 bricks are under a bumper");
    }
}
