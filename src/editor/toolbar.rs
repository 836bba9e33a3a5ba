//! The bar along the top, and the tools above the grid.

use sfml::graphics::FloatRect;

use super::board::Tool;
use super::button::Button;
use super::command::{Command, FileCommand};
use super::layout::{INSET, MENU_BAR, WORKTOP, top_row};
use crate::geometry::{Bounds, vec2};
use crate::ui::paint::palette::GOLD;
use crate::ui::paint::{Canvas, Size, Type};
use crate::ui::widget::row;

/// A command, its label, its icon and its width.
type Entry = (Command, &'static str, Option<&'static str>, f32);

const GAP: f32 = 6.0;
const FILES: [Entry; 6] = [
    (Command::File(FileCommand::Leave), "Menu", Some("back"), 90.0),
    (Command::File(FileCommand::New), "New", None, 62.0),
    (Command::File(FileCommand::Open), "Open", None, 68.0),
    (Command::File(FileCommand::Save), "Save", None, 64.0),
    (Command::File(FileCommand::SaveAs), "Save as", None, 86.0),
    (Command::File(FileCommand::Share), "Share", None, 72.0),
];
const TRIALS: [Entry; 5] = [
    (Command::Undo, "", Some("undo"), 42.0),
    (Command::Redo, "", Some("redo"), 42.0),
    (Command::Keys, "Help", None, 62.0),
    (Command::Time, "Bot time", Some("clock"), 118.0),
    (Command::Play, "Play", Some("play"), 120.0),
];
const TOOLS: [(Command, &str, &str); 6] = [
    (Command::Tool(Tool::Paint), "Paint", "pencil"),
    (Command::Tool(Tool::Fill), "Fill", "fill"),
    (Command::Tool(Tool::Erase), "Erase", "eraser"),
    (Command::Tool(Tool::Pick), "Pick", "pipette"),
    (Command::MirrorLeftRight, "Mirror X", "mirror-left-right"),
    (Command::MirrorTopBottom, "Mirror Y", "mirror-top-bottom"),
];

pub fn buttons() -> impl Iterator<Item = Button> {
    let tools = TOOLS.into_iter().enumerate().map(|(index, (command, label, icon))| {
        Button::new(command, row(top_row(WORKTOP), index, TOOLS.len()), label).with_icon(icon)
    });
    let title = title_area();
    side_by_side(&FILES, INSET).chain(side_by_side(&TRIALS, title.right())).chain(tools)
}

/// The pack's name, and a word on whether it is saved.
pub fn draw_title(canvas: &mut Canvas, name: &str, remark: &str) {
    const SPACE: f32 = 12.0;
    let area = title_area().grown(-SPACE);
    let remark_width = canvas.text_width(remark, Size::Small) + SPACE;
    let name_width = canvas.text_width(name, Size::Body).min(area.width - remark_width);
    let start = area.centre() - vec2((name_width + remark_width) / 2.0, 0.0);
    canvas.text(name, start, Type::new(Size::Body).coloured(GOLD).within(name_width));
    canvas.text(remark, start + vec2(name_width + SPACE, 2.0), Type::QUIET);
}

fn title_area() -> FloatRect {
    let width = |entries: &[Entry]| entries.iter().map(|entry| entry.3 + GAP).sum::<f32>() - GAP;
    let (bar, left) = (top_row(MENU_BAR), width(&FILES));
    FloatRect { left: bar.left + left, width: bar.width - left - width(&TRIALS), ..bar }
}

fn side_by_side(entries: &'static [Entry], mut left: f32) -> impl Iterator<Item = Button> {
    entries.iter().map(move |&(command, label, icon, width)| {
        let area = FloatRect { left, width, ..top_row(MENU_BAR) };
        left += width + GAP;
        Button::new(command, area, label).with_icon(icon)
    })
}
