//! Making a level with a real mouse and real keys.

use serde_json::Value;

use crate::desk::{Desk, Game, wait_until};

/// Places on the canvas.
const BLUE_BRICK: (f32, f32) = (312.0, 161.0);
const FILL_TOOL: (f32, f32) = (510.0, 80.0);
const DROPS_TAB: (f32, f32) = (180.0, 80.0);

/// The middle of a cell in a grid of 14 columns.
fn cell(column: u8, row: u8) -> (f32, f32) {
    (366.0 + (f32::from(column) + 0.5) * 646.0 / 14.0, 108.0 + (f32::from(row) + 0.5) * 20.0)
}

fn click(game: &Game, (x, y): (f32, f32)) {
    game.click(x, y);
}

pub fn drag(desk: &Desk, game: &Game, from: (f32, f32), to: (f32, f32)) {
    game.point(from.0, from.1);
    desk.run("xdotool mousedown 1");
    game.point(to.0, to.1);
    desk.run("xdotool mouseup 1");
}

#[test]
fn a_level_that_is_drawn_undone_tried_and_saved_is_cleared_by_check() {
    let desk = Desk::new();
    let game = desk.launch("edit");
    game.wait_for_screen("Editor");
    drag(&desk, &game, cell(2, 1), cell(11, 1));
    click(&game, BLUE_BRICK);
    click(&game, FILL_TOOL);
    drag(&desk, &game, cell(4, 2), cell(9, 3));
    drag(&desk, &game, cell(0, 0), cell(13, 9));
    game.press("ctrl+z p x Up Up Up Up Up Up space");
    click(&game, DROPS_TAB);
    click(&game, cell(4, 2));
    game.press("F2 O w l slash quotedbl Tab M e Return F5");
    game.wait_for_screen("Breakout");
    game.press("F5");
    game.wait_for_screen("Editor");
    game.press("ctrl+s N e s t Return");
    game.wait_for_screen("Question");

    let bricks =
        "\n..............\n..rrrrrrrrrr..\n....bbbbbb....\nb...bbbbbb...b\n..............\n";
    let text = desk.read("data/flockout/packs/Nest/01-owl.toml");
    assert!(text.contains(bricks) && text.contains("author = \"Me\""), "{text}");
    let check = desk.flockout("check data/flockout/packs/Nest --play --json").output().unwrap();
    let report: Value = serde_json::from_slice(&check.stdout).unwrap();
    assert!(check.status.success() && check.stderr.is_empty(), "{check:?}");
    assert_eq!(report["name"], "Owl/\"");
    assert_eq!([&report["bricks"], &report["destroyed"], &report["drops"]], [24, 24, 2]);
    assert_eq!(report["cleared"], true);
}

#[test]
fn unsaved_work_survives_a_kill() {
    let desk = Desk::new();
    let game = desk.launch("edit roof.toml");
    game.wait_for_screen("Editor");
    drag(&desk, &game, cell(0, 0), cell(4, 0));
    wait_until("the draft", || desk.read("data/flockout/drafts/draft-1.json").contains("rrrrr."));
    drop(game);
    assert!(!desk.path("roof.toml").exists());

    let game = desk.launch("edit");
    game.wait_for_screen("Question");
    game.press("Return ctrl+s Escape");
    game.wait_for_screen("");
    assert!(desk.read("roof.toml").contains("\nrrrrr.........\n"));
    assert!(!desk.path("data/flockout/drafts/draft-1.json").exists());
}
