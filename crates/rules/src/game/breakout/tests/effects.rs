//! The drops that start a timed effect, and how timers meet.

use super::*;
use crate::game::breakout::tuning::{MAGNET_SPEED, PADDLE_TOP};
use crate::level::DropKind::*;

impl Breakout {
    fn seconds_of(&self, kind: DropKind) -> f32 {
        let effect = self.seats[0].effects.0.iter().find(|timer| timer.effect.drop_kind() == kind);
        effect.map_or(0.0, |effect| effect.left.seconds())
    }
}

#[test]
fn each_effect_lasts_its_time_and_a_second_catch_adds_to_it() {
    for (seconds, kinds) in [
        (5.0, &[Gun, EnergyBall][..]),
        (10.0, &[Floor, ExplosiveBall, WeakBall, Chaos]),
        (20.0, &[GoldShower, Sticky, Slow, Fast, Darkness, Ghost, GoodMagnet, BadMagnet]),
    ] {
        for &kind in kinds {
            let mut game = game(BARE);
            game.catch_a(kind);
            assert_eq!(game.seconds_of(kind), seconds, "{kind:?}");
            game.catch_a(kind);
            game.wait(2.0 * seconds - 0.1);
            assert!(game.seconds_of(kind) > 0.0, "{kind:?}");
            game.wait(0.1);
            assert_eq!(game.seconds_of(kind), 0.0, "{kind:?}");
        }
    }
}

#[test]
fn the_newest_of_rival_effects_cancels_the_others_and_nothing_else() {
    for rivals in
        [&[EnergyBall, ExplosiveBall, WeakBall][..], &[Slow, Fast], &[GoodMagnet, BadMagnet]]
    {
        let mut game = game(BARE);
        game.catch_a(Darkness);
        for &kind in rivals.iter().chain(rivals) {
            game.catch_a(kind);
            let running: Vec<_> =
                game.seats[0].effects.running().map(|effect| effect.drop_kind()).collect();
            assert_eq!(running, [Darkness, kind]);
        }
    }
}

#[test]
fn more_time_adds_seven_seconds_to_good_and_bad_and_reset_ends_both() {
    let mut game = game(BARE);
    for kind in [Gun, Darkness, MoreTime] {
        game.catch_a(kind);
    }
    assert_near(game.seconds_of(Gun), 12.0, 0.05);
    assert_near(game.seconds_of(Darkness), 27.0, 0.05);
    game.catch_a(Reset);
    assert_eq!(game.seats[0].effects, Effects::default());
}

#[test]
fn kids_keep_their_effects_for_longer() {
    let mut game = game_at(Difficulty::Kids, BARE);
    game.catch_a(Gun);
    assert_eq!(game.seconds_of(Gun), 15.0);
}

#[test]
fn in_a_gold_shower_a_brick_without_a_drop_gives_1000_points() {
    let mut game = game(&["r.r.r........."]);
    game.bricks.drops[cell(0, 4)] = Some(Wider);
    game.catch_a(GoldShower);
    game.hit(cell(0, 2));
    game.hit(cell(0, 4));
    assert_eq!(game.drops.iter().map(|drop| drop.kind).collect::<Vec<_>>(), [Points1000, Wider]);
}

#[test]
fn a_sticky_paddle_carries_the_ball_until_fire_or_until_time_runs_out() {
    for (release, seconds) in [(FIRE, 0.1), (IDLE, 19.1)] {
        let mut game = game(BARE);
        game.balls.clear();
        game.phase = Phase::Playing;
        game.drop_ball(20.0);
        game.catch_a(Sticky);
        game.wait(0.5);
        game.hold_input(PUSH_RIGHT, 0.5);
        assert_near(game.thrown().body.centre.x, game.seats[0].paddle.position + 20.0, 0.01);
        game.hold_input(release, seconds);
        assert!(game.thrown().body.velocity.y < 0.0);
    }
}

#[test]
fn a_floor_turns_a_missed_ball_back_while_it_lasts() {
    let mut game = game(BARE);
    game.catch_a(Floor);
    game.drop_ball(200.0);
    assert_eq!(losses(&game.wait(0.5)), 0);
    assert_eq!(game.balls.pop().unwrap().body.velocity, UP * SPEED);
    game.wait(10.0);
    game.drop_ball(200.0);
    assert_eq!(losses(&game.wait(0.5)), 1);
}

#[test]
fn a_floor_comes_too_late_for_a_ball_that_is_past_it() {
    let mut game = game(BARE);
    game.throw(vec2(100.0, PADDLE_TOP + paddle::THICKNESS), DOWN * SPEED);
    game.catch_a(Floor);
    assert_eq!(losses(&game.wait(0.5)), 1);
}

#[test]
fn the_gun_fires_from_the_paddles_centre_every_150_ms_and_a_shot_is_one_hit() {
    let mut game = game(&["r......4......."]);
    game.catch_a(Gun);
    let events = game.hold_input(FIRE, 0.4);
    let muzzle = vec2(game.seats[0].paddle.position, tuning::PADDLE_TOP);
    assert_eq!(count(&events, |event| *event == Event::ShotFired { at: muzzle }), 3);
    game.wait(1.1);
    assert_eq!(
        (game.kind_at(cell(0, 7)), game.seats[0].gun.shots.len()),
        (Some(BrickKind::Tough1), 0)
    );
}

#[test]
fn nothing_is_fired_without_the_gun_or_the_trigger() {
    let is_shot = |event: &Event| matches!(event, Event::ShotFired { .. });
    let mut game = game(BARE);
    assert_eq!(count(&game.hold_input(FIRE, 0.5), is_shot), 0);
    game.catch_a(Gun);
    assert_eq!(count(&game.wait(0.5), is_shot), 0);
}

#[test]
fn the_energy_ball_cuts_through_everything_but_a_wall() {
    let mut game = game(&["r..X....", "...#....", "...@....", "...4....", "...i....", "...h...."]);
    game.catch_a(EnergyBall);
    game.throw_at(cell(5, 3));
    game.wait_for(|event| matches!(event, Event::BrickHit { kind: BrickKind::Wall, .. }));
    assert_eq!(game.thrown().body.velocity, DOWN * SPEED);
    assert_eq!(
        game.bricks.iter().map(|(cell, _)| cell).collect::<Vec<_>>(),
        [cell(0, 0), cell(0, 3)]
    );
    assert_eq!(game.seats[0].score.points, 600 + 400 + 400 + 1_000 + 1_000);
}

#[test]
fn the_explosive_ball_blows_up_any_breakable_brick_in_place_of_its_own_kind() {
    for symbol in ['r', '4', 'h', 'i', '+'] {
        let mut game = game(&["r.3333..", &format!("...{symbol}....")]);
        game.catch_a(ExplosiveBall);
        game.hit(cell(1, 3));
        game.wait(0.5);
        assert_eq!(game.drawing(3), ["r....3..", "........", "........"], "{symbol}");
    }
}

#[test]
fn the_explosive_ball_does_nothing_to_steel() {
    let mut game = game(&["r.333...", "...#...."]);
    game.catch_a(ExplosiveBall);
    game.hit(cell(1, 3));
    assert_eq!(destroyed(&game.wait(0.5)), 0);
}

#[test]
fn four_in_ten_of_a_weak_balls_hits_do_nothing() {
    let mut game = game(BARE);
    game.catch_a(WeakBall);
    let mut failures = 0;
    for _ in 0..1_000 {
        game.bricks.put(TARGET, BrickKind::Red, Some(BrickKind::Red));
        failures += 1 - destroyed(&game.hit(TARGET));
    }
    assert!((350..450).contains(&failures), "{failures}");
}

#[test]
fn slow_and_fast_set_the_speed_and_then_give_the_earlier_one_back() {
    let speeds = &Difficulty::Normal.rules().ball_speeds;
    for (kind, speed) in [(Slow, *speeds.start()), (Fast, *speeds.end())] {
        let mut game = game(BARE);
        game.pace = 500.0;
        game.play(FIRE);
        game.catch_a(kind);
        assert_near(game.thrown().body.velocity.length(), speed, 0.01);
        game.seats[0].effects.0[0].left = Ticks(1);
        game.play(IDLE);
        assert_near(game.thrown().body.velocity.length(), 500.0, 0.01);
    }
}

#[test]
fn a_frozen_paddle_stands_for_one_second_from_the_latest_catch() {
    let mut game = game(BARE);
    let start = game.seats[0].paddle.position;
    game.catch_a(Frozen);
    game.hold_input(PUSH_RIGHT, 0.5);
    game.catch_a(Frozen);
    game.hold_input(PUSH_RIGHT, 1.0);
    assert_eq!(game.seats[0].paddle.position, start);
    game.play(PUSH_RIGHT);
    assert!(game.seats[0].paddle.position > start);
}

#[test]
fn chaos_scatters_bounces_off_bricks_and_walls_but_not_off_the_paddle() {
    let mut game = game_with('r');
    game.catch_a(Chaos);
    game.throw_at(TARGET);
    assert_ne!(game.balls.pop().unwrap().body.velocity.x, 0.0);
    game.throw(vec2(600.0, 20.0), UP * SPEED);
    game.wait(0.1);
    assert_ne!(game.balls.pop().unwrap().body.velocity.x, 0.0);
    game.drop_ball(0.0);
    assert_eq!((returns(&game.wait(0.2)), game.thrown().body.velocity.x), (1, 0.0));
}

#[test]
fn a_ghost_paddle_at_rest_for_200_ms_stops_neither_balls_nor_drops() {
    let mut game = game(BARE);
    game.catch_a(Ghost);
    game.drop_ball(0.0);
    assert_eq!(returns(&game.wait(0.25)), 1);
    game.drop_ball(0.0);
    game.catch_a(Points200);
    assert_eq!((losses(&game.wait(0.5)), game.seats[0].score.points), (1, 0));
    game.drop_ball(0.0);
    assert_eq!(returns(&game.hold_input(Input { steer: Steer::push(0.1), ..IDLE }, 0.2)), 1);
}

#[test]
fn a_magnet_draws_in_its_own_sort_and_never_mystery_more_time_or_reset() {
    for (magnet, drawn) in [(GoodMagnet, Wider), (BadMagnet, Narrower)] {
        let mut game = game(BARE);
        game.catch_a(magnet);
        for kind in [Wider, Narrower, Mystery, MoreTime, Reset] {
            game.drops.push(FallingDrop::new(kind, vec2(50.0, 100.0), SeatId::FIRST));
        }
        game.wait(1.0);
        for drop in &game.drops {
            let drift = if drop.kind == drawn { MAGNET_SPEED } else { 0.0 };
            assert_near(drop.centre.x, 50.0 + drift, 0.01);
        }
    }
}

#[test]
fn a_ghost_paddle_that_is_held_against_the_wall_fades() {
    let mut game = game(BARE);
    game.catch_a(Ghost);
    game.hold_input(PUSH_RIGHT, 1.5);
    assert_eq!(game.seats[0].solidity, Solidity::Faded);
}

#[test]
fn a_sticky_paddle_never_makes_the_ball_jump_wherever_they_meet() {
    for (offset, depth) in
        (40..=70).flat_map(|offset| [-30.0, 0.0, 7.0].map(|depth| (offset as f32, depth)))
    {
        let mut game = game(BARE);
        game.catch_a(Sticky);
        let from = game.seats[0].paddle.centre()
            + vec2(offset + if depth < 0.0 { 0.0 } else { 25.0 }, depth - 8.0);
        game.throw(from, vec2(if depth < 0.0 { 0.0 } else { -380.0 }, 120.0));
        for _ in 0..40 {
            let before = game.thrown();
            game.play(IDLE);
            let step = (game.thrown().body.centre - before.body.centre).length();
            assert!(step < 4.0 || game.thrown().id != before.id, "{offset} {depth}: {step}");
        }
    }
}
