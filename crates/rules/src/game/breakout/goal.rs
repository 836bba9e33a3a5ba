//! How a level's goal stands in play.

use super::state::Breakout;
use crate::game::Ticks;
use crate::level::Goal;

/// With the birds away, so many returns count as one.
const UNAIDED_RETURNS: u32 = 3;

impl Breakout {
    pub(super) fn is_goal_met(&self) -> bool {
        match (&self.boss, self.wall, self.goal) {
            (Some(boss), ..) => boss.health == 0,
            (None, Some(wall), _) => {
                wall.is_spent(self.bricks.required()) || self.time_to_hold() == Some(Ticks::ZERO)
            }
            (None, None, Goal::Cages) => self.bricks.cages() == 0,
            (None, None, _) => self.bricks.required() == 0,
        }
    }

    /// The share of the goal that has been met, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let share = |done: f32, left: f32| if left == 0.0 { 1.0 } else { done / (done + left) };
        let Self { bricks, tally, .. } = self;
        match (&self.boss, self.time_to_hold(), self.goal) {
            (Some(boss), ..) => 1.0 - boss.vigour(),
            (_, Some(left), _) => share(tally.time_in_play.seconds(), left.seconds()),
            (.., Goal::Cages) => share(
                bricks.cages_laid.saturating_sub(bricks.cages()) as f32,
                bricks.cages() as f32,
            ),
            _ => share(tally.destroyed as f32, bricks.required() as f32),
        }
    }

    /// How much longer, if that is the goal.
    pub fn time_to_hold(&self) -> Option<Ticks> {
        let Goal::Hold(seconds) = self.goal else { return None };
        let whole = u32::from(seconds) * Ticks::PER_SECOND;
        Some(Ticks(whole.saturating_sub(self.tally.time_in_play.0)))
    }

    /// If they are counted. With none left, the paddles stop nothing.
    pub fn returns_left(&self) -> Option<u32> {
        let Goal::Returns(returns) = self.goal else { return None };
        let left = (u32::from(returns) * UNAIDED_RETURNS).saturating_sub(self.returns_spent);
        Some(left.div_ceil(self.cost_of_a_return()))
    }

    pub(super) fn count_return(&mut self) {
        if self.returns_left().is_some() {
            self.returns_spent = self.returns_spent.saturating_add(self.cost_of_a_return());
        }
    }

    /// After a lost life. Any that are in hand are kept, and none is added to them.
    pub(super) fn renew_returns(&mut self) {
        if self.returns_left() == Some(0) {
            self.returns_spent = 0;
            self.tally.overruns = self.tally.overruns.saturating_add(1);
            self.seats.iter_mut().for_each(super::Seat::harden);
        }
    }

    fn cost_of_a_return(&self) -> u32 {
        if self.birds.are_in() { UNAIDED_RETURNS } else { 1 }
    }
}
