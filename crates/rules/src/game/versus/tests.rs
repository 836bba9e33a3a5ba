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
    Versus::new(crate::level::built_in::arenas().into(), 0, Presence::Away, Seed(1))
}

/// Sends a ball over the goal line that each of the `scorers` attacks.
fn shoot(game: &mut Versus, scorers: &[End]) -> Vec<Event> {
    for (ball, end) in game.board.balls.iter_mut().zip(scorers) {
        let (y, way) = if *end == End::Bottom { (1.0, UP) } else { (FIELD.y - 1.0, DOWN) };
        ball.launch(way, 400.0);
        (ball.body.centre, ball.owner) = (vec2(20.0, y), end.seat());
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
    assert!(shoot(&mut game, &[End::Bottom]).contains(&Event::GoalScored { by: End::Bottom }));
    assert_eq!(
        (game.goals, game.board.balls[1].owner, game.board.balls.len()),
        ([1, 0], End::Top.seat(), 2)
    );
}

#[test]
fn dropping_ones_own_ball_gives_away_only_the_serve() {
    let mut game = game();
    game.board.balls[0].launch(DOWN, 400.0);
    game.board.balls[0].body.centre = vec2(20.0, FIELD.y - 1.0);
    game.step(&IDLE);
    let owners = Vec::from_iter(game.board.balls.iter().map(|ball| ball.owner));
    assert_eq!((game.goals, owners), ([0, 0], vec![End::Top.seat(); 2]));
}

#[test]
fn five_goals_win_and_two_at_once_favour_neither_end() {
    let mut game = game();
    game.goals = [4, 4];
    shoot(&mut game, &End::BOTH);
    assert_eq!((game.goals, game.outcome()), ([5, 5], None));
    shoot(&mut game, &[End::Top]);
    assert_eq!(game.outcome(), Some(End::Top));
    game.obey(Command::NextArena(Seed(2)));
    assert_eq!((game.goals, game.index, game.outcome()), ([0, 0], 1, None));
}

#[test]
fn a_goal_brings_a_ruined_wall_back() {
    let mut game = game();
    game.board.bricks = crate::game::breakout::bricks::Bricks::empty(&game.arena, Ticks(1));
    shoot(&mut game, &[End::Top]);
    assert_eq!(game.board.bricks.required(), game.arena.counts().required);
}
