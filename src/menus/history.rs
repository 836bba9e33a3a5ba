//! Every Migration that has been flown, newest first.

use super::table::{LEFT, RIGHT, Table};
use crate::game::migration::STAGES;
use crate::game::run::Terms;
use crate::geometry::{Bounds, vec2};
use crate::language::tr;
use crate::storage::Flight;
use crate::ui::controls::Signal;
use crate::ui::paint::{Canvas, Type};
use crate::ui::screen::{Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Focus, Item, PAGER, Pager, SHEET, draw_page};
use crate::view::figures::{clock, grouped};
use crate::view::migration::draw_perk;

const PER_PAGE: usize = 11;
/// From the left of the table to a run's first perk, and the room that they all have.
const BUILD_INSET: f32 = 840.0;
const BUILD_ROOM: f32 = 280.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Page,
    Back,
}

pub struct History {
    flights: Vec<Flight>,
    pager: Pager,
    focus: Focus,
}

impl History {
    pub fn new(shell: &Shell) -> Self {
        let flights = Vec::from_iter(shell.store.records().flights().iter().rev().cloned());
        Self { pager: Pager::new(flights.len(), PER_PAGE, 0), flights, focus: Focus::default() }
    }

    fn items(&self) -> [Item<Action>; 2] {
        [
            Item::choice(Action::Page, PAGER, "", self.pager.label()),
            Item::button(Action::Back, BACK_BUTTON, tr!("back")),
        ]
    }
}

impl Screen for History {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        WindowNeeds::menu(tr!("migrations"))
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        self.pager.follow(signal);
        match self.focus.respond_or(Action::Back, &self.items(), signal, shell) {
            Some((Action::Back, _)) => return Transition::Back,
            Some((Action::Page, gesture)) => self.pager.turn(gesture),
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _shell: &Shell) {
        draw_page(canvas, "starlight", &tr!("migrations"));
        self.focus.draw(canvas, &self.items());
        let columns = [
            (0.0, LEFT),
            (145.0, LEFT),
            (490.0, RIGHT),
            (570.0, RIGHT),
            (660.0, RIGHT),
            (805.0, RIGHT),
        ];
        let (table, shown) = (Table { area: SHEET, columns }, &self.flights[self.pager.shown()]);
        let wins = self.flights.iter().filter(|flight| flight.is_won()).count();
        let title = tr!("history-wins", wins, runs = self.flights.len());
        table.draw(
            canvas,
            &title,
            [
                tr!("history-ended"),
                tr!("history-run"),
                tr!("migration-stages"),
                tr!("birds"),
                tr!("time"),
                tr!("score"),
            ],
            &Vec::from_iter(shown.iter().map(row)),
        );
        for (line, flight) in shown.iter().enumerate() {
            let stride = (BUILD_ROOM / flight.perks.len() as f32).min(34.0);
            for (index, &perk) in flight.perks.iter().enumerate() {
                draw_perk(
                    canvas,
                    perk,
                    table.place(line + 2, BUILD_INSET + stride * index as f32),
                    32.0,
                );
            }
        }
        if shown.is_empty() {
            canvas.text(&tr!("history-none"), SHEET.centre(), Type::QUIET.centred());
        } else if shown.iter().any(|flight| flight.terms == Terms::Assisted) {
            canvas.text(
                &tr!("history-assisted"),
                vec2(SHEET.right(), BACK_BUTTON.centre().y),
                Type::QUIET.right_aligned().shadowed(),
            );
        }
    }
}

fn row(flight: &Flight) -> [String; 6] {
    let kind = flight
        .daily
        .map_or(tr!("migration-rung-of", rung = flight.rung.number()), |_| tr!("history-daily"));
    let mark = if flight.terms == Terms::Assisted { "*" } else { "" };
    [
        flight.ended.to_string(),
        format!("{kind}, {}{mark}", flight.difficulty.name().translated()),
        if flight.is_won() { tr!("history-won") } else { format!("{}/{STAGES}", flight.stages) },
        flight.flock.to_string(),
        clock(flight.time),
        grouped(flight.points),
    ]
}
