//! The same picture in finer or coarser bricks.

use physics::collision::Cell;

use super::{Bumper, Grid, Level, Mover, Path, Scale, Tile};

impl Level {
    /// At the given `scale`, if that is a whole number of times its own.
    pub fn enlarged(&self, scale: Scale) -> Self {
        let is_exact = scale.number().is_multiple_of(self.scale.number());
        if is_exact && self.oncoming.is_none() { self.rescaled(scale) } else { self.clone() }
    }

    /// As near as it can be at any `scale`. A drop stays one drop. Unless it is `enlarged`, it may then be past a limit.
    pub fn rescaled(&self, scale: Scale) -> Self {
        let (new, old) = (scale.number(), self.scale.number());
        let (scaled, source) =
            (|count: usize| (count * new).div_ceil(old), |at: usize| at * old / new);
        let tiles =
            Grid::from_fn(scaled(self.tiles.columns()), scaled(self.tiles.rows()), |cell| {
                let from = Cell { row: source(cell.row), column: source(cell.column) };
                let is_first = cell == Cell { row: scaled(from.row), column: scaled(from.column) };
                Tile { drop: self.tiles[from].drop.filter(|_| is_first), ..self.tiles[from] }
            });
        let factor = new as f32 / old as f32;
        let bumper = |&Bumper { x, y, radius }| Bumper {
            x: x * factor,
            y: y * factor,
            radius: radius * factor,
        };
        let mover = |&Mover { corner, columns, rows, path, seconds, start }| Mover {
            corner: Cell { row: scaled(corner.row), column: scaled(corner.column) },
            columns: scaled(corner.column + columns) - scaled(corner.column),
            rows: scaled(corner.row + rows) - scaled(corner.row),
            path: match path {
                Path::Slide { across, down } => {
                    Path::Slide { across: across * factor, down: down * factor }
                }
                Path::Circle { radius } => Path::Circle { radius: radius * factor },
            },
            seconds,
            start,
        };
        let (bumpers, movers) =
            (self.bumpers.iter().map(bumper).collect(), self.movers.iter().map(mover).collect());
        Self { tiles, bumpers, movers, scale, ..self.clone() }
    }

    /// The rows that have anything to break, stretched over so many `columns` at a `scale`.
    pub fn stretched(&self, columns: usize, scale: Scale) -> Vec<Vec<Tile>> {
        let has_work =
            |row: &&[Tile]| row.iter().any(|tile| tile.brick.is_some_and(|it| it.is_required()));
        let lines = Vec::from_iter(self.tiles.lines().filter(has_work));
        let rows = (lines.len() * scale.number()).div_ceil(self.scale.number());
        let row = |row: usize| {
            let line = lines[row * lines.len() / rows];
            (0..columns)
                .map(|column| Tile { drop: None, ..line[column * line.len() / columns] })
                .collect()
        };
        (0..rows).map(row).collect()
    }
}
