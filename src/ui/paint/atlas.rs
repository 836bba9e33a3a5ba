//! One texture that holds every picture in use, so that they can be drawn in one batch.

use std::collections::HashMap;

use etagere::{AtlasAllocator, size2};
use physics::geometry::{Vec2, vec2};
use sfml::SfResult;
use sfml::cpp::FBox;
use sfml::graphics::{FloatRect, Texture};
use storage::Style;

use super::art::Art;

const SMALLEST_SIDE: u32 = 512;
/// The corner of the texture is a white square of this many texels, for plain shapes.
const WHITE_SIDE: u32 = 4;
pub const WHITE: Vec2 = vec2(WHITE_SIDE as f32 / 2.0, WHITE_SIDE as f32 / 2.0);
/// Clear texels round each picture, so that filtering never reaches a neighbour.
const MARGIN: u32 = 1;

/// Where a picture is in the atlas.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stamp {
    pub texels: FloatRect,
    /// The part of those that is not clear.
    pub inked: FloatRect,
    /// In the picture's own units.
    pub size: Vec2,
}

pub struct Atlas {
    pub texture: FBox<Texture>,
    side: u32,
    /// By picture, the bits of its density, and whether it has colour.
    stamps: HashMap<(Art, u32, bool), Stamp>,
    room: AtlasAllocator,
    /// A picture was left out. The frame must be drawn again, with a new atlas.
    pub has_overflowed: bool,
}

impl Atlas {
    pub fn new() -> SfResult<Self> {
        Self::with_side(SMALLEST_SIDE)
    }

    /// An empty atlas of the same size.
    pub fn emptied(&self) -> SfResult<Self> {
        Self::with_side(self.side)
    }

    pub fn doubled(&self) -> SfResult<Self> {
        Self::with_side(self.side * 2)
    }

    fn with_side(side: u32) -> SfResult<Self> {
        let mut texture = Texture::new()?;
        texture.create(side, side)?;
        let white = [u8::MAX; (WHITE_SIDE * WHITE_SIDE * 4) as usize];
        texture.update_from_pixels(&white, WHITE_SIDE, WHITE_SIDE, 0, 0);
        let mut room = AtlasAllocator::new(size2(side, side).to_i32());
        // The first thing that is placed goes in the corner.
        room.allocate(size2(WHITE_SIDE, WHITE_SIDE).to_i32());
        Ok(Self { texture, side, stamps: HashMap::new(), room, has_overflowed: false })
    }

    /// `art` at `density` pixels to the unit, rendered the first time that it is asked for.
    pub fn stamp(&mut self, art: Art, density: f32, style: Style) -> Stamp {
        let key = (art, density.to_bits(), style == Style::Illustrated);
        if let Some(&stamp) = self.stamps.get(&key) {
            return stamp;
        }
        let stamp = self.add(art, density, style);
        self.has_overflowed |= stamp.is_none();
        *self.stamps.entry(key).or_insert(stamp.unwrap_or_default())
    }

    fn add(&mut self, art: Art, density: f32, style: Style) -> Option<Stamp> {
        let mut picture = art.render(density);
        if style == Style::Plain {
            picture.drain_colour();
        }
        let (width, height) = (picture.pixels.width(), picture.pixels.height());
        let (outer_width, outer_height) = (width + 2 * MARGIN, height + 2 * MARGIN);
        let place = self.room.allocate(size2(outer_width, outer_height).to_i32())?;
        let (left, top) = place.rectangle.min.to_u32().to_tuple();
        let clear = vec![0; (outer_width * outer_height * 4) as usize];
        self.texture.update_from_pixels(&clear, outer_width, outer_height, left, top);
        let (left, top) = (left + MARGIN, top + MARGIN);
        self.texture.update_from_pixels(picture.pixels.data(), width, height, left, top);
        let texels = FloatRect::new(left as f32, top as f32, width as f32, height as f32);
        let inked = picture.inked();
        let inked = FloatRect::from_vecs(texels.position() + inked.position(), inked.size());
        Some(Stamp { texels, inked, size: picture.size })
    }
}
