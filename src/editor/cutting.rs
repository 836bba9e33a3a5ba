//! A rectangle that has been cut from a level, with the bumpers and movers that were in it.

use physics::collision::Cell;
use rules::level::{BrickKind, Bumper, Grid, Level, MAX_MOVERS, Mover, Paint, Palette, Path, Tile};
use sfml::system::Vector2;
use strum::VariantArray;

use super::bumpers::{self, Mirror};
use super::viewport::Axis;
use super::{movers, tiles};

/// In columns and rows. A cutting that is larger than the grid starts outside it.
pub type Place = Vector2<isize>;

pub fn place_of(cell: Cell) -> Place {
    Place::new(cell.column as isize, cell.row as isize)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Whole,
    Cropped,
}

/// What it holds is measured from its own corner.
#[derive(Clone, Debug)]
pub struct Cutting {
    tiles: Grid<Tile>,
    bumpers: Vec<Bumper>,
    movers: Vec<Mover>,
    palette: Palette,
}

impl Cutting {
    /// Takes from `level` all from the `first` cell to the `last`, which are its top left and bottom right.
    pub fn take(level: &mut Level, first: Cell, last: Cell) -> Self {
        let (columns, rows) = (last.column + 1 - first.column, last.row + 1 - first.row);
        let tiles = Grid::from_fn(columns, rows, |Cell { row, column }| {
            let cell = Cell { row: first.row + row, column: first.column + column };
            if cell.row < level.tiles.rows() {
                std::mem::take(&mut level.tiles[cell])
            } else {
                Tile::default()
            }
        });
        let mut cutting =
            Self { tiles, bumpers: Vec::new(), movers: Vec::new(), palette: level.palette };
        level.bumpers.retain(|&bumper| {
            let moved @ Bumper { x, y, .. } = shifted(bumper, -place_of(first));
            let is_inside = (0.0..=columns as f32).contains(&x) && (0.0..=rows as f32).contains(&y);
            cutting.bumpers.extend(is_inside.then_some(moved));
            !is_inside
        });
        level.movers.retain(|&mover| {
            let is_inside = |it: &Mover| {
                it.corner.column + it.columns <= columns && it.corner.row + it.rows <= rows
            };
            let moved = movers::shifted(mover, -place_of(first)).filter(is_inside);
            cutting.movers.extend(moved);
            moved.is_none()
        });
        cutting
    }

    pub fn size(&self) -> Place {
        Place::new(self.tiles.columns() as isize, self.tiles.rows() as isize)
    }

    pub fn flip(&mut self, axis: Axis) {
        let (old, (columns, rows)) = (&self.tiles, self.tiles.size());
        let is_across = axis == Axis::Across;
        // Of the corner of something so many cells wide and high.
        let image = |Cell { row, column }, width: usize, height: usize| match axis {
            Axis::Across => Cell { row, column: columns - column - width },
            Axis::Down => Cell { row: rows - row - height, column },
        };
        self.tiles = Grid::from_fn(columns, rows, |cell| old[image(cell, 1, 1)]);
        for Bumper { x, y, .. } in &mut self.bumpers {
            if is_across { *x = columns as f32 - *x } else { *y = rows as f32 - *y }
        }
        for mover in &mut self.movers {
            mover.corner = image(mover.corner, mover.columns, mover.rows);
            match &mut mover.path {
                Path::Slide { across, .. } if is_across => *across = 0.0 - *across,
                Path::Slide { down, .. } => *down = 0.0 - *down,
                Path::Circle { radius } => *radius = -*radius,
            }
            if matches!(mover.path, Path::Circle { .. }) && !is_across {
                mover.start = (mover.start + 0.5).fract();
            }
        }
    }

    /// Its empty cells cover nothing. What does not fit at this `corner` is left out.
    pub fn lay(&self, level: &mut Level, corner: Place) -> Fit {
        let (kinds, mut fit) = (self.kinds_in(level), Fit::Whole);
        let pieces = |level: &Level| level.bumpers.len() + level.movers.len();
        let wanted = pieces(level) + self.bumpers.len() + self.movers.len();
        for (cell, &Tile { brick, drop }) in
            self.tiles.iter().filter(|(_, it)| **it != Tile::default())
        {
            let Place { x, y } = corner + place_of(cell);
            let cell = Cell { row: y as usize, column: x as usize };
            if x >= 0
                && y >= 0
                && cell.column < level.tiles.columns()
                && cell.row < level.tiling().rows
            {
                tiles::deepen(level, cell.row + 1);
                let brick =
                    brick.map(|it| it.spec().paint.map_or(it, |paint| kinds[paint as usize]));
                level.tiles[cell] = Tile { brick, drop };
            } else {
                fit = Fit::Cropped;
            }
        }
        for &bumper in &self.bumpers {
            bumpers::add(level, shifted(bumper, corner), Mirror::default());
        }
        for mover in self.movers.iter().filter_map(|&mover| movers::shifted(mover, corner)) {
            tiles::deepen(level, (mover.corner.row + mover.rows).min(level.tiling().rows));
            let is_free = !level.movers.iter().any(|other| other.shares_cells_with(mover));
            if is_free && level.movers.len() < MAX_MOVERS && movers::fits(level, mover) {
                level.movers.push(mover);
            }
        }
        if pieces(level) < wanted { Fit::Cropped } else { fit }
    }

    /// For each paint, the brick that has its colour in `level`. One that is missing there takes a
    /// paint that is not in use, or failing that the nearest.
    fn kinds_in(&self, level: &mut Level) -> Vec<BrickKind> {
        let mut kinds =
            Vec::from_iter(Paint::VARIANTS.iter().map(|&paint| BrickKind::painted(paint)));
        if self.palette == level.palette {
            return kinds;
        }
        let mut taken = paints_in(&level.tiles);
        for paint in paints_in(&self.tiles) {
            let colour = self.palette.colour(paint);
            let same =
                Paint::VARIANTS.iter().copied().find(|&it| level.palette.colour(it) == colour);
            let free =
                || [paint].iter().chain(Paint::VARIANTS).copied().find(|it| !taken.contains(it));
            let exact = same.or_else(free).inspect(|&it| level.palette.set(it, colour));
            taken.extend(exact);
            let chosen = exact.or_else(|| level.palette.nearest(colour, Paint::VARIANTS));
            kinds[paint as usize] = BrickKind::painted(chosen.unwrap_or(paint));
        }
        kinds
    }
}

fn paints_in(tiles: &Grid<Tile>) -> Vec<Paint> {
    let mut is_used = [false; Paint::VARIANTS.len()];
    tiles
        .values()
        .filter_map(|tile| tile.brick?.spec().paint)
        .for_each(|it| is_used[it as usize] = true);
    Paint::VARIANTS.iter().copied().filter(|&paint| is_used[paint as usize]).collect()
}

fn shifted(bumper: Bumper, by: Place) -> Bumper {
    Bumper { x: bumper.x + by.x as f32, y: bumper.y + by.y as f32, ..bumper }
}
