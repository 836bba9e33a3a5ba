//! The window: its size, fullscreen and screenshots.

use std::fs;

use crate::desk::{Desk, Picture, SETTINGS, wait_for, wait_until};

/// Stills the main menu, so that two pictures of it can be compared.
const STILL: &str = "format = 1\nreduced_motion = true";

#[test]
fn scenery_fills_any_window_with_the_menu_in_its_middle_and_the_mouse_follows() {
    const GOLD: [u8; 3] = [0xff, 0xc9, 0x4a];
    let desk = Desk::with_screen((3840, 2160));
    desk.write(SETTINGS, STILL);
    let game = desk.launch("");
    // Each with the top of the ring round Breakout's picture, which on the canvas is at (248, 116).
    for ((width, height), (x, y)) in [
        ((800, 600), (155, 147)),
        ((3840, 2160), (744, 348)),
        ((1366, 768), (264, 123)),
        ((1500, 360), (554, 58)),
    ] {
        game.resize((width, height));
        wait_until(&format!("the menu at {width} by {height}"), || {
            let picture = game.picture();
            picture.lit_area() == Some([0, 0, width, height]) && picture.pixel(x, y) == GOLD
        });
    }
    game.click(150.0, 504.0);
    game.wait_for_screen("Levels");
}

#[test]
fn a_held_f11_goes_fullscreen_once_without_pausing_and_is_remembered() {
    let (screen, window) = ((640, 480), (640, 360));
    let desk = Desk::with_screen(screen);
    let is_stored = || desk.read(SETTINGS).contains("fullscreen = true");
    let (game, mut trace) = desk.play("pong");
    game.hold("F11");
    wait_until("the setting", is_stored);
    trace.catch_up();
    // The key repeats after two thirds of a second.
    for _ in 0..120 {
        trace.skip(1);
        assert!(is_stored());
    }
    game.release("F11");
    wait_until("fullscreen", || game.size() == screen);
    trace.catch_up();
    trace.skip(90);
    drop(game);

    let (game, mut trace) = desk.play("pong");
    assert_eq!(game.size(), screen);
    game.press("F11");
    wait_until("a window", || game.size() == window);
    trace.catch_up();
    trace.skip(90);
    assert!(!is_stored());
}

#[test]
fn the_window_comes_back_from_fullscreen_to_its_place() {
    let (screen, desk) = ((800, 600), Desk::with_screen((800, 600)));
    let game = desk.launch("birds --sketch");
    game.resize((400, 300));
    desk.run(&format!("xdotool windowmove {} 130 70", game.window_id()));
    game.press("F11");
    wait_until("fullscreen", || game.size() == screen);
    game.focus();
    game.press("F11");
    wait_until("the old place", || game.size() == (400, 300) && game.place() == "130,70");
}

#[test]
fn fullscreen_stays_on_the_monitor_that_the_window_is_on() {
    let desk = Desk::with_screen((1440, 600));
    desk.run("xrandr --setmonitor *first 800/200x600/150+0+0 screen");
    desk.run("xrandr --setmonitor second 640/160x480/120+800+0 none");
    let game = desk.launch("birds --sketch");
    game.resize((400, 300));
    desk.run(&format!("xdotool windowmove {} 900 70", game.window_id()));
    game.press("F11");
    wait_until("the second monitor", || game.size() == (640, 480) && game.place() == "800,0");
}

#[test]
fn a_request_to_close_is_heard_while_fullscreen_replaces_the_window() {
    let desk = Desk::with_screen((640, 480));
    let game = desk.launch("birds --sketch");
    let window = game.window_id();
    game.press("F11");
    wait_until("a new window", || game.window_id() != window);
    // Stopped, it cannot get past the moment of the change, however slow this machine is.
    game.signal("STOP");
    desk.ask_to_close(window);
    game.signal("CONT");
    game.wait_for_clean_exit();
}

#[test]
fn the_plain_look_has_no_colour_and_draws_the_paddle_on_its_bounds() {
    let desk = Desk::with_screen((1280, 720));
    for arguments in ["breakout --birds --plain", "birds --plain", "pong --birds --bumpers --plain"]
    {
        let (game, mut trace) = desk.play(arguments);
        let now = trace.skip(30);
        let picture =
            wait_for("a frame", || Some(game.picture()).filter(|it| it.lit_area().is_some()));
        assert!(picture.is_grey(), "{arguments}");
        if arguments.starts_with("pong") {
            // The court's corner is at (40, 72), and a paddle is 16 by 96.
            let (x, y) = (40 + now.paddles[0].x as u32, 72 + now.paddles[0].y as u32);
            assert_eq!(
                [(x - 8, y - 48), (x + 7, y + 47)].map(|(x, y)| picture.pixel(x, y)),
                [[255; 3]; 2]
            );
            assert_eq!(
                [(x - 9, y), (x + 8, y), (x, y - 49), (x, y + 48)]
                    .map(|(x, y)| picture.pixel(x, y)),
                [[0; 3]; 4]
            );
        }
    }
}

#[test]
fn f12_saves_what_the_window_shows_under_a_new_name_each_time() {
    let desk = Desk::new();
    desk.write(SETTINGS, STILL);
    let game = desk.launch("");
    let shown = wait_for("the menu", || Some(game.picture()).filter(|it| it.lit_area().is_some()));
    let file = |number| desk.path(&format!("data/flockout/screenshots/flockout-000{number}.png"));
    for number in [1, 2] {
        game.press("F12");
        wait_until("the file", || file(number).exists());
    }
    game.quit_from_main_menu();
    for number in [1, 2] {
        assert!(Picture::decode(&fs::read(file(number)).unwrap()) == shown, "{number}");
    }
}

#[test]
fn a_clip_is_saved_even_if_the_game_is_closed_at_once() {
    let desk = Desk::new();
    let (game, mut trace) = desk.play("pong");
    trace.skip(60);
    game.press("F10 p Up Return");
    game.wait_for_screen("");
    game.quit_from_main_menu();
    let clip = fs::read(desk.path("data/flockout/clips/flockout-0001.gif")).unwrap();
    let pictures = Vec::from_iter(gif::DecodeOptions::new().read_info(&clip[..]).unwrap());
    assert!(pictures.len() > 10 && pictures.iter().all(Result::is_ok));
}

#[test]
fn high_contrast_blacks_out_the_scenery_and_the_overlay_draws_over_play() {
    let desk = Desk::with_screen((1280, 720));
    desk.write(SETTINGS, "high_contrast = true");
    let (game, mut trace) = desk.play("breakout");
    trace.skip(1);
    let is_black_beside_the_field = || game.picture().pixel(100, 360) == [0; 3];
    wait_until("the first frame", || game.picture().lit_area().is_some());
    wait_until("black scenery", is_black_beside_the_field);
    game.press("F3");
    wait_until("the overlay's veil", || !is_black_beside_the_field());
}

#[test]
fn the_aim_line_rises_from_the_held_ball() {
    let desk = Desk::with_screen((1280, 720));
    desk.write(SETTINGS, "high_contrast = true\naim_line = true");
    let (game, _) = desk.play("breakout");
    wait_until("dots in the empty middle of the field", || {
        let picture = game.picture();
        let middle = (400..440).flat_map(|y| (300..1000).map(move |x| (x, y)));
        (10..200).contains(&middle.filter(|&(x, y)| picture.pixel(x, y) != [0; 3]).count())
    });
}
