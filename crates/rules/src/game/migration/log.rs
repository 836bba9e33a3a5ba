//! What a run has done that its state does not show. The feats read it.

use serde::{Deserialize, Serialize};

use crate::game::breakout::{Breakout, Phase};
use crate::game::{Deed, Event, Ticks};
use crate::level::{BossKind, DropKind, Roster};

/// A boss that falls sooner was routed.
pub(super) const ROUT: Ticks = Ticks::from_seconds(30.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Log {
    /// From cages.
    pub freed: Roster,
    /// The most in any one volley.
    pub volley_bricks: u32,
    pub volley_birds: u32,
    pub eggs: u32,
    pub slams: u32,
    pub parries: u32,
    pub routs: u32,
    /// Walls that were held with no brick past the line.
    pub dry_walls: u32,
    has_leaked: bool,
}

impl Log {
    /// `board` is as the `events` left it.
    pub(super) fn follow(&mut self, events: &[Event], board: &Breakout) {
        let boss = board.boss.as_ref().map(|boss| boss.kind);
        let count = |total: &mut u32| *total = total.saturating_add(1);
        for event in events {
            match *event {
                // The bear's ice holds the player's own birds.
                Event::BrickDestroyed { kind, .. } if boss != Some(BossKind::Bear) => {
                    self.freed = kind.captive().map_or(self.freed, |it| self.freed.plus(it));
                }
                Event::Volley { birds, bricks, .. } => {
                    self.volley_birds = self.volley_birds.max(birds);
                    self.volley_bricks = self.volley_bricks.max(bricks);
                }
                Event::DropCaught { kind: DropKind::Egg, .. } => count(&mut self.eggs),
                Event::Slam { .. } => count(&mut self.slams),
                Event::Boss { deed: Deed::Staggered, .. } if boss == Some(BossKind::Vulture) => {
                    count(&mut self.parries)
                }
                Event::Boss { deed: Deed::Beaten, .. } if board.tally.time_in_play < ROUT => {
                    count(&mut self.routs)
                }
                Event::BrickPassed { .. } => self.has_leaked = true,
                _ => {}
            }
        }
        if board.phase == Phase::Cleared
            && !std::mem::take(&mut self.has_leaked)
            && board.wall.is_some()
        {
            count(&mut self.dry_walls);
        }
    }
}
