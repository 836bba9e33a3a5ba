//! Golden runs: whole games whose final state is pinned, so that the rules change only on purpose.
//!
//! After such a change, `BLESS=1 scripts/test --test golden` writes the new checksums.

use std::{env, fs};

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

/// Each line is a checksum, and the arguments that lead to it.
const RUNS: &str = "tests/fixtures/golden.txt";

fn line_for(arguments: &str) -> String {
    let mut game = cargo_bin_cmd!("flockout");
    let run = game.args(arguments.split(' ')).arg("--headless").assert().success();
    let summary: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    format!("{} {arguments}\n", summary["checksum"].as_str().unwrap())
}

#[test]
fn every_golden_run_ends_in_its_pinned_state() {
    let pinned = fs::read_to_string(RUNS).unwrap();
    let played: String =
        pinned.lines().map(|line| line_for(line.split_once(' ').unwrap().1)).collect();
    if env::var_os("BLESS").is_some() {
        return fs::write(RUNS, played).unwrap();
    }
    let changed = Vec::from_iter(played.lines().filter(|line| !pinned.contains(line)));
    assert!(changed.is_empty(), "{changed:#?}");
}
