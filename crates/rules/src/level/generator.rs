//! Makes up levels. Each is an outline, filled with bands of colour, and mirrored left to right.

use physics::collision::Cell;
use physics::geometry::{Vec2, Vector, vec2};
use physics::random::Random;
use strum::VariantArray;

use super::brick::BrickKind::{self, Blue, Green, Orange, Purple, Red, White, Yellow};
use super::{Bumper, Grid, Level, Mover, Path, Tile, World};

pub const AUTHOR: &str = "the wind";
/// Empty rows above the wall, where a ball that breaks through can rattle about.
const HEADROOM: usize = 2;
/// Rows below the wall, for what guards it. The first two stay empty.
const FORECOURT: usize = 4;
const BRICKS: std::ops::RangeInclusive<usize> = 130..=300;
/// The side of a random patch, in cells.
const PATCH: usize = 2;

#[derive(Clone, Copy, Debug, VariantArray)]
enum Outline {
    Diamond,
    Rings,
    Arches,
    Skein,
    Waves,
    Towers,
    Lattice,
    Hourglass,
    Wings,
    Patches,
}

/// Which way the bands of colour run.
#[derive(Clone, Copy, Debug, VariantArray)]
enum Banding {
    Rows,
    Columns,
    Rings,
    Diamonds,
    Chevrons,
}

/// What is set among the colours.
#[derive(Clone, Copy, Debug, VariantArray)]
enum Seam {
    Fuse,
    Mines,
    Healing,
    Sprouts,
    Scattered,
}

/// What stands before the wall.
#[derive(Clone, Copy, Debug, VariantArray)]
enum Guard {
    Nothing,
    Ledges,
    Bumpers,
    Shield,
    Carousel,
}

/// A level that `check` has nothing to say against. It has no drops or cages: see [`super::deal`].
pub fn generate(world: World, random: &mut Random) -> Level {
    loop {
        let level = Pattern::draw(world, random).level(random);
        if BRICKS.contains(&level.counts().required) && level.warnings().is_empty() {
            return level;
        }
    }
}

struct Pattern {
    world: World,
    columns: usize,
    /// Of the wall alone.
    rows: usize,
    outline: Outline,
    /// How many times the outline repeats, from the middle to a side.
    repeats: f32,
    is_upside_down: bool,
    /// Whether each patch is filled, for `Outline::Patches`.
    patches: Grid<bool>,
    banding: Banding,
    /// In cells.
    band_width: f32,
    colours: [BrickKind; 4],
    seam: Seam,
}

impl Pattern {
    fn draw(world: World, random: &mut Random) -> Self {
        let (columns, rows) =
            (random.pick(&[19, 21, 22, 23, 24, 25, 27]), random.pick(&[11, 12, 13, 14]));
        let mut colours = colours_of(world);
        random.shuffle(&mut colours);
        Self {
            world,
            columns,
            rows,
            outline: random.pick(Outline::VARIANTS),
            repeats: random.pick(&[1.0, 1.5, 2.0, 2.5]),
            is_upside_down: random.chance(0.4),
            patches: Grid::from_fn(columns, rows, |_| random.chance(0.66)),
            banding: random.pick(Banding::VARIANTS),
            band_width: random.pick(&[1.0, 2.0, 2.0, 3.0]),
            colours,
            seam: random.pick(Seam::VARIANTS),
        }
    }

    fn level(&self, random: &mut Random) -> Level {
        let tiles = Grid::from_fn(
            self.columns,
            HEADROOM + self.rows + FORECOURT,
            |Cell { row, column }| {
                let row = row.checked_sub(HEADROOM).filter(|&row| row < self.rows);
                // Counted outwards from the middle, which is all that the mirroring takes.
                let column = (2 * column + 1).abs_diff(self.columns) / 2;
                Tile { brick: row.and_then(|row| self.brick(Cell { row, column })), drop: None }
            },
        );
        let name = format!("{} {}", random.pick(&moods_of(self.world)), self.outline.noun());
        let mut level = Level { world: Some(self.world), ..Level::new(name, AUTHOR.into(), tiles) };
        random.pick(Guard::VARIANTS).post(&mut level, random);
        level
    }

    fn brick(&self, cell: Cell) -> Option<BrickKind> {
        let from_middle = vec2(cell.column as f32, cell.row as f32 - (self.rows - 1) as f32 / 2.0);
        let place = from_middle.cwise_div(vec2(self.columns as f32, self.rows as f32) / 2.0);
        let place = if self.is_upside_down { vec2(place.x, -place.y) } else { place };
        let band = (self.banding.depth(from_middle) / self.band_width + 64.0) as usize;
        let colour = self.colours[band % self.colours.len()];
        self.covers(cell, place).then(|| self.seam.brick(cell, self.rows).unwrap_or(colour))
    }

    /// `place` runs from 0 in the middle to 1 at a side, and from -1 at the top to 1.
    fn covers(&self, cell: Cell, place: Vec2) -> bool {
        let Vec2 { x, y } = place;
        let wave = zigzag(x * self.repeats);
        match self.outline {
            Outline::Diamond => (0.12 * self.repeats..1.25).contains(&(x + y.abs())),
            Outline::Rings => place.length() < 1.1 && zigzag(place.length() * self.repeats) > 0.3,
            Outline::Arches => y < 0.1 || vec2(wave * 1.3, y - 1.0).length() > 0.85,
            Outline::Skein => zigzag((y - x * 1.2) * self.repeats / 2.0) > 0.35,
            Outline::Waves => (y + 0.7 * (wave - 0.5)).abs() < 0.66,
            Outline::Towers => y > 0.45 || (wave < 0.62 && y > x - 1.05),
            Outline::Lattice => wave + zigzag(y * self.repeats / 2.0) < 1.25,
            Outline::Hourglass => x < 0.25 + y.abs(),
            Outline::Wings => (y + 1.1 * x - 0.45).abs() < 0.8 - 0.25 * x * wave,
            Outline::Patches => {
                self.patches[Cell { row: cell.row / PATCH, column: cell.column / PATCH }]
            }
        }
    }
}

/// From 0 up to 1 and back, once for each whole number.
fn zigzag(turns: f32) -> f32 {
    1.0 - (2.0 * turns.rem_euclid(1.0) - 1.0).abs()
}

impl Outline {
    fn noun(self) -> &'static str {
        match self {
            Self::Diamond => "Kite",
            Self::Rings => "Halo",
            Self::Arches => "Viaduct",
            Self::Skein => "Skein",
            Self::Waves => "Swell",
            Self::Towers => "Towers",
            Self::Lattice => "Trellis",
            Self::Hourglass => "Narrows",
            Self::Wings => "Wings",
            Self::Patches => "Patchwork",
        }
    }
}

impl Banding {
    /// In cells, across the bands.
    fn depth(self, from_middle: Vec2) -> f32 {
        let Vec2 { x, y } = from_middle;
        match self {
            Self::Rows => y,
            Self::Columns => x,
            Self::Rings => from_middle.length(),
            Self::Diamonds => x + y.abs(),
            Self::Chevrons => y - x,
        }
    }
}

impl Seam {
    fn brick(self, Cell { row, column }: Cell, rows: usize) -> Option<BrickKind> {
        let (kind, is_here) = match self {
            Self::Fuse => (BrickKind::Explosive, row == column + 2 && column < 5),
            Self::Mines => (BrickKind::Explosive, row % 6 == 3 && column % 6 == 3),
            Self::Healing => (BrickKind::Healing2, row == rows / 2 && column % 3 == 1),
            Self::Sprouts => (BrickKind::Growing, row == rows / 3 && column % 5 == 2),
            Self::Scattered => (BrickKind::Tough3, (row + 2 * column) % 9 == 4),
        };
        is_here.then_some(kind)
    }
}

impl Guard {
    fn post(self, level: &mut Level, random: &mut Random) {
        const LAP_SECONDS: f32 = 12.0;
        let (columns, row) = (level.tiles.columns(), level.tiles.rows() - 2);
        // A group in the middle is as odd or even as the grid.
        let (width, inset) = (4 + columns % 2, random.pick(&[2, 3, 4]));
        let corner = Cell { row, column: (columns - width) / 2 };
        let mut lay = |first: usize, count: usize, kind: BrickKind| {
            for column in (first..first + count).flat_map(|it| [it, columns - 1 - it]) {
                level.tiles[Cell { row, column }].brick = Some(kind);
            }
        };
        let moving = |path, start| Mover {
            corner,
            columns: width,
            rows: 1,
            path,
            seconds: LAP_SECONDS,
            start,
        };
        match self {
            Self::Nothing => {}
            Self::Ledges => lay(inset, 2, BrickKind::Steel),
            Self::Bumpers => {
                let places = [inset + 2, columns - inset - 2];
                level.bumpers.extend(places.map(|x| Bumper {
                    x: x as f32,
                    y: row as f32,
                    radius: 0.8,
                }));
            }
            Self::Shield => {
                lay(corner.column, width, BrickKind::Tough4);
                level.movers.push(moving(
                    Path::Slide { across: (columns - width - inset) as f32, down: 0.0 },
                    0.25,
                ));
            }
            Self::Carousel => {
                lay(corner.column, width, BrickKind::Tough2);
                level.movers.push(moving(Path::Circle { radius: 1.0 }, 0.0));
            }
        }
    }
}

fn colours_of(world: World) -> [BrickKind; 4] {
    match world {
        World::Meadow => [Green, Yellow, White, Red],
        World::Harbour => [Blue, White, Green, Orange],
        World::Canyon => [Red, Orange, Yellow, Purple],
        World::Glacier => [White, Blue, Purple, Green],
        World::Starlight => [Purple, Blue, Yellow, Red],
    }
}

fn moods_of(world: World) -> [&'static str; 4] {
    match world {
        World::Meadow => ["Clover", "Dewy", "Harvest", "Bramble"],
        World::Harbour => ["Salt", "Foggy", "Tidal", "Gull's"],
        World::Canyon => ["Dusty", "Copper", "Noon", "Sunset"],
        World::Glacier => ["Frozen", "Polar", "Sleet", "Silver"],
        World::Starlight => ["Midnight", "Moonlit", "Comet", "Starry"],
    }
}
