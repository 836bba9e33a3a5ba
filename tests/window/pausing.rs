//! Stopping play, and taking it up again.

use crate::desk::{Desk, Game, Trace};

#[test]
fn pause_stops_the_ticks() {
    let desk = Desk::new();
    let (game, mut trace) = desk.play("pong");
    trace.skip(10);
    game.press("p");
    game.wait_for_screen("Paused");
    let paused = trace.catch_up();
    // A visit to another screen shows that the program has gone on running.
    game.press("Down Down Return");
    game.wait_for_screen("How to play");
    game.press("Escape");
    game.wait_for_screen("Paused");
    assert_eq!(trace.catch_up().tick, paused.tick);
    game.press("p");
    trace.skip(10);
}

#[test]
fn losing_focus_pauses_and_play_resumes_with_everything_where_it_was() {
    let desk = Desk::new();
    let (game, mut trace) = desk.play("breakout --birds --difficulty kids");
    game.click(500.0, 500.0);
    trace.wait_for("the serve", |now| now.has("served"));
    trace.skip(60);
    game.unfocus();
    game.wait_for_screen("Paused");
    let paused = trace.catch_up();

    game.point(1000.0, 600.0);
    game.focus();
    game.press("p");
    trace.skip(1).assert_follows(&paused);
    let paddle = trace.skip(30).paddles[0];
    assert!(paddle.distance(&paused.paddles[0]) < 5.0, "the paddle went after the pointer");
}

#[test]
fn a_key_that_is_let_go_in_another_window_does_not_stick() {
    let desk = Desk::new();
    let (game, mut trace) = desk.play("pong");
    game.hold("w");
    game.unfocus();
    game.wait_for_screen("Paused");
    game.release("w");
    game.focus();
    game.press("p");
    trace.catch_up();
    trace.skip(1);
    game.press("s");
    let tapped =
        trace.wait_for_change("the tap", |before, now| now.paddles[0].y > before.paddles[0].y);
    assert!(trace.skip(30).paddles[0].y >= tapped.paddles[0].y);
}

#[test]
fn a_window_that_loses_the_focus_as_it_opens_pauses() {
    let desk = Desk::new();
    let (game, _) = desk.play("pong");
    game.unfocus();
    game.wait_for_screen("Paused");
}

#[test]
fn a_new_window_does_not_pause_itself_and_closes_after_its_seconds() {
    let desk = Desk::new();
    Game::spawn(&desk, desk.flockout("pong --seconds 1 --trace trace")).wait_for_clean_exit();
    assert_eq!(Trace::follow(&desk.path("trace")).catch_up().tick, 120);
}
