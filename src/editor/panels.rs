//! The editor's panels taken together: which control has the focus, and the order of drawing.

use physics::geometry::{Bounds, ZERO};
use rules::level::MAX_NAME_CHARS;
use sfml::graphics::FloatRect;

use super::board::Guide;
use super::button::{self, Button};
use super::command::{Caption, Command, FileCommand};
use super::layout::{BOARD, HINT_BAR, LEVELS, MENU_BAR, PALETTE, SETUP, WORKTOP};
use super::workspace::Workspace;
use super::{
    captions, findings, grid, hint_bar, level_list, palette, palette_notes, scroll_bars, toolbar,
};
use crate::ui::controls::Signal;
use crate::ui::paint::palette::INK;
use crate::ui::paint::{Canvas, Scenery, WHOLE_CANVAS};
use crate::ui::shell::Shell;
use crate::ui::widget::{Field, Focus, Gesture, Item};

#[derive(Default)]
pub struct Panels {
    focus: Focus,
    /// The field that is being typed in.
    pub typing: Option<(Caption, Field)>,
}

impl Panels {
    pub fn focused(&self, workspace: &Workspace) -> Command {
        self.focus.action(&items(workspace)).unwrap_or(Command::Grid)
    }

    /// On the grid, if no control has this command.
    pub fn focus_on(&mut self, command: Command, workspace: &Workspace) {
        // A slider that is being dragged must not be let go.
        if self.focus.action(&items(workspace)) != Some(command) {
            self.focus = Focus::on(&items(workspace), command);
        }
    }

    /// Goes from panel to panel, since there are too many controls to visit one by one.
    pub fn step(&mut self, step: isize, workspace: &Workspace) {
        let stops = [
            Command::Grid,
            palette::chosen(workspace),
            Command::Tool(workspace.board.tool),
            Command::Write(Caption::Name),
            Command::Write(Caption::Author),
            Command::Show(workspace.document.index()),
            Command::Columns,
            Command::File(FileCommand::Save),
        ];
        let panel = self.focused(workspace).panel();
        let here = stops.iter().position(|stop| stop.panel() == panel).unwrap_or(0);
        self.focus_on(stops[Gesture::Step(step).cycle_index(here, stops.len())], workspace);
    }

    pub fn respond(
        &mut self,
        signal: &Signal,
        workspace: &Workspace,
        shell: &mut Shell,
    ) -> Option<(Command, Gesture)> {
        self.focus.respond(&items(workspace), signal, shell)
    }

    pub fn start_typing(&mut self, caption: Caption, workspace: &mut Workspace) {
        workspace.document.seal();
        self.typing = Some((caption, Field::new(workspace.caption(caption), MAX_NAME_CHARS)));
    }

    pub fn draw(&self, canvas: &mut Canvas, workspace: &Workspace, shell: &Shell) {
        canvas.backdrop(Scenery { name: workspace.theme().scenery, dimmed: WHOLE_CANVAS });
        [MENU_BAR, HINT_BAR].into_iter().for_each(|bar| canvas.rectangle(bar, INK));
        [PALETTE, WORKTOP, LEVELS, SETUP].into_iter().for_each(|panel| canvas.solid_panel(panel));
        // The grid covers its own item, which is too large to draw for nothing.
        let mut items = items(workspace);
        items[0].area = FloatRect::around(BOARD.centre(), ZERO);
        // A field that is being typed in has a ring of its own.
        self.typing.as_ref().map_or(self.focus, |_| Focus::default()).draw(canvas, &items);
        button::draw_all(canvas, buttons(workspace), workspace);
        palette_notes::draw(canvas, workspace, self.focused(workspace));
        level_list::draw(canvas, workspace);
        grid::draw(canvas, workspace);
        scroll_bars::draw(canvas, workspace.board.view);
        findings::draw(canvas, workspace, shell.settings());
        captions::draw(canvas, workspace, self.typing.as_ref());
    }

    /// The hand and the hints, which a question puts out of use.
    pub fn draw_guidance(&self, canvas: &mut Canvas, workspace: &Workspace, shell: &Shell) {
        if self.typing.is_some() {
            return hint_bar::draw_for_typing(canvas);
        }
        let (board, focused) = (&workspace.board, self.focused(workspace));
        let has_strayed = board.guide == Guide::Pointer && !BOARD.contains(shell.controls.pointer);
        if board.grip().is_some() || (focused == Command::Grid && !has_strayed) {
            grid::draw_hand(canvas, workspace);
            hint_bar::draw_place(canvas, workspace);
        }
        hint_bar::draw(canvas, workspace, focused);
    }
}

fn buttons(workspace: &Workspace) -> impl Iterator<Item = Button> {
    toolbar::buttons().chain(level_list::buttons()).chain(palette::buttons(workspace))
}

/// The grid is first, and so has the focus by default.
pub fn items(workspace: &Workspace) -> Vec<Item<Command>> {
    let mut items = vec![Item::tile(Command::Grid, BOARD)];
    items.extend(captions::items(workspace));
    items.extend(buttons(workspace).map(|button| button.item()));
    items.extend(palette::items(workspace));
    items.extend(level_list::items(workspace));
    items
}
