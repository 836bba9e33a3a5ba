//! The pages of all the editor's controls.

use language::tr;
use physics::geometry::{Bounds, vec2};

use super::board::{Layer, Tool};
use super::command::{Caption, Command, FileCommand};
use super::selection::Edit;
use crate::ui::controls::Signal;
use crate::ui::paint::palette::GOLD;
use crate::ui::paint::{Canvas, Size, Type};
use crate::ui::screen::{Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Focus, Item, PAGER, Pager, SHEET, draw_page, row};
use crate::view::hints::{Hint, draw_row};

const LINE_HEIGHT: f32 = 29.0;
const MARGIN: f32 = 24.0;

pub struct KeyChart {
    scenery: &'static str,
    pager: Pager,
    focus: Focus,
}

/// A heading, and its lines.
type Section = (String, Vec<Hint>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Back,
    Page,
}

impl KeyChart {
    pub fn new(scenery: &'static str) -> Self {
        Self { scenery, pager: Pager::new(2, 1, 0), focus: Focus::default() }
    }

    fn items(&self) -> [Item<Action>; 2] {
        [
            Item::choice(Action::Page, PAGER, "", self.pager.label()),
            Item::button(Action::Back, BACK_BUTTON, tr!("back")),
        ]
    }
}

impl Screen for KeyChart {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        WindowNeeds::menu(tr!("chart-title"))
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        let is_toggled = signal.key().and_then(Command::of) == Some(Command::Keys);
        self.pager.follow(signal);
        match self.focus.respond_or(Action::Back, &self.items(), signal, shell) {
            Some((Action::Page, gesture)) => self.pager.turn(gesture),
            Some((Action::Back, _)) => return Transition::Back,
            None if is_toggled => return Transition::Back,
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _shell: &Shell) {
        draw_page(canvas, self.scenery, &tr!("chart-title"));
        canvas.panel(SHEET);
        self.focus.draw(canvas, &self.items());
        let columns = if self.pager.page == 0 { first_page() } else { second_page() };
        for (index, sections) in columns.into_iter().enumerate() {
            let mut pen = row(SHEET.grown(-MARGIN), index, 3).position() + vec2(0.0, 10.0);
            for (heading, hints) in sections {
                canvas.text(&heading, pen, Type::new(Size::Body).coloured(GOLD));
                pen.y += 4.0;
                for hint in hints {
                    pen.y += LINE_HEIGHT;
                    draw_row(canvas, &[hint], pen, 0.0);
                }
                pen.y += LINE_HEIGHT + 12.0;
            }
        }
    }
}

fn hints(commands: &[Command]) -> Vec<Hint> {
    commands.iter().map(|command| command.hint()).collect()
}

/// What large levels call for.
fn second_page() -> [Vec<Section>; 3] {
    let selection = [&[Command::Tool(Tool::Select)][..], &Edit::ALL.map(Command::Edit)].concat();
    let mut view = hints(&[
        Command::Zoom(1),
        Command::Zoom(-1),
        Command::ScrollToEnd(-1),
        Command::ScrollToEnd(1),
        Command::PlayFromView,
    ]);
    view.extend([
        Hint::new([tr!("cap-shift"), tr!("cap-arrows")], tr!("chart-leap")),
        Hint::new([tr!("cap-wheel")], tr!("chart-scroll")),
        Hint::new([tr!("cap-shift"), tr!("cap-wheel")], tr!("chart-scroll-across")),
        Hint::new([tr!("cap-ctrl"), tr!("cap-wheel")], tr!("chart-zoom")),
    ]);
    [
        vec![(tr!("chart-selection"), hints(&selection))],
        vec![(tr!("chart-view"), view)],
        vec![(tr!("chart-pictures"), hints(&[Command::File(FileCommand::Picture)]))],
    ]
}

/// Column by column.
fn first_page() -> [Vec<Section>; 3] {
    let mouse = vec![
        Hint::new([tr!("cap-click")], tr!("chart-use")),
        Hint::new([tr!("cap-right-click")], tr!("command-erase")),
        Hint::new([tr!("cap-middle-click")], tr!("chart-pick")),
        Hint::new([tr!("cap-shift"), tr!("cap-drag")], tr!("chart-rectangle")),
        Hint::new([tr!("cap-wheel")], tr!("chart-choose")),
    ];
    let keys = vec![
        Hint::new([tr!("cap-arrows")], tr!("chart-move")),
        Hint::new([tr!("cap-space")], tr!("chart-draw")),
        Hint::new([tr!("cap-delete")], tr!("command-erase")),
        Hint::new(["Q", "W"], tr!("chart-choose")),
        Hint::new([tr!("cap-tab")], tr!("chart-next-panel")),
        Hint::new([tr!("cap-escape")], tr!("chart-cancel")),
        Command::Undo.hint(),
        Command::Redo.hint(),
    ];
    let layers = Layer::ALL.map(Command::Layer);
    let tools = [Tool::Paint, Tool::Fill, Tool::Erase, Tool::Pick].map(Command::Tool);
    let mirrors = [Command::MirrorLeftRight, Command::MirrorTopBottom];
    let files = [
        FileCommand::Save,
        FileCommand::SaveAs,
        FileCommand::Open,
        FileCommand::New,
        FileCommand::Export,
        FileCommand::Manage,
    ];
    let levels = [
        Command::Turn(-1),
        Command::Turn(1),
        Command::Write(Caption::Name),
        Command::Add,
        Command::Copy,
        Command::Delete,
        Command::Reorder(-1),
        Command::Reorder(1),
    ];
    [
        vec![(tr!("chart-mouse"), mouse), (tr!("chart-keyboard"), keys)],
        vec![
            (tr!("chart-tools"), hints(&[&layers[..], &tools, &mirrors].concat())),
            (tr!("chart-testing"), hints(&[Command::Play, Command::Time])),
        ],
        vec![
            (tr!("chart-files"), hints(&files.map(Command::File))),
            (tr!("chart-levels"), hints(&levels)),
        ],
    ]
}
