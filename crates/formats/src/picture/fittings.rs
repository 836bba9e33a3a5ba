//! What makes a wall of colours a level: cages, drops and a flock.

use physics::collision::Cell;
use physics::flock::Species;
use physics::geometry::{Bounds, Vec2, vec2};
use physics::random::{Random, Seed};
use rules::level::DropKind::{self, *};
use rules::level::{BrickKind, Level, Roster};

/// There is a bird for so many bricks, counting those in cages, and a drop for so many bricks of the first scale.
const BRICKS_PER_BIRD: usize = 25;
const BRICKS_PER_DROP: usize = 4;
const FEWEST_BIRDS: usize = 6;
/// They come in turn. With the birds away an egg is a gun, which keeps a large wall from being a long one.
const DROPS: [DropKind; 12] =
    [Egg, Egg, Wider, Egg, Egg, Egg, Egg, Egg, Egg, Egg, Egg, ExplosiveBall];
/// Where a cage would best hang, as shares of the way across the picture and down it.
const CAGES: [(Vec2, Species); 3] = [
    (vec2(0.0, 0.4), Species::Parrot),
    (vec2(1.0, 0.4), Species::Owl),
    (vec2(0.5, 1.0), Species::Penguin),
];

/// The same picture always gives the same level.
pub fn furnish(level: &mut Level) {
    let mut cells = Vec::from_iter(level.bricks().map(|(cell, _)| cell));
    let birds = (cells.len() / BRICKS_PER_BIRD)
        .saturating_sub(CAGES.len() * level.scale.area())
        .clamp(FEWEST_BIRDS, level.scale.most_birds());
    level.flock = Roster::from_iter(Species::ALL.into_iter().cycle().take(birds));
    let places = || cells.iter().map(|&cell| level.tiling().bounds_of(cell).centre());
    let corners =
        [f32::min, f32::max].map(|end| places().reduce(|a, b| vec2(end(a.x, b.x), end(a.y, b.y))));
    if let [Some(first), Some(last)] = corners {
        for (share, species) in CAGES {
            hang_cage(level, first + (last - first).cwise_mul(share), species);
        }
    }
    Random::new(Seed(1)).shuffle(&mut cells);
    cells.truncate(cells.len() / (BRICKS_PER_DROP * level.scale.area()));
    for (cell, kind) in cells.into_iter().zip(DROPS.into_iter().cycle()) {
        level.tiles[cell].drop = Some(kind);
    }
}

/// In the nearest open place, so that it hides nothing of the picture. It is the same size at any scale.
fn hang_cage(level: &mut Level, place: Vec2, species: Species) {
    let (side, tiling) = (level.scale.number(), level.tiling());
    let block = |corner: Cell| {
        (0..side * side)
            .map(move |at| Cell { row: corner.row + at / side, column: corner.column + at % side })
    };
    let is_open = |cell| level.tiles.get(cell).is_some_and(|tile| tile.brick.is_none());
    let corners =
        level.tiles.iter().map(|(cell, _)| cell).filter(|&corner| block(corner).all(is_open));
    let distance = |corner: &Cell| {
        let middle =
            tiling.bounds_of(*corner).centre() + tiling.cell_size * ((side - 1) as f32 / 2.0);
        (middle - place).length_sq()
    };
    for cell in
        corners.min_by(|a, b| distance(a).total_cmp(&distance(b))).into_iter().flat_map(block)
    {
        level.tiles[cell].brick = Some(BrickKind::cage_of(species));
    }
}
