//! Sending a pack to a friend, and finding one.

use std::fs;

use crate::desk::{Desk, Game, wait_until};
use crate::levels::WALL;

/// A place on the canvas.
const IMPORT: (f32, f32) = (810.0, 672.0);

fn more_levels(desk: &Desk) -> Game<'_> {
    let game = desk.launch("");
    game.press("Tab Tab Tab Tab Return");
    game.wait_for_screen("More levels");
    game
}

#[test]
fn an_exported_pack_is_imported_played_and_continued_by_a_friend() {
    let (maker, friend) = (Desk::new(), Desk::new());
    maker.write("Nest/1.toml", WALL);
    let game = maker.launch("edit Nest");
    game.wait_for_screen("Editor");
    game.press("ctrl+e");
    game.wait_for_screen("Question");
    drop(game);
    fs::copy(maker.path("Nest.zip"), friend.path("Nest.zip")).unwrap();

    let game = more_levels(&friend);
    game.click(IMPORT.0, IMPORT.1);
    game.wait_for_screen("Import a pack");
    game.press("Return Return Return");
    game.wait_for_screen("Breakout");
    game.press("space");
    // Closing at once could come before the tick that serves, and an unplayed game is not saved.
    wait_until("the save", || friend.path("data/flockout/saved-game.json").exists());
    friend.ask_to_close(game.window_id());
    game.wait_for_clean_exit();

    assert!(friend.read("data/flockout/saved-game.json").contains("packs/Nest.zip"));
    let (_game, trace) = friend.play("continue");
    assert!((1..=16).contains(&trace.now.brick_count()));
}

#[test]
fn a_faulty_zip_that_is_dropped_in_the_folder_gets_a_message() {
    let desk = Desk::new();
    let game = more_levels(&desk);
    fs::write(desk.path("data/flockout/packs/Sent.zip"), "half a download").unwrap();
    game.wait_for_warning("Sent.zip: this is not a zip");
}

#[test]
fn a_set_under_xdg_data_dirs_is_found_by_typing_and_starred() {
    let desk = Desk::new();
    desk.write("opt/lbreakouthd/levels/Qum Zx", include_str!("../fixtures/levels/Sampler"));
    let mut command = desk.flockout("");
    command.env("XDG_DATA_DIRS", desk.path("opt"));
    let game = Game::start(&desk, command);
    game.press("Tab Tab Tab Tab Return");
    game.wait_for_screen("More levels");
    game.press("q u m space z ctrl+d Return");
    game.wait_for_screen("Levels");
    wait_until("the star", || desk.read("data/flockout/records.json").contains("Qum Zx"));
    assert!(!desk.read(crate::desk::SETTINGS).contains("muted = true"));
}

#[test]
fn the_language_asked_for_is_the_windows() {
    Desk::new().launch("edit --language ru").wait_for_screen("Редактор");
}
