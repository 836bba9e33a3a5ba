//! Where the item with the focus has no room to enlarge its words, they are shown again in a strip.

use physics::geometry::{Bounds, vec2};
use sfml::graphics::FloatRect;

use super::camera::CANVAS;
use super::canvas::Canvas;
use super::palette::{GOLD, INK};
use super::text::{Size, Type};

const MARGIN: f32 = 8.0;
const MOST_LINES: usize = 3;

#[derive(Default)]
pub struct Loupe {
    /// On the canvas.
    focus: FloatRect,
    texts: Vec<String>,
}

impl Loupe {
    /// `text` has stayed small, at this `place`.
    pub fn offer(&mut self, text: &str, place: FloatRect) {
        if self.focus.contains(place.centre()) {
            self.texts.push(text.into());
        }
    }
}

impl Canvas<'_> {
    /// The item in `area` has the focus, and is about to be drawn.
    pub fn focus_on(&mut self, area: FloatRect) {
        if let Some(growth) = self.growth() {
            growth.loupe = Loupe { focus: area, texts: Vec::new() };
        }
    }

    /// Along the head of the screen, or its foot if that would hide the item.
    pub(super) fn draw_loupe(&mut self) {
        let loupe = self.growth().map(|growth| std::mem::take(&mut growth.loupe));
        let Some(Loupe { focus, texts }) = loupe.filter(|it| !it.texts.is_empty()) else { return };
        let (text, room) = (texts.join(" · "), CANVAS.x - 6.0 * MARGIN);
        let style =
            self.enlarged(Type::new(Size::Small).centred().within(room).at_most(MOST_LINES));
        let size = vec2(
            self.width_in(&text, style).min(room) + 4.0 * MARGIN,
            self.wrapped(&text, style).len() as f32 * style.line_height() + MARGIN,
        );
        let is_in_the_way = focus.top < size.y + 2.0 * MARGIN;
        let top = if is_in_the_way { CANVAS.y - MARGIN - size.y } else { MARGIN };
        let strip = FloatRect::from_vecs(vec2((CANVAS.x - size.x) / 2.0, top), size);
        self.rounded(strip.grown(2.0), 12.0, GOLD);
        self.rounded(strip, 10.0, INK);
        self.paragraph(
            &text,
            vec2(CANVAS.x / 2.0, top + (MARGIN + style.line_height()) / 2.0),
            style,
        );
    }
}
