//! The estimates that anyone makes when playing: where the ball will come, and how hard to push.

use physics::collision::Body;

use crate::game::paddle::{self, Lane, Paddle};
use crate::game::{Steer, Ticks};

/// A paddle is eased off within this many seconds of where it should be.
const EASING_SECONDS: f32 = 0.025;
/// Near enough, in units.
const TOLERANCE: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Landing {
    /// Along the lane.
    pub position: f32,
    pub seconds: f32,
}

impl Landing {
    /// As it stands this long after it was reckoned.
    pub fn after(self, time: Ticks) -> Self {
        Self { seconds: self.seconds - time.seconds(), ..self }
    }
}

/// Where a ball that is on its way to the `lane` will cross it, if only the side walls interfere.
pub fn landing(ball: Body, lane: &Lane) -> Option<Landing> {
    let offset = ball.centre - lane.start;
    let distance = offset.dot(lane.facing) - paddle::THICKNESS / 2.0 - ball.radius;
    let approach = -ball.velocity.dot(lane.facing);
    if approach <= 0.0 || distance < -paddle::THICKNESS {
        return None;
    }
    let seconds = distance.max(0.0) / approach;
    // Bouncing between two walls is a straight line, folded.
    let width = lane.span - 2.0 * ball.radius;
    let straight = (offset + ball.velocity * seconds).dot(lane.along()) - ball.radius;
    let folded = width - (straight.rem_euclid(2.0 * width) - width).abs();
    Some(Landing { position: folded + ball.radius, seconds })
}

/// A push on a stick that brings `paddle` to `goal`.
pub fn steer_to(paddle: &Paddle, goal: f32) -> Steer {
    let distance = goal - paddle.position;
    if distance.abs() < TOLERANCE {
        return Steer::default();
    }
    Steer::push(distance / (paddle.lane.top_speed * EASING_SECONDS))
}

#[cfg(test)]
mod tests {
    use physics::geometry::vec2;

    use super::*;
    use crate::game::SeatId;
    use crate::game::pong::court;

    #[test]
    fn a_landing_allows_for_the_side_walls() {
        let lane = court::lane(SeatId::FIRST);
        let ball = Body { centre: vec2(552.0, 108.0), velocity: vec2(-500.0, -300.0), radius: 8.0 };
        assert_eq!(landing(ball, &lane), Some(Landing { position: 208.0, seconds: 1.0 }));
        assert_eq!(landing(Body { velocity: vec2(500.0, 0.0), ..ball }, &lane), None);
    }
}
