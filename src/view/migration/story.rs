//! The story of a run that is over: its route, its build and its flock, to look at and to share.

use formats::printable;
use language::tr;
use physics::geometry::{Bounds, vec2};
use rules::game::breakout::Difficulty;
use rules::game::medal::Medal;
use rules::game::migration::{Leg, Migration, STAGES};
use sfml::graphics::FloatRect;
use storage::Records;

use super::{draw_nearest_feat, draw_perks, draw_roster};
use crate::ui::paint::palette::{CORAL, CREAM, GOLD, INK, SLATE};
use crate::ui::paint::{Canvas, Shade, Size, Type};
use crate::ui::widget::draw_medals;
use crate::view::credit::author;
use crate::view::figures::{clock, grouped, marked};
use crate::view::level::draw_thumbnail;
use crate::view::theme::Theme;

const PANEL: FloatRect = FloatRect::new(20.0, 14.0, 700.0, 692.0);
const COLUMNS: usize = 3;
const TILE: FloatRect = FloatRect::new(PANEL.left + 16.0, PANEL.top + 16.0, 216.0, 152.0);
const GAP: f32 = 10.0;

pub fn draw_story(canvas: &mut Canvas, run: &Migration, records: &Records) {
    canvas.rounded(PANEL.grown(3.0), 23.0, SLATE);
    canvas.rounded(PANEL, 20.0, INK);
    let tile = |index: usize| {
        let place = vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        FloatRect::from_vecs(
            TILE.position() + place.cwise_mul(TILE.size() + vec2(GAP, GAP)),
            TILE.size(),
        )
    };
    (0..STAGES).for_each(|index| canvas.rounded(tile(index), 8.0, SLATE.faded(0.45)));
    // Of an endless flight, the last stages.
    let passed_over = run.journey().legs.len().saturating_sub(STAGES);
    for (index, (stage, leg)) in run.stages().skip(passed_over).enumerate() {
        let (level, area) = (&stage.level, tile(index));
        let picture = FloatRect { height: area.height - 40.0, ..area }.grown(-4.0);
        draw_thumbnail(canvas, level, Theme::of(level, index), picture);
        let colour = if leg.medals.has(Medal::Cleared) { CREAM } else { CORAL };
        let line = |y: f32| vec2(picture.left + 2.0, picture.bottom() + y);
        canvas.text(
            &crate::view::credit::title(level),
            line(13.0),
            Type::new(Size::Small).coloured(colour).within(picture.width),
        );
        canvas.text(&author(&level.author), line(32.0), Type::QUIET.within(picture.width - 66.0));
        draw_medals(canvas, leg.medals, line(32.0) + vec2(picture.width - 34.0, 0.0), 0.58);
    }

    let rest = FloatRect {
        top: tile(STAGES - 1).bottom() + GAP,
        width: PANEL.width - 32.0,
        height: 44.0,
        ..TILE
    };
    draw_perks(canvas, &run.journey().perks, vec2(rest.left, rest.centre().y), 42.0, rest.width);
    let flock = FloatRect { top: rest.bottom() + 8.0, height: 72.0, ..rest };
    canvas.text(
        &run.flock().total().to_string(),
        vec2(flock.left + 36.0, flock.centre().y),
        Type::new(Size::Heading).coloured(GOLD).centred(),
    );
    draw_roster(
        canvas,
        run,
        FloatRect { left: flock.left + 80.0, width: flock.width - 80.0, ..flock },
    );
    draw_nearest_feat(canvas, records, FloatRect { top: flock.bottom() + 8.0, ..rest });
}

/// One line, with a mark for each stage: the more medals, the brighter.
pub fn share_line(run: &Migration) -> String {
    let (plan, journey) = (run.plan(), run.journey());
    let mut title = match plan.daily {
        Some(day) => tr!("share-daily", day = day.to_string()),
        None => tr!("share-rung", rung = plan.rung.number()),
    };
    title.extend(plan.leader.map(|leader| format!(", {}", leader.name().translated())));
    if plan.difficulty != Difficulty::Normal {
        title += &format!(", {}", plan.difficulty.name().translated());
    }
    title.extend(run.route().source.iter().map(|source| format!(", {}", printable(source))));
    let mark = |leg: Option<&Leg>| match leg.map(|leg| leg.medals.iter().count()) {
        None => '·',
        Some(0) => '×',
        Some(1) => '○',
        Some(2) => '●',
        Some(_) => '★',
    };
    let marks = String::from_iter(
        (0..STAGES.max(journey.legs.len())).map(|index| mark(journey.legs.get(index))),
    );
    let (cleared, points, birds) =
        (run.stages_cleared(), grouped(run.board().points()), run.flock().total());
    let perks = String::from_iter(
        (journey
            .hybrids
            .iter()
            .map(|it| it.name())
            .chain(journey.perks.iter().map(|it| it.name())))
        .map(|name| format!(" · {}", name.translated())),
    );
    let (title, time) = (marked(&title, journey.terms), clock(journey.time));
    tr!("share-line", title, route = format!("{marks} {cleared}/{STAGES}"), points, birds, time)
        + &perks
}
