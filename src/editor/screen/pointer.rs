//! What the mouse does in the editor: on the grid, its scroll bars and the panels.

use std::time::Duration;

use physics::geometry::{Bounds, Vec2, ZERO};
use sfml::window::mouse::Button as Mouse;

use super::Editor;
use crate::editor::board::{Guide, Handle, Layer, Tool};
use crate::editor::command::Command;
use crate::editor::layout::{BOARD, LEVELS};
use crate::editor::scroll_bars;
use crate::editor::viewport::Axis;
use crate::editor::workspace::Workspace;
use crate::ui::controls::Signal;
use crate::ui::screen::Transition;
use crate::ui::shell::Shell;
use crate::ui::widget::Gesture;

/// The share of the view that one notch of the wheel scrolls.
const NOTCH: f32 = 0.15;
/// A drag past the edge of the grid scrolls by this many times its overshoot each second.
const EDGE_PULL: f32 = 12.0;
/// The editor rests between inputs, and the time of a rest is no part of a drag.
const LONGEST_PULL: Duration = Duration::from_millis(50);

impl Editor {
    pub(super) fn handle_pointer(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        let (pointer, Workspace { board, document, .. }) =
            (shell.controls.pointer, &mut self.workspace);
        let is_for_grid = BOARD.contains(pointer) || board.grip().is_some();
        board.guide = Guide::Pointer;
        self.scrolling = match signal {
            Signal::Click(Mouse::Left) if !is_for_grid => scroll_bars::under(pointer, board.view),
            _ => self.scrolling.filter(|_| shell.controls.is_holding(Mouse::Left)),
        };
        if let Some(axis) = self.scrolling {
            scroll_bars::drag(axis, pointer, &mut board.view);
            board.keep_in_view();
            return Transition::Stay;
        }
        if is_for_grid {
            board.move_to(document, board.view.camera().unproject(pointer));
        }
        match *signal {
            Signal::Unclick(_) if board.grip().is_some() => board.release(document),
            Signal::Click(Mouse::Right) if is_for_grid && board.tool == Tool::Select => {
                board.release(document);
                board.selection.end();
            }
            Signal::Click(button) if is_for_grid => {
                let tool = match button {
                    Mouse::Left => board.tool,
                    Mouse::Right => Tool::Erase,
                    _ => Tool::Pick,
                };
                self.press(tool, shell);
            }
            Signal::Wheel { turn, notch } => return self.turn_wheel(turn, notch, shell),
            _ if board.grip().is_some() => {}
            _ => return self.work_panels(signal, shell),
        }
        Transition::Stay
    }

    /// Over a grid that is not all in view it scrolls, and otherwise it chooses.
    fn turn_wheel(&mut self, turn: f32, notch: isize, shell: &mut Shell) -> Transition {
        let (controls, board) = (&shell.controls, &mut self.workspace.board);
        let (pointer, axis) =
            (controls.pointer, if controls.is_holding_shift() { Axis::Across } else { Axis::Down });
        if controls.is_holding_command() {
            board.zoom(notch);
        } else if BOARD.contains(pointer) && board.view.can_scroll(axis) {
            board.view.scroll_by(
                axis.direction().cwise_mul(board.view.visible().size()) * (-NOTCH * turn),
            );
        } else if notch != 0 {
            let command = match board.open_tab() {
                _ if LEVELS.contains(pointer) => Command::Turn(-notch),
                Some(Layer::Bumpers) => Command::NextInk(notch),
                Some(_) => Command::NextInk(-notch),
                None => return Transition::Stay,
            };
            return self.obey(command, Gesture::Press, shell);
        }
        self.follow_pointer(pointer);
        Transition::Stay
    }

    /// How far past the edge of the grid something is being dragged. A stroke stays within it.
    pub(super) fn overshoot(&self, pointer: Vec2) -> Vec2 {
        let board = &self.workspace.board;
        let is_dragging = board.guide == Guide::Pointer
            && !matches!(board.grip(), None | Some(Handle::Stroke(_)));
        if is_dragging { pointer - BOARD.nearest_to(pointer) } else { ZERO }
    }

    pub(super) fn scroll_after_drag(&mut self, pointer: Vec2, elapsed: Duration) {
        let overshoot = self.overshoot(pointer);
        if overshoot != ZERO {
            let view = &mut self.workspace.board.view;
            view.scroll_by(
                overshoot
                    * (EDGE_PULL * elapsed.min(LONGEST_PULL).as_secs_f32() / view.camera().zoom),
            );
            self.follow_pointer(pointer);
        }
    }

    /// The view has moved under it.
    fn follow_pointer(&mut self, pointer: Vec2) {
        let Workspace { board, document, .. } = &mut self.workspace;
        board.move_to(document, board.view.camera().unproject(pointer));
        board.keep_in_view();
    }
}
