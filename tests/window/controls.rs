//! The keyboard and the mouse in play.

use crate::desk::Desk;

const TWO_PLAYERS: &str = "pong --left human --right human";

#[test]
fn both_pong_paddles_move_at_once() {
    let desk = Desk::new();
    let (game, mut trace) = desk.play(TWO_PLAYERS);
    game.hold("w Down");
    let mut before = trace.now.paddles.clone();
    trace.wait_for("both to move in one tick", |now| {
        let before = std::mem::replace(&mut before, now.paddles.clone());
        now.paddles[0].y < before[0].y && now.paddles[1].y > before[1].y
    });
    game.release("w Down");
}

#[test]
fn a_served_ball_breaks_a_brick() {
    let desk = Desk::new();
    desk.write("wall.toml", "bricks = '''\nrrrrrrrr\nrrrrrrrr\n'''");
    let (game, mut trace) = desk.play("breakout wall.toml");
    let start = trace.now.clone();
    assert_eq!(trace.skip(30).balls, start.balls, "the ball waits to be served");
    game.press("space");
    let broken = trace.wait_for("a brick to break", |now| now.has("brick_destroyed"));
    assert!(broken.brick_count() < start.brick_count());
}

#[test]
fn the_mouse_moves_the_paddle_and_a_click_serves() {
    let desk = Desk::new();
    let (game, mut trace) = desk.play("breakout");
    let middle = trace.now.paddles[0].x;
    game.point(400.0, 500.0);
    trace.wait_for("a move to the left", |now| now.paddles[0].x < middle - 200.0);
    game.click(900.0, 500.0);
    trace.wait_for("the serve", |now| now.has("served"));
    trace.wait_for("a move to the right", |now| now.paddles[0].x > middle + 200.0);
}

#[test]
fn b_brings_the_birds_in_and_takes_them_out() {
    let desk = Desk::new();
    for command in ["pong", "breakout"] {
        let (game, mut trace) = desk.play(command);
        assert_eq!(trace.skip(10).birds, []);
        game.press("b");
        trace.wait_for("birds", |now| now.birds.len() > 3);
        game.press("b");
        trace.wait_for("the birds to go", |now| now.birds.is_empty());
    }
}
