//! Text, rendered at the window's own pixel size and set on whole pixels.

use sfml::graphics::{Color, FloatRect, Glyph};

use super::camera::snapped;
use super::canvas::{Canvas, Contrast, Source};
use super::palette::{CREAM, INK, MIST, Shade};
use crate::geometry::{Vec2, vec2};
use crate::level::printable;

/// The height of the font's capitals, and of a line, as shares of its size.
const CAPITALS: f32 = 0.66;
const LEADING: f32 = 1.3;
/// The font lacks it.
const NO_BREAK_SPACE: char = '\u{a0}';
const ELLIPSIS: char = '…';

/// In units of the canvas. The smallest is still 11 pixels in an 800 by 600 window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Small = 18,
    Body = 24,
    Heading = 32,
    Title = 46,
    Huge = 96,
}

impl Size {
    fn units(self) -> f32 {
        f32::from(self as u8)
    }

    pub fn line_height(self) -> f32 {
        self.units() * LEADING
    }
}

/// How a piece of text is set.
#[derive(Clone, Copy, Debug)]
pub struct Type {
    size: Size,
    colour: Color,
    /// The share of the text's width that lies left of its anchor.
    alignment: f32,
    /// In units of the canvas.
    room: f32,
    most_lines: usize,
    shadow: Option<Color>,
}

impl Type {
    /// For labels and hints.
    pub const QUIET: Self = Self::new(Size::Small).coloured(MIST);

    pub const fn new(size: Size) -> Self {
        Self {
            size,
            colour: CREAM,
            alignment: 0.0,
            room: f32::INFINITY,
            most_lines: usize::MAX,
            shadow: None,
        }
    }

    pub const fn coloured(self, colour: Color) -> Self {
        Self { colour, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { alignment: 0.5, ..self }
    }

    pub const fn right_aligned(self) -> Self {
        Self { alignment: 1.0, ..self }
    }

    /// Longer text is cut short.
    pub const fn within(self, room: f32) -> Self {
        Self { room, ..self }
    }

    /// A longer paragraph is cut short.
    pub const fn at_most(self, most_lines: usize) -> Self {
        Self { most_lines, ..self }
    }

    /// For text with no panel behind it.
    pub const fn shadowed(self) -> Self {
        Self { shadow: Some(INK), ..self }
    }
}

impl Canvas<'_> {
    /// One line, with the middle of its capitals level with `anchor`. Gives its width.
    pub fn text(&mut self, text: &str, anchor: Vec2, style: Type) -> f32 {
        let size = self.letter_pixels(style.size);
        let glyphs = self.fitted(&printable(text), size, style.room * self.density);
        let width: f32 = glyphs.iter().map(advance).sum();
        let offset = vec2(-width * style.alignment, size as f32 * CAPITALS / 2.0);
        let start = snapped(self.pixel(anchor) + offset);
        if let Some(shadow) = style.shadow {
            let drop = vec2(0.0, (size as f32 / 14.0).ceil());
            self.set(&glyphs, size, start + drop, shadow.faded(f32::from(style.colour.a) / 255.0));
        }
        let is_too_faint = self.look.contrast == Contrast::High
            && style.colour == Color { a: style.colour.a, ..MIST };
        let colour =
            if is_too_faint { Color { a: style.colour.a, ..Color::WHITE } } else { style.colour };
        self.set(&glyphs, size, start, colour);
        width / self.density
    }

    /// Text that runs on to further lines to stay within the style's room. Gives its height.
    pub fn paragraph(&mut self, text: &str, anchor: Vec2, style: Type) -> f32 {
        let lines = self.wrapped(text, style);
        for (index, line) in lines.iter().enumerate() {
            self.text(line, anchor + vec2(0.0, index as f32 * style.size.line_height()), style);
        }
        lines.len() as f32 * style.size.line_height()
    }

    /// Breaks after a space or a slash, or inside a word that is wider than a line.
    pub fn wrapped(&self, text: &str, style: Type) -> Vec<String> {
        let mut lines = vec![String::new()];
        for letter in printable(text).chars() {
            let may_break = lines.len() < style.most_lines;
            let line = lines.last_mut().expect("there is always a line");
            line.push(letter);
            if may_break && self.text_width(line.trim_end(), style.size) > style.room {
                let cut =
                    line.rfind([' ', '/']).map_or(line.len() - letter.len_utf8(), |gap| gap + 1);
                let rest = line.split_off(cut);
                line.truncate(line.trim_end().len());
                lines.push(rest);
            }
        }
        lines
    }

    /// In units of the canvas.
    pub fn text_width(&self, text: &str, size: Size) -> f32 {
        let size = self.letter_pixels(size);
        text.chars().map(|letter| advance(&self.glyph(letter, size))).sum::<f32>() / self.density
    }

    fn letter_pixels(&self, size: Size) -> u32 {
        match (size.units() * self.density).round().max(1.0) as u32 {
            // At these sizes, hinting joins this font's i to its dot.
            21..=23 => 20,
            pixels => pixels,
        }
    }

    fn glyph(&self, letter: char, size: u32) -> Glyph {
        let letter = if letter == NO_BREAK_SPACE { ' ' } else { letter };
        self.font().glyph(letter.into(), size, false, 0.0)
    }

    fn fitted(&self, text: &str, size: u32, room: f32) -> Vec<Glyph> {
        let mut glyphs: Vec<Glyph> = text.chars().map(|letter| self.glyph(letter, size)).collect();
        let mut width: f32 = glyphs.iter().map(advance).sum();
        if width > room + 0.5 {
            let ellipsis = self.glyph(ELLIPSIS, size);
            while let Some(last) = glyphs.pop_if(|_| width + advance(&ellipsis) > room) {
                width -= advance(&last);
            }
            glyphs.push(ellipsis);
        }
        glyphs
    }

    fn set(&mut self, glyphs: &[Glyph], size: u32, mut pen: Vec2, colour: Color) {
        for glyph in glyphs {
            let pixels =
                FloatRect::from_vecs(pen + glyph.bounds().position(), glyph.bounds().size());
            self.upright_quad(
                Source::Letters(size),
                pixels,
                glyph.texture_rect().as_other(),
                colour,
            );
            pen.x += advance(glyph);
        }
    }
}

fn advance(glyph: &Glyph) -> f32 {
    glyph.advance().round()
}
