//! Fine levels, long walls, pictures and goals.

use std::fs;

use rules::level::{BrickKind, Goal, Grid, MAX_WALL_ROWS, Scale};

use super::*;
use crate::editor::command::Caption;
use crate::editor::document::MOST_HISTORY_BYTES;
use crate::editor::layout::BOARD;
use crate::editor::trial;
use crate::ui::widget::Gesture;

fn with_the_largest() -> Maker {
    let tile = Tile { brick: Some(BrickKind::Blue), drop: None };
    let tiles = Grid::from_fn(Scale::Four.most_columns(), MAX_WALL_ROWS, |_| tile);
    let level = Level {
        scale: Scale::Four,
        oncoming: Some(20),
        ..Level::new("Long".into(), String::new(), tiles)
    };
    let mut maker = Maker::new();
    maker.editor.workspace.load(vec![level], 0);
    maker
}

impl Maker {
    fn turn(&mut self, command: Command, steps: &[isize]) {
        steps
            .iter()
            .for_each(|&step| _ = self.editor.obey(command, Gesture::Step(step), &mut self.shell));
    }

    /// Each as a column and a row.
    fn red_cells(&self) -> Vec<(usize, usize)> {
        let reds = self.level().bricks().filter(|&(_, kind)| kind == BrickKind::Red);
        reds.map(|(cell, _)| (cell.column, cell.row)).collect()
    }
}

#[test]
fn a_long_wall_opens_at_its_foot_and_the_brush_lands_under_the_pointer_at_any_zoom() {
    let mut maker = with_the_largest();
    let corner = BOARD.position() + BOARD.size() - vec2(2.0, 2.0);
    maker.drag_through(Button::Left, &[corner]);
    maker.press("Z Z Home");
    maker.drag_through(Button::Left, &[BOARD.position() + vec2(2.0, 2.0)]);
    assert_eq!(maker.red_cells(), [(55, 0), (111, 599)]);
    maker.press("^Z ^Z");
    maker.drag_through(Button::Left, &[corner, corner + vec2(0.0, 40.0)]);
    assert_eq!(maker.red_cells(), [(111, 599)]);
}

#[test]
fn the_view_follows_the_keys_the_scroll_bar_and_a_drag_past_its_edge() {
    let mut maker = with_the_largest();
    let top = |maker: &Maker| maker.editor.workspace.board.view.visible().top;
    let foot = top(&maker);
    maker.press("Up Up");
    assert_eq!(top(&maker), foot - 13.0);
    maker.drag_through(Button::Left, &[vec2(BOARD.right() + 5.0, 400.0), vec2(1100.0, 0.0)]);
    assert_eq!(top(&maker), 0.0);
    maker.press("S");
    let (x, y) = (600, BOARD.bottom() as i32);
    maker.send(Event::MouseButtonPressed { button: Button::Left, x, y: y - 9 });
    maker.send(Event::MouseMoved { x, y: y + 50 });
    maker.editor.update(Duration::from_millis(20), &mut maker.shell);
    assert!(top(&maker) > 10.0);
}

#[test]
fn play_can_start_from_the_part_in_view_with_the_birds_that_came_before() {
    let mut maker = with_the_largest();
    maker.click(Command::Layer(crate::editor::board::Layer::Birds));
    maker.drag(Button::Left, &[(0.5, 590.5)]);
    maker.press("Home");
    let part = trial::from_view(&maker.editor.workspace);
    assert_eq!((part.tiles.rows(), part.flock.total()), (96, maker.level().flock.total() + 1));
}

#[test]
fn history_is_bounded_and_keeps_the_latest_changes() {
    let mut maker = with_the_largest();
    for _ in 0..300 {
        maker.press("Space Left Delete Left");
    }
    let document = &mut maker.editor.workspace.document;
    let steps = std::iter::from_fn(|| document.can_undo().then(|| document.undo())).count();
    assert!(
        steps > 400 && steps * 112 * MAX_WALL_ROWS * size_of::<Tile>() <= MOST_HISTORY_BYTES,
        "{steps}"
    );
}

#[test]
fn a_change_of_scale_keeps_the_picture_and_turning_back_loses_nothing() {
    let mut maker = Maker::new();
    maker.press("Right Space 3 Down Down Down Space Space");
    let before = maker.level().clone();
    maker.turn(Command::Scale, &[1]);
    assert_eq!((maker.bricks(), maker.level().flock.total()), ("..rr/..rr".into(), 36));
    assert_eq!(
        Vec::from_iter(maker.level().bumper_circles()),
        Vec::from_iter(before.bumper_circles())
    );
    maker.turn(Command::Scale, &[1, 1, -1, -1, -1]);
    assert_eq!(*maker.level(), before);
}

#[test]
fn an_oncoming_wall_grows_at_its_tail_and_no_other_dial_cuts_it_short() {
    let mut maker = Maker::new();
    maker.press("Space");
    maker.turn(Command::Oncoming, &[1]);
    maker.turn(Command::Rows, &[1; 5]);
    let long = maker.level().clone();
    assert_eq!((long.tiles.rows(), maker.red_cells()), (36, vec![(0, 20)]));
    maker.turn(Command::Oncoming, &[-1]);
    maker.press("3 Space Space");
    maker.click(Command::Layer(crate::editor::board::Layer::Motion));
    maker.click(Command::Boss);
    assert_eq!(*maker.level(), long);
    maker.turn(Command::Rows, &[1; 41]);
    maker.turn(Command::Scale, &[1; 3]);
    assert_eq!((maker.level().scale, maker.level().tiles.rows()), (Scale::Three, MAX_WALL_ROWS));
}

#[test]
fn a_picture_takes_the_place_of_a_blank_level_and_is_saved_with_its_goal_and_hint() {
    let mut maker = Maker::new();
    fs::create_dir(maker.home.path().join("Pictures")).unwrap();
    fs::copy("tests/fixtures/pictures/logo.png", maker.home.path().join("Pictures/Logo.PNG"))
        .unwrap();
    maker.press("^I Enter ^I Enter 6");
    (0..3).for_each(|_| maker.click(Command::Goal));
    maker.click(Command::GoalCount);
    maker.click(Command::Write(Caption::Hint));
    maker.type_in("Wings first");
    maker.press("Enter ^S Enter Enter");
    let [first, second] = &maker.saved("My pack")[..] else { panic!() };
    assert_eq!(
        (first.goal, second.goal, &*second.hint),
        (Goal::Clear, Goal::Hold(40), "Wings first")
    );
    assert!(first.name == "Logo" && first.tiles == second.tiles && second.oncoming.is_some());
}

#[test]
fn a_file_that_is_no_picture_changes_nothing() {
    let mut maker = Maker::new();
    fs::write(maker.home.path().join("a.jpg"), "text").unwrap();
    maker.press("^I Enter");
    assert_eq!(maker.screen(), "A level from a picture");
    maker.press("Esc");
    assert!(maker.screen() == "Editor" && !maker.editor.workspace.document.can_undo());
}
