//! The records of Migrations: every run, newest first; each leader's and the last days'; and the feats.

use language::tr;
use physics::geometry::{Bounds, vec2};
use rules::game::Terms;
use rules::game::breakout::Perk;
use rules::game::migration::{Feat, Leader, Prize, STAGES};
use sfml::graphics::FloatRect;
use storage::{Era, PastRun, Records};

use super::table::{LEFT, RIGHT, Table};
use crate::ui::paint::{Canvas, Type};
use crate::ui::widget::{Pager, SHEET};
use crate::view::figures::{clock, dated, grouped};
use crate::view::migration::{draw_feat, draw_leader, draw_perk};

const PER_PAGE: usize = 11;
const FEATS_PER_PAGE: usize = 12;
/// From the left of the table to a run's leader, and the room that its perks have.
const BUILD_INSET: f32 = 840.0;
const BUILD_ROOM: f32 = 238.0;

/// A tab of the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Part {
    Runs,
    Leaders,
    Feats,
}

impl Part {
    pub fn name(self) -> String {
        match self {
            Self::Runs => tr!("migrations"),
            Self::Leaders => tr!("leaders"),
            Self::Feats => tr!("feats"),
        }
    }

    pub fn pages(self, records: &Records) -> usize {
        match self {
            Self::Runs => records.past_runs().len().div_ceil(PER_PAGE),
            Self::Leaders => 1,
            Self::Feats => Feat::ALL.len().div_ceil(FEATS_PER_PAGE),
        }
    }

    pub fn draw(self, canvas: &mut Canvas, page: usize, records: &Records) {
        match self {
            Self::Runs => draw_runs(canvas, page, records),
            Self::Leaders => {
                draw_leaders(canvas, records);
                draw_dailies(canvas, records);
            }
            Self::Feats => draw_feats(canvas, page, records),
        }
    }
}

fn draw_feats(canvas: &mut Canvas, page: usize, records: &Records) {
    const ROWS: usize = FEATS_PER_PAGE / 2;
    canvas.panel(SHEET);
    let (inner, feats) =
        (SHEET.grown(-24.0), Feat::ALL.iter().skip(page * FEATS_PER_PAGE).take(FEATS_PER_PAGE));
    let size = vec2(inner.width / 2.0 + 20.0, inner.height / ROWS as f32);
    for (index, &feat) in feats.enumerate() {
        let corner =
            inner.position() + size.cwise_mul(vec2((index / ROWS) as f32, (index % ROWS) as f32));
        draw_feat(canvas, feat, records, FloatRect::from_vecs(corner, size - vec2(40.0, 0.0)));
    }
}

fn draw_leaders(canvas: &mut Canvas, records: &Records) {
    let columns = [(44.0, LEFT), (300.0, RIGHT), (400.0, RIGHT), (574.0, RIGHT)];
    let table = Table { area: FloatRect { width: 630.0, ..SHEET }, columns };
    let row = |&leader: &Leader| {
        let runs = records.past_runs().iter().filter(|run| run.leader == Some(leader));
        let (wins, whole) = (
            runs.clone().filter(|run| run.is_won()).count(),
            runs.clone().filter(|run| !run.is_endless).count(),
        );
        let best = runs.filter(|run| run.terms == Terms::Standard).map(|run| run.points).max();
        let rung = records
            .has_opened(Prize::Leader(leader))
            .then(|| records.top_rung(leader).number().to_string());
        [
            leader.name().translated(),
            format!("{wins}/{whole}"),
            rung.unwrap_or_default(),
            best.map(grouped).unwrap_or_default(),
        ]
    };
    let title = records
        .longest_flight()
        .map_or_else(|| tr!("leaders"), |stages| tr!("migration-flight-record", stages));
    let headings = [String::new(), tr!("history-won"), tr!("migration-rung"), tr!("score")];
    table.draw(canvas, &title, headings, &Vec::from_iter(Leader::ALL.iter().map(row)));
    for (line, &leader) in Leader::ALL.iter().enumerate() {
        draw_leader(canvas, leader, table.place(line + 2, 14.0), 12.0);
    }
}

fn draw_dailies(canvas: &mut Canvas, records: &Records) {
    let area = FloatRect { left: SHEET.left + 642.0, width: SHEET.width - 642.0, ..SHEET };
    let dailies =
        records.past_runs().iter().rev().filter(|run| run.daily.is_some() && !run.is_endless);
    let rows =
        dailies.take(PER_PAGE).map(row).map(|[day, _, stages, .., points]| [day, stages, points]);
    let headings = [tr!("history-ended"), tr!("migration-stages"), tr!("score")];
    Table { area, columns: [(0.0, LEFT), (290.0, RIGHT), (462.0, RIGHT)] }.draw(
        canvas,
        &tr!("history-dailies"),
        headings,
        &Vec::from_iter(rows),
    );
}

fn draw_runs(canvas: &mut Canvas, page: usize, records: &Records) {
    let past_runs = Vec::from_iter(records.past_runs().iter().rev().cloned());
    let pager = Pager::new(past_runs.len(), PER_PAGE, page * PER_PAGE);
    let columns = [
        (0.0, LEFT),
        (156.0, LEFT),
        (490.0, RIGHT),
        (578.0, RIGHT),
        (660.0, RIGHT),
        (805.0, RIGHT),
    ];
    let (table, shown) = (Table { area: SHEET, columns }, &past_runs[pager.shown()]);
    let wins = past_runs.iter().filter(|run| run.is_won()).count();
    let title =
        tr!("history-wins", wins, runs = past_runs.iter().filter(|run| !run.is_endless).count());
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
        run.leader
            .into_iter()
            .for_each(|it| draw_leader(canvas, it, table.place(line + 2, BUILD_INSET), 12.0));
        let stride = (BUILD_ROOM / run.perks.len() as f32).min(34.0);
        for (index, perk) in run.perks.iter().filter_map(|key| Perk::from_key(key)).enumerate() {
            draw_perk(
                canvas,
                perk,
                table.place(line + 2, BUILD_INSET + 42.0 + stride * index as f32),
                32.0,
            );
        }
    }
    if shown.is_empty() {
        canvas.text(&tr!("history-none"), SHEET.centre(), Type::QUIET.centred());
    } else {
        let notes = [
            shown.iter().any(|run| run.terms == Terms::Assisted).then(|| tr!("history-assisted")),
            shown.iter().any(|run| run.era != Era::Current).then(|| tr!("records-dated")),
        ];
        canvas.text(
            &Vec::from_iter(notes.into_iter().flatten()).join("   "),
            vec2(SHEET.right() - 28.0, SHEET.top + 36.0),
            Type::QUIET.right_aligned().shadowed(),
        );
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
