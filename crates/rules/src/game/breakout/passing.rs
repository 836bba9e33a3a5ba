//! What makes partners need each other. Their ball is faster and their paddles are shorter. A return
//! of the partner's ball is a pass, and hits harder; a second return in a row costs them both.

use super::ruleset::Ruleset;
use super::state::Breakout;
use crate::game::paddle::Lane;
use crate::game::{SeatId, Ticks};
use crate::level::Effect;

/// As shares of what one player has.
const BALL_SPEED: f32 = 1.2;
const PADDLE_LENGTH: f32 = 0.8;
/// A passed ball cuts through bricks for this long, which takes it into the wall...
const CUTTING_TIME: Ticks = Ticks::from_seconds(1.2);
/// ...and each bird of its volley breaks so many more.
const PASS_FORCE: u8 = 2;
/// After a second return in a row.
const WEAK_TIME: Ticks = Ticks::from_seconds(5.0);

/// The `usual` rules, unless these are the `lanes` of two partners.
pub(super) fn rules_for(lanes: &[Lane], usual: &Ruleset) -> Ruleset {
    let mut rules = usual.clone();
    if matches!(lanes, [one, other] if one == other) {
        rules.scale_ball_speeds(BALL_SPEED);
        rules.paddle_length *= PADDLE_LENGTH;
    }
    rules
}

impl Breakout {
    pub fn has_partners(&self) -> bool {
        self.seats.len() > 1 && !self.has_rivals()
    }

    /// The ball at `index`, which was last hit `from` one seat, has been returned `by` one.
    pub(super) fn judge_pass(&mut self, index: usize, from: SeatId, by: SeatId) {
        if !self.has_partners() {
            return;
        }
        if from == by {
            self.balls[index].is_loaded = false;
            for seat in SeatId::BOTH {
                self.change_effects(seat, |effects| effects.top_up(Effect::WeakBall, WEAK_TIME));
            }
        } else {
            self.seats[by.0].swing.add_force(PASS_FORCE);
            self.change_effects(by, |effects| effects.top_up(Effect::EnergyBall, CUTTING_TIME));
        }
    }
}
