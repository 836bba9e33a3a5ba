//! What there is to come back for: the leaders, the hybrids and the feats.

use language::tr;
use physics::geometry::{Bounds, Vec2, vec2};
use rules::game::birds::Hybrid;
use rules::game::migration::{Feat, Leader, Prize};
use sfml::graphics::FloatRect;
use storage::Records;

use super::draw_perk;
use crate::ui::paint::palette::{CREAM, GOLD, INK, MINT};
use crate::ui::paint::{Art, Canvas, Shade, Size, Type};
use crate::ui::widget::{column, row};
use crate::view::bird::{Pose, species_name};

const HYBRID_COLUMNS: usize = 5;
/// Of a feat's picture, and from there to its words.
const PRIZE_SIDE: f32 = 44.0;
const PRIZE_ROOM: f32 = 56.0;

/// Crowned with a star.
pub fn draw_leader(canvas: &mut Canvas, leader: Leader, centre: Vec2, radius: f32) {
    Pose::portrait(leader.spec().species, centre, radius).draw(canvas);
    canvas.icon(Art("ui", "star"), centre + vec2(0.75, -0.95) * radius, radius / 30.0, GOLD);
}

pub(super) fn draw_hybrid(canvas: &mut Canvas, hybrid: Hybrid, centre: Vec2, radius: f32) {
    Pose { hybrid: Some(hybrid), ..Pose::portrait(hybrid.parents()[0], centre, radius) }
        .draw(canvas);
}

pub(super) fn parentage(hybrid: Hybrid) -> String {
    hybrid.parents().map(species_name).join(" × ")
}

/// All fifteen, filling `area`. Those that have not been found are shadows.
pub fn draw_hybrids(canvas: &mut Canvas, records: &Records, area: FloatRect) {
    let first = FloatRect { height: area.height / 3.0 - 6.0, ..area };
    for (index, hybrid) in Hybrid::all().enumerate() {
        let plate =
            row(column(first, index / HYBRID_COLUMNS), index % HYBRID_COLUMNS, HYBRID_COLUMNS);
        let (line, room) = (|y: f32| vec2(plate.centre().x, plate.top + y), plate.width - 16.0);
        canvas.panel(plate);
        let name = if records.has_found(hybrid) {
            draw_hybrid(canvas, hybrid, line(60.0), 32.0);
            hybrid.name().translated()
        } else {
            Pose { tint: INK.faded(0.9), ..Pose::portrait(hybrid.parents()[0], line(60.0), 32.0) }
                .draw(canvas);
            "?".into()
        };
        canvas.text(
            &name,
            line(120.0),
            Type::new(Size::Body).coloured(GOLD).centred().within(room),
        );
        canvas.text(&parentage(hybrid), line(148.0), Type::QUIET.centred().within(room));
    }
}

/// What it opens, what it asks for and how far the player has got, on two lines within `area`.
pub fn draw_feat(canvas: &mut Canvas, feat: Feat, records: &Records, area: FloatRect) {
    let (spec, reach) = (feat.spec(), records.reach(feat));
    let (centre, room) =
        (vec2(area.left + PRIZE_SIDE / 2.0, area.centre().y), area.width - PRIZE_ROOM);
    match spec.opens {
        Prize::Leader(leader) => draw_leader(canvas, leader, centre, 0.32 * PRIZE_SIDE),
        Prize::Perk(perk) => draw_perk(canvas, perk, centre, PRIZE_SIDE),
    }
    let (pen, end) =
        (vec2(area.left + PRIZE_ROOM, centre.y - 11.0), vec2(area.right(), centre.y - 11.0));
    let taken = if records.has_done(feat) {
        canvas.icon(Art("ui", "tick"), end - vec2(12.0, 0.0), 0.8, MINT);
        30.0
    } else {
        canvas.text(
            &tr!("part-of", part = reach, whole = spec.goal),
            end,
            Type::QUIET.right_aligned().within(room / 3.0),
        )
    };
    let name = spec.opens.name().translated();
    let title = if records.has_opened(spec.opens) { name } else { tr!("feat-opens", name) };
    canvas.text(&title, pen, Type::new(Size::Small).coloured(GOLD).within(room - taken - 8.0));
    canvas.text(
        &feat.task().translated(),
        pen + vec2(0.0, 23.0),
        Type::new(Size::Small).coloured(CREAM).within(room),
    );
}

pub fn draw_nearest_feat(canvas: &mut Canvas, records: &Records, area: FloatRect) {
    match records.nearest_feat() {
        Some(feat) => draw_feat(canvas, feat, records, area),
        None => {
            _ = canvas.text(
                &tr!("feat-all-open"),
                vec2(area.left, area.centre().y),
                Type::QUIET.within(area.width),
            )
        }
    }
}
