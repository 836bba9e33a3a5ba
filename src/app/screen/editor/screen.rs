//! The editor as a screen: it sends each signal to the part that it is meant for, and draws them all.

use std::time::Duration;

use sfml::window::Scancode;
use sfml::window::mouse::Button as Mouse;

use super::bench::Bench;
use super::board::{Grip, Guide, Layer, Reach, Tool};
use super::button::Button;
use super::command::{Caption, Command, FileCommand};
use super::field::Field;
use super::filing::Filing;
use super::key_chart::KeyChart;
use super::layout::{BOARD, CAMERA, HINT_BAR, LEVELS, MENU_BAR, PALETTE, SETUP, WORKTOP};
use super::{grid, level_list, palette, status, toolbar};
use crate::app::controls::{Nav, Signal};
use crate::app::launch::{BreakoutStart, Driver};
use crate::app::paint::palette::INK;
use crate::app::paint::{Canvas, Scenery, WHOLE_CANVAS};
use crate::app::screen::contract::{Keyboard, Pace, Screen, Stance, Transition};
use crate::app::screen::play;
use crate::app::shell::Shell;
use crate::app::view::theme::Theme;
use crate::app::widget::{Focus, Gesture, Item};
use crate::level::{Entry, Level, Origin, Pack, World};
use crate::storage::{Control, Project};

const PAINT_KEYS: [Scancode; 3] = [Scancode::Space, Scancode::Enter, Scancode::NumpadEnter];
const ERASE_KEYS: [Scancode; 2] = [Scancode::Delete, Scancode::Backspace];

pub struct Editor {
    bench: Bench,
    filing: Filing,
    focus: Focus,
    typing: Option<(Caption, Field)>,
}

impl Editor {
    /// With no project, it goes on with any unsaved work, or starts a new pack.
    pub fn new(project: Option<Project>, shell: &mut Shell) -> Self {
        let mut bench = Bench::new(shell.settings().player_name.clone());
        let filing = Filing::new(project, &mut bench, shell);
        Self { bench, filing, focus: Focus::default(), typing: None }
    }

    fn buttons(&self) -> impl Iterator<Item = Button> {
        toolbar::buttons().chain(level_list::buttons()).chain(palette::buttons(&self.bench))
    }

    /// The grid is first, and so has the focus by default.
    fn items(&self) -> Vec<Item<Command>> {
        let mut items = vec![Item::tile(Command::Grid, BOARD)];
        items.extend(status::items());
        items.extend(self.buttons().map(|button| button.item()));
        items.extend(palette::items(&self.bench));
        items.extend(level_list::items(&self.bench));
        items
    }

    fn focused(&self) -> Command {
        self.focus.action(&self.items()).unwrap_or(Command::Grid)
    }

    fn focus_on(&mut self, command: Command) {
        self.focus = Focus::on(&self.items(), command);
    }

    /// Goes from panel to panel, since there are too many items to visit one by one.
    fn next_panel(&mut self, step: isize) {
        let stops = [
            Command::Grid,
            palette::chosen(&self.bench),
            Command::Tool(self.bench.board.tool),
            Command::Write(Caption::Name),
            Command::Write(Caption::Author),
            Command::Show(self.bench.document.index()),
            Command::Columns,
            Command::File(FileCommand::Save),
        ];
        let here = stops.iter().position(|stop| stop.panel() == self.focused().panel());
        self.focus_on(stops[Gesture::Step(step).cycle_index(here.unwrap_or(0), stops.len())]);
    }

    fn obey(&mut self, command: Command, gesture: Gesture, shell: &mut Shell) -> Transition {
        let (focused, bench) = (self.focused(), &mut self.bench);
        let sizes_held_bumper =
            matches!(command, Command::NextInk(_)) && bench.board.layer == Layer::Bumpers;
        if !sizes_held_bumper {
            bench.board.release(&mut bench.document);
        }
        let transition = match command {
            Command::File(command) => self.filing.obey(command, bench, shell),
            Command::Play | Command::Time if bench.level().counts().required == 0 => {
                shell.notices.tell("Paint a brick that can be broken first");
                Transition::Stay
            }
            Command::Play => Transition::Open(play::breakout(trial(bench, shell), shell)),
            Command::Keys => Transition::open(KeyChart::new(bench.theme().scenery)),
            Command::Write(caption) => {
                bench.document.seal();
                self.typing = Some((caption, Field::new(bench.caption(caption))));
                Transition::Stay
            }
            _ => {
                bench.obey(command, gesture);
                Transition::Stay
            }
        };
        // The items may have changed under the focus.
        if self.focused() != focused {
            self.focus_on(focused);
        }
        // A covered screen is not updated, so its draft cannot wait.
        if matches!(transition, Transition::Open(_)) {
            self.filing.draft(&self.bench, shell);
        }
        transition
    }

    /// Says whether the field has taken `signal`. One that ends the typing may mean more.
    fn type_in(&mut self, signal: &Signal, shell: &Shell) -> bool {
        let Some((caption, field)) = &mut self.typing else { return false };
        let caption = *caption;
        if field.respond(signal) {
            self.bench.write(caption, field.text());
            return true;
        }
        let is_shortcut = signal.key().is_some_and(|key| {
            (key.command || key.is_function_key()) && Command::of(key).is_some()
        });
        let is_taken = match (signal, signal.nav()) {
            (Signal::Click(_), _)
                if status::caption_area(caption).contains(shell.controls.pointer) =>
            {
                field.go_to_end();
                return true;
            }
            (_, Some(Nav::Back)) => {
                self.bench.document.abandon();
                true
            }
            (_, Some(Nav::Next)) if caption == Caption::Name => {
                self.bench.document.seal();
                self.typing = Some((Caption::Author, Field::new(&self.bench.level().author)));
                self.focus_on(Command::Write(Caption::Author));
                return true;
            }
            (_, Some(Nav::Choose)) => true,
            (_, Some(Nav::Next | Nav::Previous)) => false,
            // A click on the grid only leaves the field.
            (Signal::Click(_), _) => BOARD.contains(shell.controls.pointer),
            _ if is_shortcut => false,
            _ => return true,
        };
        self.bench.document.seal();
        self.typing = None;
        is_taken
    }

    fn handle_pointer(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        let (pointer, Bench { board, document, .. }) = (shell.controls.pointer, &mut self.bench);
        let is_on_grid = BOARD.contains(pointer);
        board.guide = Guide::Pointer;
        if *signal == Signal::PointerMoved || board.grip().is_none() {
            board.move_to(document, CAMERA.unproject(pointer));
        }
        match *signal {
            Signal::Unclick(_) if board.grip().is_some() => board.release(document),
            Signal::Click(button) if is_on_grid || board.grip().is_some() => {
                let tool = match button {
                    Mouse::Left => board.tool,
                    Mouse::Right => Tool::Erase,
                    _ => Tool::Pick,
                };
                self.press(tool, shell);
            }
            Signal::Wheel(_) => {
                let Some(turn) = signal.page_turn() else { return Transition::Stay };
                let command = match board.layer {
                    _ if LEVELS.contains(pointer) => Command::Turn(turn),
                    Layer::Bumpers => Command::NextInk(-turn),
                    Layer::Bricks | Layer::Drops => Command::NextInk(turn),
                };
                return self.obey(command, Gesture::Press, shell);
            }
            _ if board.grip().is_some() => {}
            _ => return self.work_panels(signal, shell),
        }
        Transition::Stay
    }

    fn handle_press(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        let (key, nav) = (signal.key(), signal.nav());
        if let Some(command) = key.and_then(Command::of) {
            return self.obey(command, Gesture::Press, shell);
        }
        if key.is_none() && signal.is(Control::Pause) {
            return self.obey(Command::Play, Gesture::Press, shell);
        }
        let erases = match key {
            Some(key) => ERASE_KEYS.contains(&key.scan) && !key.is_repeat,
            None => signal.is(Control::Birds),
        };
        let (focused, Bench { board, document, .. }) = (self.focused(), &mut self.bench);
        if nav == Some(Nav::Back) {
            if board.grip().is_some() {
                board.cancel(document);
            } else if focused == Command::Grid || board.guide == Guide::Pointer {
                return self.obey(Command::File(FileCommand::Leave), Gesture::Press, shell);
            }
            self.focus_on(Command::Grid);
            return Transition::Stay;
        }
        if nav.is_none() && !erases {
            return Transition::Stay;
        }
        board.guide = if key.is_some() { Guide::Keys } else { Guide::Pad };
        match nav {
            Some(nav @ (Nav::Next | Nav::Previous | Nav::PageUp | Nav::PageDown)) => {
                board.release(document);
                self.next_panel(if matches!(nav, Nav::Next | Nav::PageDown) { 1 } else { -1 });
            }
            _ if focused != Command::Grid => return self.work_panels(signal, shell),
            None => self.press(Tool::Erase, shell),
            Some(nav) => match nav.direction() {
                Some(direction) => board.step(document, direction),
                None => self.press(self.bench.board.tool, shell),
            },
        }
        Transition::Stay
    }

    fn press(&mut self, tool: Tool, shell: &Shell) {
        let Bench { board, document, .. } = &mut self.bench;
        let fills = board.tool == Tool::Fill || shell.controls.is_holding_shift();
        board.press(document, tool, if fills { Reach::Rectangle } else { Reach::Path });
        self.focus_on(Command::Grid);
    }

    fn work_panels(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        let Some((command, gesture)) = self.focus.respond(&self.items(), signal, shell) else {
            return Transition::Stay;
        };
        let transition = self.obey(command, gesture, shell);
        let is_for_painting = matches!(command, Command::Ink(_) | Command::Tool(_));
        if is_for_painting && self.bench.board.guide != Guide::Pointer {
            self.focus_on(Command::Grid);
        }
        transition
    }

    /// A stroke from the keys or a gamepad lasts while its key is held, and no signal ends that.
    fn end_released_stroke(&mut self, shell: &Shell) {
        let (Bench { board, document, .. }, controls) = (&mut self.bench, &shell.controls);
        let is_held = PAINT_KEYS.iter().chain(&ERASE_KEYS).any(|&key| controls.is_holding_key(key))
            || [Mouse::Left, Mouse::Right].into_iter().any(|button| controls.is_holding(button))
            || controls.pads.is_firing();
        if matches!(board.grip(), Some(Grip::Stroke(_))) && !is_held {
            board.release(document);
        }
    }

    fn draw_panels(&self, canvas: &mut Canvas, shell: &Shell) {
        let (bench, focused) = (&self.bench, self.focused());
        canvas.backdrop(Scenery { name: bench.theme().scenery, dimmed: WHOLE_CANVAS });
        [MENU_BAR, HINT_BAR].into_iter().for_each(|bar| canvas.rectangle(bar, INK));
        [PALETTE, WORKTOP, LEVELS, SETUP].into_iter().for_each(|panel| canvas.panel(panel));
        self.focus.draw(canvas, &self.items());
        self.buttons().for_each(|button| button.draw(canvas, bench));
        toolbar::draw_title(canvas, self.filing.name(), self.filing.remark(bench));
        palette::draw(canvas, bench, focused);
        level_list::draw(canvas, bench);
        grid::draw(canvas, bench);
        status::draw_findings(canvas, bench);
        status::draw_captions(canvas, bench, self.typing.as_ref());
        if self.typing.is_some() {
            return status::draw_typing_hints(canvas);
        }
        let has_hand = focused == Command::Grid
            && (bench.board.guide != Guide::Pointer
                || bench.board.grip().is_some()
                || BOARD.contains(shell.controls.pointer));
        if has_hand && !self.filing.is_asking() {
            grid::draw_hand(canvas, bench);
            status::draw_place(canvas, bench);
        }
        status::draw_hints(canvas, bench, focused);
    }
}

impl Screen for Editor {
    fn stance(&self, _shell: &Shell) -> Stance {
        let is_typing = self.typing.is_some() || self.filing.is_typing();
        Stance {
            // No input announces the bot's result.
            pace: if self.bench.stopwatch.is_running() { Pace::Animated } else { Pace::Still },
            keyboard: if is_typing { Keyboard::Typing } else { Keyboard::Shared },
            ..Stance::menu(self.filing.title().unwrap_or("Editor"))
        }
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        self.end_released_stroke(shell);
        if self.filing.is_asking() {
            self.focus = Focus::default();
            return self.filing.handle(signal, &mut self.bench, shell);
        }
        if self.type_in(signal, shell) {
            return Transition::Stay;
        }
        match signal {
            Signal::Press(_) => self.handle_press(signal, shell),
            Signal::Typed(_) => Transition::Stay,
            Signal::Interrupted => {
                self.bench.board.release(&mut self.bench.document);
                self.work_panels(signal, shell)
            }
            _ => self.handle_pointer(signal, shell),
        }
    }

    fn update(&mut self, _elapsed: Duration, shell: &mut Shell) -> Transition {
        self.end_released_stroke(shell);
        self.bench.stopwatch.poll();
        // Waiting for the disk would be felt in the middle of a drag.
        if self.bench.board.grip().is_none() || self.bench.board.guide != Guide::Pointer {
            self.filing.draft_when_due(&self.bench, shell);
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        self.filing.draw(canvas, shell, |canvas| self.draw_panels(canvas, shell));
    }

    fn close(&mut self, shell: &mut Shell) {
        self.filing.draft(&self.bench, shell);
    }
}

/// The level on show as a pack of its own, in the scenery that it has in the editor.
fn trial(bench: &Bench, shell: &Shell) -> BreakoutStart {
    let world = World::ALL.into_iter().find(|&world| Theme::of_world(world) == bench.theme());
    let level = Level { world, ..bench.level().clone() };
    let (name, origin) = (level.name.clone(), Origin::File("".into()));
    let entries = vec![Entry { level, file: "".into(), grid_line: None }];
    BreakoutStart {
        pack: Pack { name, origin, entries },
        index: 0,
        difficulty: None,
        help: None,
        birds: shell.settings().birds,
        driver: Driver::Designer,
    }
}
