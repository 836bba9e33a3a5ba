//! The readers and the writer, tried on files as people make them.

mod arenas;
mod campaign;
mod goals;
mod lbreakout;
mod manual;
mod mutation;
mod native;
mod packs;
mod pictures;
mod round_trip;
mod zips;

use std::fs;
use std::path::Path;

use proptest::test_runner::{Config, RngSeed};
use rules::level::{Level, Tile};

use super::Problem;
use crate::Reading;

/// Every key and symbol of our format 1.
const FORMAT_1: &str = include_str!("../../../../tests/fixtures/levels/format-1.toml");
/// An LBreakout set of three levels, which start on lines 2, 43 and 84.
const SET: &str = include_str!("../../../../tests/fixtures/levels/Sampler");

/// Saves `bytes` as a file called `name`, and reads it as the game would.
fn read_saved(name: &str, bytes: impl AsRef<[u8]>) -> Reading {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    fs::write(&file, bytes).unwrap();
    crate::read_pack(&file)
}

#[track_caller]
fn levels_of(reading: Reading) -> Vec<Level> {
    assert_eq!(reading.problems, []);
    reading.entries.into_iter().map(|(_, entry)| entry.level).collect()
}

/// The line and the cause of the only problem.
#[track_caller]
fn problem_of(reading: &Reading) -> (Option<usize>, &str) {
    let [Problem { line, cause, .. }] = &reading.problems[..] else {
        panic!("expected one problem: {:?}", reading.problems)
    };
    (*line, cause.to_string().leak())
}

/// `text` as each of the common editors may save it.
fn savings(text: &str) -> [(&'static str, Vec<u8>); 6] {
    let notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("byte-order mark", format!("\u{feff}{text}").into()),
        ("UTF-16 LE", notepad.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16 BE", notepad.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("no last line break", text.trim_end().into()),
        ("blank lines round it", format!("\n\n{text}\n \n").into()),
    ]
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn brick_rows(level: &Level) -> Vec<String> {
    rows(level, |tile| Some(tile.brick?.spec().symbol))
}

fn drop_rows(level: &Level) -> Vec<String> {
    rows(level, |tile| Some(tile.drop?.spec().symbol))
}

fn rows(level: &Level, symbol: fn(&Tile) -> Option<char>) -> Vec<String> {
    let symbols: Vec<char> =
        level.tiles.iter().map(|(_, tile)| symbol(tile).unwrap_or('.')).collect();
    symbols.chunks(level.tiles.columns()).map(String::from_iter).collect()
}

#[track_caller]
fn assert_survives_saving(level: &Level) {
    assert_eq!(
        crate::from_toml(&crate::to_toml(level), Path::new("copy.toml")).as_ref(),
        Ok(level)
    );
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
