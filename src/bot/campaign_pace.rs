//! The campaign target that needs every tick's events. The rest are in `tests/campaign.rs`.

use rayon::prelude::*;

use super::{Ability, BreakoutBot};
use crate::game::birds::Presence;
use crate::game::breakout::{Lives, Phase, Setup};
use crate::game::run::Run;
use crate::game::{Event, Game, Player, Ticks};
use crate::level::{Level, Pack};
use crate::random::Seed;

const TOO_LONG: Ticks = Ticks::from_seconds(20.0);
const LONGEST_LEVEL: Ticks = Ticks::from_seconds(360.0);

/// The most time with the ball in play and no brick destroyed. A lost life does not restart it.
fn longest_lull(level: &Level, seed: Seed) -> Ticks {
    let setup = Setup { lives: Lives::Endless, ..Setup::default() };
    let mut run = Run::of_level(level.clone(), setup, Presence::Away, seed);
    let mut bot = BreakoutBot::new(Ability::Expert, seed);
    let (mut lull, mut longest) = (Ticks::ZERO, Ticks::ZERO);
    while run.outcome().is_none() && run.board().tick < LONGEST_LEVEL {
        let events = run.step(&[bot.play(&run)]);
        if events.iter().any(|event| matches!(event, Event::BrickDestroyed { .. })) {
            lull = Ticks::ZERO;
        } else if run.board().phase == Phase::Playing {
            lull.count_up();
            longest = longest.max(lull);
        }
    }
    longest
}

#[test]
fn twenty_seconds_of_play_never_pass_without_a_brick_destroyed() {
    let campaign = Pack::campaign();
    let misses: Vec<String> = (campaign.entries.par_iter())
        .flat_map_iter(|entry| (1..=5).map(move |seed| (&entry.level, seed)))
        .filter_map(|(level, seed)| {
            let lull = longest_lull(level, Seed(seed));
            (lull >= TOO_LONG)
                .then(|| format!("{} on seed {seed}: {} s", level.name, lull.seconds()))
        })
        .collect();
    assert!(misses.is_empty(), "{misses:#?}");
}
