//! Takes up a stored board: the one pass that checks it, and gives it what a save leaves out.

use physics::geometry::{Bounds, ZERO};
use sfml::graphics::FloatRect;

use super::arms::SEGMENTS;
use super::seat::Seat;
use super::state::Breakout;
use super::woodpecker::Task;
use crate::game::Ticks;
use crate::game::sanity::{
    Impossible, LONGEST_WAIT, MOST_THINGS, PLACES, RADII, SHARES, SPEEDS, Verdict, are_distinct,
    at_most, check_ids, parts, require, within,
};
use crate::level::layout::FIELD;

/// In units. Anything this far into a wall is pushed back out on the right side of it.
const FIELD_MARGIN: f32 = 40.0;
const MOST_BALLS: usize = 64;

impl Breakout {
    /// `fresh` is the same level started anew.
    pub(in crate::game) fn resumed(mut self, fresh: Self) -> Result<Self, Impossible> {
        require(self.seats.len() == fresh.seats.len(), "a seat is missing")?;
        require(self.boss.is_some() == fresh.boss.is_some(), "the boss is not the level's")?;
        require(self.wall.is_some() == fresh.wall.is_some(), "the wall is not the level's")?;
        self.birds = self.birds.resumed(fresh.birds, self.seats.len())?;
        self.check_sizes()?;
        self.check_numbers()?;
        self.check_agreement()?;
        self.seats.iter().try_for_each(Seat::check)?;

        for (Seat { paddle, .. }, fresh) in self.seats.iter_mut().zip(fresh.seats) {
            paddle.resume(&fresh.paddle)?;
        }
        if let Some((boss, fresh)) = self.boss.as_mut().zip(fresh.boss) {
            // A later release may have made it weaker.
            boss.health = boss.health.min(fresh.health);
            (boss.kind, boss.full_health, boss.limbs) =
                (fresh.kind, fresh.full_health, fresh.limbs);
            let is_whole = boss.den < boss.kind.spec().hide.len()
                && boss.arms.iter().all(|arm| arm.length <= SEGMENTS);
            require(is_whole, "the boss has no such part")?;
        }
        if let Some((wall, fresh)) = self.wall.as_mut().zip(fresh.wall) {
            (wall.capacity, wall.speed) = (fresh.capacity, fresh.speed);
        }
        let Self { goal, base_rules, bumpers, walls, .. } = fresh;
        let mut board = Self {
            bricks: self.bricks.resumed(fresh.bricks)?,
            goal,
            base_rules,
            bumpers,
            walls,
            ..self
        };
        board.wall.iter().for_each(|wall| board.bricks.lower_to(wall.descent));
        board.work_out_rules();
        Ok(board)
    }

    fn check_sizes(&self) -> Verdict {
        at_most(99, "lives", self.lives as usize)?;
        at_most(MOST_BALLS, "balls", self.balls.len())?;
        at_most(
            MOST_THINGS,
            "captives",
            self.boss.as_ref().map_or(0, |it| it.captives.total() + it.ice.len()),
        )?;
        at_most(MOST_THINGS, "drops", self.drops.len())?;
        at_most(MOST_THINGS, "fuses", self.fuses.len())?;
        let mut waits = self.fuses.iter().map(|fuse| fuse.left);
        require(waits.all(|left| left <= LONGEST_WAIT), "a timer has over a minute to run")
    }

    fn check_numbers(&self) -> Verdict {
        let Self { balls, birds, boss, .. } = self;
        let bodies = || balls.iter().map(|ball| ball.body);
        let places = (bodies().map(|body| body.centre))
            .chain(self.drops.iter().map(|drop| drop.centre))
            .chain(
                boss.iter().flat_map(|boss| boss.aim.into_iter().chain(boss.sally.map(|it| it.at))),
            )
            .chain([self.woodpecker.position]);
        within(PLACES, "a place", places.flat_map(parts))?;
        within(SPEEDS, "a velocity", bodies().flat_map(|body| parts(body.velocity)))?;
        within(RADII, "a ball's radius", balls.iter().map(|ball| ball.body.radius))?;
        within(
            -20_000.0..=*PLACES.end(),
            "the wall",
            self.wall.iter().flat_map(|it| [it.descent, it.recoil]),
        )?;
        within(50.0..=3_000.0, "the pace", [self.pace])?;
        within(-1.0..=1.0, "a held ball's place", balls.iter().filter_map(|ball| ball.held_at))?;
        within(SHARES, "the boss's lap", boss.iter().map(|boss| boss.lap))?;

        let field = FloatRect::from_vecs(ZERO, FIELD).grown(FIELD_MARGIN);
        let mut places = (balls.iter().map(|ball| ball.body.centre))
            .chain(birds.in_play().map(|bird| bird.body.centre));
        require(places.all(|place| field.contains(place)), "a ball or bird is outside the field")
    }

    fn check_agreement(&self) -> Verdict {
        let Self { balls, fuses, .. } = self;
        require(self.tally.pecked <= self.tally.destroyed, "the tally does not add up")?;
        require(!self.random.is_stuck(), "`random` is all zeros")?;
        check_ids("ball", balls.iter().map(|ball| ball.id.0).collect(), self.next_ball.0)?;

        let mut owners = (balls.iter().map(|ball| ball.owner))
            .chain(self.drops.iter().map(|drop| drop.towards))
            .chain(fuses.iter().filter_map(|fuse| fuse.cause.seat()))
            .chain(self.boss.iter().map(|boss| boss.quarry));
        require(
            owners.all(|seat| seat.0 < self.seats.len()),
            "something belongs to a seat that is not there",
        )?;

        let quarry = match self.woodpecker.task {
            Task::Flying(cell) | Task::Pecking { cell, .. } => Some(cell),
            Task::Resting => None,
        };
        let ice = self.boss.iter().flat_map(|boss| &boss.ice).map(|ice| ice.cell);
        let mut cells = fuses.iter().map(|fuse| fuse.cell).chain(quarry).chain(ice);
        require(
            cells.all(|cell| self.bricks.drops.get(cell).is_some()),
            "a cell is outside the grid",
        )
    }
}

impl Seat {
    fn check(&self) -> Verdict {
        let Self { gun, score, effects, .. } = self;
        at_most(MOST_THINGS, "shots", gun.shots.len())?;
        within(PLACES, "a place", gun.shots.iter().copied().flat_map(parts))?;
        require(score.points_before <= score.points, "the score does not add up")?;
        require(are_distinct(effects.running()), "an effect is listed twice")?;
        let are_running =
            effects.0.iter().all(|timer| (Ticks(1)..=timer.total).contains(&timer.left));
        require(are_running, "an effect has no time left, or more than it began with")
    }
}
