//! What is shouted as a chain of bowled birds grows.

use language::tr;
use physics::geometry::Vec2;

use crate::ui::paint::palette::{CORAL, CREAM, GOLD};
use crate::ui::paint::{Canvas, Shade, Size, Type};

/// The length of chain that earns each.
const LENGTHS: [u32; 6] = [4, 7, 10, 15, 25, 50];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Callout {
    /// From 1.
    pub rank: u32,
}

impl Callout {
    /// The one that a chain earns on growing to exactly this `length`.
    pub fn reached_at(length: u32) -> Option<Self> {
        (1..).zip(LENGTHS).find(|&(_, needed)| needed == length).map(|(rank, _)| Self { rank })
    }

    /// `age` runs from 0 to 1.
    pub fn draw(self, canvas: &mut Canvas, chain: u32, centre: Vec2, age: f32) {
        let (size, colour) = match self.rank {
            1 => (Size::Body, CREAM),
            2 => (Size::Heading, GOLD),
            3 => (Size::Title, GOLD),
            _ => (Size::Title, GOLD.mixed(CORAL, 0.6)),
        };
        let style = Type::new(size).coloured(colour.faded(4.0 * (1.0 - age))).centred().shadowed();
        let Self { rank } = self;
        canvas.text(&tr!("callout-{rank}", chain), centre, style);
    }
}
