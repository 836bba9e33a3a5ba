//! Letters on the screen, for searching with a gamepad or a mouse.

use language::tr;
use physics::geometry::Bounds;
use sfml::graphics::FloatRect;

use super::layout::{MARGIN, PREVIEW};
use crate::ui::controls::Signal;
use crate::ui::paint::Canvas;
use crate::ui::shell::Shell;
use crate::ui::widget::{Focus, Item, column, row};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const PER_ROW: usize = 6;
const KEY_HEIGHT: f32 = 57.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Letter(char),
    Erase,
    Done,
}

#[derive(Default)]
pub struct Speller(Focus);

impl Speller {
    pub fn respond(&mut self, signal: &Signal, shell: &mut Shell) -> Option<Stroke> {
        self.0.respond_or(Stroke::Done, &items(), signal, shell).map(|(stroke, _)| stroke)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.0.draw(canvas, &items());
    }
}

fn items() -> Vec<Item<Stroke>> {
    let line = |index| column(FloatRect { height: KEY_HEIGHT, ..PREVIEW.grown(-MARGIN) }, index);
    let key = |(index, letter): (usize, char)| {
        let area = row(line(index / PER_ROW), index % PER_ROW, PER_ROW);
        Item::button(Stroke::Letter(letter.to_ascii_lowercase()), area, letter)
    };
    let last = line(LETTERS.len() / PER_ROW);
    let ends = [
        Item::button(Stroke::Erase, row(last, 0, 2), tr!("packs-erase")),
        Item::button(Stroke::Done, row(last, 1, 2), tr!("packs-done")),
    ];
    LETTERS.chars().enumerate().map(key).chain(ends).collect()
}
