//! How a lure or a fright moves the birds within its reach.

use super::columns::Columns;
use super::grid::Grid;
use super::rules::Influence;
use super::threads::share;
use crate::geometry::{Circle, Vec2, Vector, ZERO};

/// The share of its speed that a bird that is past the top speed loses each second. Collisions hand speed on,
/// so without this a held lure would heat the flock for ever.
const CALMING: f32 = 3.0;

impl Influence {
    /// One that hurries a bird to about twice its cruising speed.
    pub const fn new(area: Circle, pull: f32) -> Self {
        Self { area, pull, top_speed: 280.0 }
    }

    /// The new velocity of a bird, if it is within reach.
    fn urge(self, centre: Vec2, velocity: Vec2, seconds: f32) -> Option<Vec2> {
        let offset = self.area.centre - centre;
        let strength = 1.0 - offset.length() / self.area.radius;
        (strength > 0.0).then(|| {
            let urged = velocity + offset.direction_or(ZERO) * (self.pull * strength * seconds);
            let limit = self.top_speed.max(velocity.length() * (1.0 - CALMING * seconds));
            ZERO.moved_towards(urged, limit)
        })
    }
}

pub fn influence(birds: &mut Columns, grid: &Grid, influences: &[Influence], seconds: f32) {
    let Columns { centre, velocity, .. } = birds;
    for influence in influences {
        let runs = Vec::from_iter(grid.runs_in(influence.area.grown(grid.drift).bounds()));
        let reached = runs.iter().map(|run| run.len()).sum();
        share(reached, velocity.batches(), |mut velocity| {
            let batch = velocity.birds();
            let runs = runs[runs.partition_point(|run| run.end <= batch.start)..].iter();
            for run in runs.take_while(|run| run.start < batch.end) {
                for bird in run.start.max(batch.start)..run.end.min(batch.end) {
                    if let Some(new) = influence.urge(centre.get(bird), velocity.get(bird), seconds)
                    {
                        velocity.set(bird, new);
                    }
                }
            }
        });
    }
}
