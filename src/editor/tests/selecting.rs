//! Selecting, moving, copying, pasting and flipping.

use physics::collision::Cell;
use rules::level::{Bumper, Mover, Paint, Path, Rgb};

use super::*;

fn with_levels(levels: &[Level]) -> Maker {
    let mut maker = Maker::new();
    maker.editor.workspace.load(levels.into(), 0);
    maker
}

fn drawn() -> Maker {
    with_levels(&[Level::sketch(&["ro...b..", "g....b..", "........"])])
}

#[test]
fn a_selection_that_moves_on_gives_back_what_it_covered_and_each_move_is_undone() {
    let mut maker = drawn();
    maker.press("S");
    maker.paint(&[(0, 0), (1, 1)]);
    maker.paint(&[(0, 0), (4, 0)]);
    assert_eq!(maker.bricks(), "....ro/....gb");
    maker.paint(&[(5, 1), (3, 3)]);
    assert_eq!(maker.bricks(), ".....b/.....b/..ro/..g");
    maker.paint(&[(3, 3), (0, 3)]);
    assert_eq!(maker.bricks(), ".....b/.....b/ro/g");
    maker.press("^Z ^Z ^Z");
    assert_eq!(maker.level(), drawn().level());
}

#[test]
fn the_keys_select_carry_flip_and_erase_and_escape_steps_back() {
    let mut maker = drawn();
    maker.press("S Space Right Down Space Space Right Right Esc");
    assert_eq!(maker.bricks(), "ro...b/g....b");
    maker.press("H");
    assert_eq!(maker.bricks(), "or...b/.g...b");
    maker.press("V Left Left Space Right Space");
    assert_eq!(maker.bricks(), "..g..b/.or..b");
    maker.press("Delete");
    assert_eq!(maker.bricks(), ".....b/.....b");
    maker.press("^A Esc Delete");
    assert_eq!((maker.bricks(), maker.has_left), (".....b/.....b".into(), false));
}

#[test]
fn bumpers_and_movers_go_with_it_into_another_level_and_pack() {
    let mut level = Level::sketch(&["rr............", ".............."]);
    let path = Path::Slide { across: 2.0, down: 0.0 };
    let mover = Mover {
        corner: Cell { row: 0, column: 0 },
        columns: 2,
        rows: 1,
        path,
        seconds: 6.0,
        start: 0.0,
    };
    (level.movers, level.bumpers) = (vec![mover], vec![Bumper { x: 3.0, y: 1.0, radius: 0.5 }]);
    let mut maker = with_levels(&[level]);
    maker.press("^A ^X");
    assert!(maker.level().is_all_wall() && maker.bricks().is_empty());
    maker.editor.workspace.load(Vec::new(), 0);
    maker.press("^V H");
    let path = Path::Slide { across: -2.0, down: 0.0 };
    assert_eq!(
        maker.level().movers,
        [Mover { corner: Cell { row: 0, column: 12 }, path, ..mover }]
    );
    assert_eq!((maker.bricks(), maker.level().bumpers[0].x), ("............rr".into(), 11.0));
}

#[test]
fn what_is_pasted_keeps_its_colours_and_so_does_what_was_there() {
    let (mut from, to) = (Level::sketch(&["r......."]), Level::sketch(&[".r......"]));
    from.palette.set(Paint::Red, Rgb([1, 2, 3]));
    let mut maker = with_levels(&[to, from]);
    maker.click(Command::Show(1));
    maker.press("^A ^C PageUp ^V");
    let colours = maker
        .level()
        .bricks()
        .map(|(_, kind)| maker.level().palette.colour(kind.spec().paint.unwrap()));
    assert_eq!(Vec::from_iter(colours), [Rgb([1, 2, 3]), Paint::Red.usual()]);
}

#[test]
fn a_selection_does_not_outlive_another_change_or_undo_it() {
    let mut maker = drawn();
    maker.press("^A F2");
    maker.type_in("Owl");
    maker.press("Enter H ^X");
    assert_eq!((&*maker.level().name, maker.bricks()), ("Owl", drawn().bricks()));
}

#[test]
fn what_does_not_fit_is_known_to_be_cropped() {
    let mut maker = with_levels(&[Level::sketch(&["........"]), Level::sketch(&["r........r"])]);
    maker.click(Command::Show(1));
    let is_cropped = ["^A ^C ^V", "PageUp ^V"].map(|keys| {
        maker.press(keys);
        maker.editor.workspace.board.selection.is_cropped()
    });
    assert_eq!(is_cropped, [false, true]);
}
