//! The colours that every screen shares.

use sfml::graphics::Color;

pub const INK: Color = Color::rgb(0x14, 0x1a, 0x33);
pub const SLATE: Color = Color::rgb(0x2c, 0x36, 0x5e);
pub const MIST: Color = Color::rgb(0xb4, 0xbe, 0xdc);
pub const CREAM: Color = Color::rgb(0xff, 0xf4, 0xdc);
pub const GOLD: Color = Color::rgb(0xff, 0xc9, 0x4a);
pub const CORAL: Color = Color::rgb(0xff, 0x6b, 0x5e);
pub const MINT: Color = Color::rgb(0x5f, 0xe0, 0xa8);
pub const SKY: Color = Color::rgb(0x58, 0xb8, 0xff);

pub trait Shade {
    /// With this `share` (0 to 1) of its opacity.
    fn faded(self, share: f32) -> Self;
    /// This `share` of the way to `other`.
    fn mixed(self, other: Self, share: f32) -> Self;
}

impl Shade for Color {
    fn faded(self, share: f32) -> Self {
        Self { a: (f32::from(self.a) * share.clamp(0.0, 1.0)) as u8, ..self }
    }

    fn mixed(self, other: Self, share: f32) -> Self {
        let mix =
            |from: u8, to: u8| (f32::from(from) * (1.0 - share) + f32::from(to) * share) as u8;
        Self::rgba(mix(self.r, other.r), mix(self.g, other.g), mix(self.b, other.b), self.a)
    }
}
