//! What makes partners need each other. Their ball is faster and their paddles are shorter. A return
//! of the partner's ball is a pass, and a string of passes builds the flock and its volleys.

use super::ruleset::Ruleset;
use super::seat::Seat;
use super::state::Breakout;
use crate::game::paddle::Lane;
use crate::game::{SeatId, Ticks};
use crate::level::Effect;

/// As shares of what one player has.
const BALL_SPEED: f32 = 1.2;
const PADDLE_LENGTH: f32 = 0.8;
/// From this many passes in a row, each one pays.
pub const PAYING_STRING: u8 = 3;
/// The ball then cuts through bricks for this long, which takes it into the wall...
const CUTTING_TIME: Ticks = Ticks::from_seconds(1.2);
/// ...each bird of its volley breaks so many more...
const PASS_FORCE: u8 = 3;
/// ...whoever passed it has a gun for this long...
const COVERING_TIME: Ticks = Ticks::from_seconds(2.0);
/// ...and so many broods join the flock for each pass of the string, up to the second number in all.
const BROODS_PER_PASS: u32 = 3;
const MOST_BROODS: u32 = 15;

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

    /// The birds that the last pass called in.
    pub fn birds_for_passing(&self) -> u32 {
        let is_paid = self.passes >= PAYING_STRING && self.birds.are_in();
        let broods = (BROODS_PER_PASS * u32::from(self.passes)).min(MOST_BROODS);
        if is_paid { broods * self.base_rules.brood } else { 0 }
    }

    /// A ball that was last hit `from` one seat has been returned `by` one. To return one's own is
    /// an ordinary return, and the string starts again.
    pub(super) fn judge_pass(&mut self, from: SeatId, by: SeatId) {
        let is_pass = self.has_partners() && from != by;
        self.passes = if is_pass { self.passes.saturating_add(1) } else { 0 };
        if self.passes >= PAYING_STRING {
            let Seat { paddle, swing, .. } = &mut self.seats[by.0];
            swing.add_force(PASS_FORCE);
            paddle.whistle.refill(1.0);
            self.change_effects(by, |effects| effects.top_up(Effect::EnergyBall, CUTTING_TIME));
            self.change_effects(from, |effects| effects.top_up(Effect::Gun, COVERING_TIME));
            self.recruit(self.birds_for_passing());
        }
    }
}
