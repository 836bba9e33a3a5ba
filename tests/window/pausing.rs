//! Stopping play, and taking it up again.

use crate::desk::Desk;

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
fn seconds_closes_the_window_after_that_much_play() {
    let desk = Desk::new();
    let (game, mut trace) = desk.play("birds --seconds 2");
    game.wait_for_clean_exit();
    assert_eq!(trace.catch_up().tick, 240);
}
