//! Makes up oncoming walls: panels of ornament and of pictures by turns, with open lanes and fuses.

mod ornaments;
mod pictures;

use physics::geometry::{Vec2, vec2};
use physics::random::Random;

use self::ornaments::{Ornament, zigzag};
use super::layout::{FIELD, WALL_START};
use super::{BrickKind, Grid, Level, MAX_WALL_ROWS, Scale, Tile, WALL_SPEEDS, World};

pub const AUTHOR: &str = "the wind";
/// In units, as are the next four.
const ORNAMENT_HEIGHT: f32 = 182.0;
const PICTURE_SIDE: f32 = 338.0;
/// Between a picture and the ornament on each side of it.
const LANE: f32 = 50.0;
const FUSE_LENGTH: f32 = 300.0;
/// How far into the field a wall's tail has come when its time is up.
const TAIL_DEPTH: f32 = 60.0;

type Rows = Vec<Vec<Tile>>;

/// How much wall there is to be.
#[derive(Clone, Copy, Debug)]
pub struct Measure {
    pub scale: Scale,
    pub columns: usize,
    /// To break, and the seconds over which they come.
    pub bricks: usize,
    pub seconds: f32,
}

/// It has no drops or cages: see [`super::deal`].
pub fn generate(measure: Measure, world: World, random: &mut Random) -> Level {
    let mut all = pictures::of(world).to_vec();
    random.shuffle(&mut all);
    let name = format!("{} {}", random.pick(&moods_of(world)), all[0].name);
    // A short wall has room for one panel and a little more, so it leads with its picture.
    let first = usize::from(measure.scale == Scale::One);
    let panels = (first..).map(|number| {
        let ornament = Ornament::draw(world, random);
        let bands = 1.0 + 0.6 * measure.scale.number() as f32;
        if number % 2 == 0 {
            let panel = measure.lay(ORNAMENT_HEIGHT, |at| {
                ornament.brick_at(at.cwise_div(vec2(FIELD.x, ORNAMENT_HEIGHT) / 2.0), bands)
            });
            return measure.fused(panel, random);
        }
        let (picture, half) = (all[number / 2 % all.len()], PICTURE_SIDE / 2.0);
        let height = if measure.scale == Scale::One { PICTURE_SIDE * 0.7 } else { PICTURE_SIDE };
        let margin = FIELD.x / 2.0 - half - LANE;
        let panel = measure.lay(height, |at| match at.x.abs() - half - LANE {
            beyond if beyond > 0.0 => {
                ornament.brick_at(vec2(at.y / height, 2.0 * beyond / margin - 1.0), bands)
            }
            _ => picture.brick_at(at.cwise_div(vec2(half, height / 2.0))),
        });
        if measure.scale == Scale::One { measure.fused(panel, random) } else { panel }
    });
    Level { name, author: AUTHOR.into(), world: Some(world), ..measure.stack(panels) }
}

/// A wall of a pack's `levels`, of which the first comes first and names it. Each must have a brick to break.
pub fn stack<'a>(
    measure: Measure,
    levels: impl Iterator<Item = &'a Level> + Clone,
) -> Option<Level> {
    let Level { name, author, .. } = levels.clone().next()?;
    let panels = levels.cycle().map(|level| level.stretched(measure.columns, measure.scale));
    let wall = measure.stack(panels.take(MAX_WALL_ROWS));
    Some(Level { name: name.clone(), author: author.clone(), ..wall })
}

impl Measure {
    /// A panel of this `height`. `brick_at` is given places in units from its middle.
    fn lay(self, height: f32, brick_at: impl Fn(Vec2) -> Option<BrickKind>) -> Rows {
        let cell = vec2(FIELD.x / self.columns as f32, self.scale.row_height());
        let rows = (height / cell.y) as usize;
        let middle = vec2(self.columns as f32 - 1.0, rows as f32 - 1.0) / 2.0;
        let tile = |column, row| Tile {
            brick: brick_at((vec2(column as f32, row as f32) - middle).cwise_mul(cell)),
            drop: None,
        };
        (0..rows).map(|row| (0..self.columns).map(|column| tile(column, row)).collect()).collect()
    }

    /// Runs a fuse through the panel, on one side.
    fn fused(self, mut panel: Rows, random: &mut Random) -> Rows {
        let (length, rows) = ((FUSE_LENGTH / FIELD.x * self.columns as f32) as usize, panel.len());
        let start = random.pick(&[0, self.columns - length]);
        for step in 0..length {
            let rise = zigzag(0.5 + step as f32 / length as f32) * rows as f32 * 0.3;
            panel[rows * 3 / 4 - rise as usize][start + step].brick = Some(BrickKind::Explosive);
        }
        panel
    }

    /// The first panel is the lowest. The last is cut short where there are bricks enough.
    fn stack(self, panels: impl Iterator<Item = Rows>) -> Level {
        let gap = vec![vec![Tile::default(); self.columns]; self.scale.number() / 2];
        let upwards = panels.flat_map(|panel| panel.into_iter().rev().chain(gap.clone()));
        let (mut rows, mut bricks) = (Vec::new(), 0);
        for row in upwards.take(MAX_WALL_ROWS) {
            bricks += row
                .iter()
                .filter_map(|tile| tile.brick)
                .filter(|it| it.is_required())
                .map(BrickKind::hits)
                .sum::<usize>();
            rows.push(row);
            if bricks >= self.bricks {
                break;
            }
        }
        let tiles = Grid::from_fn(self.columns, rows.len(), |cell| {
            rows[rows.len() - 1 - cell.row][cell.column]
        });
        let way = rows.len() as f32 * self.scale.row_height() - WALL_START + TAIL_DEPTH;
        let speed =
            ((way / self.seconds).round() as u8).clamp(*WALL_SPEEDS.start(), *WALL_SPEEDS.end());
        Level {
            scale: self.scale,
            oncoming: Some(speed),
            ..Level::new(String::new(), String::new(), tiles)
        }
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
