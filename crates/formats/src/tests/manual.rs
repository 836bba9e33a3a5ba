//! Keeps `docs/levels.md` in step with the catalogues, the limits and the reader.

use std::path::Path;

use rules::level::layout::{COLUMNS, MAX_ROWS};
use rules::level::{
    Action, BUMPER_RADII, BrickKind, DropKind, HOLD_SECONDS, LAP_SECONDS, MAX_BUMPERS, MAX_LEVELS,
    MAX_MOVERS, MAX_NAME_CHARS, MAX_WALL_ROWS, PACES, RETURNS, Scale,
};

use crate::limits::{
    MAX_INFLATED_KIB, MAX_LEVEL_KIB, MAX_MEGAPIXELS, MAX_PICTURE_KIB, MAX_SET_KIB, MAX_ZIP_FILES,
    MAX_ZIP_KIB,
};

const MANUAL: &str = include_str!("../../../../docs/levels.md");

/// Checks the rows of the first table under `heading`. A failure prints what they should be.
#[track_caller]
fn assert_table(heading: &str, rows: impl IntoIterator<Item = String>) {
    let is_row = |line: &&str| line.starts_with('|');
    let section = MANUAL.lines().skip_while(|&line| line != heading);
    let found = Vec::from_iter(section.skip_while(|line| !is_row(line)).take_while(is_row).skip(2));
    let expected = Vec::from_iter(rows);
    assert!(found == expected, "the rows under {heading} should be:\n{}", expected.join("\n"));
}

#[test]
fn the_table_of_bricks_is_the_catalogue() {
    let row = |kind: &BrickKind| {
        let brick = kind.spec();
        let theirs = Vec::from_iter(brick.lbreakout.chars().map(|symbol| format!("`{symbol}`")));
        let (symbol, theirs) = (brick.symbol, theirs.join(" "));
        format!(
            "| `{symbol}` | {} | {} | {} | {theirs} |",
            kind.name(),
            brick.family.help(),
            brick.points
        )
    };
    assert_table("## Bricks", BrickKind::ALL.iter().map(row));
}

#[test]
fn the_table_of_drops_is_the_catalogue() {
    let row = |kind: &DropKind| {
        let drop = kind.spec();
        let seconds = match drop.action {
            Action::Start(effect) => effect.spec().seconds.to_string(),
            _ => String::new(),
        };
        let theirs = String::from_iter(drop.lbreakout.chars().map(|symbol| format!("`{symbol}`")));
        format!(
            "| `{}` | {} | {:?} | {} | {seconds} | {} |",
            drop.symbol,
            kind.name(),
            drop.nature,
            kind.help(),
            theirs
        )
    };
    assert_table("## Drops", DropKind::ALL.iter().map(row));
}

#[test]
fn the_stated_limits_are_the_real_ones() {
    let rows = [
        format!("| Columns | {} to {}, times the scale |", COLUMNS.start(), COLUMNS.end()),
        format!("| Rows | {MAX_ROWS}, times the scale; {MAX_WALL_ROWS} in an oncoming wall |"),
        format!("| Bumpers in a level | {MAX_BUMPERS} |"),
        format!("| A bumper's radius | {} to {} rows |", BUMPER_RADII.start(), BUMPER_RADII.end()),
        format!("| Movers in a level | {MAX_MOVERS} |"),
        format!("| A mover's lap | {} to {} seconds |", LAP_SECONDS.start(), LAP_SECONDS.end()),
        format!("| Pace | {} to {} percent |", PACES.start(), PACES.end()),
        format!(
            "| Birds in a starting flock, by scale | {} |",
            Scale::ALL.map(|it| it.most_birds().to_string()).join(", ")
        ),
        format!("| A name, an author or a hint | {MAX_NAME_CHARS} characters |"),
        format!(
            "| A goal | {} to {} returns, or {} to {} seconds |",
            RETURNS.start(),
            RETURNS.end(),
            HOLD_SECONDS.start(),
            HOLD_SECONDS.end()
        ),
        format!("| A level file | {MAX_LEVEL_KIB} KiB |"),
        format!("| A picture | {MAX_PICTURE_KIB} KiB, and {MAX_MEGAPIXELS} megapixels |"),
        format!("| An LBreakout set | {MAX_SET_KIB} KiB |"),
        format!("| Levels in a pack or a set | {MAX_LEVELS} |"),
        format!("| A zip | {MAX_ZIP_KIB} KiB, and {MAX_ZIP_FILES} files |"),
        format!("| What is unpacked from a zip | {MAX_INFLATED_KIB} KiB |"),
    ];
    assert_table("## Limits", rows);
}

#[test]
fn the_table_of_worlds_is_the_campaign() {
    let campaign = crate::campaign();
    let rows = campaign.entries.chunks(8).map(|world| {
        let names = Vec::from_iter(world.iter().map(|entry| &*entry.level.name));
        format!("| {} | {} |", world[0].level.world.unwrap().name(), names.join(", "))
    });
    assert_table("## The campaign", rows);
}

#[test]
fn the_example_is_a_level_without_warnings() {
    let example = MANUAL.split("```").find_map(|block| block.strip_prefix("toml")).unwrap();
    assert_eq!(crate::from_toml(example, Path::new("example.toml")).unwrap().warnings(), []);
}
