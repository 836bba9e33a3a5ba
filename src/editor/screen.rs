//! The editor as a screen: it sends each signal to the part that it is meant for.

mod pointer;

use std::time::Duration;

use language::tr;
use physics::geometry::{Vec2, Vector, ZERO};
use rules::level::MAX_BUMPERS;
use sfml::window::Scancode;
use sfml::window::mouse::Button as Mouse;
use storage::{Button, Project};

use super::board::{Guide, Handle, Layer, Reach, Tool};
use super::command::{Caption, Command, FileCommand};
use super::filing::Filing;
use super::key_chart::KeyChart;
use super::layout::BOARD;
use super::panels::Panels;
use super::selection::Edit;
use super::stopwatch::Trial;
use super::viewport::Axis;
use super::workspace::Workspace;
use super::{captions, toolbar, trial};
use crate::ui::controls::{Hardware, Nav, Signal, WhichPad};
use crate::ui::paint::Canvas;
use crate::ui::screen::{Closing, Keyboard, Pace, Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::Gesture;

/// On the canvas: how far the pointer may slip between the two halves of a double click.
const DOUBLE_CLICK_SLIP: f32 = 4.0;
/// With Shift, an arrow moves the hand this many cells.
const LEAP: u8 = 8;
const PAINT_KEYS: [Scancode; 3] = [Scancode::Space, Scancode::Enter, Scancode::NumpadEnter];
const ERASE_KEYS: [Scancode; 2] = [Scancode::Delete, Scancode::Backspace];

pub struct Editor {
    pub(super) workspace: Workspace,
    filing: Filing,
    panels: Panels,
    /// Where a click has just answered a question. Another there is the rest of a double click.
    answered_at: Option<Vec2>,
    /// The scroll bar that is being dragged.
    scrolling: Option<Axis>,
}

impl Editor {
    /// With no project, it goes on with any unsaved work, or starts a new pack.
    pub fn new(project: Option<Project>, shell: &mut Shell) -> Self {
        let mut workspace = Workspace::new(shell.settings().player_name.clone());
        let filing = Filing::new(project, &mut workspace, shell);
        Self { workspace, filing, panels: Panels::default(), answered_at: None, scrolling: None }
    }

    pub(super) fn obey(
        &mut self,
        command: Command,
        gesture: Gesture,
        shell: &mut Shell,
    ) -> Transition {
        let Self { workspace, filing, panels, .. } = self;
        let focused = panels.focused(workspace);
        let sizes_held_bumper =
            matches!(command, Command::NextInk(_)) && workspace.board.layer == Layer::Bumpers;
        if !sizes_held_bumper {
            workspace.board.release(&mut workspace.document);
        }
        if let Some(objection) = workspace.objection(command, gesture) {
            shell.notices.tell(objection);
            return Transition::Stay;
        }
        let mut transition = Transition::Stay;
        match command {
            Command::File(command) => transition = filing.obey(command, workspace, shell),
            Command::Play => {
                transition =
                    Transition::Open(trial::start(workspace.level().clone(), workspace, shell))
            }
            Command::PlayFromView => {
                transition =
                    Transition::Open(trial::start(trial::from_view(workspace), workspace, shell))
            }
            Command::Time => {
                workspace.stopwatch.start(Trial::new(workspace.level(), shell.settings()))
            }
            Command::Keys => {
                transition = Transition::open(KeyChart::new(workspace.theme().scenery))
            }
            Command::Write(caption) => {
                panels.start_typing(caption, workspace);
                let has_keys = shell.controls.in_use == Hardware::Keys;
                shell.field_to_spell = (!has_keys).then(|| captions::area_of(caption));
            }
            Command::Delete => {
                shell.notices.tell(tr!("editor-level-deleted"));
                workspace.obey(command, gesture);
            }
            Command::Edit(Edit::Paste | Edit::Flip(_)) => {
                workspace.obey(command, gesture);
                if workspace.board.selection.is_cropped() {
                    shell.notices.tell(tr!("editor-cropped"));
                }
            }
            _ => workspace.obey(command, gesture),
        }
        // The controls may have changed under the focus.
        panels.focus_on(focused, workspace);
        // A covered screen is not updated, so its draft cannot wait.
        if matches!(transition, Transition::Open(_)) {
            filing.draft(workspace, shell);
        }
        transition
    }

    /// Says whether the field has taken `signal`. One that ends the typing may mean more.
    fn type_in(&mut self, signal: &Signal, shell: &Shell) -> bool {
        let Some((caption, field)) = &mut self.panels.typing else { return false };
        let caption = *caption;
        if field.respond(signal) {
            self.workspace.write(caption, field.text());
            return true;
        }
        let is_shortcut = signal.key().is_some_and(|key| {
            (key.command || key.is_function_key()) && Command::of(key).is_some()
        });
        let is_taken = match (signal, signal.nav()) {
            (Signal::Click(_), _)
                if captions::area_of(caption).contains(shell.controls.pointer) =>
            {
                field.go_to_end();
                return true;
            }
            (_, Some(Nav::Back)) => {
                self.workspace.document.abandon();
                true
            }
            (_, Some(Nav::Next)) if caption == Caption::Name => {
                self.panels.start_typing(Caption::Author, &mut self.workspace);
                self.panels.focus_on(Command::Write(Caption::Author), &self.workspace);
                return true;
            }
            (_, Some(Nav::Choose)) => true,
            (_, Some(Nav::Next | Nav::Previous)) => false,
            // A click on the grid only leaves the field.
            (Signal::Click(_), _) => BOARD.contains(shell.controls.pointer),
            _ if is_shortcut => false,
            _ => return true,
        };
        self.workspace.document.seal();
        self.panels.typing = None;
        is_taken
    }

    fn handle_press(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        let (key, nav) = (signal.key(), signal.nav());
        if let Some(command) = key.and_then(Command::of) {
            return self.obey(command, Gesture::Press, shell);
        }
        if signal.is_button(Button::PadStart) {
            return self.obey(Command::Play, Gesture::Press, shell);
        }
        let erases = match key {
            Some(key) => ERASE_KEYS.contains(&key.scan) && !key.is_repeat,
            None => signal.is_button(Button::PadNorth),
        };
        let (focused, Workspace { board, document, .. }) =
            (self.panels.focused(&self.workspace), &mut self.workspace);
        if nav == Some(Nav::Back) {
            if board.grip().is_some() {
                board.cancel(document);
            } else if board.selection.area(document).is_some() {
                board.selection.end();
            } else if focused == Command::Grid || board.guide == Guide::Pointer {
                return self.obey(Command::File(FileCommand::Leave), Gesture::Press, shell);
            }
            self.panels.focus_on(Command::Grid, &self.workspace);
            return Transition::Stay;
        }
        if nav.is_none() && !erases {
            return Transition::Stay;
        }
        if erases && board.tool == Tool::Select {
            return self.obey(Command::Edit(Edit::Clear), Gesture::Press, shell);
        }
        board.guide = if key.is_some() { Guide::Keys } else { Guide::Pad };
        match nav {
            Some(nav @ (Nav::Next | Nav::Previous | Nav::PageUp | Nav::PageDown)) => {
                board.release(document);
                let step = if matches!(nav, Nav::Next | Nav::PageDown) { 1 } else { -1 };
                self.panels.step(step, &self.workspace);
            }
            _ if focused != Command::Grid => return self.work_panels(signal, shell),
            None => self.press(Tool::Erase, shell),
            Some(nav) => match nav.direction() {
                Some(direction) => {
                    let cells = if key.is_some_and(|key| key.shift) { LEAP } else { 1 };
                    (0..cells).for_each(|_| board.step(document, direction));
                }
                None => self.press(self.workspace.board.tool, shell),
            },
        }
        Transition::Stay
    }

    fn press(&mut self, tool: Tool, shell: &mut Shell) {
        let Workspace { board, document, .. } = &mut self.workspace;
        let is_placing = board.layer == Layer::Bumpers && board.grip().is_none() && tool.adds();
        let needs_a_standing_wall =
            matches!(board.open_tab(), Some(Layer::Bumpers | Layer::Motion)) && tool.adds();
        if needs_a_standing_wall && document.level().oncoming.is_some() {
            return shell.notices.tell(tr!("editor-wall-alone"));
        } else if is_placing
            && board.touched(document.level()).or(board.next_bumper(document.level())).is_none()
        {
            shell.notices.tell(tr!("editor-bumpers-full", most = MAX_BUMPERS));
        }
        let fills = board.tool == Tool::Fill || shell.controls.is_holding_shift();
        board.press(document, tool, if fills { Reach::Rectangle } else { Reach::Path });
        self.panels.focus_on(Command::Grid, &self.workspace);
    }

    fn work_panels(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        let Some((command, gesture)) = self.panels.respond(signal, &self.workspace, shell) else {
            return Transition::Stay;
        };
        let transition = self.obey(command, gesture, shell);
        let is_for_painting =
            matches!(command, Command::Ink(_) | Command::Tool(_) | Command::Edit(Edit::Paste));
        if is_for_painting && self.workspace.board.guide != Guide::Pointer {
            self.panels.focus_on(Command::Grid, &self.workspace);
        }
        transition
    }

    /// A stroke from the keys or a gamepad lasts while its key is held, and no signal ends that.
    fn end_released_stroke(&mut self, shell: &Shell) {
        let (Workspace { board, document, .. }, controls) = (&mut self.workspace, &shell.controls);
        let is_held = PAINT_KEYS.iter().chain(&ERASE_KEYS).any(|&key| controls.is_holding_key(key))
            || [Mouse::Left, Mouse::Right].into_iter().any(|button| controls.is_holding(button))
            || controls.pads.is_holding(WhichPad::Any, Button::PadSouth);
        if matches!(board.grip(), Some(Handle::Stroke(_))) && !is_held {
            board.release(document);
        }
    }
}

impl Screen for Editor {
    fn window_needs(&self, shell: &Shell) -> WindowNeeds {
        let is_typing = self.panels.typing.is_some() || self.filing.is_typing();
        // No input announces the bot's result, nor keeps a drag scrolling.
        let is_busy =
            self.workspace.stopwatch.is_running() || self.overshoot(shell.controls.pointer) != ZERO;
        WindowNeeds {
            pace: if is_busy { Pace::Animated } else { Pace::Still },
            keyboard: if is_typing { Keyboard::Typing } else { Keyboard::Shared },
            ..WindowNeeds::menu(self.filing.title().unwrap_or_else(|| tr!("editor-title")))
        }
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        self.end_released_stroke(shell);
        let (pointer, is_click) = (shell.controls.pointer, matches!(signal, Signal::Click(_)));
        self.answered_at.take_if(|at| (*at - pointer).length() > DOUBLE_CLICK_SLIP);
        if self.filing.is_asking() {
            self.panels = Panels::default();
            self.answered_at = is_click.then_some(pointer);
            return self.filing.handle(signal, &mut self.workspace, shell);
        }
        if self.answered_at.take_if(|_| is_click).is_some() || self.type_in(signal, shell) {
            return Transition::Stay;
        }
        match signal {
            Signal::Press(_) => self.handle_press(signal, shell),
            Signal::Typed(_) => Transition::Stay,
            Signal::Interrupted => {
                self.workspace.board.release(&mut self.workspace.document);
                self.work_panels(signal, shell)
            }
            _ => self.handle_pointer(signal, shell),
        }
    }

    fn update(&mut self, elapsed: Duration, shell: &mut Shell) -> Transition {
        self.end_released_stroke(shell);
        self.filing.watch_folder(elapsed, shell);
        self.workspace.stopwatch.poll();
        self.scroll_after_drag(shell.controls.pointer, elapsed);
        // Waiting for the disk would be felt in the middle of a drag.
        if self.workspace.board.grip().is_none() || self.workspace.board.guide != Guide::Pointer {
            self.filing.draft_when_due(&self.workspace, shell);
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let Self { workspace, filing, panels, .. } = self;
        filing.draw(canvas, shell, |canvas| {
            panels.draw(canvas, workspace, shell);
            toolbar::draw_title(canvas, filing.name(), &filing.remark(workspace));
            if !filing.is_asking() {
                panels.draw_guidance(canvas, workspace, shell);
            }
        });
    }

    fn object_to_closing(&mut self, shell: &mut Shell) -> Closing {
        self.filing.object_to_closing(&self.workspace, shell)
    }

    fn close(&mut self, shell: &mut Shell) {
        self.filing.draft(&self.workspace, shell);
    }
}
