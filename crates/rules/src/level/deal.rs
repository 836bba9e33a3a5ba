//! Deals a level new drops and new cages.

use physics::collision::Cell;
use physics::flock::Species;
use physics::random::Random;

use super::DropKind::{self, *};
use super::{BrickKind, Level};

/// One that is listed twice is twice as likely.
pub const GOOD_DROPS: &[DropKind] = &[
    Points1000,
    Points2000,
    Points5000,
    Wider,
    ExtraBall,
    Sticky,
    Floor,
    Gun,
    EnergyBall,
    ExplosiveBall,
    Slow,
    GoodMagnet,
    Egg,
    SecondWind,
    SecondWind,
    Stampede,
    Stampede,
];
const BAD_DROPS: &[DropKind] = &[Narrower, Narrower, WeakBall, Fast, Frozen, Chaos, Hoarse, Reset];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deal {
    pub good_drops: usize,
    pub bad_drops: usize,
    pub cages: usize,
}

impl Deal {
    /// All of the cages hold one `species`.
    pub fn apply(self, level: &mut Level, species: Species, random: &mut Random) {
        for (cell, tile) in level.tiles.clone().iter() {
            let brick = tile.brick.map(|kind| kind.captive().map_or(kind, |_| BrickKind::Yellow));
            level.tiles[cell] = super::Tile { brick, drop: None };
        }

        let required = level.bricks().filter(|(_, kind)| kind.is_required());
        let mut cells = Vec::from_iter(required.map(|(cell, _)| cell));
        random.shuffle(&mut cells);
        // A fuse with a cage in it might no longer reach what it was laid to reach.
        let sites =
            cells.iter().filter(|&&cell| level.tiles[cell].brick != Some(BrickKind::Explosive));
        // A cage is the same size at any scale, with a bird in each of its bricks.
        let (side, (columns, rows)) = (level.scale.number(), level.tiles.size());
        // The tail of an oncoming wall crumbles before it can be reached.
        let first_row = if level.oncoming.is_some() { rows / 5 } else { 0 };
        // In a level that has been enlarged, it takes the place of one whole brick, and so is in nothing's way.
        let is_aligned = |cell: &Cell| {
            level.oncoming.is_some()
                || (cell.row.is_multiple_of(side) && cell.column.is_multiple_of(side))
        };
        let fits = |cell: &&Cell| {
            is_aligned(cell)
                && (first_row..=rows - side.min(rows)).contains(&cell.row)
                && cell.column + side <= columns
        };
        for corner in Vec::from_iter(sites.rev().filter(fits).take(self.cages).copied()) {
            let cage = Some(BrickKind::cage_of(species));
            for (row, column) in
                (0..side.min(rows)).flat_map(|row| (0..side).map(move |column| (row, column)))
            {
                level.tiles[Cell { row: corner.row + row, column: corner.column + column }].brick =
                    cage;
            }
        }
        for (index, &cell) in cells.iter().take(self.good_drops + self.bad_drops).enumerate() {
            let drops = if index < self.good_drops { GOOD_DROPS } else { BAD_DROPS };
            level.tiles[cell].drop = Some(random.pick(drops));
        }
    }
}
