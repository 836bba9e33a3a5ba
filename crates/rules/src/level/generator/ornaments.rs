//! Ornaments: an outline that is filled with bands of colour, and mirrored left to right.

use physics::geometry::{Vec2, Vector, vec2};
use physics::random::Random;
use strum::VariantArray;

use crate::level::BrickKind::{self, Blue, Green, Orange, Purple, Red, White, Yellow};
use crate::level::World;

#[derive(Clone, Copy, Debug, VariantArray)]
enum Outline {
    Diamonds,
    Rings,
    Arches,
    Skein,
    Waves,
    Pillars,
    Lattice,
}

/// Which way the bands of colour run.
#[derive(Clone, Copy, Debug, VariantArray)]
enum Banding {
    Rows,
    Rings,
    Diamonds,
    Chevrons,
}

#[derive(Clone, Copy, Debug)]
pub struct Ornament {
    outline: Outline,
    /// How many times the outline repeats, from the middle to a side.
    repeats: f32,
    banding: Banding,
    colours: [BrickKind; 4],
}

impl Ornament {
    pub fn draw(world: World, random: &mut Random) -> Self {
        let mut colours = match world {
            World::Meadow => [Green, Yellow, White, Red],
            World::Harbour => [Blue, White, Green, Purple],
            World::Canyon => [Red, Orange, Yellow, Purple],
            World::Glacier | World::Starlight => [Purple, Blue, White, Red],
        };
        random.shuffle(&mut colours);
        let (outline, banding) = (random.pick(Outline::VARIANTS), random.pick(Banding::VARIANTS));
        Self { outline, repeats: random.pick(&[1.0, 1.5, 2.0]), banding, colours }
    }

    /// `place` runs from -1 to 1 each way. `bands` is how many of them there are from the middle to the top.
    pub fn brick_at(&self, place: Vec2, bands: f32) -> Option<BrickKind> {
        let (x, y) = (place.x.abs(), place.y);
        let wave = zigzag(x * self.repeats);
        let is_covered = match self.outline {
            Outline::Diamonds => wave + y.abs() < 1.3,
            Outline::Rings => (0.3..1.12).contains(&vec2(wave, y).length()),
            Outline::Arches => y < -0.2 || vec2(wave * 1.5, (y - 1.0) / 1.3).length() > 0.8,
            Outline::Skein => zigzag((y - x * 1.6) * 0.5) > 0.25,
            Outline::Waves => (y + 0.6 * (wave - 0.5)).abs() < 0.72,
            Outline::Pillars => wave > 0.22,
            Outline::Lattice => wave + zigzag(y * 0.5) < 1.45,
        };
        let depth = match self.banding {
            Banding::Rows => y + 0.5 * wave,
            Banding::Rings => vec2(wave, y).length(),
            Banding::Diamonds => wave + y.abs(),
            Banding::Chevrons => y - 2.0 * x,
        };
        is_covered.then(|| self.colours[((depth + 4.0) * bands) as usize % self.colours.len()])
    }
}

/// From 0 up to 1 and back, once for each whole number.
pub fn zigzag(turns: f32) -> f32 {
    1.0 - (2.0 * turns.rem_euclid(1.0) - 1.0).abs()
}
