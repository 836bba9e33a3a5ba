//! The colours of the plain bricks, and a level's own in their place.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    /// A squared distance, in which the channels count about as they do to the eye.
    pub fn distance(self, other: Self) -> u32 {
        const WEIGHTS: [u32; 3] = [3, 4, 2];
        let gap = |channel: usize| u32::from(self.0[channel].abs_diff(other.0[channel]));
        (0..3).map(|channel| WEIGHTS[channel] * gap(channel).pow(2)).sum()
    }

    /// `None` if there are no `colours`.
    pub fn mean(colours: impl IntoIterator<Item = Self>) -> Option<Self> {
        let (mut sums, mut count) = ([0_u64; 3], 0);
        for Self(channels) in colours {
            sums.iter_mut().zip(channels).for_each(|(sum, channel)| *sum += u64::from(channel));
            count += 1;
        }
        (count > 0).then(|| Self(sums.map(|sum| ((sum + count / 2) / count) as u8)))
    }
}

/// As in `#c04030`.
impl fmt::Display for Rgb {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self([red, green, blue]) = self;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Paint {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
    White,
    Grey,
    Amber,
    Jade,
    Maroon,
    Quartz,
    Sky,
    Violet,
    Zinc,
}

impl Paint {
    pub fn usual(self) -> Rgb {
        Rgb(match self {
            Self::Red => [0xff, 0x4d, 0x55],
            Self::Orange => [0xff, 0x92, 0x2e],
            Self::Yellow => [0xff, 0xdb, 0x3d],
            Self::Green => [0x54, 0xd8, 0x5c],
            Self::Blue => [0x3f, 0x9c, 0xff],
            Self::Purple => [0xb8, 0x6b, 0xff],
            Self::White => [0xf6, 0xf1, 0xe6],
            Self::Grey => [0x70, 0x76, 0x8c],
            Self::Amber => [0xb8, 0x74, 0x38],
            Self::Jade => [0x22, 0x8f, 0x66],
            Self::Maroon => [0x9a, 0x30, 0x42],
            Self::Quartz => [0xff, 0xb4, 0xb4],
            Self::Sky => [0xa4, 0xe2, 0xff],
            Self::Violet => [0x58, 0x48, 0xb8],
            Self::Zinc => [0xb4, 0xba, 0xc6],
        })
    }
}

/// The paints that a level has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Palette([Option<Rgb>; Paint::VARIANTS.len()]);

impl Palette {
    pub fn own(self, paint: Paint) -> Option<Rgb> {
        self.0[paint as usize]
    }

    pub fn colour(self, paint: Paint) -> Rgb {
        self.own(paint).unwrap_or(paint.usual())
    }

    pub fn set(&mut self, paint: Paint, colour: Rgb) {
        self.0[paint as usize] = Some(colour).filter(|&colour| colour != paint.usual());
    }

    /// Of the `paints`, the one that looks most like `colour`.
    pub fn nearest(self, colour: Rgb, paints: &[Paint]) -> Option<Paint> {
        paints.iter().copied().min_by_key(|&paint| self.colour(paint).distance(colour))
    }
}
