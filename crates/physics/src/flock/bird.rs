//! One bird, as callers see it.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::collision::Body;

/// In units.
pub const RADIUS: Range<f32> = 10.0..16.0;
/// How far a bird sees its neighbours, between centres, in units.
pub const SIGHT: f32 = 96.0;

/// Lasts for the bird's life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BirdId(pub u32);

impl BirdId {
    /// Those of any run of ids spread evenly over all the numbers.
    #[inline]
    pub fn scrambled(self) -> u32 {
        const GOLDEN_RATIO: u32 = 0x9e37_79b9;
        self.0.wrapping_mul(GOLDEN_RATIO)
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Species {
    Chick,
    Chicken,
    Duck,
    Owl,
    Parrot,
    Penguin,
}

impl Species {
    pub const ALL: [Self; 6] =
        [Self::Chick, Self::Chicken, Self::Duck, Self::Owl, Self::Parrot, Self::Penguin];
}

/// What a bird is, apart from its body.
pub type Identity = (BirdId, Species);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bird {
    pub id: BirdId,
    pub species: Species,
    pub body: Body,
}
