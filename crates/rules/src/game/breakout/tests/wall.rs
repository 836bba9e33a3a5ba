//! The oncoming wall.

use super::*;
use crate::game::Peril;
use crate::level::Roster;
use crate::level::layout::{WALL_LINE, WALL_START};

const WALL_SPEED: u8 = 50;

/// In play, with the ball kept out of the way.
fn oncoming(rows: &[&str]) -> Breakout {
    let level = Level { oncoming: Some(WALL_SPEED), flock: Roster::NONE, ..Level::sketch(rows) };
    let mut game = Breakout::new(
        &level,
        Setup { help: Help::Nobody, ..Setup::default() },
        Presence::Away,
        Seed(1),
    );
    game.play(FIRE);
    game.balls[0].body.velocity = physics::geometry::ZERO;
    game
}

fn front(game: &Breakout) -> f32 {
    game.bricks.front(1)[0].unwrap()
}

#[test]
fn it_comes_down_smoothly_and_hurry_brings_it_on_for_points() {
    let mut game = oncoming(&["rrrrrrrr"; 40]);
    game.wait(1.0);
    assert_near(front(&game), WALL_START + f32::from(WALL_SPEED), 1.0);
    game.hold_input(Input { hurry: true, ..IDLE }, 0.25);
    assert_near(front(&game), WALL_START + 2.0 * f32::from(WALL_SPEED), 1.0);
    assert!(game.points() > 0);
}

#[test]
fn one_stray_brick_costs_nothing_but_a_full_gauge_costs_a_life_and_blows_the_wall_back() {
    let mut game = oncoming(&[&["rrrrrrrr"; 30][..], &["r......."]].concat());
    let lives = game.lives;
    game.wait_for(|event| matches!(event, Event::BrickPassed { .. }));
    assert_eq!((game.wall.unwrap().gauge(), game.lives), (1.0 / 16.0, lives));
    game.wait_for(|event| *event == Event::LifeLost { to: Peril::Wall });
    game.wait(1.0);
    assert_eq!(
        (game.wall.unwrap().gauge(), game.lives, game.phase),
        (0.0, lives - 1, Phase::Serving)
    );
    assert!(front(&game) < WALL_LINE - 150.0);
}

#[test]
fn a_ball_that_is_shut_in_is_neither_crushed_nor_swallowed() {
    let mut game =
        oncoming(&[&["rrrrrrrr"; 20][..], &["XXXXXXXX", "........", "XXXXXXXX"]].concat());
    game.balls[0].body.centre = vec2(400.0, WALL_START - 39.0);
    game.balls[0].launch(vec2(0.6, 0.8), SPEED);
    while game.balls.first().is_some_and(|ball| ball.body.centre.y < WALL_LINE + 30.0) {
        assert_eq!(losses(&game.play(IDLE)), 0);
        game.assert_sound();
    }
}

#[test]
fn it_has_no_last_brick_to_hunt() {
    let mut game = oncoming(&["r......r", "rrrrrrrr", "rrrrrrrr"]);
    for column in 0..8 {
        (1..3).for_each(|row| _ = game.bricks.remove(cell(row, column)));
    }
    assert!(game.wait(0.1).contains(&Event::LevelCleared));
}

#[test]
fn the_birds_stay_and_it_says_so() {
    let mut game = oncoming(&["rrrrrrrr"; 40]);
    assert!(
        game.play(Input { birds: true, ..IDLE }).contains(&Event::BirdsNeeded)
            && game.birds.are_in()
    );
}

#[test]
fn after_a_wall_the_birds_are_as_the_player_had_them() {
    let plain = Level::sketch(&["rrrrrrrr"]);
    let wall = Level { oncoming: Some(WALL_SPEED), ..plain.clone() };
    for birds in [Presence::Away, Presence::Invited] {
        let first = Breakout::new(&wall, Setup::default(), birds, Seed(1));
        let again = first.continued_on(&plain).continued_on(&wall).continued_on(&wall);
        assert!(first.birds.are_in() && again.birds.are_in());
        assert_eq!([first, again].map(|it| it.continued_on(&plain).birds.presence), [birds; 2]);
    }
}
