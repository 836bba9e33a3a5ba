//! A flock from far off. Each bird leaves a little ink, which builds up where they are thick, and
//! whose colour goes by the heading. Closer in, the same ink takes the shape of a bird.

use std::array;

use physics::flock::{Bird, BirdId};
use physics::geometry::{Vec2, Vector, vec2};
use sfml::graphics::Color;

use crate::ui::paint::{Art, Camera, Ink, Layer, Shade};

/// Seen from below, flying to the right.
const OUTLINE: Art = Art("bird", "silhouette");
/// How much ink a speck carries, and a bird whose shape shows, as multiples of its area.
const SPECK_INK: f32 = 6.3;
const SHAPE_INK: f32 = 2.1;
/// The outline is a speck up to the first of these widths, and a shape from the second, in pixels.
const SHAPING: (f32, f32) = (1.0, 8.0);
/// Up to this width in pixels, one dab does for a bird.
const ONE_DAB: f32 = 1.9;
const OUTLINE_WIDTH: f32 = 44.0;
/// Velocities are told apart in this many steps along each axis, of this many units per second.
const STEPS: usize = 32;
const STEP: f32 = 13.0;
/// A slower bird's heading counts for less, in units per second.
const BRISK: f32 = 110.0;
const WINGBEATS: f32 = 4.0;

/// The colour of a bird that flies each way, and of one at rest.
#[derive(Clone, Copy, Debug)]
pub struct Plumage {
    pub left: Color,
    pub right: Color,
    pub up: Color,
    pub down: Color,
    /// The share of its ink that a bird loses when it shows the edge of its wings, not the flat.
    pub banking: f32,
    /// How much ink there is, as a share of the usual.
    pub strength: f32,
}

impl Plumage {
    /// Dark against the sky, and warm where they fly at the sun.
    pub const DUSK: Self = Self {
        left: Color::rgb(0x2e, 0x0c, 0x24),
        right: Color::rgb(0x0a, 0x0c, 0x2a),
        up: Color::rgb(0x16, 0x10, 0x38),
        down: Color::rgb(0x14, 0x08, 0x16),
        banking: 0.5,
        strength: 1.0,
    };
    /// Light against the dark.
    pub const LANTERN: Self = Self {
        left: Color::rgb(0x58, 0x8c, 0xff),
        right: Color::rgb(0x6c, 0xff, 0xb4),
        up: Color::rgb(0x78, 0xe4, 0xff),
        down: Color::rgb(0xb8, 0x7c, 0xff),
        banking: 0.0,
        strength: 0.6,
    };
    pub const PLAIN: Self = Self {
        left: Color::WHITE,
        right: Color::WHITE,
        up: Color::WHITE,
        down: Color::WHITE,
        ..Self::DUSK
    };

    fn ink(self, velocity: Vec2) -> (Ink, f32) {
        let heading = velocity / velocity.length().max(BRISK);
        let across = self.left.mixed(self.right, 0.5 + 0.5 * heading.x);
        let along = self.up.mixed(self.down, 0.5 + 0.5 * heading.y);
        let steepness = (heading.y * heading.y + 0.01) / (heading.length_sq() + 0.02);
        let amount = self.strength * (1.0 - self.banking * (1.0 - steepness));
        (Ink::new(across.mixed(along, steepness)), amount)
    }
}

/// Paints birds through one camera, from the field to a layer's pixels.
pub struct Brush {
    camera: Camera,
    /// The outline's pixels: each one's place from the middle of the bird, and its ink.
    bristles: Vec<(Vec2, f32)>,
    /// By velocity, which spares each speck a root and a division.
    inks: [[(Ink, f32); STEPS]; STEPS],
    /// How far the wings are through a beat, which wraps round. With none, they are still.
    beat: Option<u16>,
}

impl Brush {
    /// `load` is a multiple of the usual ink. With no `seconds` of flight, the wings are still.
    pub fn new(camera: Camera, plumage: Plumage, load: f32, seconds: Option<f32>) -> Self {
        let is_speck = camera.zoom * OUTLINE_WIDTH < ONE_DAB;
        let outline = OUTLINE.render(if is_speck { 1.0 / OUTLINE_WIDTH } else { camera.zoom });
        let (width, height) = (outline.pixels.width() as usize, outline.pixels.height() as usize);
        let size = outline.size * camera.zoom;
        let pitch = size.cwise_div(vec2(width as f32, height as f32));
        let shaped = ((size.x - SHAPING.0) / (SHAPING.1 - SHAPING.0)).clamp(0.0, 1.0);
        let ink = load
            * pitch.x
            * pitch.y
            * (SPECK_INK + (SHAPE_INK - SPECK_INK) * shaped * (2.0 - shaped));
        let bristles =
            outline.pixels.pixels().iter().enumerate().filter(|(_, it)| it.alpha() > 0).map(
                |(index, pixel)| {
                    let texel = vec2((index % width) as f32 + 0.5, (index / width) as f32 + 0.5);
                    (texel.cwise_mul(pitch) - size / 2.0, ink * f32::from(pixel.alpha()) / 255.0)
                },
            );

        let step = |index: usize| (index as f32 + 0.5 - (STEPS / 2) as f32) * STEP;
        let inks = array::from_fn(|y| {
            array::from_fn(|x| {
                let (ink, amount) = plumage.ink(vec2(step(x), step(y)));
                (ink, amount + (1.0 - amount) * shaped)
            })
        });
        let beat = seconds.map(|seconds| ((seconds * WINGBEATS).rem_euclid(1.0) * 65_536.0) as u16);
        Self { camera, bristles: bristles.collect(), inks, beat }
    }

    /// Paints `bird` where it will be in this many seconds.
    #[inline(always)]
    pub fn paint(&self, layer: &mut Layer, Bird { id, body, .. }: Bird, ahead: f32) {
        let centre = self.camera.project(body.centre + body.velocity * ahead);
        let step = |speed: f32| {
            usize::from((speed * STEP.recip() + (STEPS / 2) as f32) as u8).min(STEPS - 1)
        };
        let (ink, amount) = self.inks[step(body.velocity.y)][step(body.velocity.x)];
        if let [(_, speck)] = self.bristles[..] {
            return layer.dab(centre, ink, amount * speck);
        }

        let spread = self.beat.map_or(1.0, |beat| wingspread(id, beat));
        let forwards = body.velocity.direction_or(vec2(0.0, -1.0));
        let sideways = forwards.perpendicular() * spread;
        for &(place, bristle) in &self.bristles {
            layer.dab(
                centre + forwards * place.x + sideways * place.y,
                ink,
                amount * spread * bristle,
            );
        }
    }
}

/// How wide a bird's wings look, as a share of their span. No two birds beat in step.
fn wingspread(bird: BirdId, beat: u16) -> f32 {
    let beat = ((bird.scrambled() >> 16) as u16).wrapping_add(beat);
    let swing = f32::from(beat.cast_signed()) / 32_768.0;
    1.0 - 0.5 * swing * swing
}
