//! The high-score tables, and the Pong record.

use language::tr;
use physics::geometry::Bounds;
use rules::bot::Skill;
use rules::game::Terms;
use rules::level::Pack;
use sfml::graphics::FloatRect;
use storage::{Era, HighScore, PackKey, PongRecord, Records, Rivalry, Sport};
use strum::VariantArray;

use super::history::History;
use super::table::{LEFT, RIGHT, Table};
use crate::ui::controls::Signal;
use crate::ui::paint::{Canvas, Type};
use crate::ui::screen::{Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Focus, Item, PAGER, Pager, SHEET, draw_page};
use crate::view::figures::{grouped, marked};

const RIVALS_PER_PAGE: usize = 11;
const SCORES: FloatRect = FloatRect { width: 740.0, ..SHEET };
const PONG: FloatRect = FloatRect { left: PAGER.left, width: PAGER.width, ..SHEET };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Pack,
    Migrations,
    Back,
}

pub struct RecordsScreen {
    /// The campaign first. The pages of rivals follow them.
    tables: Vec<(PackKey, Terms)>,
    pager: Pager,
    focus: Focus,
}

impl RecordsScreen {
    pub fn new(campaign: &Pack, shell: &Shell) -> Self {
        let (campaign, mut tables) = (PackKey::of(campaign), shell.store.records().score_tables());
        tables.insert((&campaign, Terms::Standard));
        let tables = Vec::from_iter(tables.into_iter().map(|(pack, terms)| (pack.clone(), terms)));
        Self {
            pager: Pager::new(
                tables.len() + shell.store.records().rivalries().len().div_ceil(RIVALS_PER_PAGE),
                1,
                0,
            ),
            tables,
            focus: Focus::default(),
        }
    }

    fn table_name(&self) -> String {
        self.tables
            .get(self.pager.page)
            .map_or(tr!("records-rivals"), |(pack, terms)| marked(&pack.title(), *terms))
    }

    fn items(&self) -> [Item<Action>; 3] {
        let name = self.table_name();
        [
            Item::choice(Action::Pack, PAGER, "", name),
            Item::button(Action::Back, BACK_BUTTON, tr!("back")),
            Item::button(
                Action::Migrations,
                FloatRect { left: PAGER.left, width: PAGER.width, ..BACK_BUTTON },
                tr!("migrations"),
            ),
        ]
    }
}

impl Screen for RecordsScreen {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        WindowNeeds::menu(tr!("records"))
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        self.pager.follow(signal);
        match self.focus.respond_or(Action::Back, &self.items(), signal, shell) {
            Some((Action::Back, _)) => return Transition::Back,
            Some((Action::Migrations, _)) => return Transition::open(History::new(shell)),
            Some((Action::Pack, gesture)) => self.pager.turn(gesture),
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        draw_page(canvas, "starlight", &tr!("records"));
        self.focus.draw(canvas, &self.items());
        let records = shell.store.records();
        match self.tables.get(self.pager.page) {
            Some((pack, terms)) => {
                draw_scores(canvas, &self.table_name(), records.high_scores(pack, *terms))
            }
            None => draw_rivals(canvas, records, self.pager.page - self.tables.len()),
        }
        draw_pong(canvas, records);
    }
}

fn draw_scores<'a>(canvas: &mut Canvas, name: &str, scores: impl Iterator<Item = &'a HighScore>) {
    let row = |(place, score): (u32, &HighScore)| {
        let name =
            if score.name.is_empty() { tr!("records-anonymous") } else { score.name.clone() };
        let terms = if score.era == Era::Current { Terms::Standard } else { Terms::Earlier };
        let difficulty = marked(&score.difficulty.name().translated(), terms);
        [place.to_string(), name, difficulty, score.level.to_string(), grouped(score.points)]
    };
    let table = Table {
        area: SCORES,
        columns: [(24.0, RIGHT), (50.0, LEFT), (260.0, LEFT), (545.0, RIGHT), (684.0, RIGHT)],
    };
    let rows = Vec::from_iter((1..).zip(scores).map(row));
    table.draw(
        canvas,
        &tr!("labelled", label = tr!("breakout"), value = name),
        [String::new(), tr!("name"), tr!("difficulty"), tr!("records-level"), tr!("score")],
        &rows,
    );
    if rows.is_empty() {
        canvas.text(&tr!("records-none"), SCORES.centre(), Type::QUIET.centred());
    }
}

/// The latest first.
fn draw_rivals(canvas: &mut Canvas, records: &Records, page: usize) {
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
        area: SCORES,
        columns: [(0.0, LEFT), (330.0, RIGHT), (395.0, Type::centred), (460.0, LEFT)],
    };
    table.draw(
        canvas,
        &tr!("records-rivals"),
        [tr!("together-game"), String::new(), tr!("records-wins"), String::new()],
        &Vec::from_iter(rows),
    );
}

fn draw_pong(canvas: &mut Canvas, records: &Records) {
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
