//! The woodpecker, which ends the dull last minutes of a level.

use super::bricks::Bricks;
use crate::collision::Cell;
use crate::game::{Event, TICK_SECONDS, Ticks};
use crate::geometry::{Bounds, Vec2, Vector, vec2};
use crate::level::Reach;
use crate::level::layout::FIELD;

/// Seconds without a destroyed brick before it comes: in open play...
const PATIENCE: f32 = 10.0;
/// ...with only a few bricks left, or some walled in...
const SHORT_PATIENCE: f32 = 5.0;
const FEW: usize = 3;
/// ...and with nothing that the ball can reach.
const NO_PATIENCE: f32 = 1.0;
/// Between these times in play, in seconds, its patience dwindles to nothing.
const SLOG: std::ops::Range<f32> = 240.0..480.0;
/// How often it looks for a stall while it is away.
const WATCH_PERIOD: Ticks = Ticks::from_seconds(0.25);

/// Seconds of pecking for the first brick of a stall. Each later one takes a share of the last.
const FIRST_PECKING: f32 = 1.8;
const HASTE: f32 = 0.75;
const QUICKEST_PECKING: f32 = 0.25;
pub const PECK_PERIOD: Ticks = Ticks::from_seconds(0.125);
/// In units per second.
const FLYING_SPEED: f32 = 620.0;
/// Out of sight, above the field.
const NEST: Vec2 = vec2(FIELD.x / 2.0, -90.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// At its nest, or on the way there.
    Resting,
    Flying(Cell),
    Pecking {
        cell: Cell,
        left: Ticks,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Woodpecker {
    /// Of the tip of its beak.
    pub position: Vec2,
    pub errand: Errand,
    /// Time with a ball in play: in this level, and since the player last destroyed a brick.
    pub watched: Ticks,
    pub quiet: Ticks,
    /// Bricks taken in this stall.
    pub streak: u32,
}

impl Default for Woodpecker {
    fn default() -> Self {
        let (watched, quiet) = (Ticks::ZERO, Ticks::ZERO);
        Self { position: NEST, errand: Errand::Resting, watched, quiet, streak: 0 }
    }
}

impl Woodpecker {
    pub fn is_in_sight(&self) -> bool {
        self.position != NEST
    }

    pub(super) fn note_progress(&mut self) {
        self.quiet = Ticks::ZERO;
    }

    /// A tick in which it has no business: it heads home.
    pub(super) fn withdraw(&mut self) {
        self.errand = Errand::Resting;
        self.fly_to(NEST);
    }

    /// A tick with a ball in play. Gives the brick that it has just pecked through.
    pub(super) fn step(&mut self, bricks: &Bricks, events: &mut Vec<Event>) -> Option<Cell> {
        self.watched.count_up();
        self.quiet.count_up();
        match self.errand {
            Errand::Flying(cell) | Errand::Pecking { cell, .. } if bricks.get(cell).is_none() => {
                self.errand = self.next_errand(bricks);
            }
            Errand::Resting => {
                self.fly_to(NEST);
                if self.watched.is_multiple_of(WATCH_PERIOD) {
                    self.errand = self.next_errand(bricks);
                }
            }
            Errand::Flying(cell) => {
                let perch = bricks.tiling.bounds_of(cell).centre();
                self.fly_to(perch);
                if self.position == perch {
                    self.errand = Errand::Pecking { cell, left: self.pecking_time() };
                }
            }
            Errand::Pecking { cell, mut left } => {
                let is_through = left.count_down();
                self.errand = Errand::Pecking { cell, left };
                if left.is_multiple_of(PECK_PERIOD) {
                    events.push(Event::Peck { at: self.position });
                }
                if is_through {
                    self.streak = self.streak.saturating_add(1);
                    return Some(cell);
                }
            }
        }
        None
    }

    fn fly_to(&mut self, goal: Vec2) {
        self.position = self.position.moved_towards(goal, FLYING_SPEED * TICK_SECONDS);
    }

    fn pecking_time(&self) -> Ticks {
        let times = std::iter::successors(Some(FIRST_PECKING), |seconds| Some(seconds * HASTE));
        let seconds =
            times.take_while(|&seconds| seconds > QUICKEST_PECKING).nth(self.streak as usize);
        Ticks::from_seconds(seconds.unwrap_or(QUICKEST_PECKING))
    }

    /// While play is stalled it opens the way to walled-in bricks, or else takes the nearest one.
    fn next_errand(&mut self, bricks: &Bricks) -> Errand {
        let stall = self.has_waited(NO_PATIENCE).then(|| bricks.reach());
        let Some(reach) = stall.filter(|reach| self.has_waited(patience(reach, bricks))) else {
            self.streak = 0;
            return Errand::Resting;
        };
        let distance =
            |cell: Cell| (bricks.tiling.bounds_of(cell).centre() - self.position).length();
        let nearest = || reach.open().min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        reach.first_barrier().or_else(nearest).map_or(Errand::Resting, Errand::Flying)
    }

    fn has_waited(&self, patience: f32) -> bool {
        let fresh = (SLOG.end - self.watched.seconds()) / (SLOG.end - SLOG.start);
        self.quiet.seconds() >= patience * fresh.clamp(0.0, 1.0)
    }
}

fn patience(reach: &Reach, bricks: &Bricks) -> f32 {
    if reach.open().next().is_none() {
        NO_PATIENCE
    } else if bricks.required() <= FEW || !reach.walled_in().is_empty() {
        SHORT_PATIENCE
    } else {
        PATIENCE
    }
}
