//! Runs one scene through the flock, an all-pairs loop and rapier2d, and prints two Markdown
//! tables: the timings, and how they stand against the targets.

mod all_pairs;
mod rapier;
mod scene;
mod timing;

use std::fs;

use physics::flock::{Flock, MAX_BIRDS, Surroundings};
use scene::{TICK_SECONDS, TICKS_PER_SECOND, colliding, flocking};
use timing::{Contender, Ticks, Timing, race};

const COLLIDING: Ticks = Ticks { warm_up: TICKS_PER_SECOND, timed: 2 * TICKS_PER_SECOND };
/// Flocks are denser than the scattered start, and dearer, so they get time to form.
const FLOCKING: Ticks = Ticks { warm_up: 20 * TICKS_PER_SECOND, timed: 5 * TICKS_PER_SECOND };
/// For runs whose ticks are long.
const BRIEF: Ticks = Ticks { warm_up: 10, timed: 60 };

fn main() {
    println!("| Contender | Threads | Birds | Mean ms | ns per bird |");
    println!("|---|--:|--:|--:|--:|");

    // First, while the process's peak memory is still this run's.
    let [_] = rows(BRIEF, [ours(2, flocking(MAX_BIRDS))].map(alone));
    let megabytes = peak_megabytes();

    let big = flocking(200_000);
    let twin = || Contender { name: "Ours, flocking, two runs at once", ..ours(1, big.clone()) };
    let [shared, one, other] = rows(FLOCKING, [alone(ours(2, big.clone())), vec![twin(), twin()]]);
    let [flocking_large, flocking_small] =
        rows(FLOCKING, [ours(1, flocking(100_000)), ours(1, flocking(10_000))].map(alone));

    let (many, few) = (colliding(100_000), colliding(10_000));
    let contenders = [
        ours(1, many.clone()),
        ours(1, few.clone()),
        rapier::contender(&many),
        rapier::contender(&few),
    ];
    let [large, small, rapier_large, rapier_small] = rows(COLLIDING, contenders.map(alone));
    let [_] = rows(BRIEF, [alone(all_pairs::contender(&few))]);

    println!("\n| Measure | Target | Result | |\n|---|--:|--:|---|");
    let lead = |ours: Timing, theirs: Timing| theirs.mean / ours.mean;
    let growth = |small: Timing, large: Timing| large.ns_per_bird() / small.ns_per_bird();
    at_least("Collisions against rapier2d, 10,000 birds", 35.0, lead(small, rapier_small), "x");
    at_least("Collisions against rapier2d, 100,000 birds", 45.0, lead(large, rapier_large), "x");
    at_least("Flocking, 200,000 birds, two threads", 120.0, 1.0 / shared.mean, " ticks/s");
    let efficiency = 100.0 / shared.mean / (1.0 / one.mean + 1.0 / other.mean);
    at_least("Two threads against two one-thread runs at once", 90.0, efficiency, "%");
    at_most("Growth per bird to 100,000, collisions", 1.3, growth(small, large), "x");
    at_most(
        "Growth per bird to 100,000, flocking",
        1.3,
        growth(flocking_small, flocking_large),
        "x",
    );
    match megabytes {
        Some(megabytes) => at_most("Peak memory, 1,000,000 birds", 200.0, megabytes, " MB"),
        None => println!("| Peak memory, 1,000,000 birds | at most 200 MB | | needs Linux |"),
    }
}

fn ours(threads: usize, mut flock: Flock) -> Contender {
    let name = if flock.rules.flocking.is_some() { "Ours, flocking" } else { "Ours, collisions" };
    let birds = flock.len();
    let step = Box::new(move || flock.step(TICK_SECONDS, Surroundings::default()));
    Contender { name, threads, birds, step }
}

/// A heat of one.
fn alone(contender: Contender) -> Vec<Contender> {
    vec![contender]
}

/// Races the `heats`, and prints a row for each of their `N` contenders.
fn rows<const N: usize>(ticks: Ticks, heats: impl Into<Vec<Vec<Contender>>>) -> [Timing; N] {
    let timings = race(ticks, heats.into());
    for timing @ &Timing { name, threads, birds, mean } in &timings {
        let (mean, per_bird) = (mean * 1e3, timing.ns_per_bird());
        println!("| {name} | {threads} | {birds} | {mean:.2} | {per_bird:.1} |");
    }
    std::array::from_fn(|index| timings[index])
}

fn at_least(measure: &str, target: f64, result: f64, unit: &str) {
    let verdict = verdict(result >= target);
    println!("| {measure} | at least {target}{unit} | {result:.1}{unit} | {verdict} |");
}

fn at_most(measure: &str, target: f64, result: f64, unit: &str) {
    let verdict = verdict(result <= target);
    println!("| {measure} | at most {target}{unit} | {result:.2}{unit} | {verdict} |");
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}

/// The most memory that this process has had resident.
fn peak_megabytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = line.trim_end_matches("kB").trim().parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
