//! How drops fall, and those that act at once.

use std::collections::BTreeSet;

use super::*;
use crate::game::breakout::tuning::{MAX_BALLS, RESIZE_STEP};
use crate::level::Nature;

fn caught(events: &[Event]) -> Vec<DropKind> {
    let kind = |event: &Event| match *event {
        Event::DropCaught { kind, .. } => Some(kind),
        _ => None,
    };
    events.iter().filter_map(kind).collect()
}

#[test]
fn a_drop_falls_straight_from_its_brick_and_is_caught_or_lost() {
    let mut game = game(&["r.....r......r"]);
    for (column, kind) in [(6, DropKind::Points200), (13, DropKind::Points500)] {
        game.bricks.drops[cell(0, column)] = Some(kind);
        game.hit(cell(0, column));
    }
    let start = game.drops[0].centre;
    assert_near((start - vec2(390.0, 13.0)).length(), 0.0, 3.0);
    game.wait(1.0);
    assert_near(
        (game.drops[0].centre - start - DOWN * game.base_rules.drop_speed).length(),
        0.0,
        0.01,
    );
    assert_eq!(caught(&game.wait(5.0)), [DropKind::Points200]);
    assert_eq!(game.drops, []);
}

#[test]
fn point_drops_pay_their_face_value_times_the_difficultys_factor() {
    for (kind, points) in [
        (DropKind::Points200, 200),
        (DropKind::Points500, 500),
        (DropKind::Points1000, 1_000),
        (DropKind::Points2000, 2_000),
        (DropKind::Points5000, 5_000),
        (DropKind::Points10000, 10_000),
    ] {
        for (difficulty, percent) in Difficulty::ALL.into_iter().zip([50, 80, 100, 130]) {
            let mut game = game_at(difficulty, BARE);
            game.catch_a(kind);
            assert_eq!(game.seats[0].score.points, points * percent / 100);
        }
    }
}

#[test]
fn wider_and_narrower_change_the_paddle_by_a_step_within_its_limits() {
    let limits = &Difficulty::Normal.rules().paddle_lengths;
    for (kind, step, limit) in [
        (DropKind::Wider, RESIZE_STEP, *limits.end()),
        (DropKind::Narrower, -RESIZE_STEP, *limits.start()),
    ] {
        let mut game = game(BARE);
        let before = game.seats[0].paddle.length;
        game.catch_a(kind);
        game.wait(1.0);
        assert_near(game.seats[0].paddle.bounds().width, before + step, 0.01);
        for _ in 0..10 {
            game.catch_a(kind);
        }
        game.wait(2.0);
        assert_near(game.seats[0].paddle.bounds().width, limit, 0.01);
    }
}

#[test]
fn extra_lives_stop_at_the_cap() {
    let mut game = game(BARE);
    let lives = [(); 3].map(|()| {
        game.catch_a(DropKind::ExtraLife);
        game.lives
    });
    assert_eq!(lives, [6, 7, 7]);
}

#[test]
fn an_extra_ball_sets_off_from_the_paddle_by_itself() {
    let mut game = game(BARE);
    game.hold_input(FIRE, 0.5);
    game.catch_a(DropKind::ExtraBall);
    game.play(IDLE);
    let [first, extra] = game.balls[..] else { panic!("{:?}", game.balls) };
    assert!(extra.id != first.id && extra.body.velocity.y < 0.0);
    assert!(
        (extra.body.centre - game.seats[0].paddle.centre()).length() < game.seats[0].paddle.reach()
    );
}

#[test]
fn extra_balls_stop_at_the_limit() {
    let mut game = game(BARE);
    for _ in 0..2 * MAX_BALLS {
        game.catch_a(DropKind::ExtraBall);
    }
    assert_eq!(game.balls.len(), MAX_BALLS);
}

#[test]
fn a_joker_applies_good_drops_and_more_time_twice_and_clears_the_rest_away() {
    use DropKind::{Joker, MoreTime, Mystery, Narrower, Points500, Reset};
    let mut game = game(BARE);
    for kind in [Points500, Narrower, Mystery, Joker, MoreTime, Reset] {
        game.drops.push(FallingDrop::new(kind, vec2(50.0, 300.0), SeatId::FIRST));
    }
    assert_eq!(caught(&game.catch_a(Joker)), [Joker, Points500, Points500, MoreTime, MoreTime]);
    assert_eq!((game.seats[0].score.points, game.drops.len()), (1_000, 0));
}

#[test]
fn a_mystery_is_any_other_drop_and_never_a_bad_one_for_kids() {
    let outcomes = |difficulty| {
        let mut game = game_at(difficulty, BARE);
        let draw = |_| {
            game.seats[0].effects = Effects::default();
            caught(&game.catch_a(DropKind::Mystery))
        };
        (0..600).flat_map(draw).collect::<BTreeSet<_>>()
    };
    let others = DropKind::ALL
        .iter()
        .copied()
        .filter(|&kind| kind != DropKind::Mystery && !kind.is_for_birds());
    assert_eq!(outcomes(Difficulty::Normal), others.clone().collect());
    let harmless = others.filter(|kind| kind.spec().nature != Nature::Bad);
    assert_eq!(outcomes(Difficulty::Kids), harmless.collect());
}

#[test]
fn no_bad_drop_falls_for_kids_and_none_for_birds_that_are_away() {
    for &kind in DropKind::ALL {
        let mut game = game_at(Difficulty::Kids, &["r.....r......."]);
        game.bricks.drops[cell(0, 6)] = Some(kind);
        game.hit(cell(0, 6));
        assert!(
            game.drops
                .iter()
                .all(|drop| drop.kind == if kind == DropKind::Egg { DropKind::Gun } else { kind })
        );
        assert_eq!(game.drops.is_empty(), "-w>idc~n!kaxh".contains(kind.spec().symbol), "{kind:?}");
    }
}
