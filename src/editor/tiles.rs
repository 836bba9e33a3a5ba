//! Changes to a level's grid: painting its cells, and its size.

use language::tr;
use physics::collision::Cell;
use rules::level::layout::{COLUMNS, MAX_ROWS};
use rules::level::{BrickKind, Bumper, DropKind, Grid, Level, Tile};

use super::bumpers::{self, Mirror};
use super::movers;

/// Classic bricks, to a depth that leaves the player time to react.
const BLANK_COLUMNS: usize = 14;
const BLANK_ROWS: usize = 16;

/// What painting does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Brick(BrickKind),
    Drop(DropKind),
    /// Takes the brick, and the drop in it.
    Nothing,
    NoDrop,
    /// Makes a mover of the cells, or makes them stand still again.
    Motion,
    NoMotion,
}

pub fn blank(author: String) -> Level {
    let tiles = Grid::from_fn(BLANK_COLUMNS, BLANK_ROWS, |_| Tile::default());
    Level::new(tr!("level-untitled"), author, tiles)
}

/// Painting below the last row adds rows, unless that would move the mirror.
pub fn paint(level: &mut Level, cell: Cell, ink: Ink, mirror: Mirror) {
    let adds = matches!(ink, Ink::Brick(_) | Ink::Drop(_));
    if cell.row >= level.tiles.rows() && adds && !mirror.top_bottom {
        resize(level, level.tiles.columns(), cell.row + 1);
    }
    if level.tiles.get(cell).is_none() {
        return;
    }
    for image in images(level, cell, mirror) {
        let tile = &mut level.tiles[image];
        match ink {
            Ink::Brick(kind) => tile.brick = Some(kind),
            Ink::Drop(kind) => tile.drop = Some(kind),
            Ink::Nothing => *tile = Tile::default(),
            Ink::NoDrop => tile.drop = None,
            Ink::NoMotion => level.movers.retain(|mover| !mover.holds(image)),
            Ink::Motion => {}
        }
    }
}

/// Paints the rectangle that has these two corners.
pub fn fill(level: &mut Level, [a, b]: [Cell; 2], ink: Ink, mirror: Mirror) {
    if ink == Ink::Motion {
        return movers::enclose(level, [a, b]);
    }
    for row in a.row.min(b.row)..=a.row.max(b.row) {
        for column in a.column.min(b.column)..=a.column.max(b.column) {
            paint(level, Cell { row, column }, ink, mirror);
        }
    }
}

/// `cell` and its reflections. Below the grid, a cell has none above it.
pub fn images(level: &Level, cell: Cell, mirror: Mirror) -> [Cell; 4] {
    let flip = |at: usize, count: usize| (count - 1).checked_sub(at).unwrap_or(at);
    let flipped = (flip(cell.column, level.tiles.columns()), flip(cell.row, level.tiles.rows()));
    mirror.images((cell.column, cell.row), flipped).map(|(column, row)| Cell { row, column })
}

/// Rows come and go at the bottom, and columns at both sides, so a picture stays in the middle.
pub fn resize(level: &mut Level, columns: usize, rows: usize) {
    let (columns, rows) =
        (columns.clamp(*COLUMNS.start(), *COLUMNS.end()), rows.clamp(1, MAX_ROWS));
    let old = &level.tiles;
    let shift = (columns as isize - old.columns() as isize) / 2;
    if columns != old.columns() {
        for bumper in &mut level.bumpers {
            *bumper = bumpers::allowed(Bumper { x: bumper.x + shift as f32, ..*bumper }, columns);
        }
    }
    level.tiles = Grid::from_fn(columns, rows, |cell| {
        let column = cell.column.checked_add_signed(-shift);
        column.and_then(|column| old.get(Cell { column, ..cell })).copied().unwrap_or_default()
    });
    movers::refit(level, shift);
}
