//! A Pong match.

pub mod court;
mod format;
mod perching;
mod resuming;
#[cfg(test)]
mod tests;

use physics::collision::Shape;
use physics::geometry::{Circle, DOWN, Degrees, RIGHT, UP, Vector, ZERO};
use physics::random::{Random, Seed};
use serde::{Deserialize, Serialize};
use sfml::graphics::FloatRect;
use strum::{IntoStaticStr, VariantArray};

pub use self::format::{Format, HANDICAPS, POINTS};
pub use self::perching::Percher;
use super::ball::{Ball, BallId};
use super::birds::{Birds, Habitat, Presence};
use super::flight::{self, Hit, Obstacle, fly};
use super::impact::{Impact, handle_hit};
use super::paddle::Paddle;
use super::walls::Walls;
use super::{Checksum, Command, Event, Game, Input, Outcome, Scene, SeatId, Terms, Ticks};
use crate::level::Scale;

/// Ball speeds, in units per second.
pub const SERVE_SPEED: f32 = 480.0;
pub const TOP_SPEED: f32 = 1_360.0;
const GAIN_PER_RETURN: f32 = 80.0;
/// From this many returns on, each takes this share off both paddles, down to the least share.
const LONG_RALLY: u32 = 4;
const WEAR_PER_RETURN: f32 = 0.125;
const MOST_WORN: f32 = 0.25;
const WIDEST_SERVE: Degrees = Degrees(22.0);
pub const BEAT: Ticks = Ticks::from_seconds(0.6);
/// Before the first serve, and before each later one.
const COUNTDOWN: Ticks = Ticks(3 * BEAT.0);
const SHORT_COUNTDOWN: Ticks = Ticks(2 * BEAT.0);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
pub enum Layout {
    Open,
    Bumpers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Serving { left: Ticks, towards: SeatId },
    Rally,
    Won(SeatId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pong {
    format: Format,
    terms: Terms,
    tick: Ticks,
    phase: Phase,
    /// Left first, as are the paddles.
    score: [u32; 2],
    paddles: [Paddle; 2],
    ball: Ball,
    rally: u32,
    longest_rally: u32,
    bumpers: Vec<Circle>,
    birds: Birds,
    perchers: Vec<Percher>,
    #[serde(skip)]
    walls: Walls,
    random: Random,
}

impl Game for Pong {
    fn step(&mut self, inputs: &[Input]) -> Vec<Event> {
        let mut events = Vec::new();
        self.tick += Ticks(self.outcome().is_none().into());
        self.perch_birds_already_coming(inputs);
        self.birds.heed_button(inputs, &mut self.random, &mut events);
        self.move_paddles(inputs, &mut events);
        match self.phase {
            Phase::Serving { left, towards } => self.count_down(left, towards, &mut events),
            Phase::Rally => {
                self.move_ball(&mut events);
                self.award_point(&mut events);
            }
            Phase::Won(_) => {}
        }
        self.move_birds(inputs, &mut events);
        self.move_perchers(&mut events);
        events
    }

    fn obey(&mut self, command: Command) -> Vec<Event> {
        if let Command::Mark(mark) = command {
            self.terms = mark.max(self.terms);
        }
        Vec::new()
    }

    fn scene(&self) -> Scene {
        Scene {
            field: court::FIELD,
            balls: vec![self.ball],
            birds: self.birds.in_play().collect(),
            tumbling: self.birds.tumbling.len(),
            paddles: self.paddles.iter().map(Paddle::bounds).collect(),
            edges: self.paddles.iter().map(|paddle| paddle.lane.edge()).collect(),
            breaths: self.paddles.iter().map(|paddle| paddle.whistle.breath).collect(),
            bumpers: self.bumpers.clone(),
            ..Scene::default()
        }
    }

    fn checksum(&self) -> Checksum {
        Checksum::of(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Won(seat) => Some(Outcome::Won(seat)),
            Phase::Serving { .. } | Phase::Rally => None,
        }
    }
}

impl Pong {
    pub fn new(layout: Layout, birds: Presence, seed: Seed) -> Self {
        let mut random = Random::new(seed);
        let towards = random.pick(&SeatId::BOTH);
        let paddle = |seat: SeatId| Paddle::new(seat, court::lane(seat), court::PADDLE_LENGTH);
        let mut pong = Self {
            format: Format::USUAL,
            terms: Terms::Standard,
            tick: Ticks::ZERO,
            phase: Phase::Serving { left: COUNTDOWN, towards },
            score: [0, 0],
            paddles: SeatId::BOTH.map(paddle),
            ball: Ball::at_rest(BallId(0), towards.other(), court::CENTRE),
            rally: 0,
            longest_rally: 0,
            bumpers: match layout {
                Layout::Open => Vec::new(),
                Layout::Bumpers => court::bumpers(&mut random),
            },
            birds: Birds::new(court::SKY, court::FLOCK, Scale::One),
            perchers: Vec::new(),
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

    /// For a match that has not begun.
    pub fn in_format(self, format: Format) -> Self {
        Self { format, score: SeatId::BOTH.map(|seat| format.head_start(seat)), ..self }
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn tick(&self) -> Ticks {
        self.tick
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Left first.
    pub fn score(&self) -> [u32; 2] {
        self.score
    }

    /// Left first.
    pub fn paddles(&self) -> &[Paddle; 2] {
        &self.paddles
    }

    pub fn ball(&self) -> &Ball {
        &self.ball
    }

    /// For a test to set a scene.
    pub fn ball_mut(&mut self) -> &mut Ball {
        &mut self.ball
    }

    /// Returns since the serve.
    pub fn rally(&self) -> u32 {
        self.rally
    }

    pub fn longest_rally(&self) -> u32 {
        self.longest_rally
    }

    pub fn bumpers(&self) -> &[Circle] {
        &self.bumpers
    }

    pub fn birds(&self) -> &Birds {
        &self.birds
    }

    pub fn perchers(&self) -> &[Percher] {
        &self.perchers
    }

    /// The walls above and below the court, and the bumpers.
    pub fn scenery(&self) -> impl Iterator<Item = (Obstacle, Shape)> {
        self.walls.obstacles().chain(flight::bumpers(&self.bumpers))
    }

    /// Whether one more point would win the match for `seat`.
    pub fn is_match_point(&self, seat: SeatId) -> bool {
        self.format.is_won(self.score[seat.0] + 1, self.score[seat.other().0])
    }

    /// The length of a paddle with no bird on it. A long rally wears it down, so that none drags.
    fn paddle_length(&self) -> f32 {
        let wear = WEAR_PER_RETURN * self.rally.saturating_sub(LONG_RALLY) as f32;
        court::PADDLE_LENGTH * (1.0 - wear).max(MOST_WORN)
    }

    fn move_paddles(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        for (index, input) in inputs.iter().enumerate() {
            let ball = std::slice::from_mut(&mut self.ball);
            for (_, hit) in self.paddles[index].drive(input.steer, ball, self.walls.obstacles()) {
                self.apply_hit(&hit, events);
            }
        }
    }

    fn count_down(&mut self, mut left: Ticks, towards: SeatId, events: &mut Vec<Event>) {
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
        let mut body = self.ball.body;
        let hits = fly(&mut body, |_| {
            let paddles = self.paddles.iter().map(Paddle::obstacle);
            paddles.chain(self.scenery())
        });
        self.ball.body = body;
        hits.iter().for_each(|hit| self.apply_hit(hit, events));
    }

    fn move_birds(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        for (paddle, &input) in self.paddles.iter_mut().zip(inputs) {
            self.birds.heed_whistle(paddle, input, &[], &court::BIRD_RULES, events);
        }
        let habitat = Habitat {
            rules: &[&court::BIRD_RULES; 2],
            paddles: &self.paddles.each_ref(),
            outline: &Vec::from_iter(self.bumpers.iter().copied().map(Shape::Round)),
            near: |_| flight::bumpers(&self.bumpers),
        };
        let ball = std::slice::from_mut(&mut self.ball);
        self.birds.step(&habitat, ball, &mut self.random, events);
        self.swoop_if_across();
    }

    fn apply_hit(&mut self, hit: &Hit, events: &mut Vec<Event>) {
        match handle_hit(hit, &self.ball, |seat| &self.paddles[seat.0], events) {
            Some(Impact::Return { seat, offset }) => {
                self.rally += 1;
                self.longest_rally = self.longest_rally.max(self.rally);
                let speed = (SERVE_SPEED + GAIN_PER_RETURN * self.rally as f32).min(TOP_SPEED);
                self.paddles[seat.0].whistle.refill(court::BIRD_RULES.breath_per_return);
                self.paddles[seat.0].return_ball(&mut self.ball, offset, speed);
            }
            Some(_) => self.ball.keep_lively(hit.contact.manifold.normal, RIGHT, &mut self.random),
            None => {}
        }
    }

    fn award_point(&mut self, events: &mut Vec<Event>) {
        let at = self.ball.body.centre;
        let has_scored = |seat: &SeatId| court::lane(seat.other()).is_past_goal(at);
        let Some(by) = SeatId::BOTH.into_iter().find(has_scored) else { return };
        events.extend([Event::BallLost { at }, Event::PointScored { by }]);
        self.phase = if self.is_match_point(by) {
            events.push(Event::MatchWon { by });
            Phase::Won(by)
        } else {
            Phase::Serving { left: SHORT_COUNTDOWN, towards: by.other() }
        };
        self.score[by.0] += 1;
        self.rally = 0;
        self.ball = Ball::at_rest(self.ball.id.next(), by, court::CENTRE);
    }
}
