//! A paddle: how it answers its player, shoves a ball aside, and aims a return.

use physics::collision::{Block, Settled, Shape, settle, substeps};
use physics::geometry::{Degrees, LEFT, RIGHT, UP, Vec2, vec2};
use serde::{Deserialize, Serialize};
use sfml::graphics::FloatRect;

use super::ball::{self, Ball};
use super::birds::Whistle;
use super::flight::{Hit, Obstacle};
use super::input::Steer;
use super::sanity::{PLACES, SHARES, SPEEDS, Verdict, parts, within};
use super::seat::SeatId;
use super::time::{TICK_SECONDS, Ticks};

pub const THICKNESS: f32 = 16.0;

/// A key starts the paddle at this share of its top speed, so that a tap nudges...
const STARTING_SHARE: f32 = 0.3;
/// ...and holding it gains the top speed in about this many seconds.
const RUN_UP_SECONDS: f32 = 0.2;
/// How fast the length changes, in units per second.
const GROWTH: f32 = 160.0;

/// Where a paddle runs and how it handles.
#[derive(Clone, Copy, Debug, PartialEq, Default)]
pub struct Lane {
    /// The end of the paddle's centre line that touches the left or top wall.
    pub start: Vec2,
    /// From wall to wall.
    pub span: f32,
    /// Towards the field; parallel to an axis.
    pub facing: Vec2,
    /// From the centre line back to the goal line.
    pub depth: f32,
    /// For keys, sticks and bots, in units per second.
    pub top_speed: f32,
    /// For a mouse, in units per second.
    pub pointer_speed: f32,
    /// How far from `facing` the paddle's tips send a ball.
    pub widest_return: Degrees,
}

impl Lane {
    /// Which edge of the field it is at, in traces and summaries.
    pub fn edge(&self) -> &'static str {
        match self.facing {
            RIGHT => "left",
            LEFT => "right",
            UP => "bottom",
            _ => "top",
        }
    }

    /// The direction in which `Paddle::position` grows: right or down.
    pub fn along(&self) -> Vec2 {
        vec2(self.facing.y.abs(), self.facing.x.abs())
    }

    /// The point that is this far along the lane, and this far ahead of its centre line.
    pub fn point(&self, position: f32, ahead: f32) -> Vec2 {
        self.start + self.along() * position + self.facing * ahead
    }

    pub fn position_of(&self, point: Vec2) -> f32 {
        (point - self.start).dot(self.along())
    }

    /// How far `point` is in front of the centre line; negative behind it.
    pub fn distance_to(&self, point: Vec2) -> f32 {
        (point - self.start).dot(self.facing)
    }

    pub fn is_past_goal(&self, point: Vec2) -> bool {
        self.distance_to(point) < -self.depth
    }

    /// The way a ball leaves from `offset`: -1 at one tip of the paddle, 1 at the other.
    pub fn return_direction(&self, offset: f32) -> Vec2 {
        let turn = Degrees(self.widest_return.0 * offset).direction();
        self.facing * turn.x + self.along() * turn.y
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paddle {
    #[serde(skip)]
    pub seat: SeatId,
    #[serde(skip)]
    pub lane: Lane,
    /// Of its centre, along the lane.
    pub position: f32,
    pub length: f32,
    /// The length that it is growing or shrinking to.
    pub wanted_length: f32,
    /// Along the lane, in units per second.
    pub velocity: f32,
    /// The share of its lane's speed that it has: less than 1 under perched birds.
    pub agility: f32,
    pub whistle: Whistle,
    /// Follows `position` and `length`, which only `place` sets.
    #[serde(skip)]
    pub block: Block,
}

impl Paddle {
    /// At rest in the middle of its lane.
    pub fn new(seat: SeatId, lane: Lane, length: f32) -> Self {
        let block = Block::default();
        let mut paddle = Self {
            seat,
            lane,
            position: 0.0,
            length,
            wanted_length: length,
            velocity: 0.0,
            agility: 1.0,
            whistle: Whistle::FRESH,
            block,
        };
        paddle.place(lane.span / 2.0, length);
        paddle
    }

    /// Checks a stored paddle, and gives it what a save leaves out.
    pub(super) fn resume(&mut self, fresh: &Self) -> Verdict {
        let spot = self.whistle.spot.into_iter().flat_map(parts);
        within(PLACES, "a place", spot.chain([self.position]))?;
        within(16.0..=800.0, "a paddle's length", [self.length, self.wanted_length])?;
        within(SPEEDS, "a paddle's velocity", [self.velocity])?;
        within(SHARES, "a share", [self.agility, self.whistle.breath])?;
        (self.seat, self.lane) = (fresh.seat, fresh.lane);
        self.place(self.position, self.length);
        Ok(())
    }

    pub fn place(&mut self, position: f32, length: f32) {
        self.length = length;
        self.position = position.min(self.lane.span - length / 2.0).max(length / 2.0);
        let along = self.lane.along();
        self.block.place(self.centre(), along * length + vec2(along.y, along.x) * THICKNESS);
    }

    pub fn centre(&self) -> Vec2 {
        self.lane.start + self.lane.along() * self.position
    }

    pub fn bounds(&self) -> FloatRect {
        self.block.bounds()
    }

    pub fn obstacle(&self) -> (Obstacle, Shape) {
        (Obstacle::Paddle(self.seat), self.block.shape())
    }

    pub fn overlaps(&self, ball: &Ball) -> bool {
        ball.held_at.is_none() && self.block.shape().contact(ball.body.circle()).is_some()
    }

    /// How far from the centre a ball can be and still touch the face.
    pub fn reach(&self) -> f32 {
        self.length / 2.0 + ball::RADIUS
    }

    /// Where `point` is along the paddle, from -1 to 1.
    pub fn offset_of(&self, point: Vec2) -> f32 {
        ((point - self.centre()).dot(self.lane.along()) / self.reach()).clamp(-1.0, 1.0)
    }

    /// Whether this hit is a return: the ball was on its way to the goal, not yet past, and not
    /// returned already in this tick. Any other touch is a plain bounce, so driving an end into
    /// the ball returns it only once.
    pub fn returns(&self, hit: &Hit, ball: &Ball) -> bool {
        let ahead = self.lane.distance_to(hit.ball.centre);
        let is_goalward = hit.incoming.dot(self.lane.facing) < 0.0;
        is_goalward && ahead > -THICKNESS / 2.0 && ball.idle > Ticks::ZERO
    }

    /// Sends `ball` off from `offset`, as this seat's.
    pub fn return_ball(&self, ball: &mut Ball, offset: f32, speed: f32) {
        ball.launch(self.lane.return_direction(offset), speed);
        (ball.owner, ball.is_loaded) = (self.seat, true);
    }

    /// Moves for one tick, pushing `balls` out of the way. Against a ball that is wedged at a
    /// wall, it is the paddle that stops. Gives each touch with the index of its ball.
    pub fn drive(
        &mut self,
        steer: Steer,
        balls: &mut [Ball],
        walls: impl Iterator<Item = (Obstacle, Shape)> + Clone,
    ) -> Vec<(usize, Hit)> {
        self.velocity = self.velocity_for(steer);
        let travel = self.velocity * TICK_SECONDS;
        let most_growth = GROWTH * TICK_SECONDS;
        let growth = (self.wanted_length - self.length).clamp(-most_growth, most_growth);
        let mut hits = Vec::new();
        if travel == 0.0 && growth == 0.0 {
            return hits;
        }
        let steps = substeps(travel.abs() + growth.abs(), ball::RADIUS);
        for _ in 0..steps {
            let (position, length) = (self.position, self.length);
            self.place(position + travel / f32::from(steps), length + growth / f32::from(steps));
            if self.shove(balls, walls.clone(), &mut hits) == Settled::Wedged {
                self.place(position, length);
                break;
            }
        }
        hits
    }

    fn velocity_for(&self, steer: Steer) -> f32 {
        let [top_speed, pointer_speed] =
            [self.lane.top_speed, self.lane.pointer_speed].map(|it| it * self.agility);
        match steer {
            Steer::Towards(goal) => {
                let goal = f32::from(goal).min(self.lane.span - self.length / 2.0);
                let distance = goal.max(self.length / 2.0) - self.position;
                (distance / TICK_SECONDS).clamp(-pointer_speed, pointer_speed)
            }
            Steer::Push(push) => {
                let push = push.clamp(-Steer::FULL_PUSH, Steer::FULL_PUSH);
                let wanted = top_speed * f32::from(push) / f32::from(Steer::FULL_PUSH);
                let so_far = self.velocity * wanted.signum();
                let possible = (so_far + top_speed * TICK_SECONDS / RUN_UP_SECONDS)
                    .max(top_speed * STARTING_SHARE);
                wanted.clamp(-possible, possible)
            }
        }
    }

    /// Pushes out every free ball that the paddle overlaps; or, if one is wedged, none. That one
    /// has still been touched, so it can be returned.
    fn shove(
        &self,
        balls: &mut [Ball],
        walls: impl Iterator<Item = (Obstacle, Shape)> + Clone,
        hits: &mut Vec<(usize, Hit)>,
    ) -> Settled {
        let near = |_| walls.clone().chain([self.obstacle()]);
        let mut shoved = Vec::new();
        for (index, ball) in balls.iter().enumerate() {
            if self.overlaps(ball) {
                let (mut body, mut touches) = (ball.body, Vec::new());
                if settle(&mut body, near, |_, hit| touches.push(hit)) == Settled::Wedged {
                    hits.push((index, touches[0]));
                    return Settled::Wedged;
                }
                shoved.push((index, body, touches));
            }
        }
        for (index, body, touches) in shoved {
            balls[index].body = body;
            hits.extend(touches.into_iter().map(|hit| (index, hit)));
        }
        Settled::Clear
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::SeatId;
    use crate::game::breakout::tuning;
    use crate::game::pong::court;

    const LENGTH: f32 = 100.0;
    const KEY: Steer = Steer::Push(Steer::FULL_PUSH);

    fn lanes() -> [Lane; 2] {
        [tuning::LANE, court::lane(SeatId::FIRST)]
    }

    fn at_the_start_of(lane: Lane) -> Paddle {
        let mut paddle = Paddle::new(SeatId::FIRST, lane, LENGTH);
        paddle.place(0.0, LENGTH);
        paddle
    }

    /// How far the paddle goes.
    fn hold(paddle: &mut Paddle, steer: Steer, seconds: f32) -> f32 {
        let start = paddle.position;
        for _ in 0..Ticks::from_seconds(seconds).0 {
            paddle.drive(steer, &mut [], std::iter::empty());
        }
        paddle.position - start
    }

    #[test]
    fn a_tap_nudges_and_the_paddle_stops_with_the_key() {
        for mut paddle in lanes().map(at_the_start_of) {
            let nudge = hold(&mut paddle, KEY, 0.05);
            assert!((5.0..LENGTH / 4.0).contains(&nudge), "{nudge}");
            assert_eq!(hold(&mut paddle, Steer::default(), 1.0), 0.0);
        }
    }

    #[test]
    fn holding_a_key_crosses_the_field_in_under_a_second() {
        for mut paddle in lanes().map(at_the_start_of) {
            assert_eq!(hold(&mut paddle, KEY, 0.9), paddle.lane.span - LENGTH);
        }
    }

    #[test]
    fn the_other_key_turns_the_paddle_at_once() {
        for mut paddle in lanes().map(at_the_start_of) {
            hold(&mut paddle, KEY, 0.5);
            assert!(hold(&mut paddle, Steer::push(-1.0), TICK_SECONDS) < 0.0);
        }
    }

    #[test]
    fn no_push_is_faster_than_a_key() {
        let travel = |push| {
            hold(&mut Paddle::new(SeatId::FIRST, tuning::LANE, LENGTH), Steer::Push(push), 0.3)
        };
        assert_eq!(travel(i16::MIN), travel(-Steer::FULL_PUSH));
    }

    #[test]
    fn a_pointer_is_followed_exactly_but_no_faster_than_the_lane_allows() {
        for mut paddle in lanes().map(at_the_start_of) {
            let dash = hold(&mut paddle, Steer::Towards(500), 0.1);
            assert!((dash - paddle.lane.pointer_speed * 0.1).abs() < 0.01);
            hold(&mut paddle, Steer::Towards(500), 1.0);
            assert!((paddle.position - 500.0).abs() < 0.01);
        }
    }
}
