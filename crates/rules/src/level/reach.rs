//! Which bricks a ball can get to, and what stands in the way of the rest.

use std::collections::VecDeque;

use physics::collision::Cell;

use super::brick::{BrickKind, Quirk};
use super::grid::Grid;

/// The cheapest way to each cell from below the grid, counted in unbreakable bricks. A ball
/// fits a one-cell gap but not between corners, so ways run through shared sides.
pub struct Reach {
    bricks: Grid<Option<BrickKind>>,
    /// The barriers on the way to each cell.
    ways: Grid<Option<Way>>,
}

#[derive(Clone, Copy)]
struct Way {
    barriers: usize,
    first_barrier: Option<Cell>,
}

impl Reach {
    pub fn new(bricks: Grid<Option<BrickKind>>) -> Self {
        let mut ways = Grid::from_fn(bricks.columns(), bricks.rows(), |_| None::<Way>);
        let open = Way { barriers: 0, first_barrier: None };
        let mut frontier: VecDeque<(Cell, Way)> = (bricks.iter())
            .filter(|(cell, _)| cell.row + 1 == bricks.rows())
            .map(|(cell, _)| (cell, open))
            .collect();
        // Steps cost 0 or 1, so a double-ended queue stays in order of cost.
        while let Some((cell, way)) = frontier.pop_front() {
            if ways[cell].is_some() {
                continue;
            }
            ways[cell] = Some(way);
            for next in bricks.beside(cell) {
                if bricks[cell].is_none_or(BrickKind::is_required) {
                    frontier.push_front((next, way));
                } else {
                    let first_barrier = way.first_barrier.or(Some(cell));
                    frontier.push_back((next, Way { barriers: way.barriers + 1, first_barrier }));
                }
            }
        }
        Self { bricks, ways }
    }

    /// The required bricks that a ball can get to.
    pub fn open(&self) -> impl Iterator<Item = Cell> {
        self.required().filter(|(_, way)| way.barriers == 0).map(|(cell, _)| cell)
    }

    /// The required bricks that neither a ball nor a chain of explosions can get to.
    pub fn walled_in(&self) -> Vec<Cell> {
        let mut reached = Grid::from_fn(self.bricks.columns(), self.bricks.rows(), |_| false);
        let mut pending: Vec<Cell> = self.open().collect();
        while let Some(cell) = pending.pop() {
            let explodes =
                self.bricks[cell].is_some_and(|kind| kind.spec().quirk == Quirk::Explodes);
            if !std::mem::replace(&mut reached[cell], true) && explodes {
                pending.extend(self.bricks.around(cell));
            }
        }
        self.required().map(|(cell, _)| cell).filter(|&cell| !reached[cell]).collect()
    }

    /// The unbreakable brick to remove first, on the cheapest way to a walled-in brick.
    pub fn first_barrier(&self) -> Option<Cell> {
        let ways = self.walled_in().into_iter().filter_map(|cell| self.ways[cell]);
        ways.min_by_key(|way| way.barriers)?.first_barrier
    }

    fn required(&self) -> impl Iterator<Item = (Cell, Way)> {
        (self.bricks.iter())
            .filter(|(_, brick)| brick.is_some_and(BrickKind::is_required))
            .filter_map(|(cell, _)| Some((cell, self.ways[cell]?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Level;

    fn reach(rows: &[&str]) -> Reach {
        let tiles = Level::sketch(rows).tiles;
        Reach::new(Grid::from_fn(tiles.columns(), tiles.rows(), |cell| tiles[cell].brick))
    }

    #[test]
    fn breakable_bricks_wall_nothing_in() {
        assert_eq!(reach(&["rrrrrrrr", "44444444", "XXX4XXXX"]).walled_in(), []);
    }

    #[test]
    fn corners_that_touch_leave_no_gap() {
        let reach = reach(&["rX......", "X......."]);
        assert_eq!(reach.walled_in(), [Cell { row: 0, column: 0 }]);
    }

    #[test]
    fn an_explosion_crosses_a_corner() {
        assert_eq!(reach(&["rX......", "X*......"]).walled_in(), []);
    }

    #[test]
    fn the_way_in_goes_through_the_thinnest_wall() {
        let reach = reach(&["rrrrrrrr", "########", "XXXXX.XX"]);
        assert_eq!(reach.first_barrier(), Some(Cell { row: 1, column: 5 }));
    }
}
