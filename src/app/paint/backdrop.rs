//! The scenery behind a screen, baked into one opaque texture of the window's own size.

use resvg::tiny_skia::{Paint, Rect, Transform};
use sfml::SfResult;
use sfml::cpp::FBox;
use sfml::graphics::{FloatRect, Texture};

use super::art::Art;
use super::palette::INK;

/// How much of the scenery is hidden behind play or text, out of 255.
const DIMMING: u8 = 150;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenery {
    /// A picture in `assets/art/backdrop/`.
    pub name: &'static str,
    /// The part of the canvas that is darkened, so that what is in front stands out.
    pub dimmed: FloatRect,
}

pub struct Backdrop {
    pub texture: FBox<Texture>,
    shown: Option<(Scenery, f32)>,
}

impl Backdrop {
    pub fn new() -> SfResult<Self> {
        Ok(Self { texture: Texture::new()?, shown: None })
    }

    /// Makes the texture show `scenery`, at `density` pixels to the unit.
    pub fn prepare(&mut self, scenery: Scenery, density: f32) -> SfResult<()> {
        if self.shown == Some((scenery, density)) {
            return Ok(());
        }
        let mut pixels = Art("backdrop", scenery.name).render(density).pixels;
        let FloatRect { left, top, width, height } = scenery.dimmed;
        if let Some(dimmed) = Rect::from_xywh(left, top, width, height) {
            let mut ink = Paint { anti_alias: false, ..Paint::default() };
            ink.set_color_rgba8(INK.r, INK.g, INK.b, DIMMING);
            pixels.fill_rect(dimmed, &ink, Transform::from_scale(density, density), None);
        }
        self.texture.create(pixels.width(), pixels.height())?;
        self.texture.update_from_pixels(pixels.data(), pixels.width(), pixels.height(), 0, 0);
        self.shown = Some((scenery, density));
        Ok(())
    }
}
