//! Keeps the taps that were meant for the ball off a card that has just come up.

use std::time::Duration;

use storage::Control;

use crate::ui::controls::{Nav, Signal};

/// Longer than the gap between two taps of someone who is still firing.
const PAUSE: Duration = Duration::from_millis(600);

#[derive(Clone, Copy, Debug, Default)]
pub struct Tapping {
    /// Until the taps count as having stopped.
    left: Duration,
}

impl Tapping {
    /// `is_for_card` says whether a card is on show. Says whether the card may have the `signal`.
    /// Once the taps have stopped, one that is given to a card starts nothing new.
    pub fn admits(&mut self, signal: &Signal, is_for_card: bool) -> bool {
        let is_tap = matches!(signal, Signal::Click(_))
            || signal.is(Control::Fire)
            || signal.nav() == Some(Nav::Choose);
        if is_tap && (!is_for_card || !self.has_stopped()) {
            self.left = PAUSE;
        }
        !is_tap || self.has_stopped()
    }

    /// As `admits`, for a card that somebody else's doing may bring up: every key of play counts.
    pub fn admits_from_play(&mut self, signal: &Signal, is_for_card: bool) -> bool {
        let is_of_play = match signal {
            Signal::Press(press) => {
                !signal.is(Control::Pause)
                    && (!press.controls.is_empty() || press.nav.and_then(Nav::direction).is_some())
            }
            other => matches!(other, Signal::Click(_)),
        };
        if is_of_play && (!is_for_card || !self.has_stopped()) {
            self.left = PAUSE;
        }
        !is_of_play || self.has_stopped()
    }

    /// As if a tap had just come.
    pub fn under_way() -> Self {
        Self { left: PAUSE }
    }

    pub fn pass(&mut self, elapsed: Duration) {
        self.left = self.left.saturating_sub(elapsed);
    }

    pub fn has_stopped(self) -> bool {
        self.left.is_zero()
    }
}
