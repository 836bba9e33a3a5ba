//! A card in the middle of the screen: a title, a few facts, and buttons.

use std::ops::Range;

use physics::geometry::{Bounds, Vec2, vec2};
use rules::game::medal::{Medal, Medals};
use sfml::graphics::{Color, FloatRect};

use super::focus::Focus;
use super::item::{GAP, Item, column};
use super::medals::draw_medals;
use crate::ui::paint::palette::{GOLD, INK, MINT, MIST, SLATE};
use crate::ui::paint::{CANVAS, Canvas, Shade, Size, Type};

const WIDTH: f32 = 520.0;
const MARGIN: f32 = 40.0;
const TITLE_HEIGHT: f32 = 96.0;
const FACT_HEIGHT: f32 = 34.0;
const BUTTON_HEIGHT: f32 = 46.0;

#[derive(Clone, Debug)]
pub struct Card<A> {
    title: String,
    facts: Vec<Fact>,
    buttons: Vec<(A, String)>,
    /// How far its counts have got, and its medals: from 0 to 1.
    pub shown: f32,
    centre: Vec2,
}

#[derive(Clone, Debug)]
enum Fact {
    Figure {
        label: String,
        value: String,
    },
    /// A figure that counts up, and how it is written.
    Count {
        label: String,
        range: Range<u64>,
        write: fn(u64) -> String,
    },
    Medals(Medals),
    Remark(String),
    Praise(String),
    /// Small text that runs on into the blank rows after it.
    Note {
        text: String,
        colour: Color,
        rows: usize,
    },
    Blank,
}

impl<A: Copy> Card<A> {
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            facts: Vec::new(),
            buttons: Vec::new(),
            shown: 1.0,
            centre: CANVAS / 2.0,
        }
    }

    /// Against the right of the screen, which leaves room for something else.
    pub fn set_aside(self) -> Self {
        Self { centre: vec2(CANVAS.x - (WIDTH + MARGIN) / 2.0, self.centre.y), ..self }
    }

    pub fn figure(mut self, label: impl Into<String>, value: impl ToString) -> Self {
        self.facts.push(Fact::Figure { label: label.into(), value: value.to_string() });
        self
    }

    pub fn count(
        mut self,
        label: impl Into<String>,
        range: Range<u64>,
        write: fn(u64) -> String,
    ) -> Self {
        self.facts.push(Fact::Count { label: label.into(), range, write });
        self
    }

    pub fn medals(mut self, medals: Medals) -> Self {
        self.facts.push(Fact::Medals(medals));
        self.blank()
    }

    pub fn remark(mut self, text: impl Into<String>) -> Self {
        self.facts.push(Fact::Remark(text.into()));
        self
    }

    pub fn praise(mut self, texts: impl IntoIterator<Item = String>) -> Self {
        self.facts.extend(texts.into_iter().map(Fact::Praise));
        self
    }

    /// Longer text is cut short at this many `rows`.
    pub fn note(mut self, text: impl Into<String>, colour: Color, rows: usize) -> Self {
        self.facts.push(Fact::Note { text: text.into(), colour, rows });
        (1..rows).fold(self, |card, _| card.blank())
    }

    /// A row for the screen to draw in.
    pub fn blank(mut self) -> Self {
        self.facts.push(Fact::Blank);
        self
    }

    /// The row above the buttons.
    pub fn last_row(&self) -> FloatRect {
        let button = self.first_button(self.area().top);
        FloatRect {
            top: button.top - self.fact_height() - 13.0,
            height: self.fact_height() + 4.0,
            ..button
        }
    }

    pub fn button(mut self, action: A, label: impl Into<String>) -> Self {
        self.buttons.push((action, label.into()));
        self
    }

    pub fn items(&self) -> Vec<Item<A>> {
        let first = self.first_button(self.area().top);
        let item = |(index, (action, label)): (usize, &(A, String))| {
            Item::button(*action, column(first, index), label)
        };
        self.buttons.iter().enumerate().map(item).collect()
    }

    /// Over whatever has been drawn, which it dims.
    pub fn draw(&self, canvas: &mut Canvas, focus: Focus) {
        let area = self.area();
        let (room, middle) = (WIDTH - MARGIN, area.centre().x);
        canvas.veil(INK.faded(0.55));
        canvas.rounded(area.grown(3.0), 23.0, SLATE);
        canvas.rounded(area, 20.0, INK);
        let size = canvas.size_for(&self.title, room, [Size::Title, Size::Heading]);
        let title = Type::new(size).coloured(GOLD).centred().within(room);
        canvas.text(&self.title, vec2(middle, area.top + TITLE_HEIGHT / 2.0 + 4.0), title);
        let body = Type::new(Size::Body).within(room);
        let shown = if canvas.is_lively() { self.shown } else { 1.0 };
        for (index, fact) in self.facts.iter().enumerate() {
            let level =
                |x| vec2(x, area.top + TITLE_HEIGHT + (index as f32 + 0.4) * self.fact_height());
            let mut figure = |label: &str, value: &str| {
                canvas.text(label, level(area.left + MARGIN), body.coloured(MIST));
                canvas.text(value, level(area.right() - MARGIN), body.right_aligned())
            };
            match fact {
                Fact::Figure { label, value } => figure(label, value),
                Fact::Count { label, range, write } => {
                    let so_far = (range.end - range.start) as f64 * f64::from(shown);
                    figure(label, &write(range.start + so_far as u64))
                }
                Fact::Medals(medals) => {
                    let so_far = medals.iter().take((shown * Medal::ALL.len() as f32) as usize);
                    draw_medals(
                        canvas,
                        so_far.collect(),
                        level(middle) + vec2(0.0, self.fact_height() / 2.0),
                        1.75,
                    );
                    continue;
                }
                Fact::Remark(text) => canvas.text(text, level(middle), body.centred()),
                &Fact::Note { ref text, colour, rows } => {
                    let (height, line) =
                        (rows as f32 * self.fact_height(), Size::Small.line_height());
                    let style =
                        Type::new(Size::Small).coloured(colour).centred().within(room - MARGIN);
                    let style = style.at_most((height / line).round() as usize);
                    let spare = height
                        - self.fact_height()
                        - (canvas.wrapped(text, style).len() - 1) as f32 * line;
                    canvas.paragraph(text, level(middle) + vec2(0.0, spare / 2.0), style)
                }
                Fact::Blank => continue,
                Fact::Praise(text) => {
                    canvas.text(text, level(middle), body.centred().coloured(MINT))
                }
            };
        }
        focus.draw(canvas, &self.items());
    }

    /// The share of their usual height that the rows get: less, if the card would leave the screen.
    fn squeeze(&self) -> f32 {
        let (facts, buttons) = (self.facts.len() as f32, self.buttons.len() as f32);
        let room = CANVAS.y - TITLE_HEIGHT - 1.5 * MARGIN - buttons * GAP;
        (room / (facts * FACT_HEIGHT + buttons * BUTTON_HEIGHT)).min(1.0)
    }

    fn fact_height(&self) -> f32 {
        FACT_HEIGHT * self.squeeze()
    }

    fn first_button(&self, card_top: f32) -> FloatRect {
        let facts = self.facts.len() as f32 * self.fact_height()
            + if self.facts.is_empty() { 0.0 } else { 14.0 };
        let width = WIDTH - 2.0 * MARGIN;
        FloatRect::new(
            self.centre.x - width / 2.0,
            card_top + TITLE_HEIGHT + facts,
            width,
            BUTTON_HEIGHT * self.squeeze(),
        )
    }

    fn area(&self) -> FloatRect {
        let height = column(self.first_button(0.0), self.buttons.len()).top + MARGIN * 0.7;
        FloatRect::around(self.centre, vec2(WIDTH, height))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_result_stays_on_the_screen() {
        let card = (0..14).fold(Card::new("Cleared"), |card, _| card.remark("A fact"));
        let area = (0..5).fold(card, |card, _| card.button((), "A button")).area();
        assert!(area.top >= 0.0 && area.bottom() <= CANVAS.y, "{area:?}");
    }
}
