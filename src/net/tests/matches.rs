//! Whole matches on a foul line. `scripts/net-figures` runs the long tests.

use std::time::Instant;

use rayon::prelude::*;

use super::relay::FOUL;
use super::*;

/// Plays one match for each seed. Gives the ticks that were due, and the worst share that stalled.
fn play_matches<G: Game + 'static>(
    seeds: std::ops::Range<u64>,
    entrant: fn(Seed, SeatId) -> Entrant<G>,
) -> (u32, f32) {
    let matches = seeds.into_par_iter().map(|seed| {
        let mut table = Table::new(FOUL, Seed(seed), entrant);
        table.play_out();
        assert!(table.ends[0].netplay.confirmed().outcome().is_some());
        (table.played()[0], worst_stall(&table))
    });
    matches.reduce(Default::default, |a, b| (a.0 + b.0, a.1.max(b.1)))
}

/// In percent.
fn worst_stall<G: Game>(table: &Table<G>) -> f32 {
    let shares = table.ends.iter().map(|end| 100.0 * end.stalled as f32 / end.due as f32);
    shares.fold(0.0, f32::max)
}

fn print_figures<G: Game + 'static>(name: &str, entrant: fn(Seed, SeatId) -> Entrant<G>) {
    let (ticks, stalled) = play_matches(0..100, entrant);
    println!("{name}: 100 matches of {ticks} ticks in all agree; at worst {stalled:.2}% stalled");

    let (mut table, mut last) = (Table::new(FOUL, Seed(3), entrant), Instant::now());
    while !table.is_settled() {
        std::thread::sleep(Duration::from_millis(1));
        let earlier = std::mem::replace(&mut last, Instant::now());
        table.pass(last - earlier);
    }
    let (ticks, ping) = (table.played()[0], table.ends[0].netplay.ping().unwrap());
    let stalled = worst_stall(&table);
    println!("{name} in real time: {ticks} ticks, {stalled:.2}% stalled, ping {ping:.0?}");
}

#[test]
fn matches_of_pong_end_alike_at_both_ends_and_seldom_stall() {
    let (_, stalled) = play_matches(1..3, pong);
    assert!(stalled < 1.0, "{stalled}%");
}

#[test]
#[ignore = "takes minutes"]
fn figures_of_pong() {
    print_figures("Pong", pong);
}
