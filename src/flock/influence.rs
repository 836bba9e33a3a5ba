//! How a lure or a fright moves the birds within its reach.

use super::columns::Columns;
use super::grid::Grid;
use super::rules::Influence;
use crate::geometry::{Circle, Vector, ZERO};

/// The share of its speed that a bird that is past the top speed loses each second. Collisions hand speed on,
/// so without this a held lure would heat the flock for ever.
const CALMING: f32 = 3.0;

impl Influence {
    /// One that hurries a bird to about twice its cruising speed.
    pub const fn new(area: Circle, pull: f32) -> Self {
        Self { area, pull, top_speed: 280.0 }
    }

    pub(super) fn apply(self, birds: &mut Columns, grid: &Grid, seconds: f32) {
        for index in grid.runs_in(self.area.bounds()).flatten() {
            let offset = self.area.centre - birds.centre.get(index);
            let strength = 1.0 - offset.length() / self.area.radius;
            if strength > 0.0 {
                let before = birds.velocity.get(index);
                let urged = before + offset.direction_or(ZERO) * (self.pull * strength * seconds);
                let limit = self.top_speed.max(before.length() * (1.0 - CALMING * seconds));
                birds.velocity.set(index, ZERO.moved_towards(urged, limit));
            }
        }
    }
}
