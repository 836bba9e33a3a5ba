//! What the birds mean for Breakout. What holds in both games is in `game::properties`.

use super::*;
use crate::collision::Body;
use crate::flock::{Bird, BirdId, Species};

/// A game with one bird, which a ball has just struck from below.
fn struck_bird(rows: &[&str]) -> Breakout {
    let mut game = game(rows);
    let body = Body { centre: vec2(390.0, 200.0), velocity: UP, radius: 14.0 };
    game.birds.presence = Presence::Invited;
    game.birds.flock.add(Bird { id: BirdId(0), species: Species::Owl, body });
    game.throw(body.centre + DOWN * 23.0, UP * SPEED);
    game.wait_for(|event| matches!(event, Event::BirdHit(_)));
    game
}

#[test]
fn the_ball_bounces_off_a_bird_at_the_same_speed() {
    assert_near((struck_bird(BARE).thrown().body.velocity - DOWN * SPEED).length(), 0.0, 1.0);
}

#[test]
fn a_struck_bird_breaks_bricks_and_feeds_the_combo() {
    let mut game = struck_bird(&["rrrrrrrrrrrrrr"]);
    game.balls.pop();
    assert_eq!(destroyed(&game.wait(0.6)), 1);
    assert_eq!((game.seats[0].score.combo, game.seats[0].score.points), (1, 100));
}

#[test]
fn a_struck_bird_rejoins_the_flock_and_then_breaks_nothing() {
    let mut game = struck_bird(&["44444444444444"; 3]);
    game.balls.pop();
    game.wait(crate::game::birds::TUMBLE_TIME.seconds());
    assert_eq!((game.birds.tumbling.len(), game.birds.flock.len()), (0, 1));
    assert_eq!(count(&game.wait(30.0), |event| matches!(event, Event::BrickHit { .. })), 0);
}

#[test]
fn birds_with_nowhere_to_land_wait_for_room() {
    let mut game = game(&["rrrrrrrr"; 24]);
    game.play(Input { birds: true, ..IDLE });
    game.wait(3.0);
    assert_eq!(game.birds.in_play().count(), 0);
    for (row, column) in (4..20).flat_map(|row| (0..8).map(move |column| (row, column))) {
        game.bricks.remove(cell(row, column));
    }
    game.wait(3.0);
    assert_eq!((game.birds.arriving.len(), game.birds.in_play().count()), (0, 14));
}

#[test]
fn birds_never_keep_the_ball_from_the_paddle_for_long() {
    let level = Level::sketch(ENDLESS);
    let setup = Setup { lives: Lives::Endless, help: Help::Nobody, ..Setup::default() };
    let mut game = Breakout::new(&level, setup, Presence::Invited, Seed(3));
    let mut strikes = 0;
    for _ in 0..Ticks::from_seconds(300.0).0 {
        let steer = Steer::Towards(game.thrown().body.centre.x as i16 + 15);
        let events = game.play(Input { steer, ..FIRE });
        strikes += count(&events, |event| matches!(event, Event::BirdHit(_)));
        assert!(game.thrown().idle.seconds() < 10.0);
    }
    assert!(strikes >= 10, "{strikes}");
}
