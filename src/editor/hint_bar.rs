//! The bar along the bottom, which says what the mouse, keys or gamepad would do just now.

use language::tr;
use physics::geometry::{Bounds, Vec2, vec2};
use rules::level::Scale;

use super::board::{Guide, Handle, Layer, Tool};
use super::command::Command;
use super::layout::HINT_BAR;
use super::tiles::name_in;
use super::workspace::Workspace;
use crate::ui::paint::{Canvas, Size, Type};
use crate::view::hints::{Hint, draw_row};

const MARGIN: f32 = 16.0;

pub fn draw(canvas: &mut Canvas, workspace: &Workspace, focused: Command) {
    let hints = match (focused, workspace.board.guide) {
        (Command::Grid, _) => grid_hints(workspace),
        (_, Guide::Pointer) => vec![focused.hint()],
        (_, Guide::Keys) => {
            vec![
                focused.hint(),
                Hint::new([tr!("cap-tab")], tr!("deed-next-panel")),
                Hint::new([tr!("cap-escape")], tr!("deed-grid")),
            ]
        }
        (_, Guide::Pad) => {
            vec![
                focused.hint(),
                Hint::new(["LB", "RB"], tr!("deed-panels")),
                Hint::new(["B"], tr!("deed-grid")),
            ]
        }
    };
    draw_row(canvas, &hints, hint_anchor(), 0.0);
}

pub fn draw_for_typing(canvas: &mut Canvas) {
    let hints = [
        (tr!("cap-enter"), tr!("deed-done")),
        (tr!("cap-tab"), tr!("deed-next")),
        (tr!("cap-escape"), tr!("deed-cancel")),
    ];
    draw_row(canvas, &hints.map(|(key, label)| Hint::new([key], label)), hint_anchor(), 0.0);
}

fn hint_anchor() -> Vec2 {
    vec2(MARGIN, HINT_BAR.centre().y)
}

fn grid_hints(workspace: &Workspace) -> Vec<Hint> {
    let board = &workspace.board;
    let [press, erase, back, play] = match board.guide {
        Guide::Pointer => {
            [tr!("cap-click"), tr!("cap-right-click"), tr!("cap-escape"), "F5".into()]
        }
        Guide::Keys => [tr!("cap-space"), tr!("cap-delete"), tr!("cap-escape"), "F5".into()],
        Guide::Pad => ["A", "Y", "B", "Start"].map(String::from),
    };
    let one = |key: String, label: String| Hint::new([key], label);
    let sizing = match board.guide {
        Guide::Pointer => Some(one(tr!("cap-wheel"), tr!("deed-size"))),
        Guide::Keys => Some(Hint::new(["Q", "W"], tr!("deed-size"))),
        Guide::Pad => None,
    };
    let mut hints = match board.grip() {
        Some(Handle::Stroke(_)) | None => Vec::new(),
        Some(_) if board.guide == Guide::Pointer => return vec![one(back, tr!("deed-cancel"))],
        Some(Handle::Rectangle { .. } | Handle::Marking { .. }) => {
            return vec![
                one(tr!("cap-arrows"), tr!("deed-stretch")),
                one(press, tr!("deed-done")),
                one(back, tr!("deed-cancel")),
            ];
        }
        Some(_) => {
            let hints = [
                one(tr!("cap-arrows"), tr!("deed-move")),
                one(press, tr!("deed-put-down")),
                one(back, tr!("deed-cancel")),
            ];
            return hints
                .into_iter()
                .chain(sizing.filter(|_| board.tool != Tool::Select))
                .collect();
        }
    };
    let deed = match (board.tool, board.layer) {
        (Tool::Select, _) => tr!("deed-select"),
        (Tool::Erase, _) => tr!("deed-erase"),
        (Tool::Pick, _) => tr!("deed-pick-up"),
        (_, Layer::Bumpers) => tr!("deed-place"),
        (_, Layer::Motion) => tr!("deed-mark"),
        (Tool::Fill, _) => tr!("deed-fill"),
        (Tool::Paint, _) => tr!("deed-paint"),
    };
    let erase = if board.tool == Tool::Select && board.guide != Guide::Pad {
        tr!("cap-delete")
    } else {
        erase
    };
    hints.extend([one(press, deed), one(erase, tr!("deed-erase"))]);
    hints.extend(match (board.layer, board.guide) {
        _ if board.tool == Tool::Select => None,
        (Layer::Bumpers, _) => sizing,
        (_, Guide::Pointer) => {
            Some(Hint::new([tr!("cap-shift"), tr!("cap-drag")], tr!("deed-rectangle")))
        }
        (_, Guide::Keys) => Some(Hint::new(["Q", "W"], tr!("deed-choose"))),
        (_, Guide::Pad) => None,
    });
    hints.push(match board.guide {
        Guide::Pointer if workspace.level().scale > Scale::One => {
            Hint::new([tr!("cap-ctrl"), tr!("cap-wheel")], tr!("deed-zoom"))
        }
        Guide::Pointer => Hint::new(Command::Undo.caps(), tr!("deed-undo")),
        Guide::Keys => one(tr!("cap-tab"), tr!("deed-panels")),
        Guide::Pad => Hint::new(["LB", "RB"], tr!("deed-panels")),
    });
    hints.push(one(play, tr!("deed-play")));
    hints
}

/// The cell under the hand, and what it holds.
pub fn draw_place(canvas: &mut Canvas, workspace: &Workspace) {
    let cell = workspace.board.cell(workspace.level());
    let tile = workspace.level().tiles.get(cell).copied().unwrap_or_default();
    let held = [
        tile.brick.map(|it| name_in(workspace.level(), it)),
        tile.drop.map(|it| it.name().translated()),
    ];
    let held = match held {
        [None, Some(drop)] => tr!("editor-needs-brick", drop),
        both => Vec::from_iter(both.into_iter().flatten()).join(", "),
    };
    let anchor = vec2(HINT_BAR.right() - MARGIN, HINT_BAR.centre().y);
    let place = tr!("editor-cell", column = cell.column + 1, row = cell.row + 1);
    let width = canvas.text(&place, anchor, Type::QUIET.right_aligned());
    canvas.text(&held, anchor - vec2(width + MARGIN, 0.0), Type::new(Size::Small).right_aligned());
}
