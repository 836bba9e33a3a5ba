//! One frame being drawn. Quads gather in a batch until another texture is needed.
//!
//! Everything reaches SFML in whole-window pixels: a scaled view would blur it.

use std::cell::{RefCell, RefMut};

use physics::geometry::{Bounds, Vec2, ZERO, vec2};
use sfml::SfResult;
use sfml::cpp::FBox;
use sfml::graphics::blend_mode::Factor;
use sfml::graphics::{
    BlendMode, Color, Drawable, FloatRect, PrimitiveType, RenderStates, RenderTarget, Texture,
    Vertex, View,
};
use sfml::window::ContextSettings;
use storage::{Percent, Style};

use super::art::Art;
use super::atlas::{Atlas, Stamp};
use super::backdrop::{Backdrop, Scenery};
use super::camera::{Camera, Letterbox};
use super::fonts::{FontId, Fonts};
use super::growth::{Growth, Thing};
use super::layer::{Edges, Layer};
use super::palette::Shade;
use super::sprite::Cuts;

const PREMULTIPLIED: BlendMode = BlendMode { color_src_factor: Factor::One, ..BlendMode::ALPHA };
/// Bounds the batch's memory when a huge flock is in view.
const MOST_VERTICES: usize = 60_000;

/// The settings that change how things are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub style: Style,
    pub motion: Motion,
    pub contrast: Contrast,
    pub text_size: Percent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Full,
    /// Only what matters to play moves.
    Reduced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contrast {
    Normal,
    /// Black in place of the scenery, and white in place of grey text.
    High,
}

/// What is kept from frame to frame.
pub struct Painter {
    /// Measuring text may open a font.
    fonts: RefCell<Fonts>,
    atlas: Atlas,
    backdrop: Backdrop,
    batch: Vec<Vertex>,
    growth: Growth,
    layer: Layer,
    /// The layer's texture.
    sheet: FBox<Texture>,
    #[cfg(test)]
    pub proof: super::proof::Proof,
}

impl Painter {
    pub fn new(context: &ContextSettings) -> SfResult<Self> {
        Ok(Self {
            fonts: Fonts::new()?.into(),
            atlas: Atlas::new()?,
            backdrop: Backdrop::new(context)?,
            batch: Vec::new(),
            growth: Growth::default(),
            layer: Layer::default(),
            sheet: Texture::new()?,
            #[cfg(test)]
            proof: Default::default(),
        })
    }

    /// Draws a frame. If its pictures do not fit the atlas, `draw` runs again: first without
    /// those of earlier frames, then with more room. It also runs again for enlarged text to find its room.
    pub fn paint(
        &mut self,
        target: &mut dyn RenderTarget,
        letterbox: Letterbox,
        look: Look,
        draw: impl Fn(&mut Canvas),
    ) -> SfResult<()> {
        show(target, letterbox, letterbox.pixels())?;
        let (mut has_emptied, mut has_laid_out) = (false, false);
        loop {
            #[cfg(test)]
            self.proof.begin_frame();
            let (density, camera) = (letterbox.camera.zoom, Camera::FLAT);
            let mut canvas = Canvas {
                look,
                target,
                painter: self,
                letterbox,
                density,
                camera,
                opacity: 1.0,
                style: Style::Illustrated,
                source: Source::Atlas,
                is_stale: true,
                cuts: Cuts::default(),
            };
            draw(&mut canvas);
            canvas.draw_loupe();
            canvas.flush();
            let is_as_expected = look.text_size == Percent(100) || self.growth.end_frame();
            let is_laid_out = std::mem::replace(&mut has_laid_out, true) || is_as_expected;
            if self.atlas.has_overflowed {
                let is_full = std::mem::replace(&mut has_emptied, true);
                self.atlas = if is_full { self.atlas.doubled()? } else { self.atlas.emptied()? };
            } else if is_laid_out {
                #[cfg(test)]
                self.proof.end_frame();
                return Ok(());
            }
        }
    }
}

/// Only these `pixels` of the canvas can be drawn on.
fn show(target: &mut dyn RenderTarget, letterbox: Letterbox, pixels: FloatRect) -> SfResult<()> {
    let mut view = View::from_rect(pixels)?;
    let share = |pixels: Vec2| pixels.cwise_div(letterbox.window);
    let corner = letterbox.camera.origin + pixels.position();
    view.set_viewport(FloatRect::from_vecs(share(corner), share(pixels.size())));
    target.set_view(&view);
    Ok(())
}

/// What the batch is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Atlas,
    /// The atlas, a texel to a pixel. It needs no filtering, which is dear without a graphics card.
    Aligned,
    /// The same, in place of what is under it, which saves blending.
    Opaque,
    /// Plain colour, for areas so large that to read no texture pays for a batch of their own.
    Flat,
    /// The same, in place of what is under it.
    Solid,
    /// Single pixels.
    Points,
    /// A font's page for letters of this many pixels.
    Letters(FontId, u32),
    Layer,
}

pub struct Canvas<'a> {
    pub look: Look,
    target: &'a mut dyn RenderTarget,
    painter: &'a mut Painter,
    letterbox: Letterbox,
    /// Pixels to a unit of the canvas.
    pub(super) density: f32,
    camera: Camera,
    opacity: f32,
    /// Menus keep their colours in any look.
    style: Style,
    source: Source,
    /// The last frame is still there. Clearing is dear without a graphics card, and a backdrop makes it needless.
    is_stale: bool,
    pub(super) cuts: Cuts,
}

impl Canvas<'_> {
    /// Runs `draw` with positions and lengths in the units of a field. Text keeps its size.
    pub fn through(&mut self, camera: Camera, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.camera, camera);
        draw(self);
        self.camera = outer;
    }

    /// Runs `draw`, and lets nothing of it out of `area`.
    pub fn clipped(&mut self, area: FloatRect, draw: impl FnOnce(&mut Self)) {
        self.note(Thing::Picture, area);
        self.flush();
        // With no memory for a view, it is drawn unclipped.
        let pixels = self.snapped_area(area);
        _ = show(self.target, self.letterbox, pixels);
        draw(self);
        self.flush();
        _ = show(self.target, self.letterbox, self.letterbox.pixels());
    }

    /// Runs `draw` with this share of its usual opacity.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.opacity, opacity);
        draw(self);
        self.opacity = outer;
    }

    /// Runs `draw` in the player's chosen look: if that is plain, in black and white.
    pub fn styled(&mut self, draw: impl FnOnce(&mut Self)) {
        let outer = self.style;
        self.restyle(self.look.style);
        draw(self);
        self.restyle(outer);
    }

    fn restyle(&mut self, style: Style) {
        if std::mem::replace(&mut self.style, style) != style {
            self.cuts = Cuts::default();
        }
    }

    pub fn is_plain(&self) -> bool {
        self.style == Style::Plain
    }

    /// Whether things may move that do not matter to play.
    pub fn is_lively(&self) -> bool {
        self.look.motion == Motion::Full && !self.is_plain()
    }

    /// Has SFML draw one of its own shapes, this far from where the shape is.
    pub fn shape(&mut self, shape: &dyn Drawable, offset: Vec2) {
        self.flush();
        let (origin, zoom) = (self.pixel(offset), self.pixels_per_unit());
        let mut states = RenderStates::DEFAULT;
        states.transform.translate(origin.x, origin.y);
        states.transform.scale(zoom, zoom);
        self.target.draw_with_renderstates(shape, &states);
    }

    /// Pixels to a unit, through the present camera.
    pub fn pixels_per_unit(&self) -> f32 {
        self.density * self.camera.zoom
    }

    /// If not, the ground is black.
    pub fn has_scenery(&self) -> bool {
        self.look.contrast == Contrast::Normal && !self.is_plain()
    }

    /// The whole window, on the canvas. It may reach past the canvas's edges.
    pub fn window(&self) -> FloatRect {
        self.letterbox.extent()
    }

    /// Over the whole window.
    pub fn veil(&mut self, colour: Color) {
        self.rectangle(self.window(), colour);
    }

    pub fn backdrop(&mut self, scenery: Scenery) {
        self.is_stale &=
            !(self.has_scenery() && self.painter.backdrop.holds(scenery, self.letterbox));
        self.flush();
        if self.has_scenery() {
            self.painter.backdrop.draw(self.target, scenery, self.letterbox);
        }
    }

    /// A backdrop that `paint` has been over. It is told where the canvas lies in the layer.
    pub fn painted_backdrop(&mut self, scenery: Scenery, paint: impl FnOnce(&mut Layer, Camera)) {
        self.flush();
        let scenery = self.has_scenery().then_some(scenery);
        self.painter.backdrop.draw_painted(self.target, scenery, self.letterbox, paint);
    }

    /// Has `paint` work on a clear picture of `size` pixels, and stretches the part of it that is
    /// `shown` over `area`.
    pub fn layer(
        &mut self,
        area: FloatRect,
        size: (usize, usize),
        shown: Vec2,
        edges: Edges,
        paint: impl FnOnce(&mut Layer),
    ) {
        self.flush();
        let Painter { layer, sheet, .. } = &mut *self.painter;
        layer.clear(size);
        paint(layer);
        let (width, height) = layer.size();
        // With no memory for it, it is left out.
        if sheet.size() == (width, height).into() || sheet.create(width, height).is_ok() {
            sheet.set_smooth(edges == Edges::Soft);
            sheet.update_from_pixels(layer.bytes(), width, height, 0, 0);
            let (corner, size) =
                (self.pixel(area.position()), area.size() * self.pixels_per_unit());
            let (pixels, texels) =
                (FloatRect::from_vecs(corner, size), FloatRect::from_vecs(ZERO, shown));
            self.upright_quad(Source::Layer, pixels, texels, Color::WHITE);
        }
    }

    /// For an area of these `pixels` in one `colour`.
    pub(super) fn source_for(&self, pixels: FloatRect, colour: Color) -> Source {
        /// In pixels.
        const LARGE: f32 = 8_000.0;
        match (pixels.width * pixels.height > LARGE, colour.a == u8::MAX && self.opacity >= 1.0) {
            (false, _) => Source::Aligned,
            (true, false) => Source::Flat,
            (true, true) => Source::Solid,
        }
    }

    pub(super) fn pixel(&self, point: Vec2) -> Vec2 {
        self.camera.project(point) * self.density
    }

    pub(super) fn fonts(&self) -> RefMut<'_, Fonts> {
        self.painter.fonts.borrow_mut()
    }

    /// `None` where no text is enlarged: at the usual size, or in a field.
    pub(super) fn growth(&mut self) -> Option<&mut Growth> {
        let is_enlarged = self.look.text_size > Percent(100) && self.camera == Camera::FLAT;
        is_enlarged.then_some(&mut self.painter.growth)
    }

    /// Something that enlarged text must allow for.
    pub(super) fn note(&mut self, thing: Thing, area: FloatRect) {
        self.growth().into_iter().for_each(|growth| growth.note(thing, area, area));
    }

    /// `None` for what is drawn in a field, where things may well overlap.
    #[cfg(test)]
    pub fn proof(&mut self) -> Option<&mut super::proof::Proof> {
        (self.camera == Camera::FLAT).then_some(&mut self.painter.proof)
    }

    /// `art` at `density` pixels to its own unit.
    pub(super) fn stamp(&mut self, art: Art, density: f32) -> Stamp {
        self.painter.atlas.stamp(art, density, self.style)
    }

    pub(super) fn upright_quad(
        &mut self,
        source: Source,
        pixels: FloatRect,
        texels: FloatRect,
        colour: Color,
    ) {
        let (pixels, texels) = (corners(pixels), corners(texels));
        self.quad(source, std::array::from_fn(|at| Vertex::new(pixels[at], colour, texels[at])));
    }

    /// The corners go round in order.
    #[inline]
    pub(super) fn quad(&mut self, source: Source, [a, b, c, d]: [Vertex; 4]) {
        self.add(source, &[a, b, c, a, c, d]);
    }

    #[inline]
    pub(super) fn add(&mut self, source: Source, vertices: &[Vertex]) {
        if source != self.source || self.painter.batch.len() >= MOST_VERTICES {
            self.flush();
            self.source = source;
        }
        let start = self.painter.batch.len();
        self.painter.batch.extend_from_slice(vertices);
        if self.is_plain() {
            for Vertex { color, .. } in &mut self.painter.batch[start..] {
                *color = black_or_white(*color, source);
            }
        }
        if self.opacity < 1.0 {
            let fade = match source {
                Source::Letters(..) => Color::WHITE.faded(self.opacity),
                _ => premultiplied(Color::WHITE.faded(self.opacity)),
            };
            self.painter.batch[start..].iter_mut().for_each(|vertex| vertex.color *= fade);
        }
    }

    fn flush(&mut self) {
        if std::mem::take(&mut self.is_stale) {
            self.target.clear(Color::BLACK);
        }
        let Painter { fonts, atlas, batch, sheet, .. } = &mut *self.painter;
        if let Source::Atlas | Source::Aligned | Source::Opaque = self.source {
            atlas.texture.set_smooth(self.source == Source::Atlas);
        }
        let (primitive, texture, blend_mode) = match self.source {
            Source::Atlas | Source::Aligned | Source::Flat => {
                (PrimitiveType::TRIANGLES, &*atlas.texture, PREMULTIPLIED)
            }
            Source::Opaque | Source::Solid => {
                (PrimitiveType::TRIANGLES, &*atlas.texture, BlendMode::NONE)
            }
            Source::Points => (PrimitiveType::POINTS, &*atlas.texture, PREMULTIPLIED),
            Source::Layer => (PrimitiveType::TRIANGLES, &**sheet, PREMULTIPLIED),
            Source::Letters(font, size) => (
                PrimitiveType::TRIANGLES,
                fonts.get_mut().get(font).texture(size),
                BlendMode::ALPHA,
            ),
        };
        let states = RenderStates {
            texture: (!matches!(self.source, Source::Flat | Source::Solid)).then_some(texture),
            blend_mode,
            ..RenderStates::DEFAULT
        };
        self.target.draw_primitives(batch, primitive, &states);
        batch.clear();
    }
}

fn black_or_white(colour: Color, source: Source) -> Color {
    // Only letters are blended without premultiplying.
    let white = if matches!(source, Source::Letters(..)) { u8::MAX } else { colour.a };
    let level = if colour.r.max(colour.g).max(colour.b) > white / 2 { white } else { 0 };
    Color::rgba(level, level, level, colour.a)
}

/// Clockwise from the top left.
pub(super) fn corners(rect: FloatRect) -> [Vec2; 4] {
    let (left, top, right, bottom) = (rect.left, rect.top, rect.right(), rect.bottom());
    [vec2(left, top), vec2(right, top), vec2(right, bottom), vec2(left, bottom)]
}

/// As the atlas is blended. Filtering such colours leaves no dark fringe round a picture.
pub(super) fn premultiplied(colour: Color) -> Color {
    let scaled = |channel: u8| (u16::from(channel) * u16::from(colour.a) / 255) as u8;
    Color::rgba(scaled(colour.r), scaled(colour.g), scaled(colour.b), colour.a)
}
