//! Going back and playing forward again, as rollback over a network does.

use std::collections::VecDeque;
use std::fmt::Debug;

use super::*;
use crate::bot::{Ability, MigrationBot, Picks};
use crate::game::Player;
use crate::game::aviary::{self, Aviary};
use crate::game::migration::Migration;
use crate::game::turns::Turns;

const FURTHEST_BACK: usize = 30;
const TICKS: usize = 600;

/// After every tick: goes back 1 to 30, plays the same inputs, and compares each state on the way.
fn rewind_at_every_tick<G: Game + PartialEq + Debug>(
    mut game: G,
    mut inputs: impl FnMut(&G) -> Vec<Input>,
) {
    // The state before each recent tick, its inputs, and its events.
    let mut past = VecDeque::new();
    for tick in 0..TICKS {
        let (before, inputs) = (game.clone(), inputs(&game));
        let events = game.step(&inputs);
        past.push_back((before, inputs, events));
        let start = past.len().saturating_sub(1 + tick % FURTHEST_BACK);
        let mut again = past[start].0.clone();
        for (before, inputs, events) in past.range(start..) {
            assert_eq!((&again, tick), (before, tick));
            assert_eq!((&again.step(inputs), tick), (events, tick));
        }
        assert_eq!((&again, again.checksum(), tick), (&game, game.checksum(), tick));
        past.drain(..past.len().saturating_sub(FURTHEST_BACK));
    }
}

#[test]
fn a_rewound_match_of_pong_plays_forward_to_the_same_states() {
    for seed in (0..4).map(Seed) {
        let Trial { game, mut players, .. } = Trial::of_pong(seed);
        rewind_at_every_tick(game, |game| {
            let seats = players.iter_mut().zip(game.paddles());
            seats.map(|(player, paddle)| player.play(paddle, &[*game.ball()])).collect()
        });
    }
}

#[test]
fn a_rewound_level_of_breakout_plays_forward_to_the_same_states() {
    let trials = (0..6).map(Seed).map(Trial::of_breakout);
    for mut trial in trials.chain([Trial::with_perks(Seed(1)), Trial::for_seats(2, Seed(1))]) {
        // Well into play, with effects running.
        for _ in 0..TICKS {
            let inputs = trial.prepare();
            trial.game.step(&inputs);
        }
        let Trial { game, mut players, .. } = trial;
        rewind_at_every_tick(game, |run| inputs_of(&mut players, run.board()));
    }
}

#[test]
fn a_rewound_match_of_versus_plays_forward_to_the_same_states() {
    let Trial { game, mut players, .. } = Trial::of_versus(Seed(2));
    rewind_at_every_tick(game, |game| inputs_of(&mut players, game.board()));
}

#[test]
fn a_rewound_aviary_plays_forward_to_the_same_states() {
    let setup = aviary::Setup::of(aviary::Show::Glasshouse);
    rewind_at_every_tick(Aviary::new(setup, Seed(1)), |_| Vec::new());
}

#[test]
fn a_rewound_migration_plays_forward_to_the_same_states_through_its_choices() {
    let (mut run, mut bot) =
        (Migration::of_seed(1), MigrationBot::new(Ability::Ordinary, Picks::Best, Seed(1)));
    run.win_stage();
    let mut stages = 0;
    rewind_at_every_tick(run, |run| {
        stages = run.index();
        vec![bot.play(run)]
    });
    assert_eq!(stages, 1);
}

#[test]
fn a_rewound_game_in_turns_plays_forward_to_the_same_states_through_a_handover() {
    let mut game = Turns::new(Trial::of_breakout(Seed(1)).game, 2);
    let dodge =
        vec![Input { fire: true, steer: crate::game::Steer::push(-1.0), ..Input::default() }];
    while !game.is_handing_over() {
        game.step(&dodge);
    }
    let mut has_passed = false;
    rewind_at_every_tick(game, |game| {
        has_passed |= game.player() == 1;
        dodge.clone()
    });
    assert!(has_passed);
}
