//! The ways from screen to screen. `progress` visits the two that follow a finished game.

use crate::desk::{Desk, SETTINGS};

#[test]
fn the_keyboard_reaches_every_screen_and_comes_back() {
    let desk = Desk::new();
    let game = desk.launch("");
    for (keys, screen) in [
        ("Return", "Breakout"),
        ("F3 F4 F3 Escape", "Paused"),
        ("Down Down Down Return", "Settings"),
        ("Escape", "Paused"),
        ("Down Down Return", ""),
        ("Tab Tab Return", "Pong"),
        ("p Up Return", ""),
        ("Tab Return", "Levels"),
        ("Escape Tab Return", "More levels"),
        ("Escape Tab Return", "Migration set-up"),
        ("Escape Tab Return", "Pong set-up"),
        ("Escape Down Tab Return", "Together"),
        ("Escape Tab Return", "Aviary"),
        ("p Up Return", ""),
        ("Tab Return", "Editor"),
        ("F1", "Editor controls"),
        ("Escape", "Editor"),
        ("Escape Tab Return", "Records"),
        ("Escape Tab Return", "How to play"),
        ("Right", "Birds"),
        ("Right", "Hybrids"),
        ("Right", "Bricks"),
        ("Right", "Drops"),
        ("Escape Tab Return", "Settings"),
        ("Next shift+Tab shift+Tab shift+Tab Return", "Keys and buttons"),
        ("Escape Escape", ""),
    ] {
        game.press(keys);
        game.wait_for_screen(screen);
    }
    game.quit_from_main_menu();
}

#[test]
fn the_mouse_alone_starts_a_level_and_goes_back() {
    let desk = Desk::new();
    let game = desk.launch("");
    game.click(150.0, 504.0);
    game.wait_for_screen("Levels");
    desk.run("xdotool click 3");
    game.wait_for_screen("");
    game.click(150.0, 504.0);
    game.click(200.0, 200.0);
    game.wait_for_screen("Breakout");
}

#[test]
fn a_click_starts_the_sketch_afresh() {
    let desk = Desk::new();
    let (game, mut trace) = desk.play("birds --sketch");
    game.wait_for_screen("Sketch (click to start afresh)");
    for _ in 0..60 {
        let before = trace.now.clone();
        trace.skip(1).assert_follows(&before);
    }
    game.click(640.0, 360.0);
    trace.wait_for_change("the birds to jump", |before, now| now.has_moved(100.0, before));
}

#[test]
fn no_setting_takes_a_key_from_the_menus() {
    let desk = Desk::new();
    desk.write(SETTINGS, "key_mute = 'Enter'");
    let game = desk.launch("");
    game.press("Return");
    game.wait_for_screen("Breakout");
    assert!(!desk.errors().contains("settings.toml"), "the setting was refused, so not tried");
}

#[test]
fn save_and_quit_leads_to_continue() {
    let desk = Desk::new();
    let (game, mut trace) = desk.play("pong");
    for (keys, screen) in [("p Up Return", ""), ("Return", "Breakout")] {
        game.press(keys);
        game.wait_for_screen(screen);
    }
    game.click(640.0, 500.0);
    trace.wait_for("the serve", |now| now.has("served") && now.paddles.len() == 1);
    for (keys, screen) in [("p Up Return", ""), ("Return", "Breakout")] {
        game.press(keys);
        game.wait_for_screen(screen);
    }
}
