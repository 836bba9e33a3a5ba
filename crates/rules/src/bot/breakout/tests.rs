//! What the bot can do, and the limits that it plays within.

use physics::geometry::{UP, vec2};

use super::*;
use crate::game::Game;
use crate::game::birds::Presence;
use crate::game::breakout::{Help, Setup};
use crate::level::{DropKind, Level};

fn run_of(rows: &[&str], seed: Seed) -> Run {
    let setup = Setup { help: Help::Nobody, ..Setup::default() };
    Run::of_level(Level::sketch(rows), setup, Presence::Away, seed)
}

/// A run whose ball has just set off down the field, to land at `LANDING` in about a second.
fn with_a_falling_ball(seed: Seed) -> Run {
    let mut run = run_of(&["4......4"], seed);
    let game = run.board_mut();
    game.phase = Phase::Playing;
    game.balls[0].body.centre = vec2(LANDING, 200.0);
    game.balls[0].launch(-UP, 400.0);
    run
}

const LANDING: f32 = 200.0;

#[test]
fn it_picks_off_lone_bricks_with_no_help_no_pointer_and_no_lost_ball() {
    for seed in (0..5).map(Seed) {
        let mut run = run_of(&["r......r.....r", "..............", "...3......h..."], seed);
        let mut bot = BreakoutBot::new(Ability::Expert, seed);
        while run.outcome().is_none() && run.board().tick.seconds() < 60.0 {
            let input = bot.play(&run);
            assert!(matches!(input, Input { steer: Steer::Push(_), birds: false, .. }));
            run.step(&[input]);
        }
        let game = run.board();
        assert_eq!((game.phase, game.tally.lives_lost), (Phase::Cleared, 0), "{seed:?}");
    }
}

#[test]
fn it_cannot_see_an_invisible_brick() {
    let target = |row| path_from(run_of(&[row], Seed(1)).board(), vec2(50.0, 600.0), UP).target;
    assert!(target("r.......").is_some() && target("i.......").is_none());
}

#[test]
fn it_fetches_a_good_drop_when_the_ball_leaves_it_time() {
    for ability in [Ability::Novice, Ability::Ordinary, Ability::Expert] {
        let (mut run, mut bot) =
            (run_of(&["4......4"], Seed(1)), BreakoutBot::new(ability, Seed(1)));
        let (kind, centre) = (DropKind::ExtraLife, vec2(100.0, 550.0));
        run.board_mut().drops.push(FallingDrop::new(kind, centre, SeatId::FIRST));
        while !run.board().drops.is_empty() {
            run.step(&[bot.play(&run)]);
        }
        assert_eq!(run.board().lives, run.board().base_rules.lives + 1, "{ability:?}");
    }
}

#[test]
fn the_ordinary_player_moves_only_a_quarter_of_a_second_after_the_ball() {
    let (mut run, mut bot) =
        (with_a_falling_ball(Seed(1)), BreakoutBot::new(Ability::Ordinary, Seed(1)));
    while bot.play(&run).steer == Steer::default() {
        run.step(&[Input::default()]);
    }
    assert_eq!(run.board().tick, Ticks::from_seconds(0.25));
}

#[test]
fn the_ordinary_player_misjudges_by_about_40_units_from_afar_and_10_at_the_last() {
    let typical = |seconds| {
        let error = |seed| {
            let landing = Landing { position: LANDING, seconds };
            BreakoutBot::new(Ability::Ordinary, Seed(seed)).misjudgement(landing).powi(2)
        };
        ((0..1_000).map(error).sum::<f32>() / 1_000.0).sqrt()
    };
    assert!((37.0..43.0).contains(&typical(2.0)) && (9.0..11.0).contains(&typical(0.0)));
}
