//! A Pong match: first to 11, win by two.

pub mod court;
#[cfg(test)]
mod tests;

use sfml::graphics::FloatRect;

use super::ball::{Ball, BallId};
use super::birds::{Birds, Presence};
use super::checksum::Digest;
use super::flight::{self, Hit, Obstacle, fly};
use super::paddle::Paddle;
use super::walls::Walls;
use super::{Checksum, Event, Input, Scene, Side, Ticks};
use crate::collision::Shape;
use crate::geometry::{Circle, DOWN, Degrees, RIGHT, UP, Vector, ZERO};
use crate::random::{Random, Seed};

const POINTS_TO_WIN: u32 = 11;
const WINNING_LEAD: u32 = 2;
/// Ball speeds, in units per second.
pub const SERVE_SPEED: f32 = 480.0;
pub const TOP_SPEED: f32 = 1_200.0;
const GAIN_PER_RETURN: f32 = 48.0;
const WIDEST_SERVE: Degrees = Degrees(22.0);
pub const BEAT: Ticks = Ticks::from_seconds(0.6);
const COUNTDOWN: Ticks = Ticks(3 * BEAT.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Open,
    Bumpers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Serving { left: Ticks, towards: Side },
    Rally,
    Won(Side),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pong {
    pub tick: Ticks,
    pub phase: Phase,
    /// Left first, as are the paddles.
    pub score: [u32; 2],
    pub paddles: [Paddle; 2],
    pub ball: Ball,
    /// Returns since the serve.
    pub rally: u32,
    pub longest_rally: u32,
    pub bumpers: Vec<Circle>,
    pub birds: Birds,
    walls: Walls,
    random: Random,
}

impl Pong {
    pub fn new(layout: Layout, birds: Presence, seed: Seed) -> Self {
        let mut random = Random::new(seed);
        let mut pong = Self {
            tick: Ticks::ZERO,
            phase: Phase::Serving { left: COUNTDOWN, towards: random.pick(&Side::BOTH) },
            score: [0, 0],
            paddles: Side::BOTH.map(|side| Paddle::new(court::lane(side), court::PADDLE_LENGTH)),
            ball: Ball::at_rest(BallId(0), court::CENTRE),
            rally: 0,
            longest_rally: 0,
            bumpers: match layout {
                Layout::Open => Vec::new(),
                Layout::Bumpers => court::bumpers(&mut random),
            },
            birds: Birds::new(court::SKY),
            walls: Walls::new(FloatRect::from_vecs(ZERO, court::FIELD), &[UP, DOWN]),
            random,
        };
        if birds == Presence::Invited {
            let circles = pong.bumpers.iter().copied().chain([pong.ball.body.circle()]);
            let solids: Vec<Shape> = circles.map(Shape::Round).collect();
            pong.birds.start_among(&solids, &mut pong.random);
        }
        pong
    }

    /// Plays one tick. `inputs` lists the left player first.
    pub fn step(&mut self, inputs: [Input; 2]) -> Vec<Event> {
        let mut events = Vec::new();
        self.tick.count_up();
        if inputs.iter().any(|input| input.toggle_birds) {
            self.birds.toggle(&mut self.random, &mut events);
        }
        self.move_paddles(inputs, &mut events);
        match self.phase {
            Phase::Serving { left, towards } => self.count_down(left, towards, &mut events),
            Phase::Rally => {
                self.move_ball(&mut events);
                self.award_point(&mut events);
            }
            Phase::Won(_) => {}
        }
        let ball = std::iter::once(self.ball.body.circle());
        self.birds.step(flight::bumpers(&self.bumpers), ball, &mut self.random, &mut events);
        events
    }

    pub fn winner(&self) -> Option<Side> {
        match self.phase {
            Phase::Won(side) => Some(side),
            Phase::Serving { .. } | Phase::Rally => None,
        }
    }

    /// Whether one more point would win the match for `side`.
    pub fn is_match_point(&self, side: Side) -> bool {
        let points = self.score[side.index()] + 1;
        points >= POINTS_TO_WIN && points >= self.score[side.other().index()] + WINNING_LEAD
    }

    /// Above and below the court.
    pub fn walls(&self) -> impl Iterator<Item = (Obstacle, Shape)> {
        self.walls.obstacles()
    }

    pub fn checksum(&self) -> Checksum {
        let mut digest = Digest::of(&self.scene(), &self.random);
        digest.add([self.tick.0, self.rally, self.longest_rally]);
        digest.add(self.score);
        digest.finish()
    }

    pub fn scene(&self) -> Scene {
        Scene {
            field: court::FIELD,
            balls: vec![self.ball],
            birds: self.birds.in_play().collect(),
            paddles: self.paddles.iter().map(Paddle::bounds).collect(),
            bricks: Vec::new(),
            bumpers: self.bumpers.clone(),
        }
    }

    fn move_paddles(&mut self, inputs: [Input; 2], events: &mut Vec<Event>) {
        for (index, input) in inputs.into_iter().enumerate() {
            let ball = std::slice::from_mut(&mut self.ball);
            let identity = Obstacle::Paddle(index);
            for (_, hit) in self.paddles[index].drive(input.steer, identity, ball, &self.walls) {
                self.answer(&hit, events);
            }
        }
    }

    fn count_down(&mut self, mut left: Ticks, towards: Side, events: &mut Vec<Event>) {
        if left.is_multiple_of(BEAT) {
            events.push(Event::Countdown { beats_left: left.0 / BEAT.0 });
        }
        if !left.count_down() {
            self.phase = Phase::Serving { left, towards };
            return;
        }
        let straight = -court::lane(towards).facing;
        self.ball.launch(straight.rotated(self.random.angle(WIDEST_SERVE)), SERVE_SPEED);
        self.phase = Phase::Rally;
        events.push(Event::Served { at: self.ball.body.centre });
    }

    fn move_ball(&mut self, events: &mut Vec<Event>) {
        self.ball.idle.count_up();
        let near = |_| {
            let paddles = self.paddles.iter().enumerate();
            (paddles.map(|(index, paddle)| (Obstacle::Paddle(index), paddle.shape())))
                .chain(self.walls.obstacles())
                .chain(flight::bumpers(&self.bumpers))
                .chain(self.birds.obstacles())
        };
        for hit in fly(&mut self.ball.body, near) {
            self.answer(&hit, events);
        }
    }

    /// What a hit means in this game, once the resolver has done the physics.
    fn answer(&mut self, hit: &Hit, events: &mut Vec<Event>) {
        events.push(hit.contact_event());
        let at = hit.point();
        match hit.contact.what {
            Obstacle::Paddle(index) => return self.return_ball(index, hit, events),
            _ if !hit.bounced() => return,
            Obstacle::Bumper(bumper) => events.push(Event::BumperHit { at, bumper }),
            Obstacle::Bird(id) => self.birds.strike(id, hit, events),
            Obstacle::Wall | Obstacle::Brick(_) | Obstacle::Ball => {
                events.push(Event::WallHit { at })
            }
        }
        self.ball.keep_lively(hit.contact.manifold.normal, RIGHT, &mut self.random);
    }

    fn return_ball(&mut self, index: usize, hit: &Hit, events: &mut Vec<Event>) {
        let paddle = &self.paddles[index];
        if !paddle.returns(hit, &self.ball) {
            return;
        }
        self.rally += 1;
        self.longest_rally = self.longest_rally.max(self.rally);
        let speed = (SERVE_SPEED + GAIN_PER_RETURN * self.rally as f32).min(TOP_SPEED);
        self.ball.launch(paddle.lane.return_direction(paddle.offset_of(hit.ball.centre)), speed);
        events.push(Event::PaddleHit { at: hit.point() });
    }

    fn award_point(&mut self, events: &mut Vec<Event>) {
        let at = self.ball.body.centre;
        let by = match at.x {
            ..0.0 => Side::Right,
            x if x > court::FIELD.x => Side::Left,
            _ => return,
        };
        events.extend([Event::BallLost { at }, Event::PointScored { by }]);
        self.phase = if self.is_match_point(by) {
            events.push(Event::MatchWon { by });
            Phase::Won(by)
        } else {
            Phase::Serving { left: COUNTDOWN, towards: by.other() }
        };
        self.score[by.index()] += 1;
        self.rally = 0;
        self.ball = Ball::at_rest(self.ball.id.next(), court::CENTRE);
    }
}
