//! Whole matches on a foul line. `scripts/net-figures` runs the long tests.

use std::time::Instant;

use rayon::prelude::*;
use rules::bot::{Ability, BreakoutBot};
use rules::game::run::Run;
use rules::game::versus::Versus;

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
    let (ticks, ping) = (table.played()[0], table.ends[0].room.partner().unwrap().ping.unwrap());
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

/// The seed picks the arena, and whether the birds are in.
fn versus(seed: Seed, seat: SeatId) -> Entrant<Versus> {
    let game = Versus::new(&formats::arenas(), seed.0 as usize % 10, birds_for(seed), seed);
    (game, Box::new(BreakoutBot::for_versus(seat, Skill::Easy, seed)))
}

/// The seed picks the level of the campaign, bosses included.
fn coop(seed: Seed, seat: SeatId) -> Entrant<Run> {
    let (pack, index) = (formats::campaign().into(), seed.0 as usize % 40);
    (
        Run::for_seats(2, pack, index, Setup::default(), birds_for(seed), seed),
        Box::new(BreakoutBot::seated(seat, Ability::Novice, seed)),
    )
}

fn birds_for(seed: Seed) -> Presence {
    if seed.0.is_multiple_of(3) { Presence::Invited } else { Presence::Away }
}

#[test]
fn versus_and_coop_end_alike_at_both_ends_and_seldom_stall() {
    let [(_, versus), (_, coop)] = [play_matches(1..2, versus), play_matches(7..8, coop)];
    assert!(versus < 1.0 && coop < 1.0, "{versus}% and {coop}%");
}

#[test]
fn a_start_past_the_end_of_the_levels_or_a_game_for_one_machine_is_refused() {
    let levels = |index| Levels { pack: formats::arenas().into(), index };
    for kind in [
        GameKind::Versus(levels(10)),
        GameKind::Breakout(levels(10), Setup::default()),
        GameKind::Turns(levels(0), Setup::default(), 2),
    ] {
        let mut offer = offer(Seed(1));
        offer.spec.kind = kind;
        assert!(
            offer.encode().is_err()
                && Offer::decode(&postcard::to_allocvec(&offer).unwrap()).is_err()
        );
    }
}

#[test]
#[ignore = "takes minutes"]
fn figures_of_versus() {
    print_figures("Versus", versus);
}

#[test]
#[ignore = "takes minutes"]
fn figures_of_coop() {
    print_figures("Co-op", coop);
}

/// The host draws once a second, and its stand-in plays between the frames.
#[test]
fn a_window_that_is_held_up_seldom_stalls_the_other() {
    let mut table = Table::new(FOUL, Seed(1), pong);
    table.play(1);
    (table.ends[1].due, table.ends[1].stalled) = (0, 0);
    for _ in 0..20 {
        let [slow, other] = &mut table.ends;
        for tick in 1..=Ticks::PER_SECOND {
            table.relay.pass(TICK);
            other.pass(TICK);
            let ticks = match tick {
                8 => 8,
                9..=118 if tick % 2 == 0 => 2,
                _ => continue,
            };
            stand_in::cover(ticks, &mut slow.room, Some(&mut slow.netplay), &mut slow.harness)
                .unwrap();
        }
        slow.room.update(TICK * 118);
        slow.pass(FRAME);
    }
    let End { due, stalled, .. } = table.ends[1];
    println!("{stalled} of {due} ticks stalled");
    assert!(due > 2_000 && stalled * 20 < due, "{stalled} of {due}");
}
