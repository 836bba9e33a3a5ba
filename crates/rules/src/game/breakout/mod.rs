//! One level of Breakout. `state` holds it, and `step`, which is below, names each phase in turn.

pub mod arms;
mod balls;
mod birds;
mod bonuses;
pub mod boss;
pub mod bricks;
mod damage;
mod drops;
pub mod effects;
mod fight;
mod finish;
mod footprint;
mod goal;
mod group;
mod gun;
mod motion;
mod passing;
pub mod perks;
mod powers;
pub mod reflexes;
mod resuming;
mod ruleset;
mod score;
mod seat;
mod setup;
mod state;
mod swing;
#[cfg(test)]
mod tests;
pub mod tuning;
mod wall;
pub mod woodpecker;

pub use passing::PAYING_STRING;
pub use perks::Perk;
use physics::geometry::{DOWN, LEFT, RIGHT, UP, ZERO};
use physics::random::{Random, Seed};
pub use ruleset::{BallType, Ruleset, Stroke};
pub use score::Score;
pub use seat::{Gun, Seat, Solidity};
pub use setup::{Difficulty, Help, Lives, Setup};
use sfml::graphics::FloatRect;
pub use state::{Breakout, Charge, FallingDrop, Fuse, Phase, Tally};
pub use wall::Wall;

use self::boss::Boss;
use self::bricks::Bricks;
use self::damage::Blow;
use self::effects::Effects;
use self::woodpecker::{Task, Woodpecker};
use super::ball::BallId;
use super::birds::{Birds, Presence};
use super::paddle::{self, Lane};
use super::walls::Walls;
use super::{Cause, Event, Input, Peril, SeatId, Ticks};
use crate::level::Level;
use crate::level::layout::FIELD;

impl Breakout {
    /// For one player, at the foot of the field.
    pub fn new(level: &Level, setup: Setup, birds: Presence, seed: Seed) -> Self {
        Self::with_lanes(level, &[tuning::LANE], setup, birds, seed)
    }

    /// With a seat for each of the `lanes`, which face up or down. The first seat serves.
    pub fn with_lanes(
        level: &Level,
        lanes: &[Lane],
        setup: Setup,
        birds: Presence,
        seed: Seed,
    ) -> Self {
        let mut rules = passing::rules_for(lanes, setup.difficulty.rules());
        // Or one fine level would outweigh the rest of its pack in the high scores.
        rules.bricks_per_share = level.scale.area() as u32;
        Self::under(&rules, level, lanes, setup, birds, seed)
    }

    /// With other `rules` than the difficulty's own.
    pub(super) fn under(
        rules: &Ruleset,
        level: &Level,
        lanes: &[Lane],
        setup: Setup,
        birds: Presence,
        seed: Seed,
    ) -> Self {
        let mut rules = rules.at_pace(level.pace).at_scale(level.scale);
        rules.paddle_length =
            rules.paddle_length.clamp(*rules.paddle_lengths.start(), *rules.paddle_lengths.end());
        let seat = |(index, &lane)| Seat::new(SeatId(index), lane, rules.clone());
        let mut walled = vec![UP, DOWN, LEFT, RIGHT];
        walled.retain(|&side| lanes.iter().all(|lane| lane.facing != -side));
        let mut game = Self {
            setup,
            base_rules: rules.clone(),
            phase: Phase::Serving,
            tick: Ticks::ZERO,
            lives: rules.lives,
            tally: Tally::default(),
            seats: lanes.iter().enumerate().map(seat).collect(),
            balls: Vec::new(),
            next_ball: BallId(0),
            pace: *rules.ball_speeds.start(),
            passes: 0,
            goal: level.goal,
            returns_spent: 0,
            bricks: Bricks::new(level, rules.healing),
            boss: Boss::of(level, rules.boss_toughness),
            wall: Wall::of(level, rules.wall_pace),
            is_finishing: false,
            fuses: Vec::new(),
            drops: Vec::new(),
            woodpecker: Woodpecker::default(),
            birds: Birds::new(sky_between(lanes), level.flock, level.scale),
            are_birds_drafted: birds == Presence::Away && level.oncoming.is_some(),
            random: Random::new(seed),
            bumpers: level.bumper_circles().collect(),
            walls: Walls::new(FloatRect::from_vecs(ZERO, FIELD), &walled),
        };
        game.spread_paddles();
        game.wall.iter().for_each(|wall| game.bricks.lower_to(wall.descent));
        game.serve_from(SeatId::FIRST);
        if birds == Presence::Invited || game.wall.is_some() {
            game.start_birds();
        }
        game
    }

    /// The game on another `level`, with the lives, the scores and the birds toggle carried over.
    pub(super) fn continued_on(&self, level: &Level) -> Self {
        let lanes = Vec::from_iter(self.seats.iter().map(|seat| seat.paddle.lane));
        let seed = self.random.clone().seed();
        self.carried_into(Self::with_lanes(level, &lanes, self.setup, Presence::Away, seed))
    }

    /// `next` must be as it was made, with its birds away if it can do without them.
    pub(super) fn carried_into(&self, mut next: Self) -> Self {
        next.lives = self.lives;
        for (seat, earlier) in next.seats.iter_mut().zip(&self.seats) {
            seat.score = Score::starting_at(earlier.score.points);
        }
        // Ids are not used twice in a run.
        next.next_ball = self.next_ball;
        for ball in &mut next.balls {
            (ball.id, next.next_ball) = (next.next_ball, next.next_ball.next());
        }
        let are_needed = next.birds.are_in();
        next.birds = Birds {
            next_id: self.birds.next_id,
            is_button_held: self.birds.is_button_held,
            ..Birds::new(
                sky_between(&Vec::from_iter(next.seats.iter().map(|it| it.paddle.lane))),
                next.birds.roster,
                next.bricks.scale,
            )
        };
        let are_wanted = self.chosen_presence() == Presence::Invited;
        next.are_birds_drafted = are_needed && !are_wanted;
        if are_wanted || are_needed {
            next.start_birds();
        }
        next
    }

    /// Plays one tick. A level that is over stands still.
    pub(super) fn step(&mut self, inputs: &[Input]) -> Vec<Event> {
        if self.is_over() {
            return Vec::new();
        }
        let mut events = self.play_tick(inputs);
        self.judge(&mut events);
        events
    }

    /// All of a tick but the verdict, which is for the game that this board belongs to.
    pub(super) fn play_tick(&mut self, inputs: &[Input]) -> Vec<Event> {
        let mut events = Vec::new();
        self.tick.count_up();
        let combo = self.seats[0].score.combo;
        if self.phase == Phase::Playing {
            self.tally.time_in_play.count_up();
            self.tally.time_with_birds += Ticks(self.birds.are_in().into());
        }
        self.attack_before_birds_leave(inputs, &mut events);
        self.heed_birds_button(inputs, &mut events);
        self.move_paddles(inputs, &mut events);
        self.carry_held_balls(inputs, &mut events);
        self.work_wall(inputs, &mut events);
        self.move_obstacles(&mut events);
        self.work_boss(&mut events);
        self.move_balls(&mut events);
        self.move_birds(inputs, &mut events);
        self.work_guns(inputs, &mut events);
        self.burn_fuses(&mut events);
        self.bricks.heal(&mut events);
        self.work_finish(&mut events);
        self.work_drops(&mut events);
        self.work_reflexes(combo, &mut events);
        self.work_woodpecker(&mut events);
        self.seats.iter_mut().for_each(|seat| seat.score.step());
        events
    }

    /// Brick damage survives a lost life; everything that was caught or falling does not.
    pub(super) fn lose_life(&mut self, to: Peril, events: &mut Vec<Event>) {
        self.tally.lives_lost = self.tally.lives_lost.saturating_add(1);
        events.push(Event::LifeLost { to });
        self.wall.iter_mut().for_each(|wall| wall.blow_back(to));
        if self.setup.lives == Lives::Counted {
            self.lives = self.lives.saturating_sub(1);
        }
        for seat in &mut self.seats {
            seat.effects = Effects::default();
            seat.score.end_combo();
            seat.paddle.wanted_length = self.base_rules.paddle_length;
        }
        self.work_out_rules();
        self.boss.iter_mut().for_each(Boss::rest);
        self.passes = 0;
        self.renew_returns();
        self.balls.clear();
        self.drops.clear();
        self.pace = *self.base_rules.ball_speeds.start();
        if self.lives == 0 {
            self.phase = Phase::GameOver;
            events.push(Event::GameOver);
        } else {
            self.phase = Phase::Serving;
            // The seats take turns to serve.
            self.serve_from(SeatId(self.tally.lives_lost as usize % self.seats.len()));
        }
    }

    fn work_woodpecker(&mut self, events: &mut Vec<Event>) {
        if self.phase == Phase::Playing
            && self.setup.help == Help::Woodpecker
            && self.boss.is_none()
            && self.wall.is_none()
        {
            self.woodpecker.watch(&self.bricks);
        }
        if let Some(cell) = self.woodpecker.work(&self.bricks, events) {
            self.dent(cell, Blow::Peck, Cause::Woodpecker, events);
        }
    }

    fn judge(&mut self, events: &mut Vec<Event>) {
        if self.is_goal_met() {
            if self.wall.is_some() {
                self.crumble(events);
            }
            self.birds.end_volleys(events, |_| true);
            self.collect_good_drops(events);
            self.award_bonuses();
            self.phase = Phase::Cleared;
            events.push(Event::LevelCleared);
        } else if self.wall.is_some_and(|wall| wall.gauge() >= 1.0) {
            self.lose_life(Peril::Wall, events);
        } else if self.balls.is_empty() && !self.is_blow_under_way() {
            self.lose_life(Peril::Ball, events);
        }
    }

    /// Whether something that has already begun may yet clear the level.
    fn is_blow_under_way(&self) -> bool {
        let is_pecking = matches!(self.woodpecker.task, Task::Pecking { .. });
        !self.fuses.is_empty()
            || self.boss.as_ref().is_some_and(Boss::has_the_ball)
            || !self.birds.tumbling.is_empty()
            || self.seats.iter().any(|seat| !seat.gun.shots.is_empty())
            || (is_pecking && self.bricks.required() == 1)
    }
}

/// The field, short of a clear band before each lane.
fn sky_between(lanes: &[Lane]) -> FloatRect {
    let edge = |facing| {
        let lane = lanes.iter().find(|lane| lane.facing == facing)?;
        Some(lane.point(0.0, paddle::THICKNESS / 2.0 + tuning::CLEAR_BAND).y)
    };
    let (top, bottom) = (edge(DOWN).unwrap_or(0.0), edge(UP).unwrap_or(FIELD.y));
    FloatRect::new(0.0, top, FIELD.x, bottom - top)
}
