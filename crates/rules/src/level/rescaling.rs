//! The same picture in finer bricks.

use physics::collision::Cell;

use super::{Bumper, Grid, Level, Mover, Path, Scale, Tile};

impl Level {
    /// At the given `scale`, if that is a whole number of times its own. A drop stays one drop.
    pub fn enlarged(&self, scale: Scale) -> Self {
        let times = scale.number() / self.scale.number();
        if times * self.scale.number() != scale.number() || self.oncoming.is_some() {
            return self.clone();
        }
        let tiles = Grid::from_fn(
            self.tiles.columns() * times,
            self.tiles.rows() * times,
            |Cell { row, column }| {
                let tile = self.tiles[Cell { row: row / times, column: column / times }];
                Tile { drop: tile.drop.filter(|_| row % times == 0 && column % times == 0), ..tile }
            },
        );
        let factor = times as f32;
        let bumper = |&Bumper { x, y, radius }| Bumper {
            x: x * factor,
            y: y * factor,
            radius: radius * factor,
        };
        let mover = |&Mover { corner, columns, rows, path, seconds, start }| Mover {
            corner: Cell { row: corner.row * times, column: corner.column * times },
            columns: columns * times,
            rows: rows * times,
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
