//! What is written under the grid: the level's counts, warnings, name and author, and the hints.

use sfml::graphics::{Color, FloatRect};

use super::bench::Bench;
use super::board::{Grip, Guide, Layer, Tool};
use super::command::{Caption, Command};
use super::field::Field;
use super::layout::{CAPTIONS, FINDINGS, HINT_BAR};
use crate::app::paint::palette::{CORAL, CREAM, GOLD, INK, MINT, MIST};
use crate::app::paint::{Art, Canvas, Shade, Size, Type};
use crate::app::view::figures::clock;
use crate::app::view::hints::{Hint, draw_row};
use crate::app::widget::{Item, row};
use crate::game::Ticks;
use crate::geometry::{Bounds, Vec2, vec2};
use crate::level::Level;

const BOTH: [(Caption, &str); 2] = [(Caption::Name, "Name"), (Caption::Author, "Author")];
/// The part of a caption that its label takes.
const LABEL_WIDTH: f32 = 76.0;
const MARGIN: f32 = 16.0;

pub fn items() -> [Item<Command>; 2] {
    BOTH.map(|(caption, _)| Item::tile(Command::Write(caption), caption_area(caption)))
}

pub fn caption_area(caption: Caption) -> FloatRect {
    row(CAPTIONS, caption as usize, BOTH.len())
}

pub fn draw_captions(canvas: &mut Canvas, bench: &Bench, typing: Option<&(Caption, Field)>) {
    for (caption, label) in BOTH {
        let whole = caption_area(caption);
        canvas.text(label, vec2(whole.left + 10.0, whole.centre().y), Type::QUIET);
        let (left, width) = (whole.left + LABEL_WIDTH, whole.width - LABEL_WIDTH);
        let area = FloatRect { left, width, ..whole }.grown(-2.0);
        if let Some((_, field)) = typing.filter(|(typed, _)| *typed == caption) {
            field.draw(canvas, area, Size::Small);
            continue;
        }
        canvas.rounded(area, 8.0, INK);
        let (text, colour) = match bench.caption(caption) {
            "" => ("Click to type", MIST.faded(0.5)),
            text => (text, CREAM),
        };
        let style = Type::new(Size::Small).coloured(colour).within(area.width - 20.0);
        canvas.text(text, vec2(area.left + 10.0, area.centre().y), style);
    }
}

/// Two lines. The warnings take the first, and the second too if there are two.
pub fn draw_findings(canvas: &mut Canvas, bench: &Bench) {
    let level = bench.level();
    let line = |index: usize| FINDINGS.position() + vec2(0.0, 12.0 + 21.0 * index as f32);
    let mut findings: Vec<(&str, Color, String)> = Vec::new();
    if level.counts().bricks > 0 {
        let warnings = level.warnings().into_iter();
        findings.extend(warnings.map(|it| ("warning", CORAL, capitalised(&it.cause))));
    }
    let verdict = bot_verdict(bench).map(|(colour, text)| ("clock", colour, text));
    if verdict.is_some() && findings.len() > 1 {
        let joined = Vec::from_iter(findings.drain(..).rev().map(|(.., text)| text)).join(". ");
        findings.push(("warning", CORAL, joined));
    }
    findings.extend(verdict);
    if findings.len() < 2 {
        let icon = if level.warnings().is_empty() { "tick" } else { "pencil" };
        findings.insert(0, (icon, MIST, counts(level)));
    }
    for (index, (icon, colour, text)) in findings.into_iter().enumerate() {
        canvas.icon(Art("ui", icon), line(index) + vec2(10.0, 0.0), 0.65, colour);
        let style = Type::new(Size::Small).coloured(colour).within(FINDINGS.width - 26.0);
        canvas.text(&text, line(index) + vec2(26.0, 0.0), style);
    }
}

pub fn draw_hints(canvas: &mut Canvas, bench: &Bench, focused: Command) {
    let hints = match (focused, bench.board.guide) {
        (Command::Grid, _) => grid_hints(bench),
        (_, Guide::Pointer) => vec![focused.hint()],
        (_, Guide::Keys) => {
            vec![focused.hint(), Hint::new(["Tab"], "next panel"), Hint::new(["Esc"], "grid")]
        }
        (_, Guide::Pad) => {
            vec![focused.hint(), Hint::new(["LB", "RB"], "panels"), Hint::new(["B"], "grid")]
        }
    };
    draw_row(canvas, &hints, hint_anchor(), 0.0);
}

pub fn draw_typing_hints(canvas: &mut Canvas) {
    let hints = [("Enter", "done"), ("Tab", "next"), ("Esc", "cancel")];
    draw_row(canvas, &hints.map(|(key, label)| Hint::new([key], label)), hint_anchor(), 0.0);
}

fn hint_anchor() -> Vec2 {
    vec2(MARGIN, HINT_BAR.centre().y)
}

fn grid_hints(bench: &Bench) -> Vec<Hint> {
    let board = &bench.board;
    let [press, erase, back, play] = match board.guide {
        Guide::Pointer => ["Click", "Right-click", "Esc", "F5"],
        Guide::Keys => ["Space", "Delete", "Esc", "F5"],
        Guide::Pad => ["A", "Y", "B", "Start"],
    };
    let one = |key, label| Hint::new([key], label);
    let sizing = match board.guide {
        Guide::Pointer => Some(one("Wheel", "size")),
        Guide::Keys => Some(Hint::new(["Q", "W"], "size")),
        Guide::Pad => None,
    };
    let mut hints = match board.grip() {
        Some(Grip::Stroke(_)) | None => Vec::new(),
        Some(_) if board.guide == Guide::Pointer => return vec![one(back, "cancel")],
        Some(Grip::Rectangle { .. }) => {
            return vec![one("Arrows", "stretch"), one(press, "done"), one(back, "cancel")];
        }
        Some(_) => {
            let hints = [one("Arrows", "move"), one(press, "put down"), one(back, "cancel")];
            return hints.into_iter().chain(sizing).collect();
        }
    };
    let deed = match (board.tool, board.layer) {
        (Tool::Erase, _) => "erase",
        (Tool::Pick, _) => "pick up",
        (_, Layer::Bumpers) => "place or move",
        (Tool::Fill, _) => "fill a rectangle",
        (Tool::Paint, _) => "paint",
    };
    hints.extend([one(press, deed), one(erase, "erase")]);
    hints.extend(match (board.layer, board.guide) {
        (Layer::Bumpers, _) => sizing,
        (_, Guide::Pointer) => Some(Hint::new(["Shift", "Drag"], "rectangle")),
        (_, Guide::Keys) => Some(Hint::new(["Q", "W"], "choose")),
        (_, Guide::Pad) => None,
    });
    hints.push(match board.guide {
        Guide::Pointer => Hint::new(Command::Undo.caps(), "undo"),
        Guide::Keys => one("Tab", "panels"),
        Guide::Pad => Hint::new(["LB", "RB"], "panels"),
    });
    hints.push(one(play, "play"));
    hints
}

/// The cell under the hand, and what it holds.
pub fn draw_place(canvas: &mut Canvas, bench: &Bench) {
    let cell = bench.board.cell(bench.level());
    let tile = bench.level().tiles.get(cell).copied().unwrap_or_default();
    let held = [tile.brick.map(|it| it.spec().name), tile.drop.map(|it| it.spec().name)];
    let held = Vec::from_iter(held.into_iter().flatten()).join(", ");
    let anchor = vec2(HINT_BAR.right() - MARGIN, HINT_BAR.centre().y);
    let place = format!("Column {}, row {}", cell.column + 1, cell.row + 1);
    let width = canvas.text(&place, anchor, Type::QUIET.right_aligned());
    canvas.text(&held, anchor - vec2(width + MARGIN, 0.0), Type::new(Size::Small).right_aligned());
}

fn counts(level: &Level) -> String {
    let counts = level.counts();
    let (bricks, drops) = (counted(counts.bricks, "brick"), counted(counts.drops, "drop"));
    format!("{bricks}, {} to break, {drops}", counts.required)
}

fn bot_verdict(bench: &Bench) -> Option<(Color, String)> {
    if bench.stopwatch.is_running() {
        return Some((GOLD, "The bot is playing…".into()));
    }
    let result = bench.stopwatch.result_for(bench.level())?;
    let time = clock(Ticks::from_seconds(result.seconds));
    if !result.cleared {
        return Some((CORAL, format!("The bot did not clear this level in {time}")));
    }
    let lost = counted(result.lives_lost as usize, "ball");
    let help = match result.pecked {
        0 => String::new(),
        pecked => format!("; the woodpecker took {}", counted(pecked as usize, "brick")),
    };
    Some((MINT, format!("The bot cleared it in {time} and lost {lost}{help}")))
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
