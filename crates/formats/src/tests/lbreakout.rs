//! LBreakout sets: their symbols, their oddities, and damaged records.

use std::fs;
use std::path::PathBuf;

use rules::level::{Counts, Level};

use super::{
    FORMAT_1, SET, assert_survives_saving, brick_rows, drop_rows, each_line, levels_of, problem_of,
    read_saved, savings,
};
use crate::installed_sets;

#[track_caller]
fn levels(bytes: impl AsRef<[u8]>) -> Vec<Level> {
    levels_of(read_saved("Sampler", bytes))
}

/// The set with line `number` replaced by any number of others.
fn with_line(number: usize, replacement: &[&str]) -> String {
    let mut lines: Vec<&str> = SET.lines().collect();
    lines.splice(number - 1..number, replacement.iter().copied());
    lines.join("\n")
}

/// Checks the one problem, and that the levels numbered in `kept` are read as if it were not there.
#[track_caller]
fn assert_damaged(text: &str, line: usize, cause: &str, kept: &[usize]) {
    let (reading, whole) = (read_saved("Sampler", text), levels(SET));
    assert_eq!(problem_of(&reading), (Some(line), cause));
    let found = reading.entries.iter().map(|(number, entry)| (*number, &entry.level));
    let expected = kept.iter().map(|&number| (number, &whole[number - 1]));
    assert_eq!(Vec::from_iter(found), Vec::from_iter(expected));
}

#[test]
fn every_brick_and_bonus_becomes_one_of_ours() {
    let level = &levels(SET)[0];
    assert_eq!((level.tiles.columns(), level.tiles.rows()), (14, 18));
    let bricks = ["roygbpwk......", "ygbpwk........", "123efhi.......", "*+.#.@.X......"];
    assert_eq!(brick_rows(level)[..4], bricks);
    assert_eq!(drop_rows(level)[..3], ["123456$+lb....", "sfge*<mj&?....", "-w>idc~n!....."]);
}

#[test]
fn each_level_keeps_its_credit_and_a_nameless_one_is_numbered() {
    let levels = levels(SET);
    let credits: Vec<_> = levels.iter().map(|level| (&*level.name, &*level.author)).collect();
    assert_eq!(credits, [("Sampler", "Flockout"), ("Second", "Zoë"), ("Sampler 3", "")]);
}

#[test]
fn it_does_not_matter_how_an_editor_saves_the_set() {
    for (how, bytes) in savings(SET) {
        assert_eq!(levels(bytes), levels(SET), "{how}");
    }
}

#[test]
fn harmless_oddities_change_nothing() {
    for (oddity, text) in [
        ("no version", with_line(1, &[])),
        ("a row too long", with_line(48, &["..dddd........d"])),
        ("spaces for empty cells", with_line(48, &["  dddd        "])),
        ("unknown characters", with_line(48, &["é?dddd........"])),
        ("text after a marker", with_line(46, &["Bricks: a few"])),
        ("a marker in capitals", with_line(43, &["LEVEL:"])),
        ("blank lines between records", with_line(43, &["", " ", "Level:"])),
        ("indentation", each_line(SET, |line| format!("  {line}"))),
        ("trailing spaces", each_line(SET, |line| format!("{line}  "))),
    ] {
        assert_eq!(levels(text), levels(SET), "{oddity}");
    }
}

#[test]
fn a_strange_name_costs_a_letter_and_not_the_set() {
    let (before, after) = SET.split_once('ë').unwrap();
    assert_eq!(
        levels([before.as_bytes(), b"\xeb", after.as_bytes()].concat())[1].author,
        "Zo\u{fffd}"
    );
    assert_eq!(levels(with_line(45, &["# A\u{1b}B "]))[1].name, "# A B");
    assert_eq!(levels(with_line(45, &["Level: two"]))[1].name, "Level: two");
    assert_eq!(levels(with_line(45, &[&"é".repeat(99)]))[1].name, "é".repeat(80));
}

#[test]
fn a_damaged_record_is_reported_and_the_rest_keep_their_numbers() {
    let empty_row = "..............";
    for (text, line, cause) in [
        (with_line(48, &["..dddd"]), 48, "this row has 6 of its 14 cells"),
        (with_line(70, &[""]), 70, "this row has 0 of its 14 cells"),
        (with_line(48, &[]), 64, "the grid ends after 17 of its 18 rows"),
        (with_line(70, &[]), 83, "the grid ends after 17 of its 18 rows"),
        (with_line(50, &[empty_row; 2]), 65, "expected `Bonus:`"),
        (with_line(43, &["Levle:"]), 43, "expected `Level:`"),
        (with_line(44, &[]), 46, "expected `Bricks:`"),
        (with_line(46, &["Brick:"]), 46, "expected `Bricks:`"),
    ] {
        assert_damaged(&text, line, cause, &[1, 3]);
    }
}

#[test]
fn stray_text_between_records_is_reported_and_costs_no_level() {
    for (text, line) in
        [(with_line(43, &["My best:", "Level:"]), 43), (format!("{SET}\u{1a}"), 125)]
    {
        let reading = read_saved("Sampler", text);
        assert_eq!(Vec::from_iter(reading.warnings.iter().map(|it| it.line)), [Some(line)]);
        assert_eq!(levels_of(reading), levels(SET));
    }
}

#[test]
fn a_set_cut_short_is_reported_at_its_end() {
    for lines in 84..SET.lines().count() {
        let text: String = SET.split_inclusive('\n').take(lines).collect();
        assert_damaged(&text, lines, "the file ends in the middle of a level", &[1, 2]);
    }
}

#[test]
fn a_file_that_is_no_set_is_told_what_it_should_be() {
    let cause = "not a level file, whose name ends in .toml, \
                 nor an LBreakout set, which has a `Level:` line";
    for text in ["", "Version: 1.00\n", FORMAT_1] {
        assert_eq!(problem_of(&read_saved("level.toml.txt", text)), (None, cause));
    }
}

#[test]
fn a_set_may_reach_its_limits_but_not_pass_them() {
    let record: String = SET.split_inclusive('\n').skip(1).take(41).collect();
    assert_eq!(levels(record.repeat(1000)).len(), 1000);
    assert_damaged(&record.repeat(1001), 41_001, "the set is over the limit of 1000 levels", &[]);
    let reading = read_saved("Huge", vec![b'\n'; 2048 * 1024 + 1]);
    assert_eq!(problem_of(&reading), (None, "the file is over the limit of 2048 KiB"));
}

/// The totals are those of `lbreakouthd-data` 1.1.1, which is known by its number of sets.
#[test]
#[ignore = "needs lbreakouthd-data; scripts/test runs it where that is installed"]
fn every_installed_set_loads_and_survives_saving_in_our_format() {
    let folder = fs::read_dir("/usr/share/games/lbreakouthd/levels").expect("lbreakouthd-data");
    let sets: Vec<PathBuf> = folder.map(|entry| entry.unwrap().path()).collect();
    let levels: Vec<Level> = sets.iter().flat_map(|set| levels_of(crate::read_pack(set))).collect();
    assert!(!levels.is_empty());
    levels.iter().for_each(assert_survives_saving);
    if sets.len() == 135 {
        let total = |of: fn(Counts) -> usize| levels.iter().map(Level::counts).map(of).sum();
        let totals: [usize; 3] = [total(|c| c.bricks), total(|c| c.required), total(|c| c.drops)];
        assert_eq!((levels.len(), totals), (3_420, [456_350, 368_720, 207_650]));
        assert!(installed_sets().len() >= sets.len());
    }
}
