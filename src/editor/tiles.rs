//! Changes to a level's grid: painting its cells, and its size.

use language::tr;
use physics::collision::Cell;
use rules::level::layout::COLUMNS;
use rules::level::{BrickKind, Bumper, DropKind, Grid, Level, Scale, Tile};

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

/// A brick that has a colour of the level's own is no longer what its name says.
pub fn name_in(level: &Level, kind: BrickKind) -> String {
    let own = kind.spec().paint.and_then(|paint| level.palette.own(paint));
    own.map_or_else(|| kind.name().translated(), |colour| colour.to_string())
}

/// Painting below the last row adds rows, unless that would move the mirror.
pub fn paint(level: &mut Level, cell: Cell, ink: Ink, mirror: Mirror) {
    let adds = matches!(ink, Ink::Brick(_) | Ink::Drop(_));
    if adds && !mirror.top_bottom {
        deepen(level, cell.row + 1);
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

/// Adds rows at the bottom, until there are this many.
pub fn deepen(level: &mut Level, rows: usize) {
    if rows > level.tiles.rows() {
        reframe(level, level.tiles.columns(), rows, 0);
    }
}

/// Columns come and go at both sides, so a picture stays in the middle. Rows do at the bottom,
/// or at the top of an oncoming wall, since that is its tail.
pub fn resize(level: &mut Level, columns: usize, rows: usize) {
    let columns = columns.clamp(*COLUMNS.start(), level.scale.most_columns());
    let rows = rows.clamp(1, level.most_rows());
    let lowering = level.oncoming.map_or(0, |_| rows as isize - level.tiles.rows() as isize);
    reframe(level, columns, rows, lowering);
}

/// It keeps its picture, and its flock grows or shrinks with its bricks.
pub fn rescale(level: &mut Level, scale: Scale) {
    let birds =
        (level.flock.total() * scale.brood() as usize).div_ceil(level.scale.brood() as usize);
    *level = Level {
        flock: level.flock.resized(birds.min(scale.most_birds())),
        ..level.rescaled(scale)
    };
    resize(level, level.tiles.columns(), level.tiles.rows());
}

/// The picture goes down by `lowering` rows.
pub fn reframe(level: &mut Level, columns: usize, rows: usize, lowering: isize) {
    let old = &level.tiles;
    let shift = (columns as isize - old.columns() as isize) / 2;
    level.tiles = Grid::from_fn(columns, rows, |Cell { row, column }| {
        let from = row.checked_add_signed(-lowering).zip(column.checked_add_signed(-shift));
        from.and_then(|(row, column)| old.get(Cell { row, column })).copied().unwrap_or_default()
    });
    let tiling = level.tiling();
    for bumper in level.bumpers.iter_mut().filter(|it| shift != 0 || it.fault(tiling).is_some()) {
        *bumper = bumpers::allowed(Bumper { x: bumper.x + shift as f32, ..*bumper }, tiling);
    }
    movers::refit(level, shift);
}
