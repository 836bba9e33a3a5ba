//! All that there is to one level of Breakout in play.

use sfml::graphics::FloatRect;

use super::bricks::Bricks;
use super::difficulty::{Difficulty, Tuning};
use super::effects::Effects;
use super::score::Score;
use super::tuning::FLOOR_TOP;
use super::woodpecker::Woodpecker;
use crate::collision::{Cell, Shape};
use crate::game::ball::{Ball, BallId};
use crate::game::birds::Birds;
use crate::game::checksum::Digest;
use crate::game::flight::Obstacle;
use crate::game::paddle::Paddle;
use crate::game::walls::Walls;
use crate::game::{Cause, Checksum, Scene, Ticks};
use crate::geometry::{Circle, DOWN, LEFT, RIGHT, UP, Vec2, ZERO};
use crate::level::DropKind;
use crate::level::layout::FIELD;
use crate::random::Random;

/// What is chosen before play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub difficulty: Difficulty,
    pub lives: Lives,
    pub help: Help,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lives {
    #[default]
    Counted,
    Endless,
}

/// Who steps in when play stalls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Help {
    #[default]
    Woodpecker,
    Nobody,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A new ball rests on the paddle.
    Serving,
    Playing,
    Cleared,
    GameOver,
}

/// Counts for this level alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Not counting any wait for a serve.
    pub time_in_play: Ticks,
    pub lives_lost: u32,
    /// Required bricks, by any cause.
    pub destroyed: u32,
    /// Those of them that the woodpecker took.
    pub pecked: u32,
    /// The score when the level began.
    pub points_before: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FallingDrop {
    pub kind: DropKind,
    pub centre: Vec2,
}

/// A destroyed explosive, about to take its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fuse {
    pub cell: Cell,
    pub left: Ticks,
    pub cause: Cause,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gun {
    pub shots: Vec<Vec2>,
    pub reload: Ticks,
}

/// Whether the paddle stops things. Only the Ghost drop makes it fade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Substance {
    Solid { still_for: Ticks },
    Faded,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Breakout {
    pub rules: Rules,
    pub phase: Phase,
    /// Time in this level.
    pub tick: Ticks,
    pub lives: u32,
    pub score: Score,
    pub tally: Tally,
    pub paddle: Paddle,
    pub substance: Substance,
    pub balls: Vec<Ball>,
    pub next_ball: BallId,
    /// The speed that returns have built up, which Slow and Fast override for a while.
    pub pace: f32,
    pub bricks: Bricks,
    pub fuses: Vec<Fuse>,
    pub bumpers: Vec<Circle>,
    pub drops: Vec<FallingDrop>,
    pub effects: Effects,
    pub gun: Gun,
    pub woodpecker: Woodpecker,
    pub birds: Birds,
    pub random: Random,
    pub(super) enclosure: Enclosure,
}

/// The walls, without and with the Floor drop.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Enclosure {
    open: Walls,
    floored: Walls,
}

impl Enclosure {
    pub fn new() -> Self {
        let floored = FloatRect::new(0.0, 0.0, FIELD.x, FLOOR_TOP);
        Self {
            open: Walls::new(FloatRect::from_vecs(ZERO, FIELD), &[UP, LEFT, RIGHT]),
            floored: Walls::new(floored, &[UP, LEFT, RIGHT, DOWN]),
        }
    }

    /// The walls round these `balls`. A floor that appears does not catch a ball already in it.
    pub fn round(&self, balls: &[Ball], effects: &Effects) -> &Walls {
        /// A ball that the floor has pushed out is above it only to within rounding.
        const FLOOR_SLACK: f32 = 0.1;
        let is_above =
            |ball: &Ball| ball.body.centre.y + ball.body.radius < FLOOR_TOP + FLOOR_SLACK;
        if effects.has(DropKind::Floor) && balls.iter().all(is_above) {
            &self.floored
        } else {
            &self.open
        }
    }
}

impl Breakout {
    pub fn tuning(&self) -> &'static Tuning {
        self.rules.difficulty.tuning()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Cleared | Phase::GameOver)
    }

    /// The speed at which a ball leaves the paddle now.
    pub fn ball_speed(&self) -> f32 {
        self.forced_speed().unwrap_or(self.pace)
    }

    pub(super) fn forced_speed(&self) -> Option<f32> {
        let speeds = &self.tuning().ball_speeds;
        let slow = self.effects.has(DropKind::Slow).then_some(*speeds.start());
        slow.or(self.effects.has(DropKind::Fast).then_some(*speeds.end()))
    }

    /// The ceiling and the side walls.
    pub fn walls(&self) -> impl Iterator<Item = (Obstacle, Shape)> {
        self.enclosure.open.obstacles()
    }

    /// What this level has added to the score.
    pub fn level_points(&self) -> u64 {
        self.score.points.saturating_sub(self.tally.points_before)
    }

    /// The share of the level's bricks that has gone, from 0 to 1.
    pub fn progress(&self) -> f32 {
        match self.bricks.required() {
            0 => 1.0,
            left => self.tally.destroyed as f32 / (self.tally.destroyed as f32 + left as f32),
        }
    }

    pub fn checksum(&self) -> Checksum {
        let mut digest = Digest::of(&self.scene(), &self.random);
        let Tally { time_in_play, lives_lost, destroyed, pecked, .. } = self.tally;
        digest.add([self.tick.0, self.lives, time_in_play.0, lives_lost, destroyed, pecked]);
        digest.add(self.bricks.iter().map(|(_, brick)| brick.kind.spec().symbol));
        digest.add(self.fuses.iter().map(|fuse| fuse.left.0));
        digest.add_vectors(self.drops.iter().map(|drop| drop.centre));
        digest.add_vectors([self.woodpecker.position]);
        digest.add([self.score.points, self.score.combo.into()]);
        digest.add(self.effects.0.iter().map(|effect| effect.left.0));
        digest.add_vectors(self.gun.shots.iter().copied());
        digest.finish()
    }

    pub fn scene(&self) -> Scene {
        Scene {
            field: FIELD,
            balls: self.balls.clone(),
            birds: self.birds.in_play().collect(),
            paddles: vec![self.paddle.bounds()],
            bricks: self.bricks.iter().map(|(_, brick)| brick.block.bounds()).collect(),
            bumpers: self.bumpers.clone(),
        }
    }
}
