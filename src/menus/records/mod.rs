//! The records: one screen, with a tab for each part.

mod medals;
mod tables;

use language::tr;
use physics::geometry::{Bounds, vec2};
use rules::game::Terms;
use rules::level::Pack;
use sfml::graphics::FloatRect;
use storage::{PackKey, Records};
use strum::VariantArray;

use self::medals::MedalBoard;
use self::tables::{RIVALS_PER_PAGE, draw_pong, draw_rivals, draw_scores};
use super::history::Part;
use crate::ui::controls::Signal;
use crate::ui::paint::Canvas;
use crate::ui::paint::palette::GOLD;
use crate::ui::screen::{Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Focus, Item, PAGER, Pager, draw_page, row};
use crate::view::figures::marked;

const TABS: FloatRect = FloatRect { left: 270.0, width: 950.0, ..BACK_BUTTON };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tab {
    Medals,
    Scores,
    Migration(Part),
    Matches,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Tab(Tab),
    Page,
    Back,
}

pub struct RecordsScreen {
    medals: MedalBoard,
    /// Of high scores. With none, there is the campaign's empty one.
    tables: Vec<(PackKey, Terms)>,
    tab: Tab,
    pager: Pager,
    focus: Focus,
}

impl Tab {
    fn all() -> Vec<Self> {
        let parts = Part::VARIANTS.iter().map(|&part| Self::Migration(part));
        [Self::Medals, Self::Scores].into_iter().chain(parts).chain([Self::Matches]).collect()
    }

    fn name(self) -> String {
        match self {
            Self::Medals => tr!("ending-medals"),
            Self::Scores => tr!("records-scores"),
            Self::Migration(part) => part.name(),
            Self::Matches => tr!("records-matches"),
        }
    }
}

impl RecordsScreen {
    pub fn new(shell: &Shell) -> Self {
        Self::at(Tab::Medals, shell)
    }

    pub fn at_migrations(shell: &Shell) -> Self {
        Self::at(Tab::Migration(Part::VARIANTS[0]), shell)
    }

    fn at(tab: Tab, shell: &Shell) -> Self {
        let (campaign, records) = (formats::campaign(), shell.store.records());
        let mut screen = Self {
            medals: MedalBoard::new(&campaign, shell.settings().difficulty, records),
            tables: score_tables(&campaign, records),
            tab,
            pager: Pager::new(0, 1, 0),
            focus: Focus::default(),
        };
        screen.open(tab, records);
        screen.focus = Focus::on(&screen.items(), Action::Tab(tab));
        screen
    }

    fn open(&mut self, tab: Tab, records: &Records) {
        let pages = match tab {
            Tab::Medals => self.medals.pages(),
            Tab::Scores => self.tables.len(),
            Tab::Migration(part) => part.pages(records),
            Tab::Matches => records.rivalries().len().div_ceil(RIVALS_PER_PAGE),
        };
        (self.tab, self.pager) = (tab, Pager::new(pages, 1, 0));
    }

    fn page_name(&self) -> String {
        match self.tab {
            Tab::Medals => self.medals.page_name(self.pager.page),
            Tab::Scores => {
                let (pack, terms) = &self.tables[self.pager.page];
                marked(&pack.title(), *terms)
            }
            Tab::Migration(_) | Tab::Matches => self.pager.label(),
        }
    }

    fn items(&self) -> Vec<Item<Action>> {
        let tabs = Tab::all();
        let mut items = Vec::from_iter(tabs.iter().enumerate().map(|(index, &tab)| {
            Item::button(Action::Tab(tab), row(TABS, index, tabs.len()), tab.name())
        }));
        items.push(Item::button(Action::Back, BACK_BUTTON, tr!("back")));
        if self.tab == Tab::Medals || self.pager.pages() > 1 {
            items.push(Item::choice(Action::Page, PAGER, "", self.page_name()));
        }
        items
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
            Some((Action::Page, gesture)) => self.pager.turn(gesture),
            Some((Action::Tab(tab), _)) => self.open(tab, shell.store.records()),
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        draw_page(canvas, "starlight", &tr!("records"));
        let (items, records, page) = (self.items(), shell.store.records(), self.pager.page);
        self.focus.draw(canvas, &items);
        for open in items.iter().filter(|item| item.action == Action::Tab(self.tab)) {
            let mark = vec2(open.area.centre().x, open.area.top - 8.0);
            canvas.rounded(FloatRect::around(mark, vec2(open.area.width - 16.0, 6.0)), 3.0, GOLD);
        }
        match self.tab {
            Tab::Medals => self.medals.draw(canvas, page, records.lifetime),
            Tab::Scores => {
                let (pack, terms) = &self.tables[page];
                draw_scores(canvas, &self.page_name(), records.high_scores(pack, *terms));
            }
            Tab::Migration(part) => part.draw(canvas, page, records),
            Tab::Matches => {
                draw_pong(canvas, records);
                draw_rivals(canvas, records, page);
            }
        }
    }
}

fn score_tables(campaign: &Pack, records: &Records) -> Vec<(PackKey, Terms)> {
    let (campaign, mut tables) = (PackKey::of(campaign), records.score_tables());
    tables.extend(tables.is_empty().then_some((&campaign, Terms::Standard)));
    tables.into_iter().map(|(pack, terms)| (pack.clone(), terms)).collect()
}
