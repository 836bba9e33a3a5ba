//! One offer, on its tile: a perk, a cross, or a way south.

use language::tr;
use physics::flock::Species;
use physics::geometry::{Bounds, vec2};
use rules::game::birds::Hybrid;
use rules::game::breakout::Perk;
use rules::game::migration::{Migration, Stage};
use sfml::graphics::FloatRect;
use storage::Records;

use super::collection::{draw_hybrid, parentage};
use super::draw_perk;
use crate::ui::paint::palette::{CORAL, CREAM, GOLD, MINT};
use crate::ui::paint::{Canvas, Size, Type};
use crate::view::bird::{Pose, species_name, species_power};
use crate::view::credit::{byline, title};
use crate::view::level::draw_thumbnail;
use crate::view::theme::Theme;

const MARGIN: f32 = 16.0;
/// A perk's sentence that needs more is set smaller.
const MOST_HELP_LINES: usize = 4;
/// From the left of a way's card to what follows each label.
const VALUE_INSET: f32 = 104.0;

pub fn draw_perk_offer(canvas: &mut Canvas, run: &Migration, perk: Perk, area: FloatRect) {
    let (name, room) = (perk.name().translated(), area.width - 2.0 * MARGIN);
    let line = |y: f32| vec2(area.centre().x, area.top + y);
    draw_perk(canvas, perk, line(92.0), 128.0);
    let size = canvas.size_for(&name, room, [Size::Heading, Size::Body]);
    canvas.text(&name, line(194.0), Type::new(size).coloured(GOLD).centred().within(room));
    let (help, body) = (perk.help().translated(), Type::new(Size::Body).centred().within(room));
    let is_long = canvas.wrapped(&help, body).len() > MOST_HELP_LINES;
    canvas.paragraph(
        &help,
        line(238.0),
        if is_long { Type::new(Size::Small).centred().within(room) } else { body },
    );
    let stacks = run.journey().perks.contains(&perk).then(|| tr!("migration-stacks"));
    draw_footnote(canvas, perk.species().and_then(|it| completion(run, it)).or(stacks), area);
}

pub fn draw_cross_offer(
    canvas: &mut Canvas,
    run: &Migration,
    hybrid: Hybrid,
    records: &Records,
    area: FloatRect,
) {
    let (line, room) = (|y: f32| vec2(area.centre().x, area.top + y), area.width - 2.0 * MARGIN);
    draw_hybrid(canvas, hybrid, line(84.0), 48.0);
    canvas.text(
        &hybrid.name().translated(),
        line(168.0),
        Type::new(Size::Heading).coloured(GOLD).centred().within(room),
    );
    let young = tr!("reward-birds", birds = run.young_of(hybrid));
    canvas.text(
        &format!("{}: {young}", parentage(hybrid)),
        line(204.0),
        Type::QUIET.centred().within(room),
    );
    for (species, y) in hybrid.parents().into_iter().zip([252.0, 314.0]) {
        Pose::portrait(species, vec2(area.left + MARGIN + 20.0, area.top + y + 4.0), 14.0)
            .wings_folded()
            .draw(canvas);
        let style = Type::new(Size::Small).within(room - 52.0).at_most(2);
        canvas.paragraph(
            &species_power(species),
            vec2(area.left + MARGIN + 52.0, area.top + y),
            style,
        );
    }
    draw_footnote(canvas, (!records.has_found(hybrid)).then(|| tr!("hybrid-new")), area);
}

pub fn draw_stage_offer(canvas: &mut Canvas, run: &Migration, stage: &Stage, area: FloatRect) {
    let (Stage { level, risk, caged, .. }, picture) =
        (stage, FloatRect { height: 232.0, ..area }.grown(-10.0));
    draw_thumbnail(canvas, level, Theme::of(level, 0), picture);
    let (line, room) = (
        |x: f32, y: f32| vec2(area.left + MARGIN + x, picture.bottom() + y),
        area.width - 2.0 * MARGIN,
    );
    let name = level.boss.map_or_else(|| title(level), |boss| boss.name().translated());
    let width = canvas.text(
        &name,
        line(0.0, 22.0),
        Type::new(Size::Body).coloured(GOLD).within(0.65 * room),
    );
    if !level.author.is_empty() {
        canvas.text(
            &byline(&level.author),
            line(room, 23.0),
            Type::QUIET.right_aligned().within(room - width - MARGIN),
        );
    }
    // A label, what it stands at from this far in, and any more about that.
    let mut state = |y: f32, label: String, inset: f32, value: String, colour, more: String| {
        canvas.text(&label, line(0.0, y), Type::QUIET.within(VALUE_INSET - 8.0));
        let start = VALUE_INSET + inset;
        let end = start
            + 12.0
            + canvas.text(
                &value,
                line(start, y),
                Type::new(Size::Small).coloured(colour).within(room - start),
            );
        canvas.text(&more, line(end, y), Type::QUIET.within(room - end));
    };
    let danger = if risk.spec().is_grave { CORAL } else { CREAM };
    state(
        92.0,
        tr!("migration-risk"),
        0.0,
        risk.name().translated(),
        danger,
        risk.help().translated(),
    );
    state(124.0, tr!("migration-reward"), 0.0, stage.prize().translated(), MINT, String::new());
    if let &Some(species) = caged {
        let held = tr!("migration-held", birds = run.flock().count(species));
        state(58.0, tr!("migration-cages"), 44.0, species_name(species), CREAM, held);
        Pose::portrait(species, line(VALUE_INSET + 14.0, 58.0), 13.0).wings_folded().draw(canvas);
        draw_footnote(canvas, completion(run, species), area);
    }
}

/// What more birds of this `species` would complete, or add to.
fn completion(run: &Migration, species: Species) -> Option<String> {
    let joins = run.crosses().hybrid(species).map(|it| tr!("hybrid-joins", name = it.name()));
    joins.or_else(|| Some(tr!("hybrid-completes", name = run.cross_completed_by(species)?.name())))
}

fn draw_footnote(canvas: &mut Canvas, note: Option<String>, area: FloatRect) {
    let style = Type::QUIET.coloured(MINT).centred().within(area.width - 2.0 * MARGIN);
    note.iter()
        .for_each(|note| _ = canvas.text(note, vec2(area.centre().x, area.bottom() - 18.0), style));
}
