//! The bar along the bottom, which says what the mouse, keys or gamepad would do just now.

use super::board::{Grip, Guide, Layer, Tool};
use super::command::Command;
use super::layout::HINT_BAR;
use super::workspace::Workspace;
use crate::geometry::{Bounds, Vec2, vec2};
use crate::ui::paint::{Canvas, Size, Type};
use crate::view::hints::{Hint, draw_row};

const MARGIN: f32 = 16.0;

pub fn draw(canvas: &mut Canvas, workspace: &Workspace, focused: Command) {
    let hints = match (focused, workspace.board.guide) {
        (Command::Grid, _) => grid_hints(workspace),
        (_, Guide::Pointer) => vec![focused.hint()],
        (_, Guide::Keys) => {
            vec![focused.hint(), Hint::new(["Tab"], "next panel"), Hint::new(["Esc"], "grid")]
        }
        (_, Guide::Pad) => {
            vec![focused.hint(), Hint::new(["LB", "RB"], "panels"), Hint::new(["B"], "grid")]
        }
    };
    draw_row(canvas, &hints, hint_anchor(), 0.0);
}

pub fn draw_for_typing(canvas: &mut Canvas) {
    let hints = [("Enter", "done"), ("Tab", "next"), ("Esc", "cancel")];
    draw_row(canvas, &hints.map(|(key, label)| Hint::new([key], label)), hint_anchor(), 0.0);
}

fn hint_anchor() -> Vec2 {
    vec2(MARGIN, HINT_BAR.centre().y)
}

fn grid_hints(workspace: &Workspace) -> Vec<Hint> {
    let board = &workspace.board;
    let [press, erase, back, play] = match board.guide {
        Guide::Pointer => ["Click", "Right-click", "Esc", "F5"],
        Guide::Keys => ["Space", "Delete", "Esc", "F5"],
        Guide::Pad => ["A", "Y", "B", "Start"],
    };
    let one = |key, label| Hint::new([key], label);
    let sizing = match board.guide {
        Guide::Pointer => Some(one("Wheel", "size")),
        Guide::Keys => Some(Hint::new(["Q", "W"], "size")),
        Guide::Pad => None,
    };
    let mut hints = match board.grip() {
        Some(Grip::Stroke(_)) | None => Vec::new(),
        Some(_) if board.guide == Guide::Pointer => return vec![one(back, "cancel")],
        Some(Grip::Rectangle { .. }) => {
            return vec![one("Arrows", "stretch"), one(press, "done"), one(back, "cancel")];
        }
        Some(_) => {
            let hints = [one("Arrows", "move"), one(press, "put down"), one(back, "cancel")];
            return hints.into_iter().chain(sizing).collect();
        }
    };
    let deed = match (board.tool, board.layer) {
        (Tool::Erase, _) => "erase",
        (Tool::Pick, _) => "pick up",
        (_, Layer::Bumpers) => "place or move",
        (_, Layer::Motion) => "mark out or choose",
        (Tool::Fill, _) => "fill",
        (Tool::Paint, _) => "paint",
    };
    hints.extend([one(press, deed), one(erase, "erase")]);
    hints.extend(match (board.layer, board.guide) {
        (Layer::Bumpers, _) => sizing,
        (_, Guide::Pointer) => Some(Hint::new(["Shift", "Drag"], "rectangle")),
        (_, Guide::Keys) => Some(Hint::new(["Q", "W"], "choose")),
        (_, Guide::Pad) => None,
    });
    hints.push(match board.guide {
        Guide::Pointer => Hint::new(Command::Undo.caps(), "undo"),
        Guide::Keys => one("Tab", "panels"),
        Guide::Pad => Hint::new(["LB", "RB"], "panels"),
    });
    hints.push(one(play, "play"));
    hints
}

/// The cell under the hand, and what it holds.
pub fn draw_place(canvas: &mut Canvas, workspace: &Workspace) {
    let cell = workspace.board.cell(workspace.level());
    let tile = workspace.level().tiles.get(cell).copied().unwrap_or_default();
    let held = [tile.brick.map(|it| it.spec().name), tile.drop.map(|it| it.spec().name)];
    let held = match held {
        [None, Some(drop)] => format!("{drop} needs a brick"),
        both => Vec::from_iter(both.into_iter().flatten()).join(", "),
    };
    let anchor = vec2(HINT_BAR.right() - MARGIN, HINT_BAR.centre().y);
    let place = format!("Column {}, row {}", cell.column + 1, cell.row + 1);
    let width = canvas.text(&place, anchor, Type::QUIET.right_aligned());
    canvas.text(&held, anchor - vec2(width + MARGIN, 0.0), Type::new(Size::Small).right_aligned());
}
