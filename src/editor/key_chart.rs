//! A page of all the editor's controls.

use language::tr;
use physics::geometry::{Bounds, vec2};

use super::board::{Layer, Tool};
use super::command::{Caption, Command, FileCommand};
use crate::ui::controls::Signal;
use crate::ui::paint::palette::GOLD;
use crate::ui::paint::{Canvas, Size, Type};
use crate::ui::screen::{Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Focus, Item, SHEET, draw_page, row};
use crate::view::hints::{Hint, draw_row};

const LINE_HEIGHT: f32 = 29.0;
const MARGIN: f32 = 24.0;

pub struct KeyChart {
    scenery: &'static str,
    focus: Focus,
}

impl KeyChart {
    pub fn new(scenery: &'static str) -> Self {
        Self { scenery, focus: Focus::default() }
    }
}

impl Screen for KeyChart {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        WindowNeeds::menu(tr!("chart-title"))
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        let is_toggled = signal.key().and_then(Command::of) == Some(Command::Keys);
        if is_toggled || self.focus.respond_or((), &items(), signal, shell).is_some() {
            return Transition::Back;
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _shell: &Shell) {
        draw_page(canvas, self.scenery, &tr!("chart-title"));
        canvas.panel(SHEET);
        self.focus.draw(canvas, &items());
        for (index, sections) in columns().into_iter().enumerate() {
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

fn items() -> [Item<()>; 1] {
    [Item::button((), BACK_BUTTON, tr!("back"))]
}

/// Each column's sections: a heading and its lines.
fn columns() -> [[(String, Vec<Hint>); 2]; 3] {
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
    let hints = |commands: &[Command]| commands.iter().map(|command| command.hint()).collect();
    [
        [(tr!("chart-mouse"), mouse), (tr!("chart-keyboard"), keys)],
        [
            (tr!("chart-tools"), hints(&[&layers[..], &tools, &mirrors].concat())),
            (tr!("chart-testing"), hints(&[Command::Play, Command::Time])),
        ],
        [
            (tr!("chart-files"), hints(&files.map(Command::File))),
            (tr!("chart-levels"), hints(&levels)),
        ],
    ]
}
