//! Drops: how they fall, and what catching one does.

use sfml::graphics::FloatRect;

use super::effects::Effects;
use super::state::{Breakout, FallingDrop, Substance};
use super::tuning::{DROP_SIZE, DROP_SPEED, MAGNET_SPEED, RESIZE_STEP};
use crate::collision::Cell;
use crate::game::{Event, TICK_SECONDS, Ticks};
use crate::geometry::Bounds;
use crate::level::layout::FIELD;
use crate::level::{Action, DropKind, Nature};

/// What a brick with no drop of its own gives in a gold shower.
const GOLD: DropKind = DropKind::Points1000;

impl FallingDrop {
    pub fn bounds(&self) -> FloatRect {
        FloatRect::around(self.centre, DROP_SIZE)
    }
}

impl Breakout {
    /// Adds points at this difficulty's rate, and says how many that came to.
    pub(super) fn earn(&mut self, points: u32) -> u32 {
        let earned = points * self.tuning().score_percent / 100;
        self.score.add(earned);
        earned
    }

    pub(super) fn release_drop(&mut self, cell: Cell) {
        let own = self.bricks.drops[cell].take().filter(|&kind| self.allows(kind));
        if let Some(kind) = own.or(self.effects.has(DropKind::GoldShower).then_some(GOLD)) {
            let centre = self.bricks.tiling.bounds_of(cell).centre();
            self.drops.push(FallingDrop { kind, centre });
        }
    }

    /// Runs the timers down, lets the drops fall, and applies those that are caught.
    pub(super) fn work_drops(&mut self, events: &mut Vec<Event>) {
        let forced_before = self.forced_speed();
        self.effects.step();
        let most_drift = MAGNET_SPEED * TICK_SECONDS;
        for drop in &mut self.drops {
            drop.centre.y += DROP_SPEED * TICK_SECONDS;
            if magnet_for(drop.kind).is_some_and(|magnet| self.effects.has(magnet)) {
                drop.centre.x +=
                    (self.paddle.position - drop.centre.x).clamp(-most_drift, most_drift);
            }
        }
        self.drops.retain(|drop| drop.bounds().top < FIELD.y);

        if self.substance != Substance::Faded {
            let paddle = self.paddle.bounds();
            let caught: Vec<FallingDrop> = self
                .drops
                .extract_if(.., |drop| paddle.intersection(&drop.bounds()).is_some())
                .collect();
            for drop in caught {
                self.catch(drop, events);
            }
        }
        if self.forced_speed() != forced_before {
            self.reset_ball_speeds();
        }
    }

    fn allows(&self, kind: DropKind) -> bool {
        kind.spec().nature != Nature::Bad || self.tuning().has_bad_drops
    }

    fn catch(&mut self, drop: FallingDrop, events: &mut Vec<Event>) {
        let FallingDrop { kind, centre } = drop;
        let tuning = self.tuning();
        if kind.spec().action != Action::Mystery {
            events.push(Event::DropCaught { at: centre, kind });
        }
        match kind.spec().action {
            Action::Points(points) => _ = self.earn(points),
            Action::Resize(steps) => {
                let length = self.paddle.wanted_length + RESIZE_STEP * f32::from(steps);
                let limits = &tuning.paddle_lengths;
                self.paddle.wanted_length = length.clamp(*limits.start(), *limits.end());
            }
            Action::ExtraLife => self.lives = self.lives.saturating_add(1).min(tuning.most_lives),
            Action::ExtraBall => self.add_ball(),
            Action::Timed { seconds, stacking } => {
                let time = Ticks(seconds * tuning.effect_factor * Ticks::PER_SECOND);
                self.effects.start(kind, time, stacking);
            }
            Action::Prolong(seconds) => self.effects.prolong(Ticks(seconds * Ticks::PER_SECOND)),
            Action::EndEffects => self.effects = Effects::default(),
            Action::Joker => {
                for other in std::mem::take(&mut self.drops) {
                    if joker_doubles(other.kind) {
                        self.catch(other, events);
                        self.catch(other, events);
                    }
                }
            }
            Action::Mystery => {
                let others: Vec<DropKind> = (DropKind::ALL.iter().copied())
                    .filter(|&other| other != kind && self.allows(other))
                    .collect();
                let kind = self.random.pick(&others);
                self.catch(FallingDrop { kind, centre }, events);
            }
        }
    }
}

/// The magnet that draws this drop in, if any does.
fn magnet_for(kind: DropKind) -> Option<DropKind> {
    match (kind.spec().nature, kind.spec().action) {
        (Nature::Neutral, _) | (_, Action::EndEffects) => None,
        (Nature::Good, _) => Some(DropKind::GoodMagnet),
        (Nature::Bad, _) => Some(DropKind::BadMagnet),
    }
}

fn joker_doubles(kind: DropKind) -> bool {
    let spec = kind.spec();
    spec.nature != Nature::Bad && !matches!(spec.action, Action::Joker | Action::Mystery)
}
