//! The Pong opponent. It has a person's limits: it sees the ball late, misjudges it, knows
//! nothing of bumpers or birds until they have deflected it, and has the same paddle and
//! the same breath.

use std::collections::VecDeque;

use language::{Message, message};
use physics::collision::Body;
use physics::geometry::Vector;
use physics::random::{Random, Seed};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::ability::Whistling;
use super::reckoning::{landing, steer_to};
use crate::game::pong::{Pong, SERVE_SPEED};
use crate::game::{Input, Player, SeatId, Ticks};

/// A ball that is this many seconds away is misjudged twice as badly as one that has arrived.
const FORESIGHT_SECONDS: f32 = 0.8;
/// How far out a blunder is, in units: a near miss.
const BLUNDER: std::ops::Range<f32> = 60.0..100.0;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    Easy,
    Normal,
    Hard,
    Expert,
}

struct Limits {
    reaction: Ticks,
    /// The worst misjudgement of a ball at serving speed, in units. It grows with the speed.
    error: f32,
    /// How far towards the tips of the paddle it dares to take the ball, from 0 to 1.
    daring: f32,
    /// The chance that it misreads a ball altogether.
    blunder: f32,
}

impl Skill {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    pub fn title(self) -> Message {
        message!("computer-of-skill", skill = self.name())
    }

    pub fn name(self) -> Message {
        let key = <&str>::from(self);
        message!("skill-{key}")
    }

    fn limits(self) -> Limits {
        let (reaction, error, daring, blunder) = match self {
            // Its returns are gentle, so that a beginner gets a rally; it loses by blunders.
            Self::Easy => (0.34, 20.0, 0.0, 0.38),
            Self::Normal => (0.24, 58.0, 0.35, 0.02),
            Self::Hard => (0.16, 42.0, 0.55, 0.0),
            // As quick as a person can be.
            Self::Expert => (0.15, 30.0, 0.55, 0.0),
        };
        Limits { reaction: Ticks::from_seconds(reaction), error, daring, blunder }
    }
}

#[derive(Clone, Debug)]
pub struct PongBot {
    seat: SeatId,
    skill: Skill,
    whistling: Whistling,
    /// What it has seen and not yet reacted to, oldest first.
    sightings: VecDeque<Body>,
    stroke: Option<Stroke>,
    random: Random,
}

/// Drawn once for each approach of the ball.
#[derive(Clone, Copy, Debug)]
struct Stroke {
    /// In units, for a ball that has arrived at serving speed.
    misjudgement: f32,
    /// Where on the paddle to take the ball, from -1 to 1.
    aim: f32,
}

impl Stroke {
    fn draw(limits: &Limits, random: &mut Random) -> Self {
        let misjudgement = if random.chance(limits.blunder) {
            random.within(BLUNDER) * random.pick(&[-1.0, 1.0])
        } else {
            // The sum of two draws: small errors are commoner than large ones.
            (random.spread(0.5) + random.spread(0.5)) * limits.error
        };
        Self { misjudgement, aim: random.spread(limits.daring) }
    }
}

impl PongBot {
    /// Bots made from the game's own `seed` still think apart from it, and from each other.
    pub fn new(seat: SeatId, skill: Skill, seed: Seed) -> Self {
        let mut streams = Random::new(seed);
        let seeds = SeatId::BOTH.map(|_| streams.seed());
        let random = Random::new(seeds[seat.0]);
        Self {
            seat,
            skill,
            whistling: Whistling::default(),
            sightings: VecDeque::new(),
            stroke: None,
            random,
        }
    }

    pub fn whistling(self, whistling: Whistling) -> Self {
        Self { whistling, ..self }
    }
}

impl Player<Pong> for PongBot {
    fn play(&mut self, game: &Pong) -> Input {
        let limits = self.skill.limits();
        self.sightings.push_back(game.ball().body);
        let is_due = self.sightings.len() > limits.reaction.0 as usize;
        let Some(ball) = self.sightings.pop_front_if(|_| is_due) else {
            return Input::default();
        };

        let paddle = &game.paddles()[self.seat.0];
        let goal = match landing(ball, &paddle.lane) {
            Some(landing) => {
                let stroke =
                    *self.stroke.get_or_insert_with(|| Stroke::draw(&limits, &mut self.random));
                let wait = (landing.seconds - limits.reaction.seconds()).max(0.0);
                let difficulty =
                    ball.velocity.length() / SERVE_SPEED * (1.0 + wait / FORESIGHT_SECONDS);
                landing.position + stroke.misjudgement * difficulty + stroke.aim * paddle.reach()
            }
            None => {
                self.stroke = None;
                paddle.lane.span / 2.0
            }
        };
        let whistle = self.whistling.is_held(self.stroke.is_some());
        Input { steer: steer_to(paddle, goal), whistle, ..Input::default() }
    }
}

#[cfg(test)]
mod tests;
