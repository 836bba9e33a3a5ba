//! The scenery behind a screen, baked into one opaque texture of the window's own size.

use physics::geometry::Bounds;
use resvg::tiny_skia::{Paint, Pixmap, Rect, Transform};
use sfml::SfResult;
use sfml::cpp::FBox;
use sfml::graphics::{FloatRect, RenderStates, RenderTarget, Sprite, Texture, Transformable};
use sfml::window::ContextSettings;

use super::art::Art;
use super::blit::Blitter;
use super::camera::{CANVAS, Camera, Letterbox};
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
    /// The part of the canvas that is darkened, so that what is in front stands out. Where it
    /// meets an edge of the canvas, it runs on to the window's.
    pub dimmed: FloatRect,
}

impl Scenery {
    fn render(self, window: Letterbox) -> Pixmap {
        let mut pixels = Art("backdrop", self.name).render_covering(window.window);
        if let Some(dimmed) = self.dimmed_pixels(window) {
            let mut ink = Paint { anti_alias: false, ..Paint::default() };
            ink.set_color_rgba8(INK.r, INK.g, INK.b, DIMMING);
            pixels.fill_rect(dimmed, &ink, Transform::identity(), None);
        }
        pixels
    }

    fn dimmed_pixels(self, Letterbox { window, camera }: Letterbox) -> Option<Rect> {
        let area = Some(self.dimmed).filter(|area| area.width > 0.0)?;
        let (near, far) =
            (camera.project(area.position()), camera.project(area.position() + area.size()));
        Rect::from_ltrb(
            if area.left < 1.0 { 0.0 } else { near.x },
            if area.top < 1.0 { 0.0 } else { near.y },
            if area.right() > CANVAS.x - 1.0 { window.x } else { far.x },
            if area.bottom() > CANVAS.y - 1.0 { window.y } else { far.y },
        )
    }
}

pub struct Backdrop {
    texture: FBox<Texture>,
    blitter: Option<Blitter>,
    /// What the texture holds, and for what window.
    shown: Option<(Scenery, Letterbox)>,
    /// The scenery that was last painted over, as it was before, and as it was after.
    ground: Option<((Scenery, Letterbox), Pixmap)>,
    painted: Layer,
}

impl Backdrop {
    pub fn new(context: &ContextSettings) -> SfResult<Self> {
        let (texture, blitter) = (Texture::new()?, Blitter::new(context));
        Ok(Self { texture, blitter, shown: None, ground: None, painted: Layer::default() })
    }

    /// Whether it is ready to be drawn, and so sure to cover the view.
    pub fn holds(&self, scenery: Scenery, window: Letterbox) -> bool {
        self.shown == Some((scenery, window)) && self.texture.size().x > 0
    }

    /// Fills the `window` with `scenery`.
    pub fn draw(&mut self, target: &mut dyn RenderTarget, scenery: Scenery, window: Letterbox) {
        // A window too large for one texture gets the largest that there can be, stretched.
        let longest = window.window.x.max(window.window.y);
        let baked = window.shrunk(Texture::maximum_size() as f32 / longest);
        if self.shown.replace((scenery, baked)) != Some((scenery, baked)) {
            let pixels = scenery.render(baked);
            // With no memory for it the ground stays black, and it is not tried again.
            _ = self.fit(target, pixels.width(), pixels.height()).map(|texture| {
                texture.update_from_pixels(pixels.data(), pixels.width(), pixels.height(), 0, 0);
            });
        }
        self.show(target, baked, window);
    }

    /// The same, once `paint` has been over it: it is told where the canvas lies in the layer. With no
    /// `scenery` the ground is black. Without a graphics card, this costs a fraction of what
    /// blending a second picture over the whole window would.
    pub fn draw_painted(
        &mut self,
        target: &mut dyn RenderTarget,
        scenery: Option<Scenery>,
        window: Letterbox,
        paint: impl FnOnce(&mut Layer, Camera),
    ) {
        let baked = window.shrunk(FINEST_LAYER / window.camera.zoom);
        let mut layer = std::mem::take(&mut self.painted);
        if let Some(scenery) = scenery {
            self.ground.take_if(|(its_key, _)| *its_key != (scenery, baked));
            let render = || ((scenery, baked), scenery.render(baked));
            layer.copy_from(&self.ground.get_or_insert_with(render).1);
        } else {
            layer.clear((baked.window.x as usize, baked.window.y as usize));
        }
        paint(&mut layer, baked.camera);

        let (width, height) = layer.size();
        if let Ok(texture) = self.fit(target, width, height) {
            texture.update_from_pixels(layer.bytes(), width, height, 0, 0);
            self.show(target, baked, window);
        }
        (self.shown, self.painted) = (None, layer);
    }

    fn show(&self, target: &mut dyn RenderTarget, baked: Letterbox, window: Letterbox) {
        match self.blitter.as_ref().filter(|_| baked == window) {
            Some(blitter) => {
                let area = target.viewport(target.view());
                blitter.copy(&self.texture, (area.left, target.size().y as i32 - area.top).into());
            }
            None => {
                let mut sprite = Sprite::with_texture(&self.texture);
                sprite.set_position(window.pixels().position());
                sprite.set_scale(window.window.cwise_div(baked.window));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scenery_covers_every_pixel_of_any_window() {
        for (width, height) in [(160, 90), (160, 100), (210, 90), (90, 160)] {
            let scenery = Scenery { name: "meadow", dimmed: FloatRect::default() };
            let pixels = scenery.render(Letterbox::new(width, height));
            assert_eq!((pixels.width(), pixels.height()), (width, height));
            assert!(pixels.pixels().iter().all(|pixel| pixel.is_opaque()), "{width} by {height}");
        }
    }

    #[test]
    fn dimming_runs_on_only_from_the_edges_that_it_meets() {
        let scenery = Scenery { name: "meadow", dimmed: FloatRect::new(200.0, 20.0, 800.0, 700.0) };
        let dimmed = scenery.dimmed_pixels(Letterbox::new(1280, 800));
        assert_eq!(dimmed, Rect::from_ltrb(200.0, 60.0, 1000.0, 800.0));
    }
}
