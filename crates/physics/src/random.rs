//! The seeded generator. Each game owns one, so a seed and the inputs decide everything.

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use sfml::graphics::FloatRect;

use crate::geometry::{Degrees, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// A different seed on every call, for play that need not repeat.
    pub fn fresh() -> Self {
        use std::hash::{BuildHasher, RandomState};
        Self(RandomState::new().hash_one(()))
    }

    /// One of many separate streams, which does not depend on how far the others have got.
    pub fn branch(self, number: usize) -> Self {
        Random::new(Self(Random::new(self).seed().0.wrapping_add(number as u64))).seed()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    /// Whether its state is all zeros, which no generator ever reaches or leaves.
    pub fn is_stuck(&self) -> bool {
        let mut copy = self.0.clone();
        (0..4).all(|_| copy.next_u64() == 0)
    }

    /// A seed for a separate stream.
    pub fn seed(&mut self) -> Seed {
        Seed(self.0.next_u64())
    }

    /// Uniform over `range`, which may be empty.
    pub fn within(&mut self, range: Range<f32>) -> f32 {
        range.start + (range.end - range.start) * self.0.random::<f32>()
    }

    /// Uniform from `-limit` to `limit`.
    pub fn spread(&mut self, limit: f32) -> f32 {
        self.within(-limit..limit)
    }

    pub fn angle(&mut self, limit: Degrees) -> Degrees {
        Degrees(self.spread(limit.0))
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.0.random::<f32>() < probability
    }

    /// One of `choices`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.random_range(0..choices.len())]
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    /// A unit vector.
    pub fn direction(&mut self) -> Vec2 {
        self.angle(Degrees(180.0)).direction()
    }

    pub fn point_in(&mut self, area: FloatRect) -> Vec2 {
        area.position() + vec2(self.within(0.0..area.width), self.within(0.0..area.height))
    }
}
