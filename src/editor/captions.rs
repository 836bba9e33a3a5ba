//! The fields under the grid that hold a level's name and its author's.

use language::tr;
use physics::geometry::{Bounds, vec2};
use sfml::graphics::FloatRect;

use super::command::{Caption, Command};
use super::layout::CAPTIONS;
use super::workspace::Workspace;
use crate::ui::paint::palette::{CREAM, INK, MIST};
use crate::ui::paint::{Canvas, Shade, Size, Type};
use crate::ui::widget::{Field, Item, row};

const BOTH: [Caption; 2] = [Caption::Name, Caption::Author];
/// The part of a caption that its label takes.
const LABEL_WIDTH: f32 = 76.0;

pub fn items() -> [Item<Command>; 2] {
    BOTH.map(|caption| Item::tile(Command::Write(caption), area_of(caption)))
}

pub fn area_of(caption: Caption) -> FloatRect {
    row(CAPTIONS, caption as usize, BOTH.len())
}

pub fn draw(canvas: &mut Canvas, workspace: &Workspace, typing: Option<&(Caption, Field)>) {
    for caption in BOTH {
        let label = match caption {
            Caption::Name => tr!("editor-name"),
            Caption::Author => tr!("editor-author"),
        };
        let whole = area_of(caption);
        canvas.text(
            &label,
            vec2(whole.left + Field::PADDING, whole.centre().y),
            Type::QUIET.within(LABEL_WIDTH - Field::PADDING),
        );
        let (left, width) = (whole.left + LABEL_WIDTH, whole.width - LABEL_WIDTH);
        let area = FloatRect { left, width, ..whole }.grown(-2.0);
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
        canvas.text(&text, vec2(area.left + Field::PADDING, area.centre().y), style);
    }
}
