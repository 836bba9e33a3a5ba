//! Golden runs: whole games whose final state, or whole trace, is pinned. So the rules change only
//! on purpose. After such a change, `BLESS=1 scripts/test --test golden` pins them again.

use std::hash::Hasher;
use std::{env, fs};

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

fn play(arguments: &str, more: &[&str]) -> Value {
    let mut game = cargo_bin_cmd!("flockout");
    let run = game.args(arguments.split(' ')).arg("--headless").args(more).assert().success();
    serde_json::from_slice(&run.get_output().stdout).unwrap()
}

/// Each line of `file` is a hash, and the arguments that lead to it.
fn hold_to(file: &str, hash: impl Fn(&str) -> String) {
    let pinned = fs::read_to_string(file).unwrap();
    let runs = pinned.lines().map(|line| line.split_once(' ').unwrap().1);
    let played: String = runs.map(|run| format!("{} {run}\n", hash(run))).collect();
    if env::var_os("BLESS").is_some() {
        return fs::write(file, played).unwrap();
    }
    let changed = Vec::from_iter(played.lines().filter(|line| !pinned.contains(line)));
    assert!(changed.is_empty(), "{changed:#?}");
}

#[test]
fn every_golden_run_ends_in_its_pinned_state() {
    hold_to("tests/fixtures/golden.txt", |run| play(run, &[])["checksum"].as_str().unwrap().into());
}

/// Unlike a checksum, a trace stays the same when only the layout of the state changes.
#[test]
fn every_pinned_trace_is_unchanged() {
    hold_to("tests/fixtures/traces.txt", |run| {
        let (trace, mut hasher) =
            (tempfile::NamedTempFile::new().unwrap(), fnv::FnvHasher::default());
        play(run, &["--trace", trace.path().to_str().unwrap()]);
        hasher.write(&fs::read(trace).unwrap());
        format!("{:016x}", hasher.finish())
    });
}
