//! One thing in a menu, and how it looks.

use language::tr;
use physics::geometry::{Bounds, Vec2, vec2};
use sfml::graphics::{Color, FloatRect};

use crate::ui::paint::palette::{CREAM, GOLD, INK, SLATE};
use crate::ui::paint::{Art, Canvas, Shade, Size, Sprite, Type};

pub const CORNER: f32 = 10.0;
const PADDING: f32 = 16.0;
/// Between one item and the next.
pub(super) const GAP: f32 = 8.0;
/// The share of a labelled item that holds its value.
const VALUE_SHARE: f32 = 0.52;
const ARROW_WIDTH: f32 = 36.0;
/// The share of a slider's place that holds its number.
const READOUT_SHARE: f32 = 0.24;
/// An item that is lower than this is set in small type.
const LOW: f32 = 38.0;

/// `A` is what the screen calls it.
#[derive(Clone, Debug)]
pub struct Item<A> {
    pub action: A,
    pub area: FloatRect,
    label: String,
    pub(super) kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind {
    Button,
    /// One of several values, which left and right step through.
    Choice(String),
    Slider {
        share: f32,
        readout: String,
    },
    /// A button whose face the screen draws.
    Tile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Emphasis {
    Plain,
    Focused,
}

impl<A> Item<A> {
    pub fn button(action: A, area: FloatRect, label: impl Into<String>) -> Self {
        Self { action, area, label: label.into(), kind: Kind::Button }
    }

    pub fn choice(
        action: A,
        area: FloatRect,
        label: impl Into<String>,
        value: impl Into<String>,
    ) -> Self {
        Self { action, area, label: label.into(), kind: Kind::Choice(value.into()) }
    }

    /// `share` is how full it is, from 0 to 1.
    pub fn slider(
        action: A,
        area: FloatRect,
        label: impl Into<String>,
        share: f32,
        readout: String,
    ) -> Self {
        Self { action, area, label: label.into(), kind: Kind::Slider { share, readout } }
    }

    pub fn tile(action: A, area: FloatRect) -> Self {
        Self { action, area, label: String::new(), kind: Kind::Tile }
    }

    /// Whether left and right change it, and so do not move the focus.
    pub(super) fn has_value(&self) -> bool {
        matches!(self.kind, Kind::Choice(_) | Kind::Slider { .. })
    }

    /// The arrow that steps a choice back.
    pub(super) fn back_arrow(&self) -> FloatRect {
        FloatRect { width: ARROW_WIDTH, ..self.value_area() }
    }

    /// Where a slider is set.
    pub(super) fn track(&self) -> FloatRect {
        let area = self.value_area();
        let width = area.width * (1.0 - READOUT_SHARE) - 2.0 * PADDING;
        FloatRect::new(area.left + PADDING, area.centre().y - 4.0, width, 8.0)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, emphasis: Emphasis) {
        let (ground, ink) = match (emphasis, &self.kind) {
            (Emphasis::Plain, _) => (SLATE, CREAM),
            (Emphasis::Focused, Kind::Tile) => {
                canvas.rounded(self.area.grown(4.0), CORNER + 4.0, GOLD);
                (SLATE, CREAM)
            }
            (Emphasis::Focused, _) => (GOLD, INK),
        };
        canvas.rounded(self.area, CORNER, ground);
        let style =
            Type::new(if self.area.height < LOW { Size::Small } else { Size::Body }).coloured(ink);
        let (area, value) = (self.area, self.value_area());
        let level = |x: f32| vec2(x, area.centre().y);
        if self.kind != Kind::Button {
            canvas.text(
                &self.label,
                level(area.left + PADDING),
                style.within(value.left - area.left - PADDING + 6.0),
            );
        }
        match &self.kind {
            Kind::Button => {
                canvas.text(
                    &self.label,
                    area.centre(),
                    style.centred().within(area.width - PADDING),
                );
            }
            Kind::Choice(text) => {
                draw_arrow(canvas, self.back_arrow().centre(), -1.0, ink);
                draw_arrow(canvas, level(value.right() - ARROW_WIDTH / 2.0), 1.0, ink);
                canvas.text(
                    text,
                    value.centre(),
                    style.centred().within(value.width - 1.6 * ARROW_WIDTH),
                );
            }
            Kind::Slider { share, readout } => {
                let track = self.track();
                let knob = level(track.left + track.width * share);
                canvas.rounded(track, track.height, ink.faded(0.3));
                canvas.rounded(
                    FloatRect { width: track.width * share, ..track },
                    track.height,
                    ink,
                );
                canvas.icon(Art::DISC, knob, 0.28, ink);
                canvas.text(readout, level(area.right() - PADDING), style.right_aligned());
            }
            Kind::Tile => {}
        }
    }

    fn value_area(&self) -> FloatRect {
        let width = self.area.width * if self.label.is_empty() { 1.0 } else { VALUE_SHARE };
        FloatRect { left: self.area.right() - width, width, ..self.area }
    }
}

/// `facing` is -1 for left or 1 for right.
fn draw_arrow(canvas: &mut Canvas, centre: Vec2, facing: f32, colour: Color) {
    let arrow = Sprite::new(Art("ui", "arrow"), centre).sized(0.75).stretched(vec2(facing, 1.0));
    canvas.sprite(arrow.tinted(colour));
}

/// The place `index` steps below `first`.
pub fn column(first: FloatRect, index: usize) -> FloatRect {
    FloatRect { top: first.top + index as f32 * (first.height + GAP), ..first }
}

/// One of `count` equal places that share `whole`, side by side.
pub fn row(whole: FloatRect, index: usize, count: usize) -> FloatRect {
    let stride = (whole.width + GAP) / count as f32;
    FloatRect { left: whole.left + index as f32 * stride, width: stride - GAP, ..whole }
}

pub fn on_off(is_on: bool) -> String {
    if is_on { tr!("on") } else { tr!("off") }
}
