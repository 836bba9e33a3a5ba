//! The woodpecker, the last resort of a level that has stalled.
//!
//! It is there to get play going again, so it takes what stands in the player's way, and leaves
//! as soon as the player gets somewhere.

use std::cmp::Reverse;

use physics::collision::Cell;
use physics::geometry::{Bounds, Vec2, Vector, vec2};
use serde::{Deserialize, Serialize};

use super::bricks::{Brick, Bricks};
use crate::game::{Event, TICK_SECONDS, Ticks};
use crate::level::layout::FIELD;
use crate::level::{Quirk, Reach};

/// Seconds without a destroyed brick before it comes: in open play...
const PATIENCE: f32 = 13.0;
/// ...with some bricks walled in...
const SHORT_PATIENCE: f32 = 5.0;

/// ...and with nothing that the ball can reach.
const NO_PATIENCE: f32 = 1.0;
/// Between these times in play, in seconds, its patience and its pecking time dwindle away.
const SLOG: std::ops::Range<f32> = 420.0..660.0;
/// With no more bricks than this, it takes the nearest.
const FEW: usize = 3;
/// How often it looks for a stall while it is away.
const WATCH_PERIOD: Ticks = Ticks::from_seconds(0.25);

/// Seconds of pecking for the first brick of a stall. Each later one takes a share of the last.
const FIRST_PECKING: f32 = 2.4;
const HASTE: f32 = 0.85;
const QUICKEST_PECKING: f32 = 0.25;
pub const PECK_PERIOD: Ticks = Ticks::from_seconds(0.125);
/// In units per second.
const FLYING_SPEED: f32 = 620.0;
/// Out of sight, above the field.
const NEST: Vec2 = vec2(FIELD.x / 2.0, -90.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// At its nest, or on the way there.
    Resting,
    Flying(Cell),
    Pecking {
        cell: Cell,
        left: Ticks,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Woodpecker {
    /// Of the tip of its beak.
    pub position: Vec2,
    pub task: Task,
    /// Time with a ball in play: in this level, and since play last got anywhere.
    pub watched: Ticks,
    pub quiet: Ticks,
    /// Bricks taken in this stall.
    pub streak: u32,
}

impl Default for Woodpecker {
    fn default() -> Self {
        let (watched, quiet) = (Ticks::ZERO, Ticks::ZERO);
        Self { position: NEST, task: Task::Resting, watched, quiet, streak: 0 }
    }
}

impl Woodpecker {
    pub fn is_in_sight(&self) -> bool {
        self.position != NEST
    }

    /// The player has destroyed a brick.
    pub(super) fn note_progress(&mut self) {
        (self.quiet, self.streak) = (Ticks::ZERO, 0);
    }

    /// The player has worn a brick down. That ends a stall only once a brick has gone, or a ball
    /// could chip at healing bricks for ever.
    pub(super) fn note_damage(&mut self) {
        if self.streak > 0 {
            self.note_progress();
        }
    }

    /// A tick with a ball in play: it keeps watch, and picks its next brick.
    pub(super) fn watch(&mut self, bricks: &Bricks) {
        self.watched.count_up();
        self.quiet.count_up();
        let is_deciding = match self.task {
            Task::Resting => self.watched.is_multiple_of(WATCH_PERIOD),
            Task::Flying(cell) | Task::Pecking { cell, .. } => bricks.get(cell).is_none(),
        };
        if is_deciding {
            self.task = self.quarry(bricks).map_or(Task::Resting, Task::Flying);
            if self.task == Task::Resting {
                self.streak = 0;
            }
        }
    }

    /// Gets on with its task, even between balls. Gives the brick that it has pecked through.
    pub(super) fn work(&mut self, bricks: &Bricks, events: &mut Vec<Event>) -> Option<Cell> {
        match self.task {
            Task::Flying(cell) | Task::Pecking { cell, .. } if bricks.get(cell).is_none() => {
                self.task = Task::Resting;
            }
            Task::Resting => self.fly_to(NEST),
            Task::Flying(cell) => {
                let perch = bricks.area_of(cell).centre();
                self.fly_to(perch);
                if self.position == perch {
                    self.task = Task::Pecking { cell, left: self.pecking_time() };
                }
            }
            Task::Pecking { cell, mut left } => {
                let is_through = left.count_down();
                self.position = bricks.area_of(cell).centre();
                self.task = Task::Pecking { cell, left };
                if left.is_multiple_of(PECK_PERIOD) {
                    events.push(Event::Peck { at: self.position });
                }
                if is_through {
                    self.note_taken(bricks.get(cell)?);
                    return Some(cell);
                }
            }
        }
        None
    }

    /// The player gets a fresh chance at a way that has just been opened.
    fn note_taken(&mut self, brick: Brick) {
        if brick.kind.is_required() {
            self.streak = self.streak.saturating_add(1);
        } else {
            self.quiet = Ticks::ZERO;
        }
    }

    fn fly_to(&mut self, goal: Vec2) {
        self.position = self.position.moved_towards(goal, FLYING_SPEED * TICK_SECONDS);
    }

    fn pecking_time(&self) -> Ticks {
        let first = FIRST_PECKING * self.freshness();
        let times = std::iter::successors(Some(first), |seconds| Some(seconds * HASTE));
        let seconds =
            times.take_while(|&seconds| seconds > QUICKEST_PECKING).nth(self.streak as usize);
        Ticks::from_seconds(seconds.unwrap_or(QUICKEST_PECKING))
    }

    /// The brick to take, if play has stalled.
    fn quarry(&self, bricks: &Bricks) -> Option<Cell> {
        let has_waited = |patience: f32| self.quiet.seconds() >= patience * self.freshness();
        let reach = has_waited(NO_PATIENCE).then(|| bricks.reach())?;
        if !has_waited(patience(&reach)) {
            return None;
        }
        if bricks.required() <= FEW || self.freshness() == 0.0 {
            let required = bricks.iter().filter(|(_, brick)| brick.kind.is_required());
            return required.map(|(cell, _)| cell).min_by_key(|&cell| self.distance(bricks, cell));
        }
        reach.first_barrier().or_else(|| self.worst_of_the_front(bricks))
    }

    /// Of the bricks that face the paddle, the toughest. If all that must go are shielded from
    /// below, the start of the thinnest shield.
    fn worst_of_the_front(&self, bricks: &Bricks) -> Option<Cell> {
        let rank = |column| {
            let cells = (0..bricks.tiling.rows).rev().map(|row| Cell { row, column });
            let mut upwards = cells.filter_map(|cell| Some((cell, bricks.get(cell)?))).peekable();
            let &(cell, front) = upwards.peek()?;
            let shields = upwards.position(|(_, brick)| brick.kind.is_required())?;
            // A chain of explosions is the player's to set off.
            let is_treat = front.kind.spec().quirk == Quirk::Explodes;
            Some((shields, is_treat, Reverse(front.hits_left()), self.distance(bricks, cell), cell))
        };
        (0..bricks.tiling.columns).filter_map(rank).min().map(|(.., cell)| cell)
    }

    /// In whole units.
    fn distance(&self, bricks: &Bricks, cell: Cell) -> u32 {
        (bricks.area_of(cell).centre() - self.position).length() as u32
    }

    /// From 1, falling to 0 as the level becomes a slog.
    fn freshness(&self) -> f32 {
        ((SLOG.end - self.watched.seconds()) / (SLOG.end - SLOG.start)).clamp(0.0, 1.0)
    }
}

fn patience(reach: &Reach) -> f32 {
    if reach.open().next().is_none() {
        NO_PATIENCE
    } else if !reach.walled_in().is_empty() {
        SHORT_PATIENCE
    } else {
        PATIENCE
    }
}
