//! Slow motion for the blow that ends a level. It slows the clock, and changes no tick.

use rules::game::breakout::Breakout;
use rules::game::{Event, Ticks};

/// As a share of real time.
const SLOW_MOTION: f32 = 0.25;
/// How long it goes on after the blow, or after a miss.
const AFTERMATH: Ticks = Ticks::from_seconds(0.12);

#[derive(Clone, Copy, Debug, Default)]
pub struct Suspense {
    left: Ticks,
}

impl Suspense {
    /// Call after every tick.
    pub fn follow(&mut self, board: &Breakout, events: &[Event]) {
        self.left.count_down();
        if events.contains(&Event::LevelCleared) || (!board.is_over() && board.is_last_blow_near())
        {
            self.left = AFTERMATH;
        }
    }

    pub fn tempo(self) -> f32 {
        if self.left > Ticks::ZERO { SLOW_MOTION } else { 1.0 }
    }
}
