//! The oncoming wall. It comes down while a ball is in play, and the bricks that cross the line fill a gauge.

use physics::collision::{Settled, Shape};
use serde::{Deserialize, Serialize};

use super::damage::Blow;
use super::seat::Seat;
use super::state::{Breakout, Phase};
use crate::game::{Cause, Event, Input, Peril, TICK_SECONDS};
use crate::level::Level;
use crate::level::layout::{ROW_HEIGHT, WALL_LINE, WALL_START};

/// The gauge holds the bricks of so many full rows at the first scale.
const GAUGE_ROWS: f32 = 2.0;
/// Once its tail is in, a wall crumbles when what is left would fill no more than this share of the gauge.
const CRUMBLING: f32 = 0.6;
/// Times its own speed: while it is hurried, and while it is all so far off that there is nothing to do.
const HURRIED: f32 = 4.0;
const CATCHING_UP: f32 = 3.0;
const FAR_OFF: f32 = 5.0 * ROW_HEIGHT;
/// For each unit that it is hurried over, and each bird of a brood.
const POINTS_PER_UNIT: f32 = 40.0;
/// How far a lost life blows it back, in units, and how fast, in units per second.
const RECOIL: f32 = 7.0 * ROW_HEIGHT;
const RECOIL_SPEED: f32 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wall {
    /// The y of its top row, which starts far above the field.
    pub descent: f32,
    /// How far it has yet to be blown back.
    pub recoil: f32,
    /// Bricks in the gauge, and how many fill it.
    pub passed: u32,
    #[serde(skip)]
    pub capacity: u32,
    /// In units per second.
    #[serde(skip)]
    pub speed: f32,
}

impl Wall {
    /// `pace` is a factor on the level's own speed.
    pub(super) fn of(level: &Level, pace: f32) -> Option<Self> {
        let height = level.tiles.rows() as f32 * level.scale.row_height();
        let capacity = (GAUGE_ROWS * (level.tiles.columns() * level.scale.number()) as f32) as u32;
        Some(Self {
            descent: (WALL_START - height).min(0.0),
            recoil: 0.0,
            passed: 0,
            capacity,
            speed: f32::from(level.oncoming?) * pace,
        })
    }

    /// From 0 to 1.
    pub fn gauge(&self) -> f32 {
        (self.passed as f32 / self.capacity as f32).min(1.0)
    }

    /// Only a life that the wall took empties the gauge.
    pub(super) fn blow_back(&mut self, peril: Peril) {
        self.recoil = RECOIL;
        if peril == Peril::Wall {
            self.passed = 0;
        }
    }

    pub(super) fn is_spent(&self, bricks_left: usize) -> bool {
        bricks_left == 0
            || (self.descent >= 0.0 && bricks_left as f32 <= CRUMBLING * self.capacity as f32)
    }
}

impl Breakout {
    pub(super) fn work_wall(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        let Some(mut wall) = self.wall else { return };
        let is_far_off = self.bricks.front(1)[0].is_none_or(|front| front < FAR_OFF);
        let travel = wall.speed * TICK_SECONDS;
        if wall.recoil > 0.0 {
            let back = wall.recoil.min(RECOIL_SPEED * TICK_SECONDS);
            (wall.descent, wall.recoil) = (wall.descent - back, wall.recoil - back);
        } else if self.phase != Phase::Playing {
            return;
        } else if let Some(seat) = inputs.iter().position(|input| input.hurry) {
            wall.descent += HURRIED * travel;
            let Seat { score, rules, .. } = &mut self.seats[seat];
            score.earn((POINTS_PER_UNIT * HURRIED * travel * rules.brood as f32) as u32, rules);
        } else {
            wall.descent += if is_far_off { CATCHING_UP * travel } else { travel };
        }
        self.bricks.lower_to(wall.descent);
        for cell in self.bricks.below(WALL_LINE) {
            let (area, is_required) = (
                self.bricks.area_of(cell),
                self.bricks.get(cell).is_some_and(|it| it.kind.is_required()),
            );
            self.bricks.remove(cell);
            wall.passed = wall.passed.saturating_add(is_required.into());
            self.tally.passed = self.tally.passed.saturating_add(is_required.into());
            events.extend(is_required.then_some(Event::BrickPassed { area }));
        }
        self.wall = Some(wall);
        if self.shove_balls(events) == Settled::Wedged {
            self.make_way(events);
        }
    }

    /// Unlike a mover, the wall waits for nothing. It gives way to a ball that it would crush.
    fn make_way(&mut self, events: &mut Vec<Event>) {
        for ball in self.balls.clone() {
            let touched = self.bricks.near(ball.body.circle());
            let touched = touched.filter(|(_, brick)| {
                Shape::Rect(brick.area()).contact(ball.body.circle()).is_some()
            });
            for cell in Vec::from_iter(touched.map(|(cell, _)| cell)) {
                self.destroy(cell, Blow::Energy, Cause::Player(ball.owner), events);
            }
        }
        self.shove_balls(events);
    }

    /// What is left of a spent wall falls to the player.
    pub(super) fn crumble(&mut self, events: &mut Vec<Event>) {
        let owner = self.balls.first().map_or(Default::default(), |ball| ball.owner);
        for cell in Vec::from_iter(self.bricks.iter().map(|(cell, _)| cell)) {
            self.destroy(cell, Blow::Peck, Cause::Player(owner), events);
        }
    }
}
