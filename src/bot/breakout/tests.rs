//! The bot on the whole campaign, and the limits that it plays within.

use rayon::prelude::*;

use super::*;
use crate::game::Event;
use crate::game::birds::Presence;
use crate::game::breakout::{FallingDrop, Help, Lives, Rules};
use crate::level::{Level, Pack};

const SIX_MINUTES: Ticks = Ticks::from_seconds(360.0);

#[derive(Debug)]
struct Outcome {
    name: String,
    seconds: f32,
    pecked_share: f32,
    /// The most seconds with a ball in play and no brick destroyed.
    longest_lull: f32,
}

/// Insists that the level is cleared within six minutes, by keys alone.
fn clear(level: &Level, rules: Rules, birds: Presence, seed: Seed) -> Outcome {
    let mut game = Breakout::new(level, Rules { lives: Lives::Endless, ..rules }, birds, seed);
    let mut bot = BreakoutBot::new(seed);
    let (mut lull, mut longest_lull) = (Ticks::ZERO, Ticks::ZERO);
    let name = format!("{}, {seed:?}", level.name);
    while !game.is_over() {
        let input = bot.play(&game);
        assert!(matches!(input, Input { steer: Steer::Push(_), toggle_birds: false, .. }));
        if game.step(input).iter().any(|event| matches!(event, Event::BrickDestroyed { .. })) {
            lull = Ticks::ZERO;
        } else if game.phase == Phase::Playing {
            lull.count_up();
        }
        longest_lull = longest_lull.max(lull);
        assert!(game.tick < SIX_MINUTES, "{name}");
    }
    let pecked_share = game.tally.pecked as f32 / level.counts().required as f32;
    Outcome {
        name,
        seconds: game.tick.seconds(),
        pecked_share,
        longest_lull: longest_lull.seconds(),
    }
}

fn clear_the_campaign(birds: Presence, seed: Seed) -> Vec<Outcome> {
    let levels = Pack::campaign().entries;
    levels.par_iter().map(|entry| clear(&entry.level, Rules::default(), birds, seed)).collect()
}

#[test]
fn a_campaign_level_takes_a_few_minutes_with_no_lull_and_little_help() {
    let mut outcomes: Vec<Outcome> =
        (1..=5).flat_map(|seed| clear_the_campaign(Presence::Away, Seed(seed))).collect();
    for outcome @ Outcome { name, pecked_share, longest_lull, .. } in &outcomes {
        assert!(*pecked_share < 0.1 && *longest_lull < 20.0, "{name}: {outcome:?}");
    }
    outcomes.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let median = outcomes[outcomes.len() / 2].seconds;
    assert!((60.0..=180.0).contains(&median), "{median}");
}

#[test]
fn it_clears_the_campaign_among_the_birds() {
    for outcome in clear_the_campaign(Presence::Invited, Seed(1)) {
        assert!(outcome.longest_lull < 20.0, "{outcome:?}");
    }
}

#[test]
fn it_aims_well_enough_to_pick_off_lone_bricks_without_help() {
    let level = Level::sketch(&["r......r.....r", "..............", "...3......h..."]);
    let rules = Rules { help: Help::Nobody, ..Rules::default() };
    for seed in 0..5 {
        let outcome = clear(&level, rules, Presence::Away, Seed(seed));
        assert!(outcome.seconds < 60.0, "{outcome:?}");
    }
}

#[test]
fn it_cannot_see_an_invisible_brick() {
    let target = |row| {
        let game = Breakout::new(&Level::sketch(&[row]), Rules::default(), Presence::Away, Seed(1));
        path_from(&game, vec2(50.0, 600.0), crate::geometry::UP).target
    };
    assert!(target("r.......").is_some() && target("i.......").is_none());
}

#[test]
fn it_fetches_a_good_drop_when_the_ball_leaves_it_time() {
    let level = Level::sketch(&["4......4"]);
    let mut game = Breakout::new(&level, Rules::default(), Presence::Away, Seed(1));
    let mut bot = BreakoutBot::new(Seed(1));
    game.drops.push(FallingDrop { kind: DropKind::ExtraLife, centre: vec2(100.0, 450.0) });
    while !game.drops.is_empty() {
        game.step(bot.play(&game));
    }
    assert_eq!(game.lives, game.tuning().lives + 1);
}
