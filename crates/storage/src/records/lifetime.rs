//! A few figures over all of a player's games.

use rules::game::Ticks;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lifetime {
    /// In birds.
    pub biggest_volley: u32,
    pub birds_bowled: u64,
    pub bricks_broken: u64,
    /// With a ball in play.
    pub ticks: u64,
}

impl Lifetime {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn minutes(&self) -> u64 {
        self.ticks / u64::from(Ticks::PER_SECOND) / 60
    }

    pub fn add(&mut self, more: Self) {
        self.biggest_volley = self.biggest_volley.max(more.biggest_volley);
        self.birds_bowled = self.birds_bowled.saturating_add(more.birds_bowled);
        self.bricks_broken = self.bricks_broken.saturating_add(more.bricks_broken);
        self.ticks = self.ticks.saturating_add(more.ticks);
    }
}
