//! One line of text being typed.

use physics::geometry::{Bounds, vec2};
use sfml::graphics::FloatRect;
use sfml::window::Key;

use crate::ui::clipboard;
use crate::ui::controls::Signal;
use crate::ui::paint::palette::{GOLD, INK, SKY};
use crate::ui::paint::{Canvas, Shade, Size, Type};

pub struct Field {
    letters: Vec<char>,
    most_letters: usize,
    /// How many letters are before it; `None` while all are selected, so that typing replaces them.
    caret: Option<usize>,
}

impl Field {
    pub const PADDING: f32 = 10.0;

    pub fn new(text: &str, most_letters: usize) -> Self {
        Self { letters: text.chars().collect(), most_letters, caret: text.is_empty().then_some(0) }
    }

    pub fn text(&self) -> String {
        String::from_iter(&self.letters).trim().into()
    }

    /// Ends the selection, and goes on from the last letter.
    pub fn go_to_end(&mut self) {
        self.caret = Some(self.letters.len());
    }

    /// Says whether `signal` was typing.
    pub fn respond(&mut self, signal: &Signal) -> bool {
        if let &Signal::Typed(letter) = signal {
            self.insert(letter);
            return true;
        }
        let Some(key) = signal.key() else { return false };
        let end = self.letters.len();
        match (key.code, self.caret) {
            (Key::A, _) if key.command => self.caret = None,
            (Key::C, _) if key.command => clipboard::copy(&self.text()),
            (Key::V, _) if key.command => self.paste(&clipboard::paste()),
            (Key::Backspace, _) | (Key::Delete, None) => self.erase(),
            (Key::Delete, Some(at)) if at < end => _ = self.letters.remove(at),
            (Key::Home, _) | (Key::Left, None) => self.caret = Some(0),
            (Key::End, _) | (Key::Right, None) => self.go_to_end(),
            (Key::Left, Some(at)) => self.caret = Some(at.saturating_sub(1)),
            (Key::Right, Some(at)) => self.caret = Some((at + 1).min(end)),
            // It arrives again as a letter, and must not choose anything now.
            (Key::Space, _) => {}
            _ => return false,
        }
        true
    }

    pub fn draw(&self, canvas: &mut Canvas, area: FloatRect, size: Size) {
        canvas.rounded(area.grown(2.0), 10.0, GOLD);
        canvas.rounded(area, 8.0, INK);
        let style = canvas.enlarged(Type::new(size));
        let (room, caret) =
            (area.width - 2.0 * Self::PADDING, self.caret.unwrap_or(self.letters.len()));
        let width =
            |from: usize| canvas.width_in(&String::from_iter(&self.letters[from..caret]), style);
        // Long text slides left, to keep the caret clear of the right end.
        let first =
            (0..caret).find(|&from| width(from) <= room - 3.0 * Self::PADDING).unwrap_or(caret);
        let (before, start) = (width(first), vec2(area.left + Self::PADDING, area.centre().y));
        let height = style.line_height().min(area.height);
        let band = FloatRect::new(start.x, start.y - height / 2.0, before, height);
        match self.caret {
            None => canvas.rectangle(band, SKY.faded(0.45)),
            Some(_) => canvas.rectangle(FloatRect { left: band.right(), width: 2.0, ..band }, GOLD),
        }
        // What does not fit is left off. Set any smaller, it would part from the caret.
        let rest = |end: usize| String::from_iter(&self.letters[first..end]);
        let fitting = (caret..=self.letters.len())
            .map(rest)
            .take_while(|text| canvas.width_in(text, style) <= room);
        canvas.text(&fitting.last().unwrap_or_default(), start, style);
    }

    /// Takes away the selection, or else the letter before the caret.
    fn erase(&mut self) {
        let gone = self.caret.map_or(0..self.letters.len(), |at| at.saturating_sub(1)..at);
        self.caret = Some(gone.start);
        self.letters.drain(gone);
    }

    /// The end of a line parts two words, as a space does.
    pub fn paste(&mut self, text: &str) {
        Vec::from_iter(text.lines()).join(" ").chars().for_each(|letter| self.insert(letter));
    }

    pub fn insert(&mut self, letter: char) {
        // The Space that opened the field must not replace its text.
        if letter.is_control() || (letter == ' ' && self.caret.is_none_or(|at| at == 0)) {
            return;
        }
        if self.caret.is_none() {
            self.erase();
        }
        if let Some(at) = self.caret.filter(|_| self.letters.len() < self.most_letters) {
            self.letters.insert(at, letter);
            self.caret = Some(at + 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use sfml::window::Scancode;

    use super::*;
    use crate::ui::controls::{Keystroke, Press};

    fn type_in(field: &mut Field, text: &str) {
        text.chars().for_each(|letter| assert!(field.respond(&Signal::Typed(letter))));
    }

    fn strike(field: &mut Field, codes: &[Key]) {
        for &code in codes {
            let (scan, command, shift, is_repeat) = (Scancode::Unknown, false, false, false);
            let key = Some(Keystroke { scan, code, command, shift, is_repeat });
            field.respond(&Signal::Press(Press { key, ..Press::default() }));
        }
    }

    #[test]
    fn typing_replaces_the_old_text_but_the_space_that_opened_it_does_not() {
        let mut field = Field::new("Level 1", 80);
        type_in(&mut field, " ");
        assert_eq!(field.text(), "Level 1");
        type_in(&mut field, "Zoë's \"1/2\"");
        assert_eq!(field.text(), "Zoë's \"1/2\"");
    }

    #[test]
    fn the_caret_moves_by_letters_and_stops_at_the_ends() {
        let mut field = Field::new("été", 80);
        strike(&mut field, &[Key::Right, Key::Right, Key::Delete, Key::Left, Key::Backspace]);
        type_in(&mut field, "鳥");
        assert_eq!(field.text(), "é鳥é");
        strike(&mut field, &[Key::Home, Key::Left, Key::Backspace, Key::Delete]);
        assert_eq!(field.text(), "鳥é");
    }

    #[test]
    fn it_holds_no_more_than_its_limit() {
        let mut field = Field::new("", 80);
        type_in(&mut field, &"é".repeat(200));
        assert_eq!(field.text().chars().count(), 80);
    }
}
