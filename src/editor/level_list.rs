//! The panels on the right: the pack's levels, and the size and scenery of the one on show.

use language::tr;
use physics::geometry::{Bounds, vec2};
use sfml::graphics::FloatRect;

use super::button::{Button, fill};
use super::command::{Command, FileCommand};
use super::layout::{CONTROL_HEIGHT, LEVELS, SETUP, top_row};
use super::workspace::{LISTED, Standing, Workspace};
use crate::ui::paint::palette::{CORAL, CREAM};
use crate::ui::paint::{Art, Canvas, Size, Type};
use crate::ui::widget::{Item, column, row};
use crate::view::level::draw_thumbnail;
use crate::view::theme::Theme;

const HEADER: FloatRect = top_row(LEVELS);
const FIRST_ENTRY: FloatRect = FloatRect { top: HEADER.top + 40.0, height: 46.0, ..HEADER };
const THUMBNAIL_WIDTH: f32 = 76.0;

pub fn buttons() -> [Button; 6] {
    let first = FloatRect { height: CONTROL_HEIGHT, ..column(FIRST_ENTRY, LISTED) };
    let first = FloatRect { top: first.top + 4.0, ..first };
    let second = column(first, 1);
    [
        Button::new(Command::Add, row(first, 0, 3), tr!("editor-add")),
        Button::new(Command::Copy, row(first, 1, 3), tr!("editor-copy")),
        Button::new(Command::Delete, row(first, 2, 3), tr!("editor-delete")),
        Button::new(Command::Reorder(-1), row(second, 0, 2), tr!("editor-earlier")).with_icon("up"),
        Button::new(Command::Reorder(1), row(second, 1, 2), tr!("editor-later")).with_icon("down"),
        Button::new(Command::File(FileCommand::Picture), column(first, 2), tr!("editor-picture"))
            .with_icon("picture"),
    ]
}

pub fn items(workspace: &Workspace) -> impl Iterator<Item = Item<Command>> {
    let (level, document) = (workspace.level(), &workspace.document);
    let place =
        tr!("editor-level-of", level = document.index() + 1, levels = document.levels().len());
    let setting = |index| column(top_row(SETUP), index);
    let scenery =
        level.world.map_or_else(|| tr!("editor-any-scenery"), |world| world.title().translated());
    let choices = [
        Item::choice(Command::Browse, HEADER, "", place),
        Item::choice(
            Command::Scale,
            setting(0),
            tr!("editor-scale"),
            level.scale.number().to_string(),
        ),
        Item::choice(
            Command::Columns,
            setting(1),
            tr!("editor-columns"),
            level.tiles.columns().to_string(),
        ),
        Item::choice(Command::Rows, setting(2), tr!("editor-rows"), level.tiles.rows().to_string()),
        Item::choice(Command::Scenery, setting(3), "", scenery),
    ];
    choices
        .into_iter()
        .chain(entries(workspace).map(|(index, at)| Item::tile(Command::Show(index), at)))
}

pub fn draw(canvas: &mut Canvas, workspace: &Workspace) {
    for (index, area) in entries(workspace) {
        let level = &workspace.document.levels()[index];
        let is_shown = workspace.standing(Command::Show(index)) == Standing::Chosen;
        let ink = if is_shown { fill(canvas, area, CREAM) } else { CREAM };
        let picture = FloatRect { width: THUMBNAIL_WIDTH, ..area }.grown(-4.0);
        draw_thumbnail(canvas, level, Theme::of(level, index), picture);
        if workspace
            .document
            .review(index)
            .warnings
            .iter()
            .any(|warning| !is_shown || !warning.cells.is_empty())
        {
            let corner = vec2(picture.right() - 10.0, picture.bottom() - 10.0);
            canvas.icon(Art("ui", "warning"), corner, 0.7, CORAL);
        }
        let room = area.right() - picture.right() - 12.0;
        let style = Type::new(Size::Small).coloured(ink).within(room).at_most(2);
        let name = format!("{}. {}", index + 1, level.name);
        let rise =
            (canvas.wrapped(&name, style).len() - 1) as f32 * Size::Small.line_height() / 2.0;
        canvas.paragraph(&name, vec2(picture.right() + 8.0, area.centre().y - rise), style);
    }
}

fn entries(workspace: &Workspace) -> impl Iterator<Item = (usize, FloatRect)> {
    workspace.listed().enumerate().map(|(place, index)| (index, column(FIRST_ENTRY, place)))
}
