//! Bricks and drops, and the size of the grid.

use rules::level::{BrickKind, DropKind};

use super::*;
use crate::editor::board::{Layer, Tool};
use crate::editor::tiles::Ink;
use crate::ui::screen::Pace;

#[test]
fn every_brick_and_drop_can_be_painted_from_the_palette_and_erased() {
    let mut maker = Maker::new();
    for &kind in BrickKind::ALL {
        maker.click(Command::Layer(kind.captive().map_or(Layer::Bricks, |_| Layer::Birds)));
        maker.click(Command::Ink(Ink::Brick(kind)));
        maker.paint(&[(0, 0)]);
        assert_eq!(maker.bricks(), kind.spec().symbol.to_string());
    }
    maker.click(Command::Layer(Layer::Drops));
    for &kind in DropKind::ALL {
        maker.click(Command::Ink(Ink::Drop(kind)));
        maker.paint(&[(0, 0)]);
        assert_eq!(maker.drops(), kind.spec().symbol.to_string());
    }
    maker.drag(Button::Right, &[(0.5, 0.5)]);
    assert_eq!([maker.bricks(), maker.drops()], ["X", ""]);
    maker.press("Space 1 Delete");
    assert_eq!([maker.bricks(), maker.drops()], ["", ""]);
}

#[test]
fn a_quick_stroke_leaves_no_gaps_and_paints_nothing_while_off_the_grid() {
    let mut maker = Maker::new();
    maker.drag(Button::Left, &[(4.5, 0.5), (-1.0, 0.5), (-1.0, 2.5), (1.5, 2.5)]);
    assert_eq!(maker.bricks(), "rrrrr//rr");
}

#[test]
fn the_arrows_paint_only_while_space_is_held() {
    let mut maker = Maker::new();
    maker.press("Left Up Right");
    maker.key("Space", true);
    maker.press("Right Down");
    maker.key("Space", false);
    maker.press("Right Right W Space");
    assert_eq!(maker.bricks(), ".rr/..r.o");
}

#[test]
fn a_rectangle_that_shrinks_gives_back_what_it_covered() {
    let mut maker = Maker::new();
    maker.paint(&[(3, 2)]);
    maker.click(Command::Tool(Tool::Fill));
    maker.press("W");
    maker.paint(&[(1, 1), (5, 20), (0, 0)]);
    assert_eq!((maker.bricks(), maker.level().tiles.rows()), ("oo/oo/...r".into(), 16));
}

#[test]
fn shift_and_the_keys_fill_rectangles_too_and_escape_cancels_one() {
    let mut maker = Maker::new();
    maker.press("F Space Right Right Down Space Space Down Down Esc P");
    assert_eq!((maker.bricks(), maker.has_left), ("rrr/rrr".into(), false));
    maker.key("Shift", true);
    maker.drag(Button::Right, &[(1.5, 0.5), (2.5, 1.5)]);
    assert_eq!(maker.bricks(), "r/r");
}

#[test]
fn mirrors_paint_and_erase_in_every_quarter() {
    let mut maker = Maker::new();
    maker.press("X Y");
    maker.paint(&[(0, 0), (1, 0)]);
    maker.drag(Button::Right, &[(13.5, 15.5)]);
    assert_eq!(maker.bricks(), format!(".r..........r{}.r..........r", "/".repeat(15)));
}

#[test]
fn the_middle_button_picks_up_what_is_in_a_cell() {
    let mut maker = Maker::new();
    maker.paint(&[(0, 0)]);
    maker.press("W");
    maker.drag(Button::Middle, &[(0.5, 0.5)]);
    maker.paint(&[(1, 0)]);
    assert_eq!(maker.bricks(), "rr");
}

#[test]
fn painting_below_the_grid_adds_rows_but_erasing_does_not() {
    let mut maker = Maker::new();
    maker.paint(&[(0, 18)]);
    maker.drag(Button::Right, &[(0.5, 22.5)]);
    assert_eq!(maker.level().tiles.rows(), 19);
}

#[test]
fn a_grid_that_is_narrowed_and_widened_again_loses_nothing() {
    let mut maker = Maker::new();
    maker.paint(&[(0, 0), (13, 0)]);
    maker.press("Tab Tab Tab Tab Tab Tab");
    maker.press(&"Left ".repeat(10));
    assert_eq!(maker.bricks(), "r".repeat(8));
    maker.press(&"Right ".repeat(8));
    assert_eq!(maker.bricks(), format!(".{}", "r".repeat(14)));
}

#[test]
fn the_bots_time_is_par_and_stands_until_the_game_changes_and_the_editor_is_still_otherwise() {
    let mut maker = Maker::new();
    let pace = |maker: &Maker| maker.editor.window_needs(&maker.shell).pace;
    let result = |maker: &Maker| {
        maker.editor.workspace.stopwatch.result_for(maker.level(), maker.shell.settings())
    };
    maker.paint(&[(0, 3), (13, 3)]);
    maker.press("F6");
    assert_eq!(pace(&maker), Pace::Animated);
    while pace(&maker) != Pace::Still {
        std::thread::yield_now();
        maker.update();
    }
    let storage::Settings { difficulty, birds, .. } = *maker.shell.settings();
    assert_eq!(result(&maker), Some(rules::bot::middle_game(maker.level(), difficulty, birds)));
    maker.shell.store.change_settings(|it| it.birds = rules::game::birds::Presence::Away);
    assert!(result(&maker).is_none());
    maker.shell.store.change_settings(|it| it.birds = birds);
    assert!(result(&maker).is_some());
    maker.paint(&[(0, 0)]);
    assert!(result(&maker).is_none());
}
