//! A page of all the editor's controls.

use super::board::{Layer, Tool};
use super::command::{Caption, Command, FileCommand};
use crate::geometry::{Bounds, vec2};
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
        WindowNeeds::menu("Editor controls")
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        let is_toggled = signal.key().and_then(Command::of) == Some(Command::Keys);
        if is_toggled || self.focus.respond_or((), &items(), signal, shell).is_some() {
            return Transition::Back;
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _shell: &Shell) {
        draw_page(canvas, self.scenery, "Editor controls");
        canvas.panel(SHEET);
        self.focus.draw(canvas, &items());
        for (index, sections) in columns().into_iter().enumerate() {
            let mut pen = row(SHEET.grown(-MARGIN), index, 3).position() + vec2(0.0, 10.0);
            for (heading, hints) in sections {
                canvas.text(heading, pen, Type::new(Size::Body).coloured(GOLD));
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
    [Item::button((), BACK_BUTTON, "Back")]
}

/// Each column's sections: a heading and its lines.
fn columns() -> [[(&'static str, Vec<Hint>); 2]; 3] {
    let mouse = vec![
        Hint::new(["Click"], "Use the tool"),
        Hint::new(["Right-click"], "Erase"),
        Hint::new(["Middle-click"], "Pick up"),
        Hint::new(["Shift", "Drag"], "Fill or erase a rectangle"),
        Hint::new(["Wheel"], "Choose; size a bumper"),
    ];
    let keys = vec![
        Hint::new(["Arrows"], "Move"),
        Hint::new(["Space"], "Use the tool; hold to draw"),
        Hint::new(["Delete"], "Erase"),
        Hint::new(["Q", "W"], "Choose; size a bumper"),
        Hint::new(["Tab"], "Next panel"),
        Hint::new(["Esc"], "Cancel, or leave"),
        Command::Undo.hint(),
        Command::Redo.hint(),
    ];
    let layers = Layer::ALL.map(Command::Layer);
    let tools = [Tool::Paint, Tool::Fill, Tool::Erase, Tool::Pick].map(Command::Tool);
    let mirrors = [Command::MirrorLeftRight, Command::MirrorTopBottom];
    let files = [FileCommand::Save, FileCommand::SaveAs, FileCommand::Open, FileCommand::New];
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
        [("Mouse", mouse), ("Keyboard", keys)],
        [
            ("Tools", hints(&[&layers[..], &tools, &mirrors].concat())),
            ("Testing", hints(&[Command::Play, Command::Time])),
        ],
        [("Files", hints(&files.map(Command::File))), ("Levels", hints(&levels))],
    ]
}
