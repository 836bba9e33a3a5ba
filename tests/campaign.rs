//! The expert bot plays every level through `flockout check`.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use assert_cmd::cargo::cargo_bin_cmd;
use serde::Deserialize;

const LEVELS: usize = 40;
const SEEDS: RangeInclusive<u64> = 1..=1;

/// One level, played once.
#[derive(Debug, Deserialize)]
struct Game {
    name: String,
    required: u32,
    cleared: bool,
    seconds: f32,
    pecked: u32,
}

/// Every level on every seed, beside its seed.
static GAMES: LazyLock<Vec<(u64, Game)>> =
    LazyLock::new(|| SEEDS.flat_map(|seed| play(seed, &[])).collect());

fn play(seed: u64, options: &[&str]) -> Vec<(u64, Game)> {
    let mut check = cargo_bin_cmd!("flockout");
    check.args(["check", "levels", "--play", "--json", "--seed", &seed.to_string()]).args(options);
    let output = check.assert().success().get_output().stdout.clone();
    let games = serde_json::Deserializer::from_slice(&output).into_iter();
    let games: Vec<_> = games.map(|game| (seed, game.unwrap())).collect();
    assert_eq!(games.len(), LEVELS);
    games
}

#[track_caller]
fn assert_all(games: &[(u64, Game)], meets_target: fn(&Game) -> bool) {
    let misses: Vec<_> = (games.iter().filter(|(_, game)| !meets_target(game)))
        .map(|(seed, game)| format!("{} on seed {seed}: {game:?}", game.name))
        .collect();
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
fn check_has_no_warning_for_any_level() {
    cargo_bin_cmd!("flockout").args(["check", "levels"]).assert().success().stderr("");
}

#[test]
fn the_median_level_takes_the_expert_about_a_minute() {
    let mut times: Vec<f32> = GAMES.iter().map(|(_, game)| game.seconds).collect();
    times.sort_by(f32::total_cmp);
    let median = times[times.len() / 2];
    assert!((40.0..=120.0).contains(&median), "{median} s");
}

#[test]
fn no_level_takes_over_six_minutes() {
    assert_all(&GAMES, |game| game.cleared && game.seconds <= 360.0);
}

#[test]
fn the_woodpecker_takes_under_a_tenth_of_any_level() {
    assert_all(&GAMES, |game| game.pecked * 10 <= game.required);
}

#[test]
fn every_level_is_cleared_among_the_birds_too() {
    assert_all(&play(*SEEDS.start(), &["--birds"]), |game| game.cleared);
}
