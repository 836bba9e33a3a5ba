//! The places at a game. Each has a paddle and takes one input a tick.

use serde::{Deserialize, Serialize};

/// Counted from 0, in the order of a game's inputs. The first seat is on the left in Pong, and at
/// the bottom in Versus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatId(pub usize);

impl SeatId {
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);
    pub const BOTH: [Self; 2] = [Self::FIRST, Self::SECOND];

    /// In a game of two.
    pub fn other(self) -> Self {
        Self(1 - self.0)
    }
}
