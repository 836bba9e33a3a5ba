//! Which events are felt in a gamepad, and how hard.

use std::time::Duration;

use rules::game::{Deed, Event};

use crate::ui::controls::Rumble;
use crate::view::tally::rank_of;

/// Only the few big moments, so that each means something.
pub fn rumble_of(event: &Event) -> Option<Rumble> {
    let (strength, milliseconds) = match *event {
        Event::VolleyLoosed { birds, .. } => {
            let rank = rank_of(birds);
            ((0.2 + 0.12 * rank as f32).min(1.0), 100 + 50 * u64::from(rank))
        }
        Event::Explosion { .. } | Event::BrickPassed { .. } => (0.35, 100),
        Event::PointScored { .. } | Event::Boss { deed: Deed::Attacked, .. } => (0.5, 200),
        Event::LifeLost { .. } => (0.8, 400),
        Event::Boss { deed: Deed::Beaten, .. } => (1.0, 600),
        _ => return None,
    };
    Some(Rumble { strength, time: Duration::from_millis(milliseconds) })
}
