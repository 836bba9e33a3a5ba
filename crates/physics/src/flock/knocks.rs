//! The impacts of one step that are worth a sound or a squash.

use super::bird::{BirdId, Identity, Species};
use crate::collision::Body;
use crate::geometry::Vec2;

/// In units per second. Anything gentler is a nudge.
const NOTICEABLE: f32 = 60.0;
pub const MAX_KNOCKS: usize = 256;

/// One bird's side of an impact with a bird, an obstacle or a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Knock {
    pub bird: BirdId,
    pub species: Species,
    /// The point of contact.
    pub at: Vec2,
    /// From what was hit to the bird.
    pub normal: Vec2,
    /// How fast they met along the normal, in units per second.
    pub speed: f32,
}

/// Keeps the hardest, so that a big flock's come from all over the field.
#[derive(Clone, Debug, Default)]
pub struct Knocks {
    kept: Vec<Knock>,
    /// The speed of the hardest knock that has been dropped.
    dropped: f32,
}

impl Knocks {
    pub fn iter(&self) -> impl Iterator<Item = Knock> {
        self.kept.iter().copied()
    }

    pub fn clear(&mut self) {
        self.kept.clear();
        self.dropped = 0.0;
    }

    #[inline]
    pub fn record(&mut self, identity: &Identity, body: &Body, normal: Vec2, speed: f32) {
        if speed > NOTICEABLE.max(self.dropped) {
            let ((bird, species), at) = (*identity, body.centre - normal * body.radius);
            self.kept.push(Knock { bird, species, at, normal, speed });
            if self.kept.len() > MAX_KNOCKS {
                self.drop_the_softer_half();
            }
        }
    }

    fn drop_the_softer_half(&mut self) {
        let hardest_first = |one: &Knock, other: &Knock| other.speed.total_cmp(&one.speed);
        self.dropped = self.kept.select_nth_unstable_by(MAX_KNOCKS / 2, hardest_first).1.speed;
        self.kept.truncate(MAX_KNOCKS / 2);
    }
}
