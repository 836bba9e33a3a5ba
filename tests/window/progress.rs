//! What is stored between one run and the next.

use std::fs;

use serde_json::Value;

use crate::desk::{Desk, Game, SETTINGS, wait_until};
use crate::levels::{POWDER_KEG, WALL};

const RECORDS: &str = "data/flockout/records.json";
const SAVED_GAME: &str = "data/flockout/saved-game.json";

fn json(desk: &Desk, file: &str) -> Value {
    serde_json::from_str(&desk.read(file)).unwrap()
}

#[test]
fn continue_takes_up_a_level_where_it_was_quit_even_if_its_file_has_gone() {
    let desk = Desk::new();
    desk.write("wall.toml", WALL);
    let (game, mut trace) = desk.play("breakout wall.toml");
    game.press("space");
    trace.wait_for("a brick to break", |now| now.has("brick_destroyed"));
    game.press("p Up Return");
    game.quit_from_main_menu();
    let left = trace.catch_up();
    let points =
        || json(&desk, SAVED_GAME)["game"]["seats"][0]["score"]["points"].as_u64().unwrap();
    let points_left = points();
    fs::remove_file(desk.path("wall.toml")).unwrap();

    let (game, mut trace) = desk.play("continue");
    trace.now.assert_follows(&left);
    trace.skip(1).assert_follows(&left);
    fs::remove_file(desk.path(SAVED_GAME)).unwrap();
    game.press("p");
    wait_until("the save", || desk.path(SAVED_GAME).exists());
    assert!(points_left > 0 && points() >= points_left);
}

#[test]
fn a_high_score_is_stored_before_it_is_signed() {
    let desk = Desk::new();
    desk.write("keg.toml", POWDER_KEG);
    let game = desk.launch("breakout keg.toml");
    game.press("space");
    game.wait_for_screen("High score");
    let entry = || json(&desk, RECORDS)["packs"][0]["high_scores"][0].clone();
    wait_until("the record", || desk.path(RECORDS).exists());
    assert!(entry()["points"].as_u64() > Some(0));

    // M, P and B are letters here, and not mute, pause and birds.
    game.press("M p space b x BackSpace Return");
    game.wait_for_screen("Result");
    wait_until("the name", || entry()["name"] == "Mp b");
}

#[test]
fn a_key_held_through_the_end_of_a_game_is_not_typed_and_a_paste_of_any_bytes_is_safe() {
    let desk = Desk::new();
    desk.write("keg.toml", POWDER_KEG);
    let _clipboard = desk.offer_on_clipboard(b"\xed\xa0\x80\xf7\xbf\xbf\xbfBo");
    let game = desk.launch("breakout keg.toml");
    game.press("space");
    // It begins to repeat before the result is shown.
    game.hold("x");
    game.wait_for_screen("High score");
    game.picture();
    game.release("x");
    game.press("ctrl+v Return");
    wait_until("the name", || desk.read(SETTINGS).contains("player_name = \"Bo\""));
}

#[test]
fn a_game_that_is_ended_from_outside_is_saved_as_it_stood() {
    for signal in ["TERM", "HUP", "INT"] {
        let desk = Desk::new();
        let (game, mut trace) = desk.play("breakout");
        game.press("space");
        trace.wait_for("the serve", |now| now.has("served"));
        trace.skip(20);
        game.signal(signal);
        game.wait_for_clean_exit();
        assert_eq!(json(&desk, SAVED_GAME)["game"]["tick"], trace.catch_up().tick, "{signal}");
    }
}

#[test]
fn the_main_menu_sets_a_damaged_file_aside() {
    let desk = Desk::new();
    desk.write(SAVED_GAME, "{\"format\": 1, \"le");
    let game = desk.launch("");
    game.wait_for_warning("set it aside from the main menu");
    game.press("shift+Tab Return");
    wait_until("the file to move", || desk.path(&format!("{SAVED_GAME}.damaged-1")).exists());
    assert!(!desk.path(SAVED_GAME).exists());
}

#[test]
fn bot_play_sets_no_records_and_saves_no_game() {
    let desk = Desk::new();
    desk.write("keg.toml", POWDER_KEG);
    // A person's game would be saved by the first run, and would set records in the second.
    Game::spawn(&desk, desk.flockout("breakout --autoplay --seconds 1.5")).wait_for_clean_exit();
    assert!(!desk.path(SAVED_GAME).exists());
    let (_game, mut trace) = desk.play("breakout keg.toml --autoplay");
    trace.wait_for("the level to be cleared", |now| now.has("level_cleared"));
    assert!(!desk.path(RECORDS).exists() && !desk.path(SAVED_GAME).exists());
}

/// Plays a game that would write all three files.
fn assert_left_alone(settings: &str, json: &str, cause: &str) {
    let desk = Desk::new();
    let files = [(SETTINGS, settings), (RECORDS, json), (SAVED_GAME, json)];
    files.iter().for_each(|(file, text)| desk.write(file, text));
    desk.write("keg.toml", POWDER_KEG);
    let game = desk.launch("breakout keg.toml");
    for (file, _) in files {
        game.wait_for_warning(file);
    }
    assert_eq!(desk.errors().matches(cause).count(), files.len());
    game.press("m space");
    game.wait_for_screen("High score");
    game.press("Return Escape");
    game.quit_from_main_menu();
    for (file, text) in files {
        assert_eq!(desk.read(file), text);
    }
}

#[test]
fn damaged_files_are_named_and_left_alone_and_the_game_plays() {
    assert_left_alone("format = 1\nmuted = tr", "{\"format\": 1, \"pa", "Nothing is saved");
}

#[test]
fn newer_files_are_named_and_left_alone_and_the_game_plays() {
    assert_left_alone("format = 99\n", "{\"format\": 99}", "needs a newer Flockout");
}
