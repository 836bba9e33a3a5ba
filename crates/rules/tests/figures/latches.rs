//! Whole games, with the ordinary bot's paddle and a whistle that is not held.

use std::ops::RangeInclusive;

use physics::random::Seed;
use rayon::prelude::*;
use rules::bot::{Ability, MigrationBot, Picks};
use rules::game::breakout::Difficulty;
use rules::game::latch::{ButtonMode, ButtonModes, Latches};
use rules::game::migration::{Leader, Migration, Plan, Route};
use rules::game::{AnyGame, Event, Game, Input, Player, SeatId, Ticks};

use super::campaign::{CAMPAIGN, WHISTLED, WHISTLER};

const LIMIT: Ticks = Ticks::from_seconds(900.0);
/// A finger stays down for this long, and cannot press again until as long after.
const TAP: Ticks = Ticks::from_seconds(0.08);

/// Taps when the bot changes its mind, unless the whistle is already as it wants.
#[derive(Default)]
struct Finger {
    wish: bool,
    is_pending: bool,
    busy: Ticks,
}

impl Finger {
    fn is_down(&mut self, wish: bool, is_sounding: bool) -> bool {
        self.is_pending |= std::mem::replace(&mut self.wish, wish) != wish;
        if self.busy.count_down() && std::mem::take(&mut self.is_pending) && wish != is_sounding {
            self.busy = TAP + TAP;
        }
        self.busy > TAP
    }
}

fn seconds(whistle: ButtonMode, index: usize, seed: Seed) -> f64 {
    let (run, mut bot) = WHISTLER.start(index, seed);
    let (mut game, mut latches, mut finger) =
        (AnyGame::Breakout(run), Latches::default(), Finger::default());
    while let AnyGame::Breakout(run) = &game
        && run.outcome().is_none()
    {
        assert!(run.board().tick < LIMIT, "level {} is not cleared", index + 1);
        let wanted = bot.play(run);
        let is_down = match whistle {
            ButtonMode::Hold => wanted.whistle,
            ButtonMode::Toggle => {
                finger.is_down(wanted.whistle, run.board().seats[0].paddle.whistle.is_sounding())
            }
            ButtonMode::Auto => false,
        };
        let modes = ButtonModes { whistle, ..ButtonModes::default() };
        let input = latches.work(Input { whistle: is_down, ..wanted }, modes, &game, SeatId::FIRST);
        game.step(&[input]);
    }
    game.board().unwrap().tick.seconds().into()
}

/// Of a level.
fn mean_seconds(whistle: ButtonMode, seeds: RangeInclusive<u64>) -> f64 {
    let levels = |seed| (0..CAMPAIGN.entries.len()).map(move |index| (index, Seed(seed)));
    let games = Vec::from_iter(seeds.flat_map(levels));
    let total: f64 = games.par_iter().map(|&(index, seed)| seconds(whistle, index, seed)).sum();
    total / games.len() as f64
}

#[test]
fn the_automatic_whistle_takes_at_most_a_quarter_longer() {
    let ratio = mean_seconds(ButtonMode::Auto, 1..=1) / WHISTLED.mean_seconds();
    assert!(ratio <= 1.25, "{ratio}");
}

#[test]
fn the_toggled_whistle_takes_at_most_a_twentieth_longer() {
    let ratio = mean_seconds(ButtonMode::Toggle, 1..=1) / WHISTLED.mean_seconds();
    assert!(ratio <= 1.05, "{ratio}");
}

#[test]
fn every_leader_looses_volleys_with_the_automatic_whistle() {
    for &leader in Leader::ALL {
        let plan = Plan { leader: Some(leader), ..Plan::open(Seed(1), Difficulty::Normal) };
        let run = Migration::new(plan, Route::deal(plan, &CAMPAIGN, None).unwrap().into());
        let (mut game, mut latches) = (AnyGame::Migration(run), Latches::default());
        let mut bot = MigrationBot::new(Ability::Ordinary, Picks::Best, Seed(1));
        let (modes, mut volleys) =
            (ButtonModes { whistle: ButtonMode::Auto, ..Default::default() }, 0);
        for _ in 0..40 * Ticks::PER_SECOND {
            let AnyGame::Migration(run) = &game else { unreachable!() };
            let held = Input { whistle: false, ..bot.play(run) };
            let events = game.step(&[latches.work(held, modes, &game, SeatId::FIRST)]);
            volleys += events.iter().filter(|it| matches!(it, Event::VolleyLoosed { .. })).count();
        }
        assert!(volleys >= 5, "{leader:?}: {volleys}");
    }
}

#[test]
#[ignore = "prints tables: run scripts/figures"]
fn table_of_latches() {
    let modes = [ButtonMode::Hold, ButtonMode::Toggle, ButtonMode::Auto];
    let means = modes.map(|mode| mean_seconds(mode, 1..=super::seeds(5)));
    for (mode, mean) in modes.into_iter().zip(means) {
        println!("{mode:?}: {mean:.1} s a level, {:.3} times as long as held", mean / means[0]);
    }
}
