//! Letters on the screen, for typing with a gamepad or a mouse.

use language::tr;
use physics::geometry::Bounds;
use sfml::graphics::FloatRect;

use super::focus::Focus;
use super::item::{GAP, Item, column, row};
use crate::ui::controls::{Keystroke, Signal};
use crate::ui::paint::palette::{GOLD, INK};
use crate::ui::paint::{CANVAS, Canvas};
use crate::ui::shell::Shell;

/// Between them, all that a name, a code, an address or most paths need.
const LAYERS: [&str; 2] =
    ["ABCDEFGHIJKLMNOPQRSTUVWXYZ.:-/1234567890", "abcdefghijklmnopqrstuvwxyz,'!?_&()[]~\\@#"];
const PER_ROW: usize = 10;
/// The last holds the wide keys.
const ROWS: usize = 5;
const MARGIN: f32 = 12.0;
const DOCK: FloatRect = FloatRect::new(240.0, 8.0, 800.0, 252.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Key {
    Letter(char),
    Shift,
    Erase,
    Done,
}

pub enum Spelling {
    /// What a real keyboard would have sent.
    Typed(Signal),
    Done,
}

pub struct Speller {
    pub area: FloatRect,
    layer: usize,
    focus: Focus,
}

impl Speller {
    pub fn within(area: FloatRect) -> Self {
        Self { area, layer: 0, focus: Focus::default() }
    }

    /// At the foot of the screen, or at its head if it would hide the `field`.
    pub fn clear_of(field: FloatRect) -> Self {
        let low = FloatRect { top: CANVAS.y - DOCK.bottom(), ..DOCK };
        Self::within(if field.bottom() < low.top { low } else { DOCK })
    }

    pub fn focus_on_done(&mut self) {
        self.focus = Focus::on(&self.items(), Key::Done);
    }

    pub fn respond(&mut self, signal: &Signal, shell: &mut Shell) -> Option<Spelling> {
        match self.focus.respond_or(Key::Done, &self.items(), signal, shell)?.0 {
            Key::Letter(letter) => Some(Spelling::Typed(Signal::Typed(letter))),
            Key::Erase => Some(Spelling::Typed(Keystroke::BACKSPACE.into())),
            Key::Done => Some(Spelling::Done),
            Key::Shift => {
                self.layer = self.other_layer();
                None
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.focus.draw(canvas, &self.items());
    }

    /// On a panel of its own, over a screen.
    pub fn draw_docked(&self, canvas: &mut Canvas) {
        canvas.rounded(self.area.grown(2.0), 18.0, GOLD);
        canvas.rounded(self.area, 16.0, INK);
        self.draw(canvas);
    }

    fn other_layer(&self) -> usize {
        (self.layer + 1) % LAYERS.len()
    }

    fn items(&self) -> Vec<Item<Key>> {
        let inner = self.area.grown(-MARGIN);
        let first = FloatRect { height: (inner.height + GAP) / ROWS as f32 - GAP, ..inner };
        let letter = |(index, letter): (usize, char)| {
            let area = row(column(first, index / PER_ROW), index % PER_ROW, PER_ROW);
            Item::button(Key::Letter(letter), area, letter)
        };
        let wide_keys = [
            (Key::Shift, LAYERS[self.other_layer()][..3].into()),
            (Key::Letter(' '), tr!("cap-space")),
            (Key::Erase, tr!("packs-erase")),
            (Key::Done, tr!("packs-done")),
        ];
        let count = wide_keys.len();
        let wide = |(index, (key, label)): (usize, (Key, String))| {
            Item::button(key, row(column(first, ROWS - 1), index, count), label)
        };
        let letters = LAYERS[self.layer].chars().enumerate().map(letter);
        letters.chain(wide_keys.into_iter().enumerate().map(wide)).collect()
    }
}
