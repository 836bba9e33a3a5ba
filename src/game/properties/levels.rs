//! Random valid levels: sparse or packed, of any width, with bumpers anywhere they are allowed.

use crate::level::layout::{COLUMNS, MAX_ROWS};
use crate::level::{BUMPER_RADII, BrickKind, Bumper, DropKind, Grid, Level, Roster, Tile};
use crate::random::Random;

pub fn random(random: &mut Random) -> Level {
    let columns = random.pick(&Vec::from_iter(COLUMNS));
    let rows = random.pick(&[6, 12, 18, MAX_ROWS]);
    let density = random.pick(&[0.05, 0.2, 0.5, 0.9]);
    // A few kinds to a level, so that some levels are mostly steel, or mostly growing.
    let kinds = [(); 4].map(|()| random.pick(BrickKind::ALL));
    let kinds = [&kinds[..], &[BrickKind::Growing]].concat();
    let tiles = Grid::from_fn(columns, rows, |_| Tile {
        brick: random.chance(density).then(|| random.pick(&kinds)),
        drop: random.chance(0.2).then(|| random.pick(DropKind::ALL)),
    });
    let bumpers = (0..random.pick(&[0, 4, 16]))
        .map(|_| Bumper {
            x: random.within(0.0..columns as f32),
            y: random.within(0.0..MAX_ROWS as f32),
            radius: random.within(*BUMPER_RADII.start()..*BUMPER_RADII.end() / 2.0),
        })
        .filter(|bumper| bumper.fault(columns).is_none())
        .collect();
    let flock = Roster::of_each(random.pick(&[0, 1, 1, 2, 4]));
    Level { name: "Random".into(), author: String::new(), world: None, tiles, bumpers, flock }
}
