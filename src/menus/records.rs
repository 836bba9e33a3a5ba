//! The high-score tables, and the Pong record.

use sfml::graphics::FloatRect;
use strum::VariantArray;

use crate::bot::Skill;
use crate::game::run::Terms;
use crate::geometry::{Bounds, vec2};
use crate::level::Pack;
use crate::storage::{HighScore, PackKey, PongRecord, Records};
use crate::ui::controls::Signal;
use crate::ui::paint::palette::{CREAM, GOLD};
use crate::ui::paint::{Canvas, Size, Type};
use crate::ui::screen::{Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Focus, Item, PAGER, Pager, SHEET, draw_page};
use crate::view::figures::{grouped, marked};

const SCORES: FloatRect = FloatRect { width: 740.0, ..SHEET };
const PONG: FloatRect = FloatRect { left: PAGER.left, width: PAGER.width, ..SHEET };
const MARGIN: f32 = 28.0;
const LINE_HEIGHT: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Pack,
    Back,
}

pub struct RecordsScreen {
    /// The campaign first.
    tables: Vec<(PackKey, Terms)>,
    pager: Pager,
    focus: Focus,
}

impl RecordsScreen {
    pub fn new(campaign: &Pack, shell: &Shell) -> Self {
        let (campaign, mut tables) = (PackKey::of(campaign), shell.store.records().score_tables());
        tables.insert((&campaign, Terms::Standard));
        let tables = Vec::from_iter(tables.into_iter().map(|(pack, terms)| (pack.clone(), terms)));
        Self { pager: Pager::new(tables.len(), 1, 0), tables, focus: Focus::default() }
    }

    fn table_name(&self) -> String {
        let (pack, terms) = &self.tables[self.pager.page];
        marked(pack.name(), *terms)
    }

    fn items(&self) -> [Item<Action>; 2] {
        let name = self.table_name();
        [
            Item::choice(Action::Pack, PAGER, "", name),
            Item::button(Action::Back, BACK_BUTTON, "Back"),
        ]
    }
}

impl Screen for RecordsScreen {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        WindowNeeds::menu("Records")
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        self.pager.follow(signal);
        match self.focus.respond_or(Action::Back, &self.items(), signal, shell) {
            Some((Action::Back, _)) => return Transition::Back,
            Some((Action::Pack, gesture)) => self.pager.turn(gesture),
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        draw_page(canvas, "starlight", "Records");
        self.focus.draw(canvas, &self.items());
        let ((pack, terms), records) = (&self.tables[self.pager.page], shell.store.records());
        draw_scores(canvas, &self.table_name(), records.high_scores(pack, *terms));
        draw_pong(canvas, records);
    }
}

/// Its distance from the left of the table, and what aligns its text.
type Column = (f32, fn(Type) -> Type);

/// A panel of columns.
struct Table<const N: usize> {
    area: FloatRect,
    columns: [Column; N],
}

impl<const N: usize> Table<N> {
    fn draw(&self, canvas: &mut Canvas, title: &str, headings: [&str; N], rows: &[[String; N]]) {
        let line = |index: usize, x: f32| {
            self.area.position() + vec2(MARGIN + x, 36.0 + index as f32 * LINE_HEIGHT)
        };
        canvas.panel(self.area);
        canvas.text(
            title,
            line(0, 0.0),
            Type::new(Size::Body).coloured(GOLD).within(self.area.width - 2.0 * MARGIN),
        );
        for (column, (x, align)) in self.columns.into_iter().enumerate() {
            canvas.text(headings[column], line(1, x), align(Type::QUIET));
            for (index, row) in rows.iter().enumerate() {
                canvas.text(
                    &row[column],
                    line(index + 2, x),
                    align(Type::new(Size::Body).coloured(CREAM).within(240.0)),
                );
            }
        }
    }
}

const LEFT: fn(Type) -> Type = |style| style;
const RIGHT: fn(Type) -> Type = Type::right_aligned;

fn draw_scores<'a>(canvas: &mut Canvas, name: &str, scores: impl Iterator<Item = &'a HighScore>) {
    let row = |(place, score): (u32, &HighScore)| {
        let name = if score.name.is_empty() { "Anonymous" } else { &score.name };
        let difficulty = score.difficulty.name();
        [
            place.to_string(),
            name.into(),
            difficulty.into(),
            score.level.to_string(),
            grouped(score.points),
        ]
    };
    let table = Table {
        area: SCORES,
        columns: [(24.0, RIGHT), (50.0, LEFT), (310.0, LEFT), (490.0, RIGHT), (684.0, RIGHT)],
    };
    let rows = Vec::from_iter((1..).zip(scores).map(row));
    table.draw(
        canvas,
        &format!("Breakout: {name}"),
        ["", "Name", "Difficulty", "Level", "Score"],
        &rows,
    );
    if rows.is_empty() {
        canvas.text(
            "No scores yet. A score is entered when its game ends.",
            SCORES.centre(),
            Type::QUIET.centred(),
        );
    }
}

fn draw_pong(canvas: &mut Canvas, records: &Records) {
    let row = |terms: Terms, skill: Skill| {
        let record @ PongRecord { won, lost, longest_rally } = records.pong(skill, terms);
        let [won, lost, rally] = [won, lost, longest_rally].map(|count| count.to_string());
        (terms == Terms::Standard || record != PongRecord::default())
            .then(|| [marked(skill.name(), terms), won, lost, rally])
    };
    let rows = Terms::VARIANTS.iter().flat_map(|&terms| Skill::ALL.map(|skill| row(terms, skill)));
    let rows = Vec::from_iter(rows.flatten());
    let table = Table {
        area: PONG,
        columns: [(0.0, LEFT), (232.0, RIGHT), (286.0, RIGHT), (344.0, RIGHT)],
    };
    table.draw(canvas, "Pong", ["Against", "Won", "Lost", "Rally"], &rows);
}
