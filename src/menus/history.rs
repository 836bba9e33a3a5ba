//! Every Migration that has been flown, newest first.

use language::tr;
use physics::geometry::{Bounds, vec2};
use rules::game::Terms;
use rules::game::breakout::Perk;
use rules::game::migration::STAGES;
use storage::{Era, PastRun, Records};

use super::table::{LEFT, RIGHT, Table};
use crate::ui::paint::{Canvas, Type};
use crate::ui::widget::{Pager, SHEET};
use crate::view::figures::{clock, dated, grouped};
use crate::view::migration::draw_perk;

const PER_PAGE: usize = 11;
/// From the left of the table to a run's first perk, and the room that they all have.
const BUILD_INSET: f32 = 840.0;
const BUILD_ROOM: f32 = 280.0;

/// A tab of the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Part {
    Runs,
}

impl Part {
    pub fn name(self) -> String {
        tr!("migrations")
    }

    pub fn pages(self, records: &Records) -> usize {
        records.past_runs().len().div_ceil(PER_PAGE)
    }

    pub fn draw(self, canvas: &mut Canvas, page: usize, records: &Records) {
        let past_runs = Vec::from_iter(records.past_runs().iter().rev().cloned());
        let pager = Pager::new(past_runs.len(), PER_PAGE, page * PER_PAGE);
        let columns = [
            (0.0, LEFT),
            (156.0, LEFT),
            (490.0, RIGHT),
            (570.0, RIGHT),
            (660.0, RIGHT),
            (805.0, RIGHT),
        ];
        let (table, shown) = (Table { area: SHEET, columns }, &past_runs[pager.shown()]);
        let wins = past_runs.iter().filter(|run| run.is_won()).count();
        let title = tr!(
            "history-wins",
            wins,
            runs = past_runs.iter().filter(|run| !run.is_endless).count()
        );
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
        for (line, run) in shown.iter().enumerate() {
            let stride = (BUILD_ROOM / run.perks.len() as f32).min(34.0);
            for (index, perk) in run.perks.iter().filter_map(|key| Perk::from_key(key)).enumerate()
            {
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
        } else {
            let notes = [
                shown
                    .iter()
                    .any(|run| run.terms == Terms::Assisted)
                    .then(|| tr!("history-assisted")),
                shown.iter().any(|run| run.era != Era::Current).then(|| tr!("records-dated")),
            ];
            canvas.text(
                &Vec::from_iter(notes.into_iter().flatten()).join("   "),
                vec2(SHEET.right() - 28.0, SHEET.top + 36.0),
                Type::QUIET.right_aligned().shadowed(),
            );
        }
    }
}

fn row(run: &PastRun) -> [String; 6] {
    let kind = run.daily.map_or(tr!("migration-rung-of", rung = run.rung.number()), |_| {
        if run.terms == Terms::Practice { tr!("history-practice") } else { tr!("history-daily") }
    });
    let mark = if run.terms == Terms::Assisted { "*" } else { "" };
    [
        // A daily run goes by the day whose run it was.
        crate::view::figures::date(run.daily.unwrap_or(run.ended)),
        format!("{kind}, {}{mark}", run.difficulty.name().translated()),
        match (run.is_endless, run.is_won()) {
            (true, _) => tr!("history-endless", stages = run.stages),
            (false, true) => tr!("history-won"),
            (false, false) => format!("{}/{STAGES}", run.stages),
        },
        run.flock.to_string(),
        clock(run.time),
        dated(grouped(run.points), run.era),
    ]
}
