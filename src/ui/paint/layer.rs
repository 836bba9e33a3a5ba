//! A picture that the processor paints, for things too many and too small to send as vertices.

use physics::geometry::Vec2;
use resvg::tiny_skia::Pixmap;
use sfml::graphics::Color;

/// Full strength, in the fixed point that blending uses.
const WHOLE: u64 = 256;
/// The low byte of each of four 16-bit numbers.
const LOW_BYTES: u64 = 0x00ff_00ff_00ff_00ff;

#[derive(Default)]
pub struct Layer {
    width: usize,
    height: usize,
    /// Premultiplied red, green, blue and alpha.
    pixels: Vec<[u8; 4]>,
}

/// Between the pixels of a layer that is stretched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    Soft,
    Sharp,
}

/// A colour with its channels 16 bits apart, so that one multiplication scales all four.
#[derive(Clone, Copy, Debug)]
pub struct Ink(u64);

impl Ink {
    /// The colour's own opacity is not used.
    pub fn new(colour: Color) -> Self {
        Self::of_pixel([colour.r, colour.g, colour.b, u8::MAX])
    }

    #[inline]
    fn of_pixel(pixel: [u8; 4]) -> Self {
        let bits = u64::from(u32::from_le_bytes(pixel));
        Self((bits | bits << 24) & LOW_BYTES)
    }

    /// Laid on `pixel` with a `strength` up to [`WHOLE`].
    #[inline]
    fn lay(self, pixel: &mut [u8; 4], strength: u64) {
        let under = Self::of_pixel(*pixel).0;
        let mixed = ((under * (WHOLE - strength) + self.0 * strength) >> 8) & LOW_BYTES;
        *pixel = ((mixed | mixed >> 24) as u32).to_le_bytes();
    }
}

impl Layer {
    pub(super) fn clear(&mut self, (width, height): (usize, usize)) {
        (self.width, self.height) = (width, height);
        self.pixels.clear();
        self.pixels.resize(width * height, [0; 4]);
    }

    pub(super) fn copy_from(&mut self, picture: &Pixmap) {
        (self.width, self.height) = (picture.width() as usize, picture.height() as usize);
        self.pixels.clear();
        self.pixels.extend_from_slice(picture.data().as_chunks().0);
    }

    pub(super) fn size(&self) -> (u32, u32) {
        (self.width as u32, self.height as u32)
    }

    pub(super) fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// Covers a `share` of one pixel, from 0 to 1.
    pub fn tint(&mut self, column: usize, row: usize, ink: Ink, share: f32) {
        let strength = (share.clamp(0.0, 1.0) * WHOLE as f32) as u64;
        ink.lay(&mut self.pixels[row * self.width + column], strength);
    }

    /// Shares enough `ink` to cover this many `pixels` among the four that are nearest to `point`.
    /// So a speck glides, where a single pixel would hop.
    #[inline(always)]
    pub fn dab(&mut self, point: Vec2, ink: Ink, pixels: f32) {
        let fixed = |length: f32| (length * WHOLE as f32) as i32;
        let (x, y) = (fixed(point.x - 0.5), fixed(point.y - 0.5));
        // What is left of the picture or above it wraps round, and is dropped too.
        let (column, row) = (x.cast_unsigned() as usize >> 8, y.cast_unsigned() as usize >> 8);
        if column + 1 >= self.width || row + 1 >= self.height {
            return;
        }
        let (right, down) = (u64::from(x as u8), u64::from(y as u8));
        let amount = u64::from(fixed(pixels) as u16);
        for (row, amount) in [(row, amount * (WHOLE - down)), (row + 1, amount * down)] {
            let pair = &mut self.pixels[row * self.width + column..][..2];
            ink.lay(&mut pair[0], ((amount * (WHOLE - right)) >> 16).min(WHOLE));
            ink.lay(&mut pair[1], ((amount * right) >> 16).min(WHOLE));
        }
    }
}

#[cfg(test)]
mod tests {
    use physics::geometry::vec2;

    use super::*;

    fn opacities_after(dabs: &[(Vec2, f32)]) -> Vec<u8> {
        let mut layer = Layer::default();
        layer.clear((3, 2));
        dabs.iter().for_each(|&(point, pixels)| layer.dab(point, Ink::new(Color::RED), pixels));
        layer.pixels.iter().map(|pixel| pixel[3]).collect()
    }

    #[test]
    fn a_dab_is_shared_by_nearness_and_builds_up() {
        assert_eq!(opacities_after(&[(vec2(0.5, 0.5), 1.0)]), [255, 0, 0, 0, 0, 0]);
        assert_eq!(opacities_after(&[(vec2(2.0, 1.0), 1.0)]), [0, 63, 63, 0, 63, 63]);
        assert_eq!(opacities_after(&[(vec2(0.5, 0.5), 0.5); 2]), [191, 0, 0, 0, 0, 0]);
    }

    #[test]
    fn a_dab_outside_the_picture_leaves_no_mark() {
        let places = [vec2(-1.0, 1.0), vec2(1.0, -1e30), vec2(3.5, 1.0), vec2(1e30, 1e30)];
        assert_eq!(opacities_after(&places.map(|place| (place, 1.0))), [0; 6]);
    }
}
