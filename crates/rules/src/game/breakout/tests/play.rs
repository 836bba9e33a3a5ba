//! Serving, aiming, lives, the combo and the difficulties; and that no ball gets stuck.

use physics::geometry::{Circle, Degrees, RIGHT};

use super::*;
use crate::game::breakout::tuning::{LANE, PADDLE_TOP, RECALL_AFTER};
use crate::level::layout::FIELD;

#[test]
fn the_ball_rides_on_the_paddle_until_it_is_served() {
    let mut game = game(BARE);
    game.hold_input(PUSH_RIGHT, 30.0);
    let ball = game.thrown().body;
    assert_eq!((game.phase, ball.centre.y + ball.radius), (Phase::Serving, PADDLE_TOP));
    assert!(game.seats[0].paddle.bounds().contains(ball.centre + DOWN * 10.0));
    game.play(FIRE);
    let velocity = game.thrown().body.velocity;
    assert_eq!(game.phase, Phase::Playing);
    assert!(velocity.y < 0.0 && velocity.x != 0.0);
    assert_near(velocity.length(), *game.base_rules.ball_speeds.start(), 0.01);
}

#[test]
fn the_angle_of_a_return_follows_where_the_ball_meets_the_paddle() {
    for offset in [-0.95, -0.5, 0.0, 0.25, 0.95] {
        let mut game = game(BARE);
        game.drop_ball(offset * game.seats[0].paddle.reach());
        assert_eq!(returns(&game.wait(0.2)), 1);
        let wanted = UP.rotated(Degrees(offset * LANE.widest_return.0));
        assert_near((game.thrown().body.velocity.direction_or(DOWN) - wanted).length(), 0.0, 1e-3);
    }
}

#[test]
fn returns_speed_the_ball_up_to_the_difficultys_cap() {
    for difficulty in Difficulty::ALL {
        let mut game = game_at(difficulty, BARE);
        let speeds = [(); 60].map(|()| {
            game.drop_ball(0.0);
            game.wait(0.1);
            game.balls.pop().unwrap().body.velocity.length()
        });
        assert!(speeds.is_sorted() && speeds[0] < speeds[1]);
        assert_eq!(speeds[59], *difficulty.rules().ball_speeds.end());
    }
}

#[test]
fn each_difficulty_is_faster_narrower_and_better_paid_than_the_last() {
    for pair in Difficulty::ALL.windows(2) {
        let [mut easier, mut harder] = [0, 1].map(|index| game_at(pair[index], &["r.r....."]));
        easier.hit(cell(0, 2));
        harder.hit(cell(0, 2));
        assert!(harder.ball_speed(SeatId::FIRST) > easier.ball_speed(SeatId::FIRST));
        assert!(harder.seats[0].paddle.bounds().width < easier.seats[0].paddle.bounds().width);
        assert!(
            harder.lives < easier.lives
                && harder.seats[0].score.points > easier.seats[0].score.points
        );
    }
}

#[test]
fn only_the_last_ball_costs_a_life() {
    let mut game = game(BARE);
    game.drop_ball(200.0);
    assert_eq!((losses(&game.wait(0.5)), game.lives), (1, 5));
    game.lose_every_ball();
    assert_eq!((game.lives, game.tally.lives_lost, game.phase), (4, 1, Phase::Serving));
}

#[test]
fn a_lost_life_resets_effects_drops_paddle_and_speed_but_not_the_bricks() {
    let (mut game, fresh) = (game_with('3'), game_with('3'));
    game.hit(TARGET);
    game.catch_a(DropKind::Wider);
    game.catch_a(DropKind::Darkness);
    game.drops.push(FallingDrop::new(DropKind::Gun, vec2(50.0, 50.0), SeatId::FIRST));
    game.pace = 550.0;
    game.lose_every_ball();
    game.wait(1.0);
    assert_eq!(
        (&game.seats[0].effects, &game.drops, game.seats[0].score),
        (&fresh.seats[0].effects, &fresh.drops, fresh.seats[0].score)
    );
    assert_eq!(
        (game.seats[0].paddle.length, game.pace),
        (fresh.seats[0].paddle.length, fresh.pace)
    );
    assert_eq!(game.kind_at(TARGET), Some(BrickKind::Tough2));
}

#[test]
fn the_game_is_over_after_the_last_life_and_then_stands_still() {
    let mut game = game(BARE);
    let endings = [(); 5].map(|()| game.lose_every_ball().contains(&Event::GameOver));
    assert_eq!((endings, game.phase), ([false, false, false, false, true], Phase::GameOver));
    let over = game.clone();
    assert_eq!(game.hold_input(FIRE, 1.0), []);
    assert_eq!(game, over);
}

#[test]
fn endless_lives_are_counted_but_never_run_out() {
    let mut game = game(BARE);
    game.setup.lives = Lives::Endless;
    for _ in 0..20 {
        game.lose_every_ball();
    }
    assert_eq!((game.phase, game.tally.lives_lost), (Phase::Serving, 20));
}

#[test]
fn a_level_with_nothing_to_break_is_won_on_its_first_tick() {
    assert_eq!(game(&["#@X....."]).play(IDLE), [Event::LevelCleared]);
}

#[test]
fn the_next_level_keeps_lives_score_and_birds_and_nothing_else() {
    let mut game = game(BARE);
    game.lose_every_ball();
    game.catch_a(DropKind::Wider);
    game.catch_a(DropKind::Gun);
    game.play(Input { birds: true, ..IDLE });
    game.hit(cell(0, 0));
    let next = game.continued_on(&Level::sketch(&["rr......"]));
    assert_eq!(
        (next.lives, next.seats[0].score.points, next.phase),
        (4, game.points(), Phase::Serving)
    );
    assert_eq!((next.birds.presence, next.seats[0].effects.0.len()), (Presence::Invited, 0));
    assert_eq!(next.seats[0].paddle.wanted_length, next.base_rules.paddle_length);
    assert!(next.balls[0].id.0 >= game.next_ball.0);
}

#[test]
fn hits_in_a_row_multiply_the_points_up_to_five_times() {
    let mut game = game(BARE);
    let points = [(); 36].map(|()| {
        let before = game.seats[0].score.points;
        game.bricks.put(TARGET, BrickKind::Red, Some(BrickKind::Red));
        game.hit(TARGET);
        game.wait(2.0);
        game.seats[0].score.points - before
    });
    assert_eq!(
        [0, 4, 5, 11, 17, 23, 35].map(|hit| points[hit]),
        [100, 100, 200, 300, 400, 500, 500]
    );
}

#[test]
fn a_pause_between_hits_ends_the_combo() {
    let mut game = game_with('4');
    game.hit(TARGET);
    game.hit(TARGET);
    assert_eq!(game.seats[0].score.combo, 2);
    game.wait(2.5);
    assert_eq!(game.seats[0].score.combo, 0);
}

#[test]
fn a_bumper_turns_the_ball_about_the_line_of_centres() {
    let mut game = game(BARE);
    game.bumpers.push(Circle::new(vec2(400.0, 300.0), 40.0));
    game.throw(vec2(460.0, 380.0), vec2(-0.6, -0.8) * SPEED);
    game.wait_for(|event| matches!(event, Event::BumperHit { bumper: 0, .. }));
    assert_near((game.thrown().body.velocity - vec2(0.6, 0.8) * SPEED).length(), 0.0, 0.1);
}

#[test]
fn the_fastest_ball_never_passes_through_the_shortest_paddle() {
    let tuning = Difficulty::Hard.rules();
    let (length, speed) = (*tuning.paddle_lengths.start(), *tuning.ball_speeds.end());
    for angle in [-65.0, -30.0, 0.0, 45.0] {
        for place in -26..=26 {
            let mut game = game_at(Difficulty::Hard, BARE);
            game.seats[0].paddle = Paddle::new(SeatId::FIRST, LANE, length);
            let impact =
                vec2(game.seats[0].paddle.position + place as f32, PADDLE_TOP - ball::RADIUS);
            let velocity = DOWN.rotated(Degrees(angle)) * speed;
            game.throw(impact - velocity * (0.05 + place as f32 * 2e-4), velocity);
            let events = game.wait(0.4);
            assert_eq!((returns(&events), losses(&events)), (1, 0), "{angle} {place}");
        }
    }
}

#[test]
fn a_paddles_end_driven_into_the_ball_returns_it_once_even_against_a_wall() {
    let pointer = Input { steer: Steer::Towards(i16::MAX), ..IDLE };
    for input in [PUSH_RIGHT, pointer] {
        for x in [500.0, FIELD.x - 30.0, FIELD.x - ball::RADIUS] {
            for depth in -4..=8 {
                let mut game = game(BARE);
                let paddle = &mut game.seats[0].paddle;
                paddle.place(x - paddle.reach() - 1.0, paddle.length);
                game.throw(vec2(x, PADDLE_TOP + depth as f32), DOWN * SPEED);
                let mut events = Vec::new();
                for _ in 0..60 {
                    events.extend(game.play(input));
                    game.assert_sound();
                }
                assert_eq!((returns(&events), losses(&events)), (1, 0), "{input:?} {x} {depth}");
            }
        }
    }
}

#[test]
fn a_ball_almost_parallel_to_the_paddle_is_back_within_a_few_seconds() {
    for tilt in [-2.0, -0.1, 0.0, 0.1, 2.0] {
        let mut game = game(ENDLESS);
        game.throw(vec2(100.0, 350.0), RIGHT.rotated(Degrees(tilt)) * SPEED);
        game.wait_for(|event| matches!(event, Event::PaddleHit { .. } | Event::BallLost { .. }));
        assert!(game.tick.seconds() < 7.0, "{tilt}: {}", game.tick.seconds());
    }
}

#[test]
fn a_loop_between_unbreakable_things_breaks_by_itself() {
    let mut game = game(&["r.............", "..............", "..............", "......#......."]);
    game.throw(vec2(390.0, 40.0), UP * SPEED);
    let events =
        game.wait_for(|event| matches!(event, Event::PaddleHit { .. } | Event::BallLost { .. }));
    assert_eq!(count(&events, |event| matches!(event, Event::BallRecalled { .. })), 0);
}

#[test]
fn a_ball_that_is_shut_in_goes_back_to_the_paddle() {
    let mut game = game(&["r.X..X..", "..XXXX.."]);
    game.throw(game.bricks.tiling.bounds_of(cell(0, 3)).centre(), vec2(0.6, 0.8) * SPEED);
    game.wait_for(|event| matches!(event, Event::BallRecalled { .. }));
    assert_near(game.tick.seconds(), RECALL_AFTER.seconds(), 0.1);
    assert_eq!((game.thrown().body.centre.y, game.lives), (PADDLE_TOP - ball::RADIUS, 5));
}
