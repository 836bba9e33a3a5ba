//! The flock, movers and the boss.

use physics::collision::Cell;
use physics::flock::Species;
use rules::level::{BossKind, Path};

use super::*;
use crate::editor::board::Layer;
use crate::editor::movers::{self, Dial};
use crate::editor::tiles;
use crate::ui::widget::Gesture;

#[test]
fn the_keys_mark_out_a_mover_whose_dials_never_make_it_invalid() {
    let mut maker = Maker::new();
    maker.click(Command::Layer(Layer::Motion));
    let workspace = &mut maker.editor.workspace;
    let (board, document) = (&mut workspace.board, &mut workspace.document);
    board.press(document, board.tool, crate::editor::board::Reach::Path);
    board.step(document, physics::geometry::RIGHT);
    board.release(document);
    (0..40).for_each(|_| workspace.obey(Command::Dial(Dial::Across), Gesture::Step(1)));
    let [mover] = workspace.level().movers[..] else { panic!() };
    assert_eq!(
        (mover.columns, mover.path, mover.seconds),
        (2, Path::Slide { across: 12.0, down: 0.0 }, 10.0)
    );
    workspace.obey(Command::Boss, Gesture::Step(1));
    let level = workspace.level().clone();
    assert_eq!(level.boss, Some(BossKind::Fox));
    assert_eq!(formats::from_toml(&formats::to_toml(&level), "a.toml".as_ref()).unwrap(), level);
    workspace.obey(Command::Undo, Gesture::Press);
    workspace.obey(Command::Undo, Gesture::Press);
    assert_eq!(workspace.level().movers, []);
}

#[test]
fn a_mover_follows_its_bricks_when_the_grid_changes_or_else_goes() {
    let mut level = tiles::blank(String::new());
    movers::enclose(&mut level, [Cell { row: 9, column: 3 }; 2]);
    tiles::resize(&mut level, 18, 16);
    assert_eq!(level.movers[0].corner, Cell { row: 9, column: 5 });
    tiles::resize(&mut level, 18, 9);
    assert_eq!(level.movers, []);
}

#[test]
fn the_flock_stops_at_none_and_at_its_limit() {
    let mut workspace = Maker::new().editor.workspace;
    for (steps, total) in [(-5, 10), (99, rules::level::Scale::One.most_birds())] {
        workspace.obey(Command::Flock(Species::Owl), Gesture::Step(steps));
        assert_eq!(workspace.level().flock.total(), total);
    }
}
