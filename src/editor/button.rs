//! The editor's buttons, which may have a picture, and show whether they are chosen or unavailable.

use physics::geometry::{Bounds, Vec2, vec2};
use sfml::graphics::{Color, FloatRect};

use super::command::Command;
use super::tiles::Ink;
use super::workspace::{Standing, Workspace};
use crate::ui::paint::palette::{CREAM, INK, MINT};
use crate::ui::paint::{Art, Canvas, Shade, Size, Type};
use crate::ui::widget::{CORNER, Item};
use crate::view::level::drop_art;
use crate::view::masonry::draw_brick;

const ICON_SCALE: f32 = 0.8;
/// An icon and the space after it.
const ICON_ROOM: f32 = 26.0;
/// At each end of a label.
const MARGIN: f32 = 3.0;
const SWATCH: Vec2 = vec2(40.0, 20.0);
const SWATCH_DROP_SCALE: f32 = 0.82;

pub struct Button {
    command: Command,
    area: FloatRect,
    label: String,
    /// A picture in `assets/art/ui/`.
    icon: Option<&'static str>,
}

impl Button {
    pub fn new(command: Command, area: FloatRect, label: String) -> Self {
        Self { command, area, label, icon: None }
    }

    pub fn with_icon(self, icon: impl Into<Option<&'static str>>) -> Self {
        Self { icon: icon.into(), ..self }
    }

    pub fn item(&self) -> Item<Command> {
        Item::tile(self.command, self.area)
    }

    /// Draws all but its label, and gives the label's place and style.
    fn draw_face(&self, canvas: &mut Canvas, workspace: &Workspace) -> (Vec2, Type) {
        let ink = match workspace.standing(self.command) {
            _ if self.command == Command::Play => fill(canvas, self.area, MINT),
            Standing::Chosen => fill(canvas, self.area, CREAM),
            Standing::Ready => CREAM,
            Standing::Unavailable => CREAM.faded(0.3),
        };
        let (style, middle) = (Type::new(Size::Small).coloured(ink), self.area.centre());
        if let Command::Ink(sample) = self.command {
            let beside = vec2(self.area.left + 4.0 + SWATCH.x / 2.0, middle.y);
            let centre = if self.label.is_empty() { middle } else { beside };
            draw_swatch(canvas, sample, centre, workspace);
            let start = centre + vec2(SWATCH.x / 2.0 + 2.0, 0.0);
            return (start, style.within(self.area.right() - start.x));
        }
        let room = self.area.width - 2.0 * MARGIN;
        let Some(icon) = self.icon else { return (middle, style.centred().within(room)) };
        let text = canvas.text_width(&self.label, Size::Small).min(room - ICON_ROOM).max(0.0);
        let shift = if self.label.is_empty() { 0.0 } else { text / 2.0 + 3.0 };
        let centre = middle - vec2(shift, 0.0);
        canvas.icon(Art("ui", icon), centre, ICON_SCALE, ink);
        (centre + vec2(ICON_ROOM / 2.0 + 2.0, 0.0), style.within(room - ICON_ROOM))
    }
}

/// Over their items, which are the ground and the ring of focus. All the faces come before all the
/// labels, which makes two batches of them.
pub fn draw_all(canvas: &mut Canvas, buttons: impl Iterator<Item = Button>, workspace: &Workspace) {
    let labels = Vec::from_iter(buttons.map(|it| (it.draw_face(canvas, workspace), it.label)));
    for ((anchor, style), label) in labels {
        canvas.text(&label, anchor, style);
    }
}

/// Lights a button up, and gives the colour to write on it in.
pub fn fill(canvas: &mut Canvas, area: FloatRect, colour: Color) -> Color {
    canvas.rounded(area, CORNER, colour);
    INK
}

fn draw_swatch(canvas: &mut Canvas, sample: Ink, centre: Vec2, workspace: &Workspace) {
    match sample {
        Ink::Brick(kind) => {
            let area = FloatRect::around(centre, SWATCH - vec2(4.0, 0.0));
            canvas.rounded(area.grown(1.0), 4.0, INK);
            draw_brick(canvas, kind, area, workspace.theme().tint(kind));
        }
        Ink::Drop(kind) => canvas.icon(drop_art(kind), centre, SWATCH_DROP_SCALE, Color::WHITE),
        Ink::Nothing | Ink::NoDrop | Ink::Motion | Ink::NoMotion => {}
    }
}
