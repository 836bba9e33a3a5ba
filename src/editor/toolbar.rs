//! The bar along the top, and the tools above the grid.

use language::tr;
use physics::geometry::{Bounds, vec2};
use sfml::graphics::FloatRect;

use super::board::Tool;
use super::button::Button;
use super::command::{Command, FileCommand};
use super::layout::{INSET, MENU_BAR, WORKTOP, top_row};
use crate::ui::paint::palette::GOLD;
use crate::ui::paint::{Canvas, Type};

/// A command, its icon and its width.
type Entry = (Command, Option<&'static str>, f32);

const GAP: f32 = 6.0;
const FILES: [Entry; 6] = [
    (Command::File(FileCommand::Leave), Some("back"), 90.0),
    (Command::File(FileCommand::New), None, 84.0),
    (Command::File(FileCommand::Open), None, 88.0),
    (Command::File(FileCommand::Save), None, 108.0),
    (Command::File(FileCommand::Export), None, 88.0),
    (Command::File(FileCommand::Manage), None, 98.0),
];
const TRIALS: [Entry; 6] = [
    (Command::Undo, Some("undo"), 42.0),
    (Command::Redo, Some("redo"), 42.0),
    (Command::Keys, None, 84.0),
    (Command::Time, Some("clock"), 118.0),
    (Command::PlayFromView, Some("play-from-view"), 42.0),
    (Command::Play, Some("play"), 110.0),
];
const TOOLS: [Entry; 9] = [
    (Command::Tool(Tool::Paint), Some("pencil"), 92.0),
    (Command::Tool(Tool::Fill), Some("fill"), 92.0),
    (Command::Tool(Tool::Erase), Some("eraser"), 96.0),
    (Command::Tool(Tool::Pick), Some("pipette"), 96.0),
    (Command::Tool(Tool::Select), Some("select"), 98.0),
    (Command::MirrorLeftRight, Some("mirror-left-right"), 31.0),
    (Command::MirrorTopBottom, Some("mirror-top-bottom"), 31.0),
    (Command::Zoom(-1), Some("zoom-out"), 31.0),
    (Command::Zoom(1), Some("zoom-in"), 31.0),
];

pub fn buttons() -> impl Iterator<Item = Button> {
    let bar = top_row(MENU_BAR);
    let rows: [(&[Entry], FloatRect); 3] = [
        (&FILES, bar),
        (&TRIALS, FloatRect { left: title_area().right(), ..bar }),
        (&TOOLS, top_row(WORKTOP)),
    ];
    rows.into_iter().flat_map(|(entries, row)| side_by_side(entries, row))
}

/// The pack's name, over a word on whether it is saved.
pub fn draw_title(canvas: &mut Canvas, name: &str, remark: &str) {
    let area = title_area();
    let style = Type::QUIET.centred().within(area.width - 2.0 * INSET);
    let rise = vec2(0.0, if remark.is_empty() { 0.0 } else { 10.0 });
    canvas.text(name, area.centre() - rise, style.coloured(GOLD));
    canvas.text(remark, area.centre() + rise, style);
}

fn label(command: Command) -> String {
    match command {
        Command::File(FileCommand::Leave) => tr!("editor-menu"),
        Command::File(FileCommand::New) => tr!("editor-new"),
        Command::File(FileCommand::Open) => tr!("editor-open"),
        Command::File(FileCommand::Save) => tr!("editor-save"),
        Command::File(FileCommand::Export) => tr!("editor-export"),
        Command::File(FileCommand::Manage) => tr!("editor-pack"),
        Command::Keys => tr!("editor-help"),
        Command::Time => tr!("editor-bot-time"),
        Command::Play => tr!("editor-play"),
        Command::Tool(Tool::Paint) => tr!("tool-paint"),
        Command::Tool(Tool::Fill) => tr!("tool-fill"),
        Command::Tool(Tool::Erase) => tr!("tool-erase"),
        Command::Tool(Tool::Pick) => tr!("tool-pick"),
        Command::Tool(Tool::Select) => tr!("tool-select"),
        _ => String::new(),
    }
}

fn title_area() -> FloatRect {
    let width = |entries: &[Entry]| entries.iter().map(|entry| entry.2 + GAP).sum::<f32>() - GAP;
    let (bar, left) = (top_row(MENU_BAR), width(&FILES));
    FloatRect { left: bar.left + left, width: bar.width - left - width(&TRIALS), ..bar }
}

fn side_by_side(entries: &'static [Entry], row: FloatRect) -> impl Iterator<Item = Button> {
    let mut left = row.left;
    entries.iter().map(move |&(command, icon, width)| {
        let area = FloatRect { left, width, ..row };
        left += width + GAP;
        Button::new(command, area, label(command)).with_icon(icon)
    })
}
