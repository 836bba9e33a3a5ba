//! A player who by turns plays well, thrashes about, and sets out to break the game.

use physics::random::{Random, Seed};

use crate::game::ball::Ball;
use crate::game::paddle::Paddle;
use crate::game::{Input, Steer};

/// Chances in each tick.
const MOOD_SWING: f32 = 0.005;
const WHISTLE_CHANGE: f32 = 0.01;
const BIRD_TOGGLE: f32 = 0.001;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mood {
    Follows,
    /// Waits beside the ball, and drives an end into it as it passes.
    Rams,
    Thrashes,
    Holds(Steer),
}

const MOODS: [Mood; 9] = [
    Mood::Follows,
    Mood::Follows,
    Mood::Rams,
    Mood::Rams,
    Mood::Thrashes,
    Mood::Holds(Steer::Push(0)),
    Mood::Holds(Steer::Push(i16::MIN)),
    Mood::Holds(Steer::Towards(i16::MIN)),
    Mood::Holds(Steer::Towards(i16::MAX)),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Wrecker {
    mood: Mood,
    whistle: bool,
    random: Random,
}

impl Wrecker {
    pub fn new(seed: Seed) -> Self {
        Self { mood: Mood::Follows, whistle: false, random: Random::new(seed) }
    }

    pub fn play(&mut self, paddle: &Paddle, balls: &[Ball]) -> Input {
        if self.random.chance(MOOD_SWING) {
            self.mood = self.random.pick(&MOODS);
        }
        let lane = &paddle.lane;
        let (distance, place) = (balls.iter().map(|ball| ball.body.centre - lane.start))
            .map(|offset| (offset.dot(lane.facing), offset.dot(lane.along())))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .unwrap_or_default();
        let towards = |goal: f32| Steer::Towards(goal as i16);
        let to_middle = (lane.span / 2.0 - place).signum();
        let steer = match self.mood {
            Mood::Follows => towards(place + self.random.spread(paddle.reach())),
            Mood::Rams if distance > 14.0 => towards(place + to_middle * (paddle.reach() + 8.0)),
            Mood::Rams => towards(place - to_middle * lane.span),
            Mood::Thrashes if self.random.chance(0.5) => Steer::push(self.random.spread(1.0)),
            Mood::Thrashes => towards(self.random.within(0.0..lane.span)),
            Mood::Holds(steer) => steer,
        };
        let (fire, birds) = (self.random.chance(0.05), self.random.chance(BIRD_TOGGLE));
        self.whistle ^= self.random.chance(WHISTLE_CHANGE);
        Input {
            steer,
            fire,
            whistle: self.whistle,
            hurry: self.mood == Mood::Rams,
            birds,
            pick: None,
        }
    }
}
