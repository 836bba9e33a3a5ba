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
use crate::ui::widget::row;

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
const TRIALS: [Entry; 5] = [
    (Command::Undo, Some("undo"), 42.0),
    (Command::Redo, Some("redo"), 42.0),
    (Command::Keys, None, 84.0),
    (Command::Time, Some("clock"), 118.0),
    (Command::Play, Some("play"), 110.0),
];
const TOOLS: [(Command, &str); 6] = [
    (Command::Tool(Tool::Paint), "pencil"),
    (Command::Tool(Tool::Fill), "fill"),
    (Command::Tool(Tool::Erase), "eraser"),
    (Command::Tool(Tool::Pick), "pipette"),
    (Command::MirrorLeftRight, "mirror-left-right"),
    (Command::MirrorTopBottom, "mirror-top-bottom"),
];

pub fn buttons() -> impl Iterator<Item = Button> {
    let tools = TOOLS.into_iter().enumerate().map(|(index, (command, icon))| {
        let area = row(top_row(WORKTOP), index, TOOLS.len());
        Button::new(command, area, label(command)).with_icon(icon)
    });
    let title = title_area();
    side_by_side(&FILES, INSET).chain(side_by_side(&TRIALS, title.right())).chain(tools)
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
        Command::MirrorLeftRight => tr!("tool-mirror-x"),
        Command::MirrorTopBottom => tr!("tool-mirror-y"),
        _ => String::new(),
    }
}

fn title_area() -> FloatRect {
    let width = |entries: &[Entry]| entries.iter().map(|entry| entry.2 + GAP).sum::<f32>() - GAP;
    let (bar, left) = (top_row(MENU_BAR), width(&FILES));
    FloatRect { left: bar.left + left, width: bar.width - left - width(&TRIALS), ..bar }
}

fn side_by_side(entries: &'static [Entry], mut left: f32) -> impl Iterator<Item = Button> {
    entries.iter().map(move |&(command, icon, width)| {
        let area = FloatRect { left, width, ..top_row(MENU_BAR) };
        left += width + GAP;
        Button::new(command, area, label(command)).with_icon(icon)
    })
}
