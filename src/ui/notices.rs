//! Short messages over any screen, which never stop play.

use std::time::{Duration, Instant};

use language::Message;
use physics::geometry::{Bounds, Vec2, vec2};
use sfml::graphics::{Color, FloatRect};

use super::paint::palette::{CORAL, INK, MINT};
use super::paint::{CANVAS, Canvas, Size, Type};

const MOST_SHOWN: usize = 3;
/// The terminal gets all of a longer one.
const MOST_LINES: usize = 6;
const WIDEST: f32 = 900.0;
const PADDING: f32 = 10.0;
/// News of a word or two goes in the bottom right corner, where it hides no score.
const CORNER: Vec2 = vec2(CANVAS.x - 18.0, CANVAS.y - 15.0);
const CORNER_ROOM: f32 = 195.0;

#[derive(Default)]
pub struct Notices {
    shown: Vec<Notice>,
    has_changed: bool,
}

struct Notice {
    text: String,
    tone: Tone,
    until: Instant,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tone {
    News,
    Trouble,
}

impl Tone {
    fn colour(self) -> Color {
        match self {
            Self::News => MINT,
            Self::Trouble => CORAL,
        }
    }

    fn time_shown(self) -> Duration {
        Duration::from_secs(match self {
            Self::News => 3,
            Self::Trouble => 10,
        })
    }
}

impl Notices {
    pub fn tell(&mut self, text: impl Into<String>) {
        // News replaces earlier news, such as "Sound off" with "Sound on".
        self.shown.retain(|notice| notice.tone != Tone::News);
        self.add(text.into(), Tone::News);
    }

    /// News that puts an end to the trouble before it.
    pub fn all_clear(&mut self, text: impl Into<String>) {
        self.shown.clear();
        self.tell(text);
    }

    /// Trouble stays longer, and goes to the terminal too, in English.
    pub fn warn(&mut self, trouble: impl Into<Message>) {
        let trouble = trouble.into();
        crate::terminal::complain(&trouble);
        self.add(trouble.translated(), Tone::Trouble);
    }

    /// Clears away old notices, and says whether there is anything new to draw.
    pub fn update(&mut self) -> bool {
        let expired = self.shown.extract_if(.., |notice| notice.until < Instant::now()).count();
        std::mem::take(&mut self.has_changed) || expired > 0
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let style = canvas.enlarged(Type::new(Size::Small).centred().at_most(MOST_LINES));
        let widest = (WIDEST * canvas.look.text_size.share()).min(CANVAS.x - 8.0 * PADDING);
        let style = style.within(widest);
        let mut top = PADDING * 2.0;
        for Notice { text, tone, .. } in &self.shown {
            let height = canvas.wrapped(text, style).len() as f32 * style.line_height();
            let width = canvas.width_in(text, style).min(widest) + PADDING * 2.0;
            let mut area = FloatRect::new((CANVAS.x - width) / 2.0, top, width, height);
            if *tone == Tone::News && width <= CORNER_ROOM {
                area = FloatRect::from_vecs(CORNER - area.size(), area.size());
            } else {
                top += height + 3.0 * PADDING;
            }
            canvas.rounded(area.grown(PADDING + 2.0), PADDING + 2.0, tone.colour());
            canvas.rounded(area.grown(PADDING), PADDING, INK);
            let first_line = vec2(area.centre().x, area.top + style.line_height() / 2.0);
            canvas.paragraph(text, first_line, style);
        }
    }

    fn add(&mut self, text: String, tone: Tone) {
        self.shown.retain(|notice| notice.text != text);
        self.shown.push(Notice { text, tone, until: Instant::now() + tone.time_shown() });
        self.shown.drain(..self.shown.len().saturating_sub(MOST_SHOWN));
        self.has_changed = true;
    }
}
