//! Text, rendered at the window's own pixel size and set on whole pixels.

use formats::printable;
use physics::geometry::{Vec2, vec2};
use sfml::graphics::{Color, FloatRect, Glyph};

use super::camera::snapped;
use super::canvas::{Canvas, Contrast, Source};
use super::fonts::FontId;
use super::growth::Thing;
use super::palette::{CREAM, INK, MIST, Shade};

/// The height of the font's capitals, and of a line, as shares of its size.
const CAPITALS: f32 = 0.66;
const LEADING: f32 = 1.3;
/// The font lacks it.
const NO_BREAK_SPACE: char = '\u{a0}';
const ELLIPSIS: char = '…';
/// Text that is too long for its room shrinks as far as this share of its size, before it is cut.
const TIGHTEST: f32 = 0.75;
/// Text that has no room for all of an enlargement tries these shares of it, in turn.
const GROWTHS: [f32; 4] = [1.0, 0.75, 0.5, 0.25];
/// How far letters reach above and below the middle of the capitals, as shares of their size.
const REACH: (f32, f32) = (0.36, 0.46);

/// In units of the canvas. The smallest is still 11 pixels in an 800 by 600 window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    /// Of that size.
    scale: f32,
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
            scale: 1.0,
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

    /// Longer text is set smaller, and then cut short.
    pub const fn within(self, room: f32) -> Self {
        Self { room: room.max(0.0), ..self }
    }

    /// A longer paragraph is cut short.
    pub const fn at_most(self, most_lines: usize) -> Self {
        Self { most_lines, ..self }
    }

    /// For text with no panel behind it.
    pub const fn shadowed(self) -> Self {
        Self { shadow: Some(INK), ..self }
    }

    pub fn line_height(self) -> f32 {
        self.units() * LEADING
    }

    fn units(self) -> f32 {
        self.size.units() * self.scale
    }

    /// On the canvas, for so many `lines` of which the widest has this `width`.
    fn area(self, anchor: Vec2, width: f32, lines: usize) -> FloatRect {
        let height = (REACH.0 + REACH.1) * self.units() + (lines - 1) as f32 * self.line_height();
        let corner = anchor - vec2(width * self.alignment, REACH.0 * self.units());
        FloatRect::from_vecs(corner, vec2(width, height))
    }
}

type Letter = (FontId, Glyph);

impl Canvas<'_> {
    /// One line, with the middle of its capitals level with `anchor`. Gives its width, before any
    /// enlargement.
    pub fn text(&mut self, text: &str, anchor: Vec2, style: Type) -> f32 {
        let grown = self.grown(text, anchor, style.at_most(1));
        let width = self.set_line(text, anchor, grown);
        if grown.scale == style.scale { width } else { self.width_in(text, style) }
    }

    /// Text that runs on to further lines to stay within the style's room. Gives its height,
    /// before any enlargement.
    pub fn paragraph(&mut self, text: &str, anchor: Vec2, style: Type) -> f32 {
        let grown = self.grown(text, anchor, style);
        let lines = self.wrapped(text, grown);
        for (index, line) in lines.iter().enumerate() {
            self.set_line(line, anchor + vec2(0.0, index as f32 * grown.line_height()), grown);
        }
        let count =
            if grown.scale == style.scale { lines } else { self.wrapped(text, style) }.len();
        count as f32 * style.line_height()
    }

    /// As large as the player has asked for. It is for text whose box is made to measure.
    pub fn enlarged(&self, style: Type) -> Type {
        Type { scale: self.look.text_size.share(), ..style }
    }

    /// `style`, enlarged as far as there is room. Titles are large enough as they are.
    fn grown(&mut self, text: &str, anchor: Vec2, style: Type) -> Type {
        #[cfg(test)]
        self.proof().map(|proof| proof.styles.insert(text.into(), style));
        if self.growth().is_none() || text.is_empty() {
            return style;
        }
        let usual = self.block(text, anchor, style).0;
        let most = if style.size >= Size::Title { 1.0 } else { self.look.text_size.share() };
        let scales = GROWTHS.map(|share| 1.0 + (most - 1.0) * share);
        let mut larger = scales.into_iter().filter(|&scale| scale > style.scale);
        let (grown, area) = larger
            .find_map(|scale| {
                let (area, is_whole) = self.block(text, anchor, Type { scale, ..style });
                let has_room = is_whole && self.growth()?.has_room(usual, area);
                has_room.then_some((Type { scale, ..style }, area))
            })
            .unwrap_or((style, usual));
        let is_small = grown.units() < Size::Small.units() * scales[1];
        if let Some(growth) = self.growth() {
            growth.note(Thing::Text, usual, area);
            if is_small {
                growth.loupe.offer(text, usual);
            }
        }
        #[cfg(test)]
        self.proof().into_iter().for_each(|proof| proof.note_growth(text, grown.scale, most));
        grown
    }

    /// The place that `text` takes, and whether it is whole there: with no word broken or cut, and
    /// in no more height than its lines have at their usual size.
    fn block(&self, text: &str, anchor: Vec2, style: Type) -> (FloatRect, bool) {
        let lines = self.wrapped(text, style);
        let width = lines.iter().map(|line| self.width_in(line, style)).fold(0.0, f32::max);
        let is_whole = width <= style.room
            && (lines.len() == 1 || lines.len() as f32 * style.scale <= style.most_lines as f32)
            && text.split([' ', '/']).all(|word| self.width_in(word, style) <= style.room);
        (style.area(anchor, width.min(style.room), lines.len()), is_whole)
    }

    fn set_line(&mut self, text: &str, anchor: Vec2, style: Type) -> f32 {
        let (shown, room) = (printable(text), style.room * self.density);
        let size = self.shrunk_to_fit(&shown, style, room);
        let glyphs = self.fitted(&shown, size, room);
        let width: f32 = glyphs.iter().map(advance).sum();
        let offset = vec2(-width * style.alignment, size as f32 * CAPITALS / 2.0);
        let start = snapped(self.pixel(anchor) + offset);
        #[cfg(test)]
        {
            let (is_cut, height) =
                (self.width_of(&shown, size) > room + 0.5, size as f32 * CAPITALS);
            let area = FloatRect::from_vecs(
                (start - vec2(0.0, height)) / self.density,
                vec2(width, height) / self.density,
            );
            self.proof().into_iter().for_each(|proof| proof.note_line(text, area, is_cut));
        }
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

    /// Breaks after a space or a slash, or inside a word that is wider than a line.
    pub fn wrapped(&self, text: &str, style: Type) -> Vec<String> {
        let mut lines = vec![String::new()];
        for letter in printable(text).chars() {
            let may_break = lines.len() < style.most_lines;
            let line = lines.last_mut().expect("there is always a line");
            line.push(letter);
            if may_break && self.width_in(line.trim_end(), style) > style.room {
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
        self.width_in(text, Type::new(size))
    }

    /// On one line, whatever the style's room.
    pub fn width_in(&self, text: &str, style: Type) -> f32 {
        self.width_of(text, self.letter_pixels(style.units())) / self.density
    }

    /// The first size if `text` fits `room` in it, or else the second.
    pub fn size_for(&self, text: &str, room: f32, [large, small]: [Size; 2]) -> Size {
        if self.text_width(text, large) > room { small } else { large }
    }

    fn letter_pixels(&self, units: f32) -> u32 {
        match (units * self.density).round().max(1.0) as u32 {
            // At these sizes, hinting joins this font's i to its dot.
            21..=23 => 20,
            pixels => pixels,
        }
    }

    /// In pixels, as is `size`.
    fn width_of(&self, text: &str, size: u32) -> f32 {
        text.chars().map(|letter| advance(&self.glyph(letter, size))).sum()
    }

    /// The size of letters, in pixels, as is `room`. Each size costs a texture, so there are few.
    fn shrunk_to_fit(&self, text: &str, style: Type, room: f32) -> u32 {
        let [enlarged, full, tight, tightest] =
            [style.scale, 1.0, TIGHTEST.midpoint(1.0), TIGHTEST]
                .map(|share| self.letter_pixels(style.size.units() * share));
        let fits = |&pixels: &u32| room.is_infinite() || self.width_of(text, pixels) <= room + 0.5;
        [enlarged, full, tight].into_iter().find(fits).unwrap_or(tightest)
    }

    fn glyph(&self, letter: char, size: u32) -> Letter {
        let letter = if letter == NO_BREAK_SPACE { ' ' } else { letter };
        let mut fonts = self.fonts();
        let font = fonts.for_letter(letter);
        (font, fonts.get(font).glyph(letter.into(), size, false, 0.0))
    }

    fn fitted(&self, text: &str, size: u32, room: f32) -> Vec<Letter> {
        let mut glyphs: Vec<Letter> = text.chars().map(|letter| self.glyph(letter, size)).collect();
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

    fn set(&mut self, glyphs: &[Letter], size: u32, mut pen: Vec2, colour: Color) {
        for letter @ (font, glyph) in glyphs {
            let pixels =
                FloatRect::from_vecs(pen + glyph.bounds().position(), glyph.bounds().size());
            self.upright_quad(
                Source::Letters(*font, size),
                pixels,
                glyph.texture_rect().as_other(),
                colour,
            );
            pen.x += advance(letter);
        }
    }
}

fn advance((_, glyph): &Letter) -> f32 {
    glyph.advance().round()
}
