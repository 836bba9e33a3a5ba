//! The fields that hold a level's name, its author's and its hint.

use language::tr;
use physics::geometry::{Bounds, vec2};
use sfml::graphics::FloatRect;

use super::board::Layer;
use super::command::{Caption, Command};
use super::layout::{CAPTIONS, CONTROL_HEIGHT, HINT_FIELD};
use super::workspace::Workspace;
use crate::ui::paint::palette::{CREAM, INK, MIST};
use crate::ui::paint::{Canvas, Shade, Size, Type};
use crate::ui::widget::{Field, Item, row};

/// The part of a caption that its label takes.
const LABEL_WIDTH: f32 = 76.0;

pub fn items(workspace: &Workspace) -> impl Iterator<Item = Item<Command>> {
    shown(workspace).map(|caption| Item::tile(Command::Write(caption), area_of(caption)))
}

pub fn area_of(caption: Caption) -> FloatRect {
    match caption {
        Caption::Name => row(CAPTIONS, 0, 2),
        Caption::Author => row(CAPTIONS, 1, 2),
        Caption::Hint => HINT_FIELD,
    }
}

pub fn draw(canvas: &mut Canvas, workspace: &Workspace, typing: Option<&(Caption, Field)>) {
    for caption in shown(workspace) {
        let area = draw_label(canvas, caption).grown(-2.0);
        if let Some((_, field)) = typing.filter(|(typed, _)| *typed == caption) {
            field.draw(canvas, area, Size::Small);
            continue;
        }
        canvas.rounded(area, 8.0, INK);
        let (text, colour) = match workspace.caption(caption) {
            "" => (tr!("editor-click-to-type"), MIST.faded(0.5)),
            text => (text.into(), CREAM),
        };
        let style =
            Type::new(Size::Small).coloured(colour).within(area.width - 2.0 * Field::PADDING);
        let style = style.at_most((area.height / Size::Small.line_height()) as usize);
        let rise =
            (canvas.wrapped(&text, style).len() - 1) as f32 * Size::Small.line_height() / 2.0;
        canvas.paragraph(&text, vec2(area.left + Field::PADDING, area.centre().y - rise), style);
    }
}

/// Gives what is left of the field for its text.
fn draw_label(canvas: &mut Canvas, caption: Caption) -> FloatRect {
    let whole = area_of(caption);
    let beside =
        FloatRect { left: whole.left + LABEL_WIDTH, width: whole.width - LABEL_WIDTH, ..whole };
    let below = FloatRect {
        top: whole.top + CONTROL_HEIGHT,
        height: whole.height - CONTROL_HEIGHT,
        ..whole
    };
    let (label, width, rest) = match caption {
        Caption::Name => (tr!("editor-name"), LABEL_WIDTH, beside),
        Caption::Author => (tr!("editor-author"), LABEL_WIDTH, beside),
        Caption::Hint => (tr!("editor-hint"), whole.width, below),
    };
    let anchor = whole.position() + vec2(Field::PADDING, CONTROL_HEIGHT / 2.0);
    canvas.text(&label, anchor, Type::QUIET.within(width - Field::PADDING));
    rest
}

fn shown(workspace: &Workspace) -> impl Iterator<Item = Caption> + use<> {
    let has_hint = workspace.board.open_tab() == Some(Layer::Goal);
    [Caption::Name, Caption::Author].into_iter().chain(has_hint.then_some(Caption::Hint))
}
