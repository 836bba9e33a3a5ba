use physics::geometry::{DOWN, UP, vec2};

use super::*;

const IDLE: [Input; 2] = [Input {
    steer: crate::game::Steer::Push(0),
    fire: false,
    whistle: false,
    hurry: false,
    birds: false,
    pick: None,
}; 2];

fn game() -> Versus {
    Versus::new(&crate::level::built_in::arenas(), 0, Presence::Away, Seed(1))
}

/// Sends a ball over the goal line that each of the `scorers` attacks.
fn shoot(game: &mut Versus, scorers: &[SeatId]) -> Vec<Event> {
    for (ball, end) in game.board.balls.iter_mut().zip(scorers) {
        let (y, way) = if *end == SeatId::FIRST { (1.0, UP) } else { (FIELD.y - 1.0, DOWN) };
        ball.launch(way, 400.0);
        (ball.body.centre, ball.owner) = (vec2(20.0, y), *end);
    }
    game.step(&IDLE)
}

#[test]
fn both_balls_leave_by_themselves() {
    let mut game = game();
    assert!(game.board.balls.iter().all(|ball| ball.held_at.is_some()));
    (0..=SERVING_TIME.0).for_each(|_| _ = game.step(&IDLE));
    assert_eq!(
        Vec::from_iter(game.board.balls.iter().map(|it| it.body.velocity.y < 0.0)),
        [true, false]
    );
}

#[test]
fn whoever_lets_a_ball_past_gives_away_a_goal_and_serves() {
    let mut game = game();
    assert!(shoot(&mut game, &[SeatId::FIRST]).contains(&Event::PointScored { by: SeatId::FIRST }));
    assert_eq!(
        (game.goals, game.board.balls[1].owner, game.board.balls.len()),
        ([1, 0], SeatId::SECOND, 2)
    );
}

#[test]
fn dropping_ones_own_ball_gives_away_only_the_serve() {
    let mut game = game();
    game.board.balls[0].launch(DOWN, 400.0);
    game.board.balls[0].body.centre = vec2(20.0, FIELD.y - 1.0);
    game.step(&IDLE);
    let owners = Vec::from_iter(game.board.balls.iter().map(|ball| ball.owner));
    assert_eq!((game.goals, owners), ([0, 0], vec![SeatId::SECOND; 2]));
}

#[test]
fn five_goals_win_and_two_at_once_favour_neither_end() {
    let mut game = game();
    game.goals = [4, 4];
    shoot(&mut game, &SeatId::BOTH);
    assert_eq!((game.goals, game.outcome()), ([5, 5], None));
    shoot(&mut game, &[SeatId::SECOND]);
    assert_eq!(game.outcome(), Some(Outcome::Won(SeatId::SECOND)));
}

#[test]
fn a_goal_brings_a_ruined_wall_back() {
    let mut game = game();
    let mut bare = Level::clone(&game.arena);
    bare.tiles.values_mut().for_each(|tile| tile.brick = None);
    game.board.bricks = crate::game::breakout::bricks::Bricks::new(&bare, Ticks(1));
    shoot(&mut game, &[SeatId::SECOND]);
    assert_eq!(game.board.bricks.required(), game.arena.counts().required);
}
