//! The built-in arenas, and the campaign folded into arenas.

use physics::collision::Cell;
use physics::geometry::Vector;
use rules::level::Level;
use rules::level::layout::FIELD;

fn is_fair(level: &Level) -> bool {
    let (columns, tiling) = (level.tiles.columns(), level.tiling());
    let rows = 28 * level.scale.number();
    let has_twin = |(cell, tile): (Cell, _)| {
        let twin =
            level.tiles.get(Cell { row: rows - 1 - cell.row, column: columns - 1 - cell.column });
        twin.copied().unwrap_or_default() == tile
    };
    let places = |share: f32| {
        let movers = level.movers.iter().map(move |it| {
            physics::geometry::Bounds::centre(it.area(tiling)) + it.offset(tiling, share)
        });
        movers.chain(level.bumper_circles().map(|circle| circle.centre))
    };
    let stay_opposite = |share| {
        places(share).all(|one| places(share).any(|other| (one + other - FIELD).length() < 0.01))
    };
    level.tiles.iter().map(|(cell, &tile)| (cell, tile)).all(has_twin)
        && [0.0, 0.2, 0.7].into_iter().all(stay_opposite)
}

#[test]
fn ten_arenas_are_played_as_drawn_and_look_the_same_from_both_ends() {
    let arenas = crate::arenas().entries;
    assert_eq!(arenas.len(), 10);
    for level in arenas.iter().map(|entry| &entry.level) {
        assert!(
            level.as_arena() == *level && is_fair(level) && level.warnings().is_empty(),
            "{}",
            level.name
        );
    }
}

#[test]
fn any_other_level_is_folded_into_a_fair_arena() {
    for arena in crate::campaign().entries.iter().map(|entry| entry.level.as_arena()) {
        assert!(
            arena.as_arena() == arena && is_fair(&arena) && arena.counts().required > 0,
            "{}",
            arena.name
        );
    }
}
