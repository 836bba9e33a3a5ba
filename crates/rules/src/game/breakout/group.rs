//! Bricks that keep their places to one another.

use physics::collision::Tiling;
use physics::geometry::{Vec2, ZERO};

use super::footprint::Footprint;
use crate::game::Ticks;
use crate::level::Mover;

/// A level's mover in play.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub mover: Mover,
    /// From where it was drawn.
    pub offset: Vec2,
    pub(super) footprint: Footprint,
}

impl Group {
    pub(super) fn new(mover: Mover, rows: usize) -> Self {
        Self { mover, offset: ZERO, footprint: Footprint::of(rows) }
    }

    /// Gives how far into a lap `clock` is.
    pub(super) fn wind(&mut self, clock: Ticks, tiling: Tiling) -> Ticks {
        let lap = Ticks::from_seconds(self.mover.seconds).0;
        self.offset = self.mover.offset(tiling, (clock.0 % lap) as f32 / lap as f32);
        Ticks(clock.0 % lap)
    }
}
