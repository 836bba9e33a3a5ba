//! How a level ends: what is under way finishes first, and good drops are collected.

use physics::collision::Body;
use physics::flock::{Bird, BirdId, Species};

use super::*;
use crate::game::birds::Tumbler;
use crate::game::breakout::woodpecker::Task;

/// What follows the loss of the last ball of the last life.
fn outcome_with_no_ball(mut game: Breakout) -> Phase {
    (game.lives, game.phase) = (1, Phase::Playing);
    game.balls.clear();
    game.hold_input(FIRE, 3.0);
    game.phase
}

#[test]
fn a_fuse_clears_the_level_though_the_last_ball_has_fallen() {
    for (row, phase) in [("******r.", Phase::Cleared), ("******.r", Phase::GameOver)] {
        let mut game = game(&[row]);
        game.hit(cell(0, 0));
        assert_eq!(outcome_with_no_ball(game), phase, "{row}");
    }
}

#[test]
fn a_shot_in_the_air_lands_but_no_more_are_fired() {
    for (row, phase) in [("....r....", Phase::Cleared), ("....2....", Phase::GameOver)] {
        let mut game = game(&[row]);
        game.catch_a(DropKind::Gun);
        game.play(FIRE);
        assert_eq!(outcome_with_no_ball(game), phase, "{row}");
    }
}

#[test]
fn a_bowled_bird_finishes_its_flight() {
    let mut game = game(BARE);
    let body = Body { centre: vec2(50.0, 200.0), velocity: UP * SPEED, radius: 12.0 };
    let bird = Bird { id: BirdId(0), species: Species::Owl, body };
    game.birds.presence = Presence::Invited;
    game.birds.tumbling.push(Tumbler { bird, owner: SeatId::FIRST, left: Ticks(100), blows: 0 });
    assert_eq!(outcome_with_no_ball(game), Phase::Cleared);
}

#[test]
fn the_woodpecker_finishes_the_last_brick() {
    let mut game = game(BARE);
    game.woodpecker.task = Task::Pecking { cell: cell(0, 0), left: Ticks(100) };
    assert_eq!(outcome_with_no_ball(game), Phase::Cleared);
}

#[test]
fn clearing_the_level_collects_the_good_drops_that_are_falling() {
    use DropKind::{ExtraLife, Joker, Mystery, Narrower, Points500};
    for (kinds, points, lives) in
        [(&[Points500, Narrower, Mystery, ExtraLife][..], 600, 6), (&[Joker, Points500], 1_100, 5)]
    {
        let mut game = game(BARE);
        let (centre, towards) = (vec2(50.0, 300.0), SeatId::FIRST);
        game.drops.extend(kinds.iter().map(|&kind| FallingDrop::new(kind, centre, towards)));
        assert_eq!(game.hit(cell(0, 0)).last(), Some(&Event::LevelCleared));
        let bonuses: u64 = game.bonuses().iter().map(|(_, points)| points).sum();
        assert_eq!((game.points() - bonuses, game.lives, game.drops.len()), (points, lives, 0));
        assert_eq!(game.seats[0].paddle.wanted_length, game.base_rules.paddle_length);
    }
}
