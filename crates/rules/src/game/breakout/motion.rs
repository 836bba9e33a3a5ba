//! Moving bricks and a boss's body. Like the paddle, they push a ball aside and are not pushed
//! back; and like the paddle, it is they that stop for a ball with nowhere to go.

use physics::collision::{Settled, settle};

use super::state::Breakout;
use crate::game::{Event, TICK_SECONDS, Ticks};

impl Breakout {
    pub(super) fn move_obstacles(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.bricks.groups().len() {
            let clock = self.bricks.clocks[index];
            self.bricks.wind(index, clock + Ticks(1));
            if self.shove_balls(events) == Settled::Wedged {
                self.bricks.wind(index, clock);
            }
        }
        let Some(boss) = &mut self.boss else { return };
        let lap = boss.lap;
        boss.lap = boss.lap_after(TICK_SECONDS);
        if let (Settled::Wedged, Some(boss)) = (self.shove_balls(events), &mut self.boss) {
            boss.lap = lap;
        }
    }

    /// Pushes every free ball out of what has just moved; or, if one is wedged, none.
    pub(super) fn shove_balls(&mut self, events: &mut Vec<Event>) -> Settled {
        let mut shoved = Vec::new();
        for (index, ball) in self.balls.iter().enumerate().filter(|(_, it)| it.held_at.is_none()) {
            let (mut body, mut hits) = (ball.body, Vec::new());
            let near = |circle| self.solids_near(ball, circle);
            if settle(&mut body, near, |_, hit| hits.push(hit)) == Settled::Wedged {
                return Settled::Wedged;
            }
            shoved.extend((!hits.is_empty()).then_some((index, body, hits)));
        }
        for (index, body, hits) in shoved {
            self.balls[index].body = body;
            hits.iter().for_each(|hit| self.apply_hit(index, hit, events));
        }
        Settled::Clear
    }
}
