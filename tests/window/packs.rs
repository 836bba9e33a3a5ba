//! Sending a pack to a friend, and finding one.

use std::fs;

use serde_json::Value;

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

fn importing(desk: &Desk) -> Game<'_> {
    let game = more_levels(desk);
    game.click(IMPORT.0, IMPORT.1);
    game.wait_for_screen("Import a pack");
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

    let game = importing(&friend);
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

#[test]
fn a_picture_is_made_a_level_sent_won_and_updated_and_its_medal_stays_with_it() {
    let (maker, friend) = (Desk::new(), Desk::new());
    fs::copy("tests/fixtures/pictures/drawing.png", maker.path("Face.png")).unwrap();
    let editor = maker.launch("edit");
    editor.press("ctrl+i");
    editor.wait_for_screen("A level from a picture");
    editor.press("Return");
    editor.wait_for_screen("Editor");
    // The cage under the face is moved aside, and the goal is to hold out for ten seconds.
    editor.press("s");
    crate::editor::drag(&maker, &editor, (660.0, 472.0), (720.0, 486.0));
    crate::editor::drag(&maker, &editor, (690.0, 478.0), (890.0, 478.0));
    editor.press("6 Tab Left Down Left Left Left Left Left Left Left ctrl+l 1");
    editor.click(600.0, 200.0);
    editor.press("ctrl+e N e s t Return");
    editor.wait_for_screen("Question");
    let face = maker.read("data/flockout/packs/Nest/01-face.toml");
    assert!(
        face.contains("goal = \"hold\"\nseconds = 10\n")
            && face.contains(&format!("\n{}uuuu.", ".".repeat(87))),
        "{face}"
    );
    fs::copy(maker.path("Nest.zip"), friend.path("Nest.zip")).unwrap();

    let game = importing(&friend);
    game.press("Return Return Return");
    game.wait_for_screen("Breakout");
    let best = || {
        let records: Value =
            serde_json::from_str(&friend.read("data/flockout/records.json")).ok()?;
        records.pointer("/packs/0/bests/0").cloned()
    };
    wait_until("the medal", || {
        game.press("space");
        best().is_some()
    });
    assert_eq!(best().unwrap()["level"], 1);
    drop(game);

    editor.press("Return ctrl+Up ctrl+e Return");
    wait_until("the export", || maker.path("Nest 2.zip").exists());
    fs::copy(maker.path("Nest 2.zip"), friend.path("Nest 2.zip")).unwrap();
    let game = importing(&friend);
    game.press("Return");
    game.wait_for_screen("Question");
    game.press("Return");
    wait_until("the medal to move", || best().is_some_and(|it| it["level"] == 2));
    let best = best().unwrap();
    assert_eq!(
        (&best["identity"]["name"], &best["medals"][0]),
        (&"Face".into(), &"cleared".into())
    );
    assert!(
        best.get("set_on").is_none() && !friend.path("data/flockout/packs/Nest 2.zip").exists()
    );
}
