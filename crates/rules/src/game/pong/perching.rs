//! Birds that are bowled over the net go for the far paddle, and weigh it down for a while: it is
//! slower and shorter. A paddle that is moving briskly when one arrives bats it away.

use physics::flock::{Bird, BirdId};
use physics::geometry::{Vec2, Vector};
use serde::{Deserialize, Serialize};

use super::{Pong, court};
use crate::game::birds::Tumbler;
use crate::game::paddle::{self, Paddle};
use crate::game::{Event, Input, SeatId, TICK_SECONDS, Ticks};

pub const PERCHING_TIME: Ticks = Ticks::from_seconds(5.0);
/// The shares of its speed and of its length that a paddle loses for each bird on it.
const SLOWING: f32 = 0.12;
const SHORTENING: f32 = 0.08;
/// Any more birds add no weight.
const FULL_LOAD: f32 = 4.0;
/// The share of its top speed at which a paddle bats a bird away.
const BATTING_SPEED: f32 = 0.8;
/// In units per second.
const SWOOP_SPEED: f32 = 1_100.0;

/// It is above the court, and touches nothing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Percher {
    pub bird: Bird,
    pub seat: SeatId,
    /// Where on the paddle, from -1 to 1.
    pub(super) offset: f32,
    /// `None` while it swoops.
    pub left: Option<Ticks>,
}

impl Percher {
    /// On the paddle's back, where it hides no ball.
    fn perch(&self, paddle: &Paddle) -> Vec2 {
        paddle.lane.point(paddle.position + self.offset * paddle.length / 2.0, -paddle::THICKNESS)
    }
}

impl Pong {
    /// Each tumbler that has just crossed the net, away from whoever bowled it, sets off.
    pub(super) fn swoop_if_across(&mut self) {
        for Tumbler { bird, owner, .. } in self.birds.tumbling.clone() {
            let onwards = self.paddles[owner.0].lane.facing;
            let beyond = (bird.body.centre - court::CENTRE).dot(onwards);
            if (0.0..bird.body.velocity.dot(onwards) * TICK_SECONDS).contains(&beyond) {
                self.send_to_perch(bird.id, owner.other());
            }
        }
    }

    /// Sending the birds away is no escape from those that are already coming for you.
    pub(super) fn perch_birds_already_coming(&mut self, inputs: &[Input]) {
        if self.birds.is_pressed_by(inputs) {
            for tumbler in self.birds.tumbling.clone() {
                let far = tumbler.owner.other();
                let (body, facing) = (tumbler.bird.body, self.paddles[far.0].lane.facing);
                let is_coming = body.velocity.dot(facing) < 0.0
                    && (body.centre - court::CENTRE).dot(facing) > 0.0;
                if is_coming && inputs[far.0].birds {
                    self.send_to_perch(tumbler.bird.id, far);
                }
            }
        }
    }

    pub(super) fn move_perchers(&mut self, events: &mut Vec<Event>) {
        let (mut loads, mut leaving) = ([0.0; 2], Vec::new());
        self.perchers.retain_mut(|percher| {
            let paddle = &self.paddles[percher.seat.0];
            let (perch, body) = (percher.perch(paddle), &mut percher.bird.body);
            let stays = match &mut percher.left {
                Some(left) => {
                    (body.centre, body.velocity) = (perch, paddle.lane.along() * paddle.velocity);
                    loads[percher.seat.0] += 1.0;
                    !left.count_down()
                }
                None => {
                    body.velocity = (perch - body.centre).direction_or(body.velocity / SWOOP_SPEED)
                        * SWOOP_SPEED;
                    body.centre = body.centre.moved_towards(perch, SWOOP_SPEED * TICK_SECONDS);
                    let has_arrived = body.centre == perch;
                    let is_batted = has_arrived && is_batting(paddle);
                    if is_batted {
                        events.push(Event::BirdBatted(percher.bird));
                    } else if has_arrived {
                        percher.left = Some(PERCHING_TIME);
                        events.push(Event::BirdPerched { at: perch });
                    }
                    !is_batted
                }
            };
            leaving.extend((!stays).then_some(percher.bird));
            stays
        });
        for bird in leaving {
            self.birds.welcome_back(bird, &mut self.random, events);
        }
        let length = self.paddle_length();
        for (paddle, load) in self.paddles.iter_mut().zip(loads.map(|load| FULL_LOAD.min(load))) {
            paddle.agility = 1.0 - SLOWING * load;
            paddle.wanted_length = length * (1.0 - SHORTENING * load);
        }
    }

    fn send_to_perch(&mut self, id: BirdId, seat: SeatId) {
        let offset = self.random.spread(1.0);
        self.perchers.extend(self.birds.take(id).map(|bird| Percher {
            bird,
            seat,
            offset,
            left: None,
        }));
    }
}

/// Pushing against a wall is not batting.
fn is_batting(paddle: &Paddle) -> bool {
    let room = (paddle.lane.span - paddle.length) / 2.0;
    let is_free = (paddle.position - paddle.lane.span / 2.0).abs() < room;
    is_free && paddle.velocity.abs() >= BATTING_SPEED * paddle.lane.top_speed * paddle.agility
}
