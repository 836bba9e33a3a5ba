//! The controls, shown on screen as key caps.

use language::tr;
use physics::geometry::{Bounds, Vec2, vec2};
use sfml::graphics::FloatRect;
use storage::Control::{self, *};

use crate::ui::controls::Hardware;
use crate::ui::paint::palette::{CREAM, GOLD, INK};
use crate::ui::paint::{CANVAS, Canvas, Size, Type};
use crate::ui::shell::Shell;

const CAP_HEIGHT: f32 = 24.0;
const CAP_PADDING: f32 = 7.0;
const CAP_GAP: f32 = 4.0;
const LABEL_GAP: f32 = 5.0;
const HINT_GAP: f32 = 22.0;
const LINE_HEIGHT: f32 = 31.0;
const LIST_MARGIN: f32 = 12.0;

#[derive(Clone, Debug)]
pub struct Hint {
    keys: Vec<String>,
    label: String,
}

impl Hint {
    pub fn new(
        keys: impl IntoIterator<Item = impl Into<String>>,
        label: impl Into<String>,
    ) -> Self {
        Self { keys: keys.into_iter().map(Into::into).collect(), label: label.into() }
    }

    /// For one person's `controls`, as they are on the device in use.
    pub fn of(controls: &[Control], label: impl Into<String>, shell: &Shell) -> Self {
        let mut caps = Vec::from_iter(controls.iter().map(|&control| cap_of(control, shell)));
        caps.dedup();
        Self::new(caps, label)
    }

    fn width(&self, canvas: &Canvas) -> f32 {
        let caps: f32 = self.keys.iter().map(|key| cap_width(canvas, key) + CAP_GAP).sum();
        caps + LABEL_GAP + canvas.text_width(&self.label, Size::Small)
    }

    /// Where keys with long names crowd out the label, each key gets a line.
    fn lines(&self, canvas: &Canvas, widest: f32) -> Vec<Self> {
        if self.keys.len() < 2 || self.width(canvas) <= widest {
            return vec![self.clone()];
        }
        self.keys.iter().map(|key| Self::new([key], &self.label)).collect()
    }
}

/// What one person does for `control` on the device in use.
pub fn cap_of(control: Control, shell: &Shell) -> String {
    let moves = matches!(control, MoveLeft | MoveRight | LeftUp | LeftDown | RightUp | RightDown);
    match (shell.controls.in_use, control) {
        // Few mice have side buttons, and the pause button is there to see.
        (Hardware::Keys, _) | (Hardware::Mouse, Pause) => shell.key_for(control),
        (Hardware::Mouse, _) if moves => tr!("cap-mouse"),
        (Hardware::Pad, _) if moves => tr!("cap-stick"),
        (_, LeftWhistle | RightWhistle) => shell.cap_for(Whistle),
        _ => shell.cap_for(control),
    }
}

/// Side by side. `alignment` is the share of their width that lies left of `anchor`.
pub fn draw_row(canvas: &mut Canvas, hints: &[Hint], anchor: Vec2, alignment: f32) {
    let total: f32 = hints.iter().map(|hint| hint.width(canvas) + HINT_GAP).sum();
    let mut next = anchor - vec2((total - HINT_GAP) * alignment, 0.0);
    let mut placed = Vec::new();
    for hint in hints {
        placed.push((hint, next));
        next.x += hint.width(canvas) + HINT_GAP;
    }
    draw_at(canvas, &placed, Type::QUIET, CANVAS.x);
}

/// Side by side, on a panel that just holds them.
pub fn draw_bar(canvas: &mut Canvas, hints: &[Hint], centre: Vec2) {
    let width = hints.iter().map(|hint| hint.width(canvas) + HINT_GAP).sum();
    canvas.panel(FloatRect::around(centre, vec2(width, LINE_HEIGHT + 8.0)));
    draw_row(canvas, hints, centre, 0.5);
}

/// One hint, on a panel of its own.
pub fn draw_banner(canvas: &mut Canvas, hint: &Hint, centre: Vec2) {
    let width = hint.width(canvas);
    canvas.panel(FloatRect::around(centre, vec2(width + HINT_GAP, LINE_HEIGHT + 4.0)));
    draw_at(
        canvas,
        &[(hint, centre - vec2(width / 2.0, 0.0))],
        Type::new(Size::Small).coloured(GOLD),
        CANVAS.x,
    );
}

/// One hint, of some length, in the middle of `panel`.
pub fn draw_note(canvas: &mut Canvas, Hint { keys, label }: &Hint, panel: FloatRect) {
    let room = panel.width - 2.0 * CAP_PADDING;
    let usual = Type::new(Size::Small).coloured(GOLD).centred().within(room);
    let large = canvas.enlarged(usual);
    let breaks_a_word = label.split(' ').any(|word| canvas.width_in(word, large) > room);
    let style = if breaks_a_word { usual } else { large };
    let caps = if keys.is_empty() { 0.0 } else { LINE_HEIGHT };
    let height = caps + canvas.wrapped(label, style).len() as f32 * style.line_height();
    let panel = FloatRect::around(
        panel.centre(),
        vec2(panel.width, panel.height.max(height + CAP_PADDING)),
    );
    let top = panel.centre() - vec2(0.0, height / 2.0);
    canvas.panel(panel);
    draw_row(canvas, &[Hint::new(keys, "")], top + vec2(LABEL_GAP, caps / 2.0), 0.5);
    canvas.paragraph(label, top + vec2(0.0, caps + style.line_height() / 2.0), style);
}

/// The lines of a list of `hints`, and their panel, which ends at the foot of `room`.
pub fn lay_list(canvas: &Canvas, hints: &[Hint], room: FloatRect) -> (Vec<Hint>, FloatRect) {
    let widest = room.width - LIST_MARGIN - CAP_GAP;
    let lines = Vec::from_iter(hints.iter().flat_map(|hint| hint.lines(canvas, widest)));
    let height = lines.len() as f32 * LINE_HEIGHT + LIST_MARGIN * 1.5;
    (lines, FloatRect { top: room.bottom() - height, height, ..room })
}

/// One above another.
pub fn draw_list(canvas: &mut Canvas, hints: &[Hint], room: FloatRect) {
    if hints.is_empty() {
        return;
    }
    let (hints, panel) = lay_list(canvas, hints, room);
    canvas.panel(panel);
    let start = |line: usize| {
        panel.position() + vec2(LIST_MARGIN, LIST_MARGIN * 0.75 + (line as f32 + 0.5) * LINE_HEIGHT)
    };
    let placed: Vec<_> = hints.iter().enumerate().map(|(line, hint)| (hint, start(line))).collect();
    draw_at(canvas, &placed, Type::QUIET, panel.right() - CAP_GAP);
}

/// All the caps come before all the text, which makes two batches of them. No label goes
/// further than `right`.
fn draw_at(canvas: &mut Canvas, hints: &[(&Hint, Vec2)], label: Type, right: f32) {
    let mut texts = Vec::new();
    for &(hint, mut pen) in hints {
        for key in &hint.keys {
            let cap =
                FloatRect::new(pen.x, pen.y - CAP_HEIGHT / 2.0, cap_width(canvas, key), CAP_HEIGHT);
            canvas.rounded(cap, 5.0, CREAM);
            texts.push((
                key.as_str(),
                cap.centre(),
                Type::new(Size::Small).coloured(INK).centred(),
            ));
            pen.x += cap.width + CAP_GAP;
        }
        texts.push((
            &hint.label,
            pen + vec2(LABEL_GAP, 0.0),
            label.within(right - pen.x - LABEL_GAP),
        ));
    }
    for (text, anchor, style) in texts {
        canvas.text(text, anchor, style);
    }
}

fn cap_width(canvas: &Canvas, key: &str) -> f32 {
    (canvas.text_width(key, Size::Small) + 2.0 * CAP_PADDING).max(CAP_HEIGHT)
}
