//! A drill: where the whistle gathers the flock, and what looses it. A Migration's leader may bring its own.

use physics::geometry::{Bounds, Degrees, Vec2, Vector};

use super::{BirdRules, Birds, Blowing, Habitat};
use crate::game::ball::Ball;
use crate::game::paddle::Paddle;
use crate::game::{Event, TICK_SECONDS};

/// With the paddle at its top speed: how far a released volley leans, and how far a steered one turns in a second.
const LEAN: Degrees = Degrees(22.0);
const STEERING: Degrees = Degrees(150.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    /// It gathers at the paddle, and goes with the return.
    Bowl,
    /// As that, and then it bends the way that the paddle moves.
    Steer,
    /// It gathers at the paddle, and goes straight out when the whistle stops.
    Release,
    /// It gathers where the whistle began, and the return sends it straight out from there.
    Decoy,
    /// It follows the ball, and goes on where the ball turns back.
    Escort,
}

impl Birds {
    /// The whistle has had its step, before which it was as in `before`. The `balls` are those in play.
    pub(super) fn follow_drill(
        &mut self,
        paddle: &mut Paddle,
        before: Blowing,
        balls: &[Ball],
        rules: &BirdRules,
        events: &mut Vec<Event>,
    ) {
        let (was_sounding, is_sounding) =
            (before == Blowing::Sounding, paddle.whistle.is_sounding());
        match rules.drill {
            // With no ball in play, it would be a free shot, or put off a loss for ever.
            Drill::Release if was_sounding && !is_sounding && !balls.is_empty() => {
                let blow = (self.gathering(paddle, rules).centre, paddle.release_direction());
                self.loose(paddle, rules, blow, events);
            }
            Drill::Decoy if is_sounding && !was_sounding => {
                paddle.whistle.spot = Some(self.gathering_before(paddle, rules).centre);
            }
            Drill::Escort => {
                let own =
                    balls.iter().find(|ball| ball.owner == paddle.seat && ball.held_at.is_none());
                paddle.whistle.spot =
                    own.map(|ball| self.flock.bounds().nearest_to(ball.body.centre));
            }
            _ => {}
        }
    }

    /// Turns the bowled birds by their paddle's steering, and by the wind.
    pub(super) fn bend_tumblers<Near>(&mut self, habitat: &Habitat<Near>) {
        for (paddle, rules) in habitat.paddles.iter().zip(habitat.rules) {
            let steering =
                if rules.drill == Drill::Steer { STEERING.0 * paddle.haste() } else { 0.0 };
            let turn = Degrees((steering + rules.crosswind.0) * TICK_SECONDS);
            if turn.0 != 0.0 {
                for tumbler in self.tumbling.iter_mut().filter(|it| it.owner == paddle.seat) {
                    tumbler.bird.body.velocity = tumbler.bird.body.velocity.rotated(turn);
                }
            }
        }
    }
}

impl Paddle {
    /// The way that a volley would go, if it were released now.
    pub fn release_direction(&self) -> Vec2 {
        self.lane.facing.rotated(Degrees(LEAN.0 * self.haste()))
    }

    /// Its velocity as a share of its top speed.
    fn haste(&self) -> f32 {
        (self.velocity / self.lane.top_speed).clamp(-1.0, 1.0)
    }
}
