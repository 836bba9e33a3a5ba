//! Random valid levels: sparse or packed, of any width, with bumpers, movers and a boss anywhere.

use physics::collision::Cell;
use physics::random::Random;

use crate::level::generator::{Measure, stack};
use crate::level::layout::{COLUMNS, MAX_ROWS};
use crate::level::{
    BUMPER_RADII, BossKind, BrickKind, Bumper, DropKind, Goal, Grid, Level, Mover, Path, Roster,
    Scale, Tile,
};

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
        .filter(|bumper| bumper.fault(crate::level::layout::tiling(columns)).is_none())
        .collect();
    let flock = Roster::of_each(random.pick(&[0, 1, 1, 2, 4]));
    let boss = random.chance(0.2).then(|| random.pick(BossKind::ALL));
    let mut movers: Vec<Mover> = Vec::new();
    for _ in 0..random.pick(&[0, 0, 6, 12]) {
        let mover = mover(random, columns, rows);
        if mover.fault(crate::level::layout::tiling(columns), rows).is_none()
            && !movers.iter().any(|it| it.shares_cells_with(mover))
        {
            movers.push(mover);
        }
    }
    let goals = [Goal::Clear, Goal::Clear, Goal::Clear, Goal::Cages, Goal::Returns(3)];
    let goal = if boss.is_some() { Goal::Clear } else { random.pick(&goals) };
    let level =
        Level { bumpers, flock, boss, movers, ..Level::new("Random".into(), String::new(), tiles) };
    Some(Level { goal, ..level.clone() }).filter(Level::has_work).unwrap_or(level)
}

/// Half of them are oncoming walls.
pub fn at_scale(scale: Scale, source: &mut Random) -> Level {
    let level = random(source);
    if level.counts().required == 0 || source.chance(0.5) {
        return level.enlarged(scale);
    }
    let (columns, bricks) = (level.tiles.columns() * scale.number(), 400 * scale.area());
    let measure = Measure { scale, columns, bricks, seconds: source.within(10.0..60.0) };
    Level {
        goal: source.pick(&[Goal::Clear, Goal::Hold(20)]),
        ..stack(measure, [&level].into_iter()).unwrap()
    }
}

/// It may plough through anything, and need not be valid.
fn mover(random: &mut Random, columns: usize, rows: usize) -> Mover {
    let mut below = |limit: usize| random.within(0.0..limit as f32) as usize;
    let (corner, columns, rows) =
        (Cell { row: below(rows), column: below(columns) }, 1 + below(5), 1 + below(3));
    let paths = [
        Path::Slide { across: random.spread(4.0), down: random.spread(4.0) },
        Path::Circle { radius: random.spread(3.0) },
    ];
    Mover {
        corner,
        columns,
        rows,
        path: random.pick(&paths),
        seconds: random.within(2.0..6.0),
        start: random.within(0.0..1.0),
    }
}
