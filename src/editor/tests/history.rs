//! Undo and redo, and the list of levels.

use std::path::Path;

use physics::random::Random;

use super::*;
use crate::editor::command::{Caption, Panel};

#[test]
fn each_kind_of_change_is_one_step_to_undo_and_redo() {
    let changes: [fn(&mut Maker); 10] = [
        |maker| maker.paint(&[(0, 0), (5, 0), (5, 5)]),
        |maker| maker.press("2 Space"),
        |maker| maker.press("3 Space Right Right W Space"),
        |maker| [Command::Columns; 3].into_iter().for_each(|it| maker.click(it)),
        |maker| maker.click(Command::Scenery),
        |maker| {
            maker.click(Command::Write(Caption::Author));
            maker.type_in("Zoë");
            maker.press("Enter");
        },
        |maker| maker.click(Command::Copy),
        |maker| maker.click(Command::Add),
        |maker| maker.click(Command::Reorder(-1)),
        |maker| maker.click(Command::Delete),
    ];
    let mut maker = Maker::new();
    let mut states = vec![maker.levels()];
    for change in changes {
        change(&mut maker);
        states.push(maker.levels());
    }
    assert!(states.is_sorted_by(|a, b| a != b));
    for state in states.iter().rev().skip(1) {
        maker.press("^Z");
        assert_eq!(maker.levels(), *state);
    }
    for state in &states[1..] {
        maker.press("^Y");
        assert_eq!(maker.levels(), *state);
    }
}

#[test]
fn undo_shows_the_level_that_it_changes() {
    let mut maker = Maker::new();
    maker.press("^L Space PageUp ^Z");
    assert_eq!(maker.editor.workspace.document.index(), 1);
}

#[test]
fn a_stroke_that_changes_nothing_leaves_redo_alone() {
    let mut maker = Maker::new();
    maker.press("Space ^Z Delete ^Y");
    assert_eq!(maker.bricks(), "r");
}

#[test]
fn levels_are_added_copied_reordered_and_deleted_down_to_a_blank_one() {
    let mut maker = Maker::new();
    maker.press("F2");
    maker.type_in("Owl");
    maker.press("Enter ^D ^L ^Up ^Up ^Up");
    assert_eq!(maker.names(), ["Untitled", "Owl", "Owl copy"]);
    maker.press("^Delete ^Delete");
    assert_eq!(maker.names(), ["Owl copy"]);
    maker.press("^Delete");
    assert_eq!(maker.names(), ["Untitled"]);
}

#[test]
fn escape_takes_back_what_was_typed() {
    let mut maker = Maker::new();
    maker.press("F2");
    maker.type_in("Oops");
    maker.press("Esc");
    assert_eq!((&maker.level().name[..], maker.has_left), ("Untitled", false));
}

#[test]
fn random_input_keeps_every_level_valid_and_can_all_be_undone() {
    let keys = "Left Right Up Down Space Space Delete 1 2 3 3 F P Q W X Y PageUp ^Z ^Y ^D ^Up S S ^A ^C ^X ^V ^V H V Z A 6";
    let keys = Vec::from_iter(keys.split(' '));
    for seed in 0..20 {
        let (mut maker, mut random) = (Maker::new(), Random::new(Seed(seed)));
        let start = maker.levels();
        for _ in 0..300 {
            let mut controls = items(&maker.editor.workspace);
            controls.retain(|it| {
                it.action.panel() != Panel::MenuBar
                    && !matches!(it.action, Command::Write(_) | Command::File(_))
            });
            let area = controls[random.pick(&Vec::from_iter(0..controls.len()))].area;
            let area = random.pick(&[area, controls[0].area]);
            let path = [area, area.grown(60.0)].map(|area| random.point_in(area));
            maker.drag_through(random.pick(&[Button::Left, Button::Left, Button::Right]), &path);
            maker.click(Command::Grid);
            (0..3).for_each(|_| maker.press(random.pick(&keys)));
            let level = maker.level();
            assert_eq!(
                formats::from_toml(&formats::to_toml(level), Path::new("a")).as_ref(),
                Ok(level)
            );
        }
        while maker.editor.workspace.document.can_undo() {
            maker.press("^Z");
        }
        assert_eq!(maker.levels(), start, "seed {seed}");
    }
}
