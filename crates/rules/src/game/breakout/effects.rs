//! The timed effects that are running.

use serde::{Deserialize, Serialize};

use crate::game::Ticks;
use crate::level::{Effect, Stacking};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Timer {
    pub effect: Effect,
    pub left: Ticks,
    /// What `left` was when time was last added: the full length of its bar.
    pub total: Ticks,
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effects(pub Vec<Timer>);

impl Effects {
    pub fn running(&self) -> impl Iterator<Item = Effect> {
        self.0.iter().map(|timer| timer.effect)
    }

    pub(super) fn start(&mut self, effect: Effect, time: Ticks) {
        let stacking = effect.spec().stacking;
        if matches!(stacking, Stacking::Rivals(_)) {
            self.0.retain(|it| it.effect == effect || it.effect.spec().stacking != stacking);
        }
        match self.0.iter_mut().find(|timer| timer.effect == effect) {
            Some(timer) => {
                timer.left = if stacking == Stacking::Restarts { time } else { timer.left + time };
                timer.total = timer.left;
            }
            None => self.0.push(Timer { effect, left: time, total: time }),
        }
    }

    /// Lets `effect` run for at least `time` more. It gives way to a rival with longer to run.
    pub(super) fn top_up(&mut self, effect: Effect, time: Ticks) {
        let stacking = effect.spec().stacking;
        let is_rival = |it: &Timer| {
            matches!(stacking, Stacking::Rivals(_)) && it.effect.spec().stacking == stacking
        };
        if !self.0.iter().any(|it| (it.effect == effect || is_rival(it)) && it.left >= time) {
            self.0.retain(|timer| timer.effect != effect);
            self.start(effect, time);
        }
    }

    pub(super) fn prolong(&mut self, time: Ticks) {
        for timer in &mut self.0 {
            timer.left += time;
            timer.total = timer.total.max(timer.left);
        }
    }

    pub(super) fn step(&mut self) {
        self.0.retain_mut(|timer| !timer.left.count_down());
    }
}
