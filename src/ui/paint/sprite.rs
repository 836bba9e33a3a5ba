//! Pictures on the canvas: moved, turned, squashed and tinted.

use std::ops::Range;

use physics::geometry::{Bounds, DOWN, Degrees, RIGHT, Vec2, vec2};
use sfml::graphics::{Color, FloatRect, Vertex};

use super::art::Art;
use super::camera::snapped;
use super::canvas::{Canvas, Source, corners, premultiplied};
use super::growth::Thing;

#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    art: Art,
    centre: Vec2,
    /// The scale that it is rendered for.
    detail: f32,
    /// Where the picture's own x and y point.
    axes: [Vec2; 2],
    /// Premultiplied.
    tint: Color,
}

impl Sprite {
    pub fn new(art: Art, centre: Vec2) -> Self {
        Self { art, centre, detail: 1.0, axes: [RIGHT, DOWN], tint: Color::WHITE }
    }

    /// Another picture, elsewhere, in the same attitude.
    pub fn showing(self, art: Art, centre: Vec2) -> Self {
        Self { art, centre, ..self }
    }

    /// Scaled for good, so that it is rendered to suit.
    pub fn sized(self, scale: f32) -> Self {
        Self { detail: self.detail * scale, ..self.scaled(scale) }
    }

    pub fn tinted(self, colour: Color) -> Self {
        Self { tint: premultiplied(colour), ..self }
    }

    /// Adds its light to what is behind it.
    pub fn shining(self, colour: Color) -> Self {
        Self { tint: Color { a: 0, ..premultiplied(colour) }, ..self }
    }

    /// Scaled for a moment.
    pub fn scaled(self, factor: f32) -> Self {
        self.stretched(vec2(factor, factor))
    }

    /// A negative factor mirrors it.
    pub fn stretched(self, factors: Vec2) -> Self {
        Self { axes: self.axes.map(|axis| axis.cwise_mul(factors)), ..self }
    }

    pub fn turned(self, angle: Degrees) -> Self {
        let (sin, cos) = angle.0.to_radians().sin_cos();
        self.heading(vec2(cos, sin))
    }

    /// Its right is turned to this `direction`.
    pub fn heading(self, direction: Vec2) -> Self {
        Self {
            axes: self.axes.map(|axis| axis * direction.x + axis.perpendicular() * direction.y),
            ..self
        }
    }

    /// Flattened along `normal` by this share of its size, and as much wider across it.
    pub fn squashed(self, normal: Vec2, share: f32) -> Self {
        let squash = |axis: Vec2| axis * (1.0 + share) - normal * (2.0 * share * axis.dot(normal));
        Self { axes: self.axes.map(squash), ..self }
    }

    /// Where a point of the picture, measured from its middle, ends up.
    pub fn place(&self, point: Vec2) -> Vec2 {
        self.centre + self.axes[0] * point.x + self.axes[1] * point.y
    }
}

/// The next of a few densities, so that zooming does not fill the atlas with renderings.
fn coarse(density: f32) -> f32 {
    const STEPS_PER_DOUBLING: f32 = 3.0;
    /// Past this, as for an obstacle placed from afar and seen close up, a picture is stretched.
    const FINEST: f32 = 8.0;
    ((density.min(FINEST).log2() * STEPS_PER_DOUBLING).ceil() / STEPS_PER_DOUBLING).exp2()
}

/// The corners of a picture's inked part: in the atlas, and from its middle in its own units.
/// Without a graphics card a clear pixel costs as much as any, and most of a bird's are clear.
#[derive(Clone, Copy)]
struct Cut {
    texels: [Vec2; 4],
    places: [Vec2; 4],
}

/// The cuts that this frame has used lately, by picture and density. A flock is the same few
/// pictures over and over, and finding one in the atlas costs more than placing it.
pub(super) struct Cuts([Option<(Art, f32, Cut)>; Self::SLOTS]);

impl Cuts {
    const SLOTS: usize = 127;

    fn slot(&mut self, art: Art) -> &mut Option<(Art, f32, Cut)> {
        &mut self.0[art.1.as_ptr().addr() % Self::SLOTS]
    }
}

impl Default for Cuts {
    fn default() -> Self {
        Self([None; Self::SLOTS])
    }
}

impl Canvas<'_> {
    pub fn sprite(&mut self, sprite: Sprite) {
        let zoom = self.pixels_per_unit();
        let Cut { texels, places } = self.cut(sprite.art, zoom * sprite.detail);
        let pixels = places.map(|place| self.pixel(sprite.place(place)));
        let vertex = |at: usize| Vertex::new(pixels[at], sprite.tint, texels[at]);
        self.quad(Source::Atlas, std::array::from_fn(vertex));
    }

    fn cut(&mut self, art: Art, density: f32) -> Cut {
        if let Some((its_art, its_density, cut)) = *self.cuts.slot(art)
            && (its_art, its_density) == (art, density)
        {
            return cut;
        }
        let stamp = self.stamp(art, coarse(density));
        // Half a texel of the clear margin gives a smooth edge wherever the picture lands.
        let texels = corners(stamp.inked.grown(0.5));
        let pitch = stamp.size.cwise_div(stamp.texels.size());
        let places = texels.map(|texel| (texel - stamp.texels.centre()).cwise_mul(pitch));
        let cut = Cut { texels, places };
        *self.cuts.slot(art) = Some((art, density, cut));
        cut
    }

    /// A picture that stands still, set on whole pixels.
    pub fn icon(&mut self, art: Art, centre: Vec2, scale: f32, tint: Color) {
        let texels = self.stamp(art, self.pixels_per_unit() * scale).texels;
        self.note(
            Thing::Picture,
            FloatRect::around(centre, texels.size() / self.pixels_per_unit()),
        );
        let corner = snapped(self.pixel(centre) - texels.size() / 2.0);
        let pixels = FloatRect::from_vecs(corner, texels.size());
        self.upright_quad(Source::Aligned, pixels, texels, premultiplied(tint));
    }

    /// Fills `area`, less a pixel at its foot, with this `part` of the length of an opaque picture that is
    /// `length` units long. So one quad shows many things in a row.
    pub fn course(
        &mut self,
        art: Art,
        length: f32,
        part: Range<f32>,
        area: FloatRect,
        tint: Color,
    ) {
        // Rounded, or the sums that give `area` would ask for many renderings.
        let whole = (self.pixels_per_unit() * area.width / (part.end - part.start)).round();
        let texels = self.stamp(art, whole / length).texels;
        let (left, width) =
            (texels.left + texels.width * part.start, texels.width * (part.end - part.start));
        let mut pixels = self.snapped_area(area);
        pixels.height -= f32::from(pixels.height > 3.0);
        let source = if tint.a == u8::MAX { Source::Opaque } else { Source::Aligned };
        self.upright_quad(source, pixels, FloatRect { left, width, ..texels }, premultiplied(tint));
    }

    /// Fills `area` with a long picture that is `thickness` units high: its two ends, each `cap`
    /// units long, and as much of its middle as fits between them. In a tall area it stands up.
    pub fn bar(&mut self, art: Art, area: FloatRect, thickness: f32, cap: f32, tint: Color) {
        let is_upright = area.height > area.width;
        let lengthways = |point: Vec2| if is_upright { vec2(point.y, point.x) } else { point };
        let scale = self.pixels_per_unit() * lengthways(area.size()).y.round() / thickness;
        let texels = self.stamp(art, scale).texels;
        let start = lengthways(snapped(self.pixel(area.position())));
        let size = lengthways(snapped(self.pixel(area.position() + area.size()))) - start;
        let cap = (cap * scale).round().min((size.x / 2.0).floor());
        let spare = (texels.width - size.x).max(0.0);
        let pieces = [
            (0.0, cap, 0.0),
            (cap, size.x - 2.0 * cap, (spare / 2.0).floor()),
            (size.x - cap, cap, spare),
        ];
        for (offset, length, skipped) in pieces {
            let to = corners(FloatRect::new(start.x + offset, start.y, length, size.y));
            let from = corners(FloatRect {
                left: texels.left + offset + skipped,
                width: length,
                ..texels
            });
            let vertex = |at: usize| Vertex::new(lengthways(to[at]), premultiplied(tint), from[at]);
            self.quad(Source::Aligned, std::array::from_fn(vertex));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_zoom_asks_for_a_huge_rendering() {
        assert_eq!([0.5, 1.0, 7.9, 200.0].map(coarse), [0.5, 1.0, 8.0, 8.0]);
    }
}
