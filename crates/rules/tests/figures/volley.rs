//! What the whistle and the aim are worth against an oncoming wall, at each scale.

use physics::flock::Species;
use physics::random::{Random, Seed};
use rayon::prelude::*;
use rules::bot::{Ability, Aim, BreakoutBot, Whistling};
use rules::game::birds::{Hybrid, Presence};
use rules::game::breakout::{Lives, Setup};
use rules::game::migration::Stretch;
use rules::game::run::Run;
use rules::game::{Event, Game, Means, Player, Ticks};
use rules::level::deal::Deal;
use rules::level::generator::{Measure, generate};
use rules::level::{BrickKind, Level, Roster};

use super::{median, percent, seeds};

const LENGTH: Ticks = Ticks::from_seconds(45.0);
/// A stage, from 0, and a flock for its wall.
const FLOCKS: [(usize, u16); 5] = [(1, 60), (3, 60), (6, 210), (7, 360), (7, 996)];

#[derive(Clone, Copy, Default)]
struct Tally {
    by_birds: u32,
    passed: u32,
    tumbling: u32,
    aloft: u32,
}

/// The stage's own wall, with `plenty` times as much of it in each second.
fn wall_for((stage, birds): (usize, u16), plenty: f32, random: &mut Random) -> Level {
    let Stretch { measure, world, pace, .. } = Stretch::of(stage);
    let seconds = 1.2 * LENGTH.seconds();
    let bricks = (measure.bricks as f32 * plenty * seconds / measure.seconds) as usize;
    Level {
        flock: Roster::of_each(birds / 6),
        pace,
        ..generate(Measure { bricks, seconds, ..measure }, world, random)
    }
}

/// The gauge never fills, so that no lost life blows the wall back or brings fresh breath.
fn play(
    level: impl Fn(&mut Random) -> Level + Sync,
    bot: impl Fn(BreakoutBot) -> BreakoutBot + Sync,
    hybrids: &[Hybrid],
    seeds: u64,
) -> Tally {
    let once = |seed: u64| {
        let (level, setup) = (
            level(&mut Random::new(Seed(seed))),
            Setup { lives: Lives::Endless, ..Setup::default() },
        );
        let mut run = Run::of_level(level, setup, Presence::Invited, Seed(seed));
        run.board_mut().base_rules.birds.crosses = hybrids.iter().copied().collect();
        run.board_mut().wall.as_mut().unwrap().capacity = 50_000;
        let (mut bot, mut tally) =
            (bot(BreakoutBot::new(Ability::Ordinary, Seed(seed))), Tally::default());
        while run.board().tally.time_in_play < LENGTH && run.outcome().is_none() {
            for event in run.step(&[bot.play(&run)]) {
                tally.by_birds += u32::from(matches!(
                    event,
                    Event::BrickDestroyed { with: Means::Bird(Some(_)), .. }
                ));
                tally.passed += u32::from(matches!(event, Event::BrickPassed { .. }));
            }
            tally.tumbling += run.board().birds.tumbling.len() as u32 / 6;
            tally.aloft += run.board().birds.roster.total() as u32 / 6;
        }
        tally
    };
    let add = |a: Tally, b: Tally| Tally {
        by_birds: a.by_birds + b.by_birds,
        passed: a.passed + b.passed,
        tumbling: a.tumbling + b.tumbling,
        aloft: a.aloft + b.aloft,
    };
    (1..=seeds).into_par_iter().map(once).reduce(Tally::default, add)
}

/// Timed, never, and never let go. There is more wall than any of them can break, and it has no fuses.
fn whistles(flock: (usize, u16), seeds: u64) -> [Tally; 3] {
    let plenty = f32::from(flock.1) * Stretch::of(flock.0).measure.seconds
        / Stretch::of(flock.0).measure.bricks as f32
        * 0.8;
    let plain_wall = |random: &mut Random| {
        let mut level = wall_for(flock, plenty, random);
        level.tiles.values_mut().for_each(|tile| tile.brick = tile.brick.map(|_| BrickKind::Red));
        level
    };
    [Whistling::Timed, Whistling::Never, Whistling::Always]
        .map(|how| play(plain_wall, |bot| bot.whistling(how), &[], seeds))
}

#[test]
fn a_timed_whistle_is_what_makes_a_flock_a_power() {
    let [timed, never, always] = whistles(FLOCKS[1], 4);
    assert!(timed.by_birds >= 3 * never.by_birds, "{} {}", timed.by_birds, never.by_birds);
    assert!(timed.by_birds * 5 >= always.by_birds * 6, "{} {}", timed.by_birds, always.by_birds);
    assert!(timed.tumbling * 2 < timed.aloft);
}

#[test]
#[ignore = "prints a table: run scripts/figures"]
fn table_of_volleys() {
    let seeds = seeds(60);
    for flock @ (stage, birds) in FLOCKS {
        let all = whistles(flock, seeds);
        let [timed, never, always] =
            all.map(|it| it.by_birds as f32 / seeds as f32 / LENGTH.seconds());
        let (scale, tumbling) =
            (Stretch::of(stage).measure.scale.number(), percent(all[0].tumbling, all[0].aloft));
        println!(
            "Scale {scale}, {birds} birds: {timed:.0} bricks a second, {never:.1} never, {always:.0} always; tumbling {tumbling:.0}%"
        );
    }
}

/// On stages as a run deals them, with the flocks and the number of hybrids that it usually brings to them.
#[test]
#[ignore = "prints a table: run scripts/figures"]
fn table_of_aim() {
    for flock @ (stage, birds) in [(3, 48), (6, 234), (7, 426)] {
        let pairs = [[Species::Parrot, Species::Penguin], [Species::Chick, Species::Duck]];
        let hybrids =
            Vec::from_iter(pairs.iter().take(stage / 3).filter_map(|&[a, b]| Hybrid::of(a, b)));
        let dealt = |random: &mut Random| {
            let mut level = wall_for(flock, 1.0, random);
            Deal { good_drops: 8, bad_drops: 4, cages: Stretch::of(stage).cages }.apply(
                &mut level,
                Species::Owl,
                random,
            );
            level
        };
        let [aimed, random] = [Aim::Weighed, Aim::Random]
            .map(|aim| play(dealt, |bot| bot.aiming(aim), &hybrids, seeds(60)).passed);
        println!(
            "Stage {}, {birds} birds: {aimed} bricks passed when aimed, and {random} at random",
            stage + 1
        );
    }
}

/// Bricks a second, by 60 birds of these `parents`, crossed if they differ. The wall is plain, and more than they can break.
fn strength(parents: [Species; 2], seeds: u64) -> f32 {
    let wall = |random: &mut Random| {
        let mut level = wall_for((3, 60), 2.0, random);
        level.tiles.values_mut().for_each(|tile| tile.brick = tile.brick.map(|_| BrickKind::Red));
        Level { flock: parents.into_iter().cycle().take(60).collect(), ..level }
    };
    play(wall, |bot| bot, Hybrid::of(parents[0], parents[1]).as_slice(), seeds).by_birds as f32
        / seeds as f32
        / LENGTH.seconds()
}

/// Each hybrid's strength, and its stronger parent's.
fn strengths(seeds: u64) -> Vec<(Hybrid, f32, f32)> {
    let alone = Species::ALL.map(|species| strength([species; 2], seeds));
    let measure = |hybrid: Hybrid| {
        let [a, b] = hybrid.parents().map(|it| alone[it as usize]);
        (hybrid, strength(hybrid.parents(), seeds), a.max(b))
    };
    Hybrid::all().map(measure).collect()
}

#[test]
fn every_hybrid_outdoes_its_parents_and_none_outdoes_the_rest() {
    let all = strengths(3);
    let middle = median(all.iter().map(|it| it.1));
    assert_eq!(all.len(), 15);
    for (hybrid, own, parent) in all {
        assert!(parent < own && own <= 2.0 * middle, "{hybrid:?}: {own}, {parent}, {middle}");
    }
}

#[test]
#[ignore = "prints a table: run scripts/figures"]
fn table_of_hybrids() {
    for (hybrid, own, parent) in strengths(seeds(30)) {
        println!(
            "{:16} {own:3.0} bricks a second, and its stronger parent {parent:3.0}",
            hybrid.key()
        );
    }
}
