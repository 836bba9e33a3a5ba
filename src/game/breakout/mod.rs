//! Breakout. `state` holds the game; `balls`, `damage`, `drops` and `gun` are the phases of its
//! step, which is below.

mod balls;
pub mod bricks;
mod damage;
mod difficulty;
mod drops;
pub mod effects;
mod gun;
mod score;
mod state;
#[cfg(test)]
mod tests;
pub mod tuning;
pub mod woodpecker;

pub use difficulty::Difficulty;
pub use score::Score;
pub use state::{Breakout, FallingDrop, Fuse, Gun, Help, Lives, Phase, Rules, Substance, Tally};

use self::bricks::Bricks;
use self::damage::Blow;
use self::effects::Effects;
use self::state::Enclosure;
use self::woodpecker::Woodpecker;
use super::ball::BallId;
use super::birds::{Birds, Presence};
use super::flight::{self, Obstacle};
use super::paddle::Paddle;
use super::{Event, Input, Ticks};
use crate::collision::Shape;
use crate::level::Level;
use crate::random::{Random, Seed};

impl Breakout {
    pub fn new(level: &Level, rules: Rules, birds: Presence, seed: Seed) -> Self {
        let tuning = rules.difficulty.tuning();
        let mut game = Self {
            rules,
            phase: Phase::Serving,
            tick: Ticks::ZERO,
            lives: tuning.lives,
            score: Score::default(),
            tally: Tally::default(),
            paddle: Paddle::new(tuning::LANE, tuning.paddle_length),
            substance: Substance::Solid { still_for: Ticks::ZERO },
            balls: Vec::new(),
            next_ball: BallId(0),
            pace: *tuning.ball_speeds.start(),
            bricks: Bricks::new(level, tuning.healing),
            fuses: Vec::new(),
            bumpers: level.bumper_circles().collect(),
            drops: Vec::new(),
            effects: Effects::default(),
            gun: Gun::default(),
            woodpecker: Woodpecker::default(),
            birds: Birds::new(tuning::SKY),
            random: Random::new(seed),
            enclosure: Enclosure::new(),
        };
        game.add_ball();
        if birds == Presence::Invited {
            game.start_birds();
        }
        game
    }

    /// The game on another `level`, with the lives, the score and the birds toggle carried over.
    pub fn continued_on(&self, level: &Level) -> Self {
        let mut next = Self::new(level, self.rules, Presence::Away, self.random.clone().seed());
        next.lives = self.lives;
        next.score.points = self.score.points;
        next.tally.points_before = self.score.points;
        // Ids are not used twice in a run.
        next.balls[0].id = self.next_ball;
        next.next_ball = self.next_ball.next();
        next.birds.next_id = self.birds.next_id;
        if self.birds.presence == Presence::Invited {
            next.start_birds();
        }
        next
    }

    /// Plays one tick. A game that is over stands still.
    pub fn step(&mut self, input: Input) -> Vec<Event> {
        let mut events = Vec::new();
        if self.is_over() {
            return events;
        }
        self.tick.count_up();
        if self.phase == Phase::Playing {
            self.tally.time_in_play.count_up();
        }
        if input.toggle_birds {
            self.birds.toggle(&mut self.random, &mut events);
        }
        self.move_paddle(input.steer, &mut events);
        self.carry_held_balls(input.fire, &mut events);
        self.move_balls(&mut events);
        self.move_birds(&mut events);
        self.work_gun(input.fire, &mut events);
        self.burn_fuses(&mut events);
        self.bricks.heal(&mut events);
        self.work_drops(&mut events);
        self.work_woodpecker(&mut events);
        self.score.step();
        self.judge(&mut events);
        events
    }

    fn start_birds(&mut self) {
        let bricks = self.bricks.iter().map(|(_, brick)| brick.block.shape());
        let solids: Vec<Shape> =
            bricks.chain(self.bumpers.iter().copied().map(Shape::Round)).collect();
        self.birds.start_among(&solids, &mut self.random);
    }

    fn move_birds(&mut self, events: &mut Vec<Event>) {
        let scenery =
            self.bricks.iter().map(bricks::obstacle).chain(flight::bumpers(&self.bumpers));
        let balls = self.balls.iter().map(|ball| ball.body.circle());
        for hit in self.birds.step(scenery, balls, &mut self.random, events) {
            if let Obstacle::Brick(cell) = hit.contact.what {
                self.strike(cell, Blow::Ordinary, events);
            }
        }
    }

    fn work_woodpecker(&mut self, events: &mut Vec<Event>) {
        if self.phase == Phase::Playing && self.rules.help == Help::Woodpecker {
            self.woodpecker.watch(&self.bricks);
        }
        if let Some(cell) = self.woodpecker.work(&self.bricks, events) {
            self.strike(cell, Blow::Peck, events);
        }
    }

    fn judge(&mut self, events: &mut Vec<Event>) {
        if self.bricks.required() == 0 {
            self.phase = Phase::Cleared;
            events.push(Event::LevelCleared);
        } else if self.balls.is_empty() {
            self.lose_life(events);
        }
    }

    /// Brick damage survives a lost life; everything that was caught or falling does not.
    fn lose_life(&mut self, events: &mut Vec<Event>) {
        self.tally.lives_lost = self.tally.lives_lost.saturating_add(1);
        if self.rules.lives == Lives::Counted {
            self.lives = self.lives.saturating_sub(1);
        }
        self.effects = Effects::default();
        self.drops.clear();
        self.score.end_combo();
        self.paddle.wanted_length = self.tuning().paddle_length;
        self.pace = *self.tuning().ball_speeds.start();
        if self.lives == 0 {
            self.phase = Phase::GameOver;
            events.push(Event::GameOver);
        } else {
            self.phase = Phase::Serving;
            self.add_ball();
        }
    }
}
