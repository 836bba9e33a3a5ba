//! The timed effects that are running.

use crate::game::Ticks;
use crate::level::{Action, DropKind, Stacking};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    pub kind: DropKind,
    pub left: Ticks,
    /// What `left` was when time was last added: the full length of its bar.
    pub total: Ticks,
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effects(pub Vec<Effect>);

impl Effects {
    pub fn has(&self, kind: DropKind) -> bool {
        self.0.iter().any(|effect| effect.kind == kind)
    }

    pub(super) fn start(&mut self, kind: DropKind, time: Ticks, stacking: Stacking) {
        if matches!(stacking, Stacking::Rivals(_)) {
            self.0.retain(|other| other.kind == kind || stacking_of(other.kind) != Some(stacking));
        }
        match self.0.iter_mut().find(|effect| effect.kind == kind) {
            Some(effect) => {
                effect.left =
                    if stacking == Stacking::Restarts { time } else { effect.left + time };
                effect.total = effect.left;
            }
            None => self.0.push(Effect { kind, left: time, total: time }),
        }
    }

    pub(super) fn prolong(&mut self, time: Ticks) {
        for effect in &mut self.0 {
            effect.left += time;
            effect.total = effect.total.max(effect.left);
        }
    }

    pub(super) fn step(&mut self) {
        self.0.retain_mut(|effect| !effect.left.count_down());
    }
}

fn stacking_of(kind: DropKind) -> Option<Stacking> {
    match kind.spec().action {
        Action::Timed { stacking, .. } => Some(stacking),
        _ => None,
    }
}
