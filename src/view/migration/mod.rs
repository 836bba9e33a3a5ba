//! What a Migration shows beyond its board: the build beside the field, the choices, and the end.

mod cards;
mod collection;
mod hud;
mod offers;
mod story;

use language::tr;
use physics::geometry::{Vec2, vec2};
use rules::game::breakout::Perk;
use rules::game::migration::{Migration, STAGES};
use rules::level::Scale;
use sfml::graphics::{Color, FloatRect};

pub use self::collection::{draw_feat, draw_hybrids, draw_leader, draw_nearest_feat};
pub use self::hud::{Sparks, draw_build};
pub use self::offers::{draw_choice, offer_area};
pub use self::story::{draw_story, share_line};
use super::bird::Pose;
use crate::ui::paint::{Art, Canvas};

/// Of a perk's picture, in its own units.
const ICON_SIDE: f32 = 64.0;

pub fn draw_perk(canvas: &mut Canvas, perk: Perk, centre: Vec2, side: f32) {
    canvas.icon(Art("perk", perk.spec().key), centre, side / ICON_SIDE, Color::WHITE);
}

/// Every bird, as small and in as many rows as it takes to fit `area`.
fn draw_roster(canvas: &mut Canvas, run: &Migration, area: FloatRect) {
    const LARGEST: f32 = 11.0;
    let (flock, crosses) = (run.flock(), run.crosses());
    let room = (area.width * area.height / flock.total().max(1) as f32).sqrt();
    let rows = ((area.height / room) as usize).max(1);
    let columns = flock.total().div_ceil(rows).max(1);
    let stride = vec2((area.width / columns as f32).min(3.9 * LARGEST), area.height / rows as f32);
    let radius = LARGEST.min(0.6 * stride.x);
    let scale =
        Scale::ALL.into_iter().find(|it| it.bird_size() * LARGEST <= radius).unwrap_or(Scale::Four);
    for (index, species) in flock.birds().enumerate() {
        let place = vec2((index / rows) as f32 + 0.5, (index % rows) as f32 + 0.5);
        let centre = area.position() + place.cwise_mul(stride);
        let pose = Pose {
            scale,
            hybrid: crosses.hybrid(species),
            ..Pose::portrait(species, centre, radius)
        };
        if scale > Scale::Two { pose } else { pose.wings_folded() }.draw(canvas);
    }
}

/// From `start`, and closer together if they would be longer than `room`.
fn draw_perks(canvas: &mut Canvas, perks: &[Perk], start: Vec2, side: f32, room: f32) {
    let stride = (side + 3.0).min((room - side) / perks.len() as f32);
    for (index, &perk) in perks.iter().enumerate() {
        draw_perk(canvas, perk, start + vec2(side / 2.0 + stride * index as f32, 0.0), side);
    }
}

/// Such as "Stage 3 of 9". `index` counts from 0.
pub fn stage_title(index: usize) -> String {
    let stage = index + 1;
    if index < STAGES {
        tr!("migration-stage", stage, stages = STAGES)
    } else {
        tr!("migration-stage-beyond", stage)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_perk_has_an_icon() {
        for perk in Perk::ALL {
            assert_eq!(Art("perk", perk.spec().key).render(0.1).size, vec2(ICON_SIDE, ICON_SIDE));
        }
    }

    #[test]
    fn the_line_to_share_tells_the_route_and_the_build() {
        let mut run = formats::start_migration(
            &Default::default(),
            rules::game::migration::Plan::open(physics::random::Seed(1), Default::default()),
        )
        .unwrap();
        run.go_on_with(&[Perk::Magpie]);
        assert_eq!(
            share_line(&run),
            "Flockout Migration, rung 1, Penguin: ★×······· 1/9, 0 points, 11 birds, 0:00 · Magpie"
        );
    }
}
