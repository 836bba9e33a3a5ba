//! The keyboard and the mouse in play.

use crate::desk::{Desk, Game, SETTINGS, wait_until};
use crate::levels::WALL;

const TWO_PLAYERS: &str = "pong --left human --right human";

#[test]
fn both_pong_paddles_move_at_once() {
    let desk = Desk::new();
    let (game, mut trace) = desk.play(TWO_PLAYERS);
    game.hold("w Down");
    trace.wait_for_change("both to move in one tick", |before, now| {
        now.paddles[0].y < before.paddles[0].y && now.paddles[1].y > before.paddles[1].y
    });
}

#[test]
fn one_player_letting_go_leaves_the_other_moving() {
    let desk = Desk::new();
    let (game, mut trace) = desk.play(TWO_PLAYERS);
    let middle = trace.now.paddles[1].y;
    desk.run("xdotool keydown w keydown Down keyup w");
    trace.wait_for("the right paddle to go on", |now| now.paddles[1].y > middle + 200.0);
    // If W still counted as held, the left paddle would go back up after this tap.
    game.press("s");
    let tapped =
        trace.wait_for_change("the tap", |before, now| now.paddles[0].y > before.paddles[0].y);
    assert!(trace.skip(30).paddles[0].y >= tapped.paddles[0].y);
}

#[test]
fn every_quick_tap_moves_the_paddle() {
    let desk = Desk::new();
    let (game, mut trace) = desk.play("pong");
    for (key, sign) in [("w", -1.0), ("s", 1.0), ("Up", -1.0), ("Down", 1.0)].repeat(3) {
        game.press(key);
        trace.wait_for_change(key, |before, now| {
            (now.paddles[0].y - before.paddles[0].y) * sign > 0.0
        });
    }
}

#[test]
fn on_an_azerty_keyboard_the_keys_keep_their_places() {
    let desk = Desk::new();
    desk.run("setxkbmap fr");
    for (command, key) in [(TWO_PLAYERS, "z"), ("breakout", "q")] {
        let (game, mut trace) = desk.play(command);
        let start = trace.now.paddles[0];
        game.hold(key);
        trace.wait_for("a move up or left", |now| {
            now.paddles[0].x + now.paddles[0].y < start.x + start.y - 50.0
        });
        game.release(key);
    }
}

#[test]
fn a_hint_shows_what_is_on_the_key() {
    let hint = |layout, settings| {
        let desk = Desk::new();
        desk.run(&format!("setxkbmap {layout}"));
        desk.write(SETTINGS, settings);
        let (game, mut trace) = desk.play("pong --plain");
        trace.skip(40);
        let picture = game.picture();
        Vec::from_iter(
            (340..360)
                .flat_map(|y| (0..200).map(move |x| (x, y)))
                .map(|(x, y)| picture.pixel(x, y)),
        )
    };
    let azerty = hint("fr", "");
    assert!(azerty == hint("us", "key_left_up = 'Z'") && azerty != hint("us", ""));
}

#[test]
fn a_key_that_follows_an_accent_key_still_works_afterwards() {
    let desk = Desk::new();
    desk.run("setxkbmap de");
    let mut command = desk.flockout("pong");
    command.env("LC_ALL", "C.UTF-8");
    let game = Game::start(&desk, command);
    game.press("dead_acute Escape");
    game.wait_for_screen("Paused");
    for screen in ["Pong", "Paused"] {
        game.press("Escape");
        game.wait_for_screen(screen);
    }
}

#[test]
fn taking_another_controls_key_is_pointed_out_and_the_new_keys_work_in_the_next_run() {
    let desk = Desk::with_screen((1280, 720));
    // W must be free in the other games too, to be given to the birds in trade.
    desk.write(
        SETTINGS,
        "format = 2\nreduced_motion = true\nkey_whistle = 'Up'\nkey_first_whistle = 'E'",
    );
    let game = desk.launch("");
    game.press("shift+Tab shift+Tab Return Next shift+Tab shift+Tab shift+Tab Return");
    game.wait_for_screen("Keys and buttons");
    let shows_conflict = || game.picture().has_trouble_between(0.81, 0.86);
    wait_until("a page with no conflict", || !shows_conflict());
    // The first control is the left paddle's up, and B is the birds' only key.
    game.press("Return b");
    wait_until("the conflict", shows_conflict);
    wait_until("the setting", || desk.read(SETTINGS).contains("key_left_up"));
    drop(game);

    let (game, mut trace) = desk.play("pong");
    let middle = trace.now.paddles[0].y;
    game.press("b");
    assert_eq!(trace.wait_for("a move up", |now| now.paddles[0].y < middle).birds, []);
    game.press("w");
    trace.wait_for("the birds, on the key that was given up", |now| !now.birds.is_empty());
}

#[test]
fn a_served_ball_breaks_a_brick() {
    let desk = Desk::new();
    desk.write("wall.toml", WALL);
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

#[test]
fn a_key_and_the_right_button_each_whistle_in_both_games_and_use_breath() {
    let desk = Desk::new();
    for (command, key) in
        [("breakout --birds", "Up"), ("pong --birds --right human", "d"), ("pong --birds", "Left")]
    {
        let (game, mut trace) = desk.play(command);
        game.hold(key);
        trace.wait_for("less breath", |now| now.paddles[0].breath < Some(0.8));
        game.release(key);
        trace.wait_for_change("more breath", |before, now| {
            now.paddles[0].breath > before.paddles[0].breath
        });
        game.click(300.0, 400.0);
        desk.run("xdotool mousedown 3");
        trace.wait_for_change("the mouse's whistle", |before, now| {
            now.paddles[0].breath < before.paddles[0].breath
        });
        desk.run("xdotool mouseup 3");
    }
}

#[test]
fn down_hurries_the_ball_and_r_retries_the_level() {
    let desk = Desk::new();
    let (game, mut trace) = desk.play("breakout");
    let bricks = trace.now.brick_count();
    game.press("space");
    game.hold("Down");
    trace.wait_for_change("a hurried ball", |before, now| {
        now.balls[0].distance(&before.balls[0]) > 5.5
    });
    game.release("Down");
    trace.wait_for("a broken brick", |now| now.brick_count() < bricks);
    game.press("r");
    trace.wait_for("the whole wall again", |now| now.brick_count() == bricks);
}

#[test]
fn the_key_speed_and_the_mouse_sensitivity_scale_the_paddles_moves() {
    let desk = Desk::new();
    desk.write(SETTINGS, "format = 2\nkey_speed = 40\nmouse_sensitivity = 200");
    let (game, mut trace) = desk.play("breakout");
    game.hold("Left");
    trace.wait_for_change("the wall", |before, now| {
        assert!(before.paddles[0].x - now.paddles[0].x < 3.3);
        now.paddles[0].x < 60.0
    });
    game.release("Left");
    game.point(740.0, 500.0);
    trace.wait_for("twice the way from the middle", |now| (now.paddles[0].x - 628.0).abs() < 6.0);
}
