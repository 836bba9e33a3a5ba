//! The keys for a goal, a hint and a palette.

use rules::level::{Goal, Paint, Rgb};

use super::*;

const LEVEL: &str = r##"goal = "returns"
returns = 12
hint = "Mind the Gap"
bricks = "rac....."

[palette]
r = "#c04030"
"##;

#[test]
fn they_are_read_however_they_are_typed_and_saved() {
    let clean = levels_of(read_saved("a.toml", LEVEL)).remove(0);
    assert_eq!((clean.goal, &*clean.hint), (Goal::Returns(12), "Mind the Gap"));
    assert_eq!(
        [Paint::Red, Paint::Amber].map(|it| clean.palette.own(it)),
        [Some(Rgb([0xc0, 0x40, 0x30])), None]
    );
    assert_survives_saving(&clean);
    let retyped = [
        ("goal = \"returns", "Goal = \" RETURNS "),
        ("12", "12.0"),
        ("\"Mind the Gap\"", "'''\n  Mind the Gap\n'''"),
        ("[palette]\nr = \"#c04030\"", "PALETTE = { R = ' C04030 ' }"),
    ];
    let retyped = retyped.map(|(usual, other)| (other, LEVEL.replace(usual, other).into_bytes()));
    for (how, bytes) in savings(LEVEL).into_iter().chain(retyped) {
        assert_eq!(levels_of(read_saved("a.toml", bytes)), std::slice::from_ref(&clean), "{how}");
    }
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let long = "x".repeat(81);
    for (right, wrong, line, cause) in [
        (
            "\"returns\"",
            "\"cage\"",
            1,
            "unknown goal `cage`, expected one of clear, cages, returns, hold",
        ),
        ("returns = 12", "", 1, "this goal needs `returns`"),
        ("12", "0", 2, "from 1 to 200"),
        ("12", "2.5", 2, "from 1 to 200"),
        ("goal = \"returns\"", "", 2, "`returns` goes only with `goal = \"returns\"`"),
        ("returns = 12", "returns = 12\nseconds = 30", 3, "`seconds` goes only with"),
        ("\"returns\"\nreturns", "\"hold\"\nseconds", 1, "needs an `oncoming` wall"),
        ("hint", "boss = 'fox'\nhint", 1, "no boss and no oncoming wall"),
        ("hint", "oncoming = 5\nhint", 1, "no boss and no oncoming wall"),
        ("the Gap", "the\\nGap", 3, "one line"),
        ("Mind the Gap", &long, 3, "80 characters"),
        ("r = \"#", "c = \"#", 7, "`c` is no plain brick"),
        ("r = \"#", "name = \"#", 7, "other keys go above it"),
        ("#c04030", "#c43", 7, "six hex digits"),
        ("#c04030", "+c0403", 7, "six hex digits"),
        ("#c04030", "red", 7, "six hex digits"),
        ("[palette]\nr", "palette", 6, "a palette as"),
    ] {
        let reading = read_saved("a.toml", LEVEL.replacen(right, wrong, 1));
        let found = problem_of(&reading);
        assert!(found.0 == Some(line) && found.1.contains(cause), "{wrong}: {found:?}");
    }
}

#[test]
fn the_letters_of_the_newer_paints_are_still_slips_in_an_earlier_format() {
    let is_read =
        |format| read_saved("a.toml", format!("{format}\nbricks = 'rrzr'")).problems.is_empty();
    assert_eq!(
        ["", "format = 1", "format = 2", "format = 3"].map(is_read),
        [false, false, false, true]
    );
}

#[test]
fn a_goal_of_cages_is_warned_only_of_what_keeps_it_from_being_met() {
    let warnings = |rows: &str| {
        let level = levels_of(read_saved("a.toml", format!("goal = 'cages'\nbricks = \"{rows}\"")))
            .remove(0);
        String::from_iter(level.warnings().iter().map(|it| it.cause.to_string()))
    };
    assert!(warnings("rrr").contains("no cage to free"));
    assert!(warnings("c#r\\n#..").contains("walled in"));
    assert_eq!(warnings("r#c\\n#.."), "");
}
