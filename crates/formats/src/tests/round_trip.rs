//! Whatever the editor can hold comes back the same from the file that it saves.

use physics::flock::Species;
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;
use rules::level::layout::{COLUMNS, MAX_ROWS};
use rules::level::{
    BUMPER_RADII, BrickKind, Bumper, DropKind, Grid, Level, MAX_BUMPERS, MAX_NAME_CHARS, Roster,
    Tile, World,
};

use super::{FORMAT_1, assert_survives_saving, levels_of, read_saved, seeded};

fn any_level() -> impl Strategy<Value = Level> {
    let name = || vec(any::<char>(), 0..=MAX_NAME_CHARS).prop_map(String::from_iter);
    let tile = (option::of(select(BrickKind::ALL)), option::of(select(DropKind::ALL)))
        .prop_map(|(brick, drop)| Tile { brick, drop });
    let tiles = (COLUMNS, 1..=MAX_ROWS, vec(tile, COLUMNS.end() * MAX_ROWS)).prop_map(
        |(columns, rows, mut tiles)| Grid::from_fn(columns, rows, |_| tiles.pop().unwrap()),
    );
    let flock = vec(select(&Species::ALL), 0..=rules::level::Scale::One.most_birds())
        .prop_map(Roster::from_iter);
    let bumper =
        (0.0..28_f32, 0.0..24_f32, BUMPER_RADII).prop_map(|(x, y, radius)| Bumper { x, y, radius });
    (name(), name(), option::of(select(&World::ALL)), tiles, vec(bumper, 0..=MAX_BUMPERS), flock)
        .prop_map(|(name, author, world, tiles, mut bumpers, flock)| {
            bumpers.retain(|bumper| {
                bumper.fault(rules::level::layout::tiling(tiles.columns())).is_none()
            });
            Level { world, bumpers, flock, ..Level::new(name, author, tiles) }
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
    crate::campaign().entries.iter().for_each(|entry| assert_survives_saving(&entry.level));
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
        assert_eq!(levels_of(read_saved("copy.toml", crate::to_toml(&level))), [level]);
    }
}

#[test]
fn a_level_is_saved_as_a_person_would_type_it() {
    let (_comment, typed) = FORMAT_1.split_once('\n').unwrap();
    let typed = typed.replace(r#""Café \"Sampler\" 1/2""#, r#"'Café "Sampler" 1/2'"#);
    assert_eq!(
        crate::to_toml(&levels_of(read_saved("a.toml", FORMAT_1))[0]),
        typed.replace("format = 1", "format = 3")
    );
}

const MOVING: &str = include_str!("../../../../tests/fixtures/levels/format-2.toml");

#[test]
fn the_sample_of_format_2_is_read_whole_and_written_back_the_same() {
    let level = levels_of(read_saved("a.toml", MOVING)).remove(0);
    assert_eq!((level.flock.total(), level.counts().cages, level.pace), (4, 2, 110));
    assert_eq!((level.boss, level.movers.len()), (Some(rules::level::BossKind::Fox), 2));
    assert_eq!(crate::to_toml(&level), MOVING.replace("format = 2", "format = 3"));
    let shouted = format!(
        "\u{feff}{}",
        MOVING.to_uppercase().replace('\n', " \r\n\r\n").replace("\r\n\r\n", "\r\n")
    );
    assert_eq!(levels_of(read_saved("b.toml", shouted))[0].movers, level.movers);
}

#[test]
fn a_wrong_mover_boss_or_pace_is_named_with_its_line() {
    for (right, wrong, line, cause) in [
        ("\"fox\"", "\"wolf\"", 4, "unknown boss `wolf`"),
        ("110", "1e9", 5, "from 70 to 150"),
        ("x = 0", "x = 0.5", 39, "whole numbers"),
        ("x = 0", "x = 1e30", 39, "must cover cells"),
        ("down = 0.0", "circle = 1", 39, "or else `circle`"),
        ("y = 13", "y = 11", 48, "shares a cell"),
    ] {
        let problem =
            crate::from_toml(&MOVING.replace(right, wrong), "a.toml".as_ref()).unwrap_err();
        assert!(
            problem.line == Some(line) && problem.cause.to_string().contains(cause),
            "{problem}"
        );
    }
}

const ONCOMING: &str = include_str!("../../../../tests/fixtures/levels/format-3.toml");

#[test]
fn the_sample_of_format_3_is_read_whole_and_written_back_the_same() {
    let level = levels_of(read_saved("a.toml", ONCOMING.replace('\n', " \r\n"))).remove(0);
    assert_eq!(
        (
            level.scale.number(),
            level.oncoming.is_some(),
            level.tiles.columns(),
            level.flock.total()
        ),
        (3, true, 84, 300)
    );
    assert_eq!(crate::to_toml(&level), ONCOMING);
}

#[test]
fn a_wrong_scale_or_wall_is_named() {
    for (right, wrong, cause) in [
        ("scale = 3", "scale = 2.5", "from 1 to 4"),
        ("scale = 3", "scale = 2", "56"),
        ("oncoming = ", "oncoming = -", "from 1 to 60"),
        ("oncoming = ", "boss = 'fox'\noncoming = ", "no boss"),
        ("oncoming = ", "# ", "72"),
    ] {
        let problem =
            crate::from_toml(&ONCOMING.replace(right, wrong), "a.toml".as_ref()).unwrap_err();
        assert!(problem.line.is_some() && problem.cause.to_string().contains(cause), "{problem}");
    }
}
