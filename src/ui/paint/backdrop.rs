//! The scenery behind a screen, baked into one opaque texture of the window's own size.

use resvg::tiny_skia::{Paint, Pixmap, Rect, Transform};
use sfml::SfResult;
use sfml::cpp::FBox;
use sfml::graphics::{FloatRect, RenderStates, RenderTarget, Sprite, Texture, Transformable};
use sfml::window::ContextSettings;

use super::art::Art;
use super::blit::Blitter;
use super::camera::CANVAS;
use super::layer::Layer;
use super::palette::INK;

/// How much of the scenery is hidden behind play or text, out of 255.
const DIMMING: u8 = 150;
/// The most pixels to the unit at which scenery is painted over. Beyond that it is stretched.
const FINEST_LAYER: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenery {
    /// A picture in `assets/art/backdrop/`.
    pub name: &'static str,
    /// The part of the canvas that is darkened, so that what is in front stands out.
    pub dimmed: FloatRect,
}

impl Scenery {
    fn render(self, density: f32) -> Pixmap {
        let mut pixels = Art("backdrop", self.name).render(density).pixels;
        let FloatRect { left, top, width, height } = self.dimmed;
        if let Some(dimmed) = Rect::from_xywh(left, top, width, height) {
            let mut ink = Paint { anti_alias: false, ..Paint::default() };
            ink.set_color_rgba8(INK.r, INK.g, INK.b, DIMMING);
            pixels.fill_rect(dimmed, &ink, Transform::from_scale(density, density), None);
        }
        pixels
    }
}

pub struct Backdrop {
    texture: FBox<Texture>,
    blitter: Option<Blitter>,
    /// What the texture holds, and at what density.
    shown: Option<(Scenery, f32)>,
    /// The scenery that was last painted over, as it was before, and as it was after.
    ground: Option<((Scenery, f32), Pixmap)>,
    painted: Layer,
}

impl Backdrop {
    pub fn new(context: &ContextSettings) -> SfResult<Self> {
        let (texture, blitter) = (Texture::new()?, Blitter::new(context));
        Ok(Self { texture, blitter, shown: None, ground: None, painted: Layer::default() })
    }

    /// Whether it is ready to be drawn, and so sure to cover the view.
    pub fn holds(&self, scenery: Scenery, density: f32) -> bool {
        self.shown == Some((scenery, density)) && self.texture.size().x > 0
    }

    /// Fills the target's view with `scenery`, at `density` pixels to the unit.
    pub fn draw(&mut self, target: &mut dyn RenderTarget, scenery: Scenery, density: f32) {
        // A window too large for one texture gets the largest that there can be, stretched.
        let baked = density.min(Texture::maximum_size() as f32 / CANVAS.x);
        if self.shown.replace((scenery, baked)) != Some((scenery, baked)) {
            let pixels = scenery.render(baked);
            // With no memory for it the ground stays black, and it is not tried again.
            _ = self.fit(target, pixels.width(), pixels.height()).map(|texture| {
                texture.update_from_pixels(pixels.data(), pixels.width(), pixels.height(), 0, 0);
            });
        }
        self.show(target, baked, density);
    }

    /// The same, once `paint` has been over it: it is told the layer's pixels to the unit. With no
    /// `scenery` the ground is black. Without a graphics card, this costs a fraction of what
    /// blending a second picture over the whole window would.
    pub fn draw_painted(
        &mut self,
        target: &mut dyn RenderTarget,
        scenery: Option<Scenery>,
        density: f32,
        paint: impl FnOnce(&mut Layer, f32),
    ) {
        let baked = density.min(FINEST_LAYER);
        let mut layer = std::mem::take(&mut self.painted);
        if let Some(scenery) = scenery {
            self.ground.take_if(|(its_key, _)| *its_key != (scenery, baked));
            let render = || ((scenery, baked), scenery.render(baked));
            layer.copy_from(&self.ground.get_or_insert_with(render).1);
        } else {
            layer.clear(
                [CANVAS.x, CANVAS.y].map(|side| (side * baked).round().max(1.0) as usize).into(),
            );
        }
        paint(&mut layer, baked);

        let (width, height) = layer.size();
        if let Ok(texture) = self.fit(target, width, height) {
            texture.update_from_pixels(layer.bytes(), width, height, 0, 0);
            self.show(target, baked, density);
        }
        (self.shown, self.painted) = (None, layer);
    }

    fn show(&self, target: &mut dyn RenderTarget, baked: f32, density: f32) {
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

    /// The texture, at this size.
    fn fit(
        &mut self,
        target: &mut dyn RenderTarget,
        width: u32,
        height: u32,
    ) -> SfResult<&mut Texture> {
        if self.texture.size() != (width, height).into() {
            self.texture.create(width, height)?;
            self.texture.set_smooth(true);
            if let Some(blitter) = &self.blitter {
                blitter.adopt(&self.texture);
            }
            target.reset_gl_states();
        }
        Ok(&mut self.texture)
    }
}
