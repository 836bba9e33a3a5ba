//! A fingerprint of a game's state, which is the same on every system.

use std::fmt;
use std::hash::Hasher;

use fnv::FnvHasher;
use physics::collision::Body;
use physics::geometry::Vec2;
use physics::random::Random;
use serde::{Serialize, Serializer};

use super::scene::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(u64);

impl From<Checksum> for u64 {
    fn from(checksum: Checksum) -> Self {
        checksum.0
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

/// As text, because many JSON readers would round a number this large.
impl Serialize for Checksum {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A checksum being worked out. `std::hash::Hash` would not do: it follows the platform's byte
/// order and word size.
pub struct Digest(FnvHasher);

impl Digest {
    /// Starts from everything solid, and from the generator.
    pub fn of(scene: &Scene, random: &Random) -> Self {
        let mut digest = Self(FnvHasher::default());
        scene.balls.iter().for_each(|ball| digest.add_body(ball.id.0, ball.body));
        scene.birds.iter().for_each(|bird| digest.add_body(bird.id.0, bird.body));
        for rectangle in scene.paddles.iter().chain(&scene.bricks).chain(&scene.movers) {
            digest.add_vectors([rectangle.position(), rectangle.size()]);
        }
        digest.add_vectors(scene.rounds().map(|round| round.centre));
        digest.add(random.state());
        digest
    }

    pub fn add(&mut self, numbers: impl IntoIterator<Item = impl Into<u64>>) {
        numbers.into_iter().for_each(|number| self.0.write(&number.into().to_le_bytes()));
    }

    pub fn add_vectors(&mut self, vectors: impl IntoIterator<Item = Vec2>) {
        self.add(vectors.into_iter().flat_map(|vector| [vector.x, vector.y]).map(f32::to_bits));
    }

    pub fn finish(self) -> Checksum {
        Checksum(self.0.finish())
    }

    fn add_body(&mut self, id: u32, body: Body) {
        self.add([id, body.radius.to_bits()]);
        self.add_vectors([body.centre, body.velocity]);
    }
}
