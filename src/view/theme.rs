//! The scenery and colours of each world.

use rules::game::SeatId;
use rules::level::{BrickKind, Level, Nature, Paint, Palette, Quirk, Rgb, World};
use sfml::graphics::Color;

use crate::ui::paint::Shade;
use crate::ui::paint::palette::{CORAL, GOLD, MINT, MIST, SKY};

/// Levels that name no world move on to the next after this many.
const LEVELS_PER_WORLD: usize = 4;
/// How much of a world's light colours its bricks.
const LIGHTING: f32 = 0.1;
/// A black brick is drawn this bright, out of 255, or it could not be seen against the field.
const DARKEST: u8 = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    pub world: World,
    /// A picture in `assets/art/backdrop/`.
    pub scenery: &'static str,
    /// For the paddle, the walls and the gauges.
    pub accent: Color,
    pub palette: Palette,
}

impl Theme {
    /// For the level at this `index` of its pack.
    pub fn of(level: &Level, index: usize) -> Self {
        let usual = World::ALL[index / LEVELS_PER_WORLD % World::ALL.len()];
        Self { palette: level.palette, ..Self::of_world(level.world.unwrap_or(usual)) }
    }

    pub fn of_world(world: World) -> Self {
        let (scenery, accent) = match world {
            World::Meadow => ("meadow", MINT),
            World::Harbour => ("harbour", SKY),
            World::Canyon => ("canyon", Color::rgb(0xff, 0xa5, 0x5c)),
            World::Glacier => ("glacier", Color::rgb(0xa8, 0xec, 0xff)),
            World::Starlight => ("starlight", Color::rgb(0xc7, 0x9b, 0xff)),
        };
        Self { world, scenery, accent, palette: Palette::default() }
    }

    /// What a brick's picture is multiplied by.
    pub fn tint(self, kind: BrickKind) -> Color {
        let Some(paint) = kind.spec().paint else { return Color::WHITE };
        let lighting = if self.palette.own(paint).is_some() { 0.0 } else { LIGHTING };
        colour_of(paint, self.palette).mixed(self.accent, lighting)
    }
}

fn colour_of(paint: Paint, palette: Palette) -> Color {
    let Rgb(channels) = palette.colour(paint);
    // The lift fades out by twice the floor, so darker shades stay darker.
    let lift = (2 * DARKEST).saturating_sub(channels.into_iter().max().unwrap_or(0)) / 2;
    let [red, green, blue] = channels.map(|channel| channel + lift);
    Color::rgb(red, green, blue)
}

/// The one colour that stands for a brick, in its debris or from afar.
pub fn debris_colour(kind: BrickKind, palette: Palette) -> Color {
    let spec = kind.spec();
    match (spec.paint, spec.quirk) {
        (Some(paint), _) => colour_of(paint, palette),
        (_, Quirk::Explodes) => CORAL,
        (_, Quirk::Grows) => MINT,
        (_, Quirk::Holds(_)) => GOLD,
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
