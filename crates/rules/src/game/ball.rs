//! A ball, and the small corrections that keep it from boring anyone.

use physics::collision::Body;
use physics::geometry::{Degrees, Vec2, Vector, ZERO};
use physics::random::Random;
use serde::{Deserialize, Serialize};

use super::seat::SeatId;
use super::time::Ticks;

/// In units. The smallest Breakout cell is 30 by 26, so a ball fits any one-cell gap.
pub const RADIUS: f32 = 8.0;

/// The least share of a ball's speed that carries it to or from a paddle (about 24 degrees)...
const LEAST_PROGRESS: f32 = 0.4;
/// ...and of a restless ball's (about 44 degrees).
const RESTLESS_PROGRESS: f32 = 0.7;
/// A ball that has achieved nothing for this long may be in a loop.
const RESTLESS_AFTER: Ticks = Ticks::from_seconds(3.0);
/// The most that a restless ball's bounce is bent.
const RESTLESS_NUDGE: Degrees = Degrees(12.0);

/// Lasts for the ball's life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BallId(pub u32);

impl BallId {
    pub fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ball {
    pub id: BallId,
    pub body: Body,
    /// Who last hit it, or served it.
    pub owner: SeatId,
    /// While it rests on a paddle: where, from -1 at one end to 1 at the other.
    pub held_at: Option<f32>,
    /// While this lasts, a ball that rests on a paddle waits to be served.
    #[serde(default)]
    pub patience: Ticks,
    /// It is on its way out from a return, and has yet to loose a volley.
    #[serde(default)]
    pub is_loaded: bool,
    /// Time since it touched a paddle or damaged a brick.
    pub idle: Ticks,
}

impl Ball {
    pub fn at_rest(id: BallId, owner: SeatId, centre: Vec2) -> Self {
        let body = Body { centre, velocity: ZERO, radius: RADIUS };
        Self {
            id,
            body,
            owner,
            held_at: None,
            patience: Ticks::ZERO,
            is_loaded: false,
            idle: Ticks::ZERO,
        }
    }

    pub fn launch(&mut self, direction: Vec2, speed: f32) {
        self.body.velocity = direction * speed;
        (self.held_at, self.patience) = (None, Ticks::ZERO);
        self.idle = Ticks::ZERO;
    }

    /// Changes the direction and keeps the speed.
    pub fn redirect(&mut self, direction: Vec2) {
        self.body.velocity = direction * self.body.velocity.length();
    }

    /// Turns by a small change of velocity, and keeps the speed. It is never turned back along
    /// `axis`, nor made to crawl along it.
    pub fn deflect(&mut self, change: Vec2, axis: Vec2) {
        let before = self.body.velocity.direction_or(axis);
        let after = (self.body.velocity + change).direction_or(before);
        if after.dot(axis) * before.dot(axis).signum() >= LEAST_PROGRESS {
            self.redirect(after);
        }
    }

    /// After a bounce off a surface with this `normal`: bends the path of a ball that may be in
    /// a loop, and steepens one that runs almost parallel to the paddles, which face along `axis`.
    pub fn keep_lively(&mut self, normal: Vec2, axis: Vec2, random: &mut Random) {
        let mut heading = self.body.velocity.direction_or(normal);
        let mut least_progress = LEAST_PROGRESS;
        if self.idle > RESTLESS_AFTER {
            let nudged = heading.rotated(random.angle(RESTLESS_NUDGE));
            if nudged.dot(normal) > 0.0 {
                heading = nudged;
                self.redirect(heading);
            }
            least_progress = RESTLESS_PROGRESS;
        }
        if heading.dot(axis).abs() < least_progress {
            self.redirect(steepened(heading, normal, axis, least_progress));
        }
    }
}

/// The direction nearest to `heading` that has this much `progress` along `axis`, and that still
/// leaves the surface.
fn steepened(heading: Vec2, normal: Vec2, axis: Vec2, progress: f32) -> Vec2 {
    let across = axis.perpendicular();
    let sideways = across * (1.0 - progress * progress).sqrt().copysign(heading.dot(across));
    let forwards = axis * progress.copysign(heading.dot(axis));
    if (sideways + forwards).dot(normal) > 0.0 { sideways + forwards } else { sideways - forwards }
}

#[cfg(test)]
mod tests {
    use physics::geometry::{DOWN, RIGHT, UP, vec2};
    use physics::random::Seed;

    use super::*;

    #[test]
    fn a_healthy_bounce_is_left_exactly_as_it_is() {
        let mut ball = Ball::at_rest(BallId(0), SeatId::FIRST, ZERO);
        ball.launch(vec2(0.6, 0.8), 500.0);
        let before = ball;
        ball.keep_lively(DOWN, UP, &mut Random::new(Seed(1)));
        assert_eq!(ball, before);
    }

    #[test]
    fn a_correction_keeps_the_speed_and_never_turns_the_ball_back_into_the_surface() {
        let mut random = Random::new(Seed(2));
        for round in 0..5_000 {
            let normal = RIGHT.rotated(random.angle(Degrees(180.0)));
            let mut ball = Ball::at_rest(BallId(0), SeatId::FIRST, ZERO);
            ball.launch(normal.rotated(random.angle(Degrees(89.0))), 500.0);
            ball.idle = Ticks(round % 2 * 1_000);
            ball.keep_lively(normal, UP, &mut random);
            let velocity = ball.body.velocity;
            assert!((velocity.length() - 500.0).abs() < 0.01);
            assert!(velocity.dot(normal) > 0.0);
            assert!(velocity.y.abs() >= 500.0 * LEAST_PROGRESS - 0.01);
        }
    }
}
