//! Whatever the editor can hold comes back the same from the file that it saves.

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

use super::{FORMAT_1, assert_survives_saving, levels_of, read_saved, seeded};
use crate::flock::Species;
use crate::level::layout::{COLUMNS, MAX_ROWS};
use crate::level::{
    BUMPER_RADII, BrickKind, Bumper, DropKind, Grid, Level, MAX_BUMPERS, MAX_NAME_CHARS,
    MAX_STARTING_BIRDS, Pack, Roster, Tile, World,
};

fn any_level() -> impl Strategy<Value = Level> {
    let name = || vec(any::<char>(), 0..=MAX_NAME_CHARS).prop_map(String::from_iter);
    let tile = (option::of(select(BrickKind::ALL)), option::of(select(DropKind::ALL)))
        .prop_map(|(brick, drop)| Tile { brick, drop });
    let tiles = (COLUMNS, 1..=MAX_ROWS, vec(tile, COLUMNS.end() * MAX_ROWS)).prop_map(
        |(columns, rows, mut tiles)| Grid::from_fn(columns, rows, |_| tiles.pop().unwrap()),
    );
    let flock = vec(select(&Species::ALL), 0..=MAX_STARTING_BIRDS).prop_map(Roster::from_iter);
    let bumper =
        (0.0..28_f32, 0.0..24_f32, BUMPER_RADII).prop_map(|(x, y, radius)| Bumper { x, y, radius });
    (name(), name(), option::of(select(&World::ALL)), tiles, vec(bumper, 0..=MAX_BUMPERS), flock)
        .prop_map(|(name, author, world, tiles, mut bumpers, flock)| {
            bumpers.retain(|bumper| bumper.fault(tiles.columns()).is_none());
            Level { name, author, world, tiles, bumpers, flock }
        })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_valid_level_survives_saving(level in any_level()) {
        assert_survives_saving(&level);
    }
}

#[test]
fn every_campaign_level_survives_saving() {
    Pack::campaign().entries.iter().for_each(|entry| assert_survives_saving(&entry.level));
}

#[test]
fn names_with_quotes_slashes_and_accents_survive_a_real_file() {
    for name in [
        "O'Neill's \"best\"",
        "'''\nbricks = '''",
        "\"\"\"",
        "../up\\and/over\\",
        "Crème brûlée 鳥 🐦",
        " # spaced\t\r\n",
        "Zo\u{fffd}",
        "",
    ] {
        let level =
            Level { name: name.into(), author: name.into(), ..Level::sketch(&["r......."]) };
        assert_eq!(levels_of(read_saved("copy.toml", level.to_toml())), [level]);
    }
}

#[test]
fn a_level_is_saved_as_a_person_would_type_it() {
    let (_comment, typed) = FORMAT_1.split_once('\n').unwrap();
    let typed = typed.replace(r#""Café \"Sampler\" 1/2""#, r#"'Café "Sampler" 1/2'"#);
    assert_eq!(levels_of(read_saved("a.toml", FORMAT_1))[0].to_toml(), typed);
}
