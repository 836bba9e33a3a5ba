//! The flock, the stakes and the perks, beside the field.

use language::tr;
use physics::geometry::{Bounds, vec2};
use rules::game::Event;
use rules::game::breakout::Perk;
use rules::game::migration::Migration;
use sfml::graphics::FloatRect;

use super::draw_perk;
use crate::ui::paint::palette::{CORAL, CREAM, GOLD, MINT};
use crate::ui::paint::{Canvas, Shade, Size, Type};
use crate::view::breakout_hud::{LEFT, MARGIN, RIGHT};
use crate::view::fading::Fading;

const PER_ROW: usize = 4;
const MOST_SHOWN: usize = 4 * PER_ROW;
const STRIDE: f32 = 45.0;
const ICON: f32 = 40.0;
/// Below a level's name of two lines, and its par.
const STAKES_TOP: f32 = 268.0;
const LINE_HEIGHT: f32 = 26.0;

/// The perks that have just acted, which light up.
#[derive(Clone, Debug)]
pub struct Sparks(Fading<Perk>);

impl Sparks {
    pub fn new() -> Self {
        Self(Fading::new(0.5, 16))
    }

    pub fn follow(&mut self, events: &[Event]) {
        self.0.step();
        for event in events {
            if let &Event::PerkFired(perk) = event {
                self.0.add(perk);
            }
        }
    }
}

pub fn draw_build(canvas: &mut Canvas, run: &Migration, sparks: &Sparks) {
    draw_stakes(canvas, run);
    // An endless flight gathers more than there is room for.
    let perks = &run.journey().perks[run.journey().perks.len().saturating_sub(MOST_SHOWN)..];
    if perks.is_empty() {
        return;
    }
    let height = perks.len().div_ceil(PER_ROW) as f32 * STRIDE + MARGIN;
    let panel = FloatRect { top: RIGHT.bottom() - height, height, ..RIGHT };
    canvas.panel(panel);
    for (index, &perk) in perks.iter().enumerate() {
        let place = vec2((index % PER_ROW) as f32 + 0.5, (index / PER_ROW) as f32 + 0.5) * STRIDE;
        let centre = panel.position()
            + vec2((panel.width - PER_ROW as f32 * STRIDE) / 2.0, MARGIN / 2.0)
            + place;
        if let Some((_, age)) = sparks.0.find(|&fired| fired == perk) {
            canvas.rounded(
                FloatRect::around(centre, vec2(STRIDE, STRIDE)).grown(1.0),
                12.0,
                GOLD.faded(1.0 - age),
            );
        }
        draw_perk(canvas, perk, centre, ICON);
    }
}

fn draw_stakes(canvas: &mut Canvas, run: &Migration) {
    let stage = run.stage();
    let lines = [
        (tr!("migration-flock", birds = run.flock().total()), GOLD),
        (stage.risk.name().translated(), if stage.risk.spec().is_grave { CORAL } else { CREAM }),
        (format!("» {}", stage.prize().translated()), MINT),
    ];
    canvas.panel(FloatRect {
        top: STAKES_TOP,
        height: lines.len() as f32 * LINE_HEIGHT + MARGIN,
        ..LEFT
    });
    for (index, (text, colour)) in lines.iter().enumerate() {
        let start = vec2(
            LEFT.left + MARGIN,
            STAKES_TOP + MARGIN / 2.0 + (index as f32 + 0.5) * LINE_HEIGHT,
        );
        canvas.text(
            text,
            start,
            Type::new(Size::Small).coloured(*colour).within(LEFT.width - 1.5 * MARGIN),
        );
    }
}
