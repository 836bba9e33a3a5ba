//! The tables of high scores, of matches against the computer, and of rivals.

use language::tr;
use physics::geometry::Bounds;
use rules::bot::Skill;
use rules::game::Terms;
use sfml::graphics::FloatRect;
use storage::{Era, HighScore, PongRecord, Records, Rivalry, Sport};
use strum::VariantArray;

use crate::menus::table::{LEFT, RIGHT, Table};
use crate::ui::paint::{Canvas, Type};
use crate::ui::widget::{PAGER, SHEET};
use crate::view::figures::{grouped, marked};

pub const RIVALS_PER_PAGE: usize = 11;
const RIVALS: FloatRect = FloatRect { width: 740.0, ..SHEET };
const PONG: FloatRect = FloatRect { left: PAGER.left, width: PAGER.width, ..SHEET };

pub fn draw_scores<'a>(
    canvas: &mut Canvas,
    name: &str,
    scores: impl Iterator<Item = &'a HighScore>,
) {
    let row = |(place, score): (u32, &HighScore)| {
        let name =
            if score.name.is_empty() { tr!("records-anonymous") } else { score.name.clone() };
        let terms = if score.era == Era::Current { Terms::Standard } else { Terms::Earlier };
        let difficulty = marked(&score.difficulty.name().translated(), terms);
        [place.to_string(), name, difficulty, score.level.to_string(), grouped(score.points)]
    };
    let table = Table {
        area: SHEET,
        columns: [(24.0, RIGHT), (60.0, LEFT), (400.0, LEFT), (820.0, RIGHT), (1100.0, RIGHT)],
    };
    let rows = Vec::from_iter((1..).zip(scores).map(row));
    table.draw(
        canvas,
        &tr!("labelled", label = tr!("breakout"), value = name),
        [String::new(), tr!("name"), tr!("difficulty"), tr!("records-level"), tr!("score")],
        &rows,
    );
    if rows.is_empty() {
        canvas.text(&tr!("records-none"), SHEET.centre(), Type::QUIET.centred());
    }
}

/// The latest first.
pub fn draw_rivals(canvas: &mut Canvas, records: &Records, page: usize) {
    let row = |Rivalry { sport, names: [one, other], wins: [first, second] }: &Rivalry| {
        let game = if *sport == Sport::Pong { tr!("pong") } else { tr!("versus") };
        [game, one.clone(), format!("{first} : {second}"), other.clone()]
    };
    let rows = records
        .rivalries()
        .iter()
        .rev()
        .skip(page * RIVALS_PER_PAGE)
        .take(RIVALS_PER_PAGE)
        .map(row);
    let table = Table {
        area: RIVALS,
        columns: [(0.0, LEFT), (330.0, RIGHT), (395.0, Type::centred), (460.0, LEFT)],
    };
    table.draw(
        canvas,
        &tr!("records-rivals"),
        [tr!("together-game"), String::new(), tr!("records-wins"), String::new()],
        &Vec::from_iter(rows),
    );
    if records.rivalries().is_empty() {
        let style = Type::QUIET.centred().within(RIVALS.width - 40.0);
        canvas.text(&tr!("records-no-rivals"), RIVALS.centre(), style);
    }
}

pub fn draw_pong(canvas: &mut Canvas, records: &Records) {
    let row = |terms: Terms, skill: Skill| {
        let record @ PongRecord { won, lost, longest_rally } = records.pong(skill, terms);
        let [won, lost, rally] = [won, lost, longest_rally].map(|count| count.to_string());
        (terms == Terms::Standard || record != PongRecord::default())
            .then(|| [marked(&skill.name().translated(), terms), won, lost, rally])
    };
    let rows = Terms::VARIANTS.iter().flat_map(|&terms| Skill::ALL.map(|skill| row(terms, skill)));
    let rows = Vec::from_iter(rows.flatten());
    let table = Table {
        area: PONG,
        columns: [(0.0, LEFT), (222.0, RIGHT), (276.0, RIGHT), (344.0, RIGHT)],
    };
    table.draw(
        canvas,
        &tr!("pong"),
        [tr!("records-against"), tr!("records-won"), tr!("records-lost"), tr!("records-rally")],
        &rows,
    );
}
