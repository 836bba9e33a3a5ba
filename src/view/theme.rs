//! The scenery and colours of each world.

use rules::game::SeatId;
use rules::level::{BrickKind, Level, Nature, Paint, Quirk, World};
use sfml::graphics::Color;

use crate::ui::paint::Shade;
use crate::ui::paint::palette::{CORAL, GOLD, MINT, MIST, SKY};

/// Levels that name no world move on to the next after this many.
const LEVELS_PER_WORLD: usize = 4;
/// How much of a world's light colours its bricks.
const LIGHTING: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    pub world: World,
    /// A picture in `assets/art/backdrop/`.
    pub scenery: &'static str,
    /// For the paddle, the walls and the gauges.
    pub accent: Color,
}

impl Theme {
    /// For the level at this `index` of its pack.
    pub fn of(level: &Level, index: usize) -> Self {
        Self::of_world(
            level.world.unwrap_or(World::ALL[index / LEVELS_PER_WORLD % World::ALL.len()]),
        )
    }

    pub fn of_world(world: World) -> Self {
        let (scenery, accent) = match world {
            World::Meadow => ("meadow", MINT),
            World::Harbour => ("harbour", SKY),
            World::Canyon => ("canyon", Color::rgb(0xff, 0xa5, 0x5c)),
            World::Glacier => ("glacier", Color::rgb(0xa8, 0xec, 0xff)),
            World::Starlight => ("starlight", Color::rgb(0xc7, 0x9b, 0xff)),
        };
        Self { world, scenery, accent }
    }

    /// What a brick's picture is multiplied by.
    pub fn tint(self, kind: BrickKind) -> Color {
        kind.spec()
            .paint
            .map_or(Color::WHITE, |paint| colour_of(paint).mixed(self.accent, LIGHTING))
    }
}

fn colour_of(paint: Paint) -> Color {
    match paint {
        Paint::Red => Color::rgb(0xff, 0x4d, 0x55),
        Paint::Orange => Color::rgb(0xff, 0x92, 0x2e),
        Paint::Yellow => Color::rgb(0xff, 0xdb, 0x3d),
        Paint::Green => Color::rgb(0x54, 0xd8, 0x5c),
        Paint::Blue => Color::rgb(0x3f, 0x9c, 0xff),
        Paint::Purple => Color::rgb(0xb8, 0x6b, 0xff),
        Paint::White => Color::rgb(0xf6, 0xf1, 0xe6),
        Paint::Grey => Color::rgb(0x70, 0x76, 0x8c),
    }
}

pub fn debris_colour(kind: BrickKind) -> Color {
    let spec = kind.spec();
    match (spec.paint, spec.quirk) {
        (Some(paint), _) => colour_of(paint),
        (_, Quirk::Explodes) => CORAL,
        (_, Quirk::Grows) => MINT,
        _ => MIST,
    }
}

pub fn nature_colour(nature: Nature) -> Color {
    match nature {
        Nature::Good => MINT,
        Nature::Bad => CORAL,
        Nature::Neutral => GOLD,
    }
}

/// In a game with two paddles.
pub fn seat_colour(seat: SeatId) -> Color {
    if seat == SeatId::FIRST { SKY } else { CORAL }
}
