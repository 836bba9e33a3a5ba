//! The scenery behind a screen, baked into one opaque texture of the window's own size.

use resvg::tiny_skia::{Paint, Rect, Transform};
use sfml::SfResult;
use sfml::cpp::FBox;
use sfml::graphics::{FloatRect, RenderStates, RenderTarget, Sprite, Texture, Transformable};
use sfml::window::ContextSettings;

use super::art::Art;
use super::blit::Blitter;
use super::camera::CANVAS;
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
    texture: FBox<Texture>,
    blitter: Option<Blitter>,
    shown: Option<(Scenery, f32)>,
}

impl Backdrop {
    pub fn new(context: &ContextSettings) -> SfResult<Self> {
        Ok(Self { texture: Texture::new()?, blitter: Blitter::new(context), shown: None })
    }

    /// Fills the target's view with `scenery`, at `density` pixels to the unit.
    pub fn draw(&mut self, target: &mut dyn RenderTarget, scenery: Scenery, density: f32) {
        // A window too large for one texture gets the largest that there can be, stretched.
        let baked = density.min(Texture::maximum_size() as f32 / CANVAS.x);
        if self.shown.replace((scenery, baked)) != Some((scenery, baked)) {
            // With no memory for it the ground stays black, and it is not tried again.
            _ = self.bake(scenery, baked);
            target.reset_gl_states();
        }
        match self.blitter.as_ref().filter(|_| baked == density) {
            Some(blitter) => {
                let area = target.viewport(target.view());
                blitter.copy(&self.texture, (area.left, target.size().y as i32 - area.top).into());
            }
            None => {
                let mut sprite = Sprite::with_texture(&self.texture);
                sprite.set_scale(density / baked);
                target.draw_sprite(&sprite, &RenderStates::DEFAULT);
            }
        }
    }

    fn bake(&mut self, scenery: Scenery, density: f32) -> SfResult<()> {
        let mut pixels = Art("backdrop", scenery.name).render(density).pixels;
        let FloatRect { left, top, width, height } = scenery.dimmed;
        if let Some(dimmed) = Rect::from_xywh(left, top, width, height) {
            let mut ink = Paint { anti_alias: false, ..Paint::default() };
            ink.set_color_rgba8(INK.r, INK.g, INK.b, DIMMING);
            pixels.fill_rect(dimmed, &ink, Transform::from_scale(density, density), None);
        }
        if self.texture.size() != (pixels.width(), pixels.height()).into() {
            self.texture.create(pixels.width(), pixels.height())?;
            if let Some(blitter) = &self.blitter {
                blitter.adopt(&self.texture);
            }
        }
        self.texture.update_from_pixels(pixels.data(), pixels.width(), pixels.height(), 0, 0);
        Ok(())
    }
}
