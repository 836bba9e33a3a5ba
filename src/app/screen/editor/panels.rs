//! The editor's panels taken together: which control has the focus, and the order of drawing.

use sfml::graphics::FloatRect;

use super::bench::Bench;
use super::board::Guide;
use super::button::{self, Button};
use super::command::{Caption, Command, FileCommand};
use super::layout::{BOARD, HINT_BAR, LEVELS, MENU_BAR, PALETTE, SETUP, WORKTOP};
use super::{captions, findings, grid, hint_bar, level_list, palette, toolbar};
use crate::app::controls::Signal;
use crate::app::paint::palette::INK;
use crate::app::paint::{Canvas, Scenery, WHOLE_CANVAS};
use crate::app::shell::Shell;
use crate::app::widget::{Field, Focus, Gesture, Item};
use crate::geometry::{Bounds, ZERO};
use crate::level::MAX_NAME_CHARS;

#[derive(Default)]
pub struct Panels {
    focus: Focus,
    /// The field that is being typed in.
    pub typing: Option<(Caption, Field)>,
}

impl Panels {
    pub fn focused(&self, bench: &Bench) -> Command {
        self.focus.action(&items(bench)).unwrap_or(Command::Grid)
    }

    /// On the grid, if no control has this command.
    pub fn focus_on(&mut self, command: Command, bench: &Bench) {
        // A slider that is being dragged must not be let go.
        if self.focus.action(&items(bench)) != Some(command) {
            self.focus = Focus::on(&items(bench), command);
        }
    }

    /// Goes from panel to panel, since there are too many controls to visit one by one.
    pub fn step(&mut self, step: isize, bench: &Bench) {
        let stops = [
            Command::Grid,
            palette::chosen(bench),
            Command::Tool(bench.board.tool),
            Command::Write(Caption::Name),
            Command::Write(Caption::Author),
            Command::Show(bench.document.index()),
            Command::Columns,
            Command::File(FileCommand::Save),
        ];
        let panel = self.focused(bench).panel();
        let here = stops.iter().position(|stop| stop.panel() == panel).unwrap_or(0);
        self.focus_on(stops[Gesture::Step(step).cycle_index(here, stops.len())], bench);
    }

    pub fn respond(
        &mut self,
        signal: &Signal,
        bench: &Bench,
        shell: &mut Shell,
    ) -> Option<(Command, Gesture)> {
        self.focus.respond(&items(bench), signal, shell)
    }

    pub fn start_typing(&mut self, caption: Caption, bench: &mut Bench) {
        bench.document.seal();
        self.typing = Some((caption, Field::new(bench.caption(caption), MAX_NAME_CHARS)));
    }

    pub fn draw(&self, canvas: &mut Canvas, bench: &Bench) {
        canvas.backdrop(Scenery { name: bench.theme().scenery, dimmed: WHOLE_CANVAS });
        [MENU_BAR, HINT_BAR].into_iter().for_each(|bar| canvas.rectangle(bar, INK));
        [PALETTE, WORKTOP, LEVELS, SETUP].into_iter().for_each(|panel| canvas.panel(panel));
        // The grid covers its own item, which is too large to draw for nothing.
        let mut items = items(bench);
        items[0].area = FloatRect::around(BOARD.centre(), ZERO);
        // A field that is being typed in has a ring of its own.
        self.typing.as_ref().map_or(self.focus, |_| Focus::default()).draw(canvas, &items);
        button::draw_all(canvas, buttons(bench), bench);
        palette::draw(canvas, bench, self.focused(bench));
        level_list::draw(canvas, bench);
        grid::draw(canvas, bench);
        findings::draw(canvas, bench);
        captions::draw(canvas, bench, self.typing.as_ref());
    }

    /// The hand and the hints, which a question puts out of use.
    pub fn draw_guidance(&self, canvas: &mut Canvas, bench: &Bench, shell: &Shell) {
        if self.typing.is_some() {
            return hint_bar::draw_for_typing(canvas);
        }
        let (board, focused) = (&bench.board, self.focused(bench));
        let has_strayed = board.guide == Guide::Pointer && !BOARD.contains(shell.controls.pointer);
        if board.grip().is_some() || (focused == Command::Grid && !has_strayed) {
            grid::draw_hand(canvas, bench);
            hint_bar::draw_place(canvas, bench);
        }
        hint_bar::draw(canvas, bench, focused);
    }
}

fn buttons(bench: &Bench) -> impl Iterator<Item = Button> {
    toolbar::buttons().chain(level_list::buttons()).chain(palette::buttons(bench))
}

/// The grid is first, and so has the focus by default.
pub fn items(bench: &Bench) -> Vec<Item<Command>> {
    let mut items = vec![Item::tile(Command::Grid, BOARD)];
    items.extend(captions::items());
    items.extend(buttons(bench).map(|button| button.item()));
    items.extend(palette::items(bench));
    items.extend(level_list::items(bench));
    items
}
