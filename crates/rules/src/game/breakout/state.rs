//! All that there is to one level of Breakout in play.

use physics::collision::{Cell, Shape};
use physics::geometry::{Circle, Vec2};
use physics::random::Random;
use serde::{Deserialize, Serialize};

use super::boss::Boss;
use super::bricks::Bricks;
use super::ruleset::{Ruleset, Stroke};
use super::seat::Seat;
use super::setup::Setup;
use super::tuning::HURRY;
use super::wall::Wall;
use super::woodpecker::Woodpecker;
use crate::game::ball::{Ball, BallId};
use crate::game::birds::{Birds, Presence};
use crate::game::flight::{self, Obstacle};
use crate::game::paddle::Paddle;
use crate::game::scene::WallScene;
use crate::game::walls::Walls;
use crate::game::{Cause, Scene, SeatId, Ticks};
use crate::level::layout::{FIELD, WALL_LINE};
use crate::level::symbols::Symbol;
use crate::level::{DropKind, Goal};

/// Plain data, for views, bots and the saved game to read. One that is in play belongs to a
/// `Run`, which lends it out read-only; and only `game` can step it.
///
/// A saved game and the checksum hold every field but those that are skipped, which the level and
/// the setup give. So a save has no tuning value in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Breakout {
    pub setup: Setup,
    /// The rules apart from any effect, which all seats share.
    #[serde(skip)]
    pub base_rules: Ruleset,
    pub phase: Phase,
    /// Time in this level.
    pub tick: Ticks,
    pub lives: u32,
    pub tally: Tally,
    /// Never empty.
    pub seats: Vec<Seat>,
    pub balls: Vec<Ball>,
    pub next_ball: BallId,
    /// The speed that returns have built up.
    pub pace: f32,
    /// Between partners: the returns in a row that were each of the other's ball.
    #[serde(default)]
    pub passes: u8,
    #[serde(skip)]
    pub goal: Goal,
    /// Where they are counted, in returns without the birds.
    #[serde(default)]
    pub returns_spent: u32,
    pub bricks: Bricks,
    pub boss: Option<Boss>,
    /// If the bricks are coming down.
    #[serde(default)]
    pub wall: Option<Wall>,
    /// Whether the last few bricks have been marked.
    pub is_finishing: bool,
    pub fuses: Vec<Fuse>,
    pub drops: Vec<FallingDrop>,
    pub woodpecker: Woodpecker,
    pub birds: Birds,
    /// Whether the birds are in only because the wall needs them.
    #[serde(default)]
    pub are_birds_drafted: bool,
    pub random: Random,
    #[serde(skip)]
    pub bumpers: Vec<Circle>,
    #[serde(skip)]
    pub walls: Walls,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// A new ball rests on a paddle.
    Serving,
    Playing,
    Cleared,
    GameOver,
}

/// Counts for this level alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    /// Not counting any wait for a serve.
    pub time_in_play: Ticks,
    pub time_with_birds: Ticks,
    pub lives_lost: u32,
    /// Required bricks, by any cause.
    pub destroyed: u32,
    /// Those of them that the woodpecker took.
    pub pecked: u32,
    /// Those that an oncoming wall got past the line.
    #[serde(default)]
    pub passed: u32,
    /// The times that the returns ran out.
    #[serde(default)]
    pub overruns: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FallingDrop {
    pub kind: DropKind,
    pub centre: Vec2,
    /// It falls to this seat's lane.
    pub towards: SeatId,
    /// Of an egg: those that were laid near it, and fall as one with it.
    #[serde(default)]
    pub others: u16,
}

/// A blow that is about to fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fuse {
    pub cell: Cell,
    pub left: Ticks,
    pub cause: Cause,
    pub charge: Charge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Charge {
    /// A destroyed explosive takes the cell's neighbours.
    Blast,
    /// A chick takes no more than the cells that touch it, at any scale.
    Pop,
    /// A skimming duck hits the cell itself.
    Skim,
}

impl Breakout {
    pub fn seat(&self, id: SeatId) -> &Seat {
        &self.seats[id.0]
    }

    pub fn seat_ids(&self) -> impl Iterator<Item = SeatId> + use<> {
        (0..self.seats.len()).map(SeatId)
    }

    pub fn paddles(&self) -> Vec<&Paddle> {
        self.seats.iter().map(|seat| &seat.paddle).collect()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Cleared | Phase::GameOver)
    }

    /// The speed at which a ball leaves this seat's paddle now.
    pub fn ball_speed(&self, seat: SeatId) -> f32 {
        self.seat(seat).rules.forced_speed.unwrap_or(self.pace)
    }

    /// The walls and the bumpers.
    pub fn scenery(&self) -> impl Iterator<Item = (Obstacle, Shape)> {
        self.walls.obstacles().chain(flight::bumpers(&self.bumpers))
    }

    /// The bumpers, and the parts of any boss.
    pub fn rounds(&self) -> impl Iterator<Item = (Obstacle, Shape)> {
        flight::bumpers(&self.bumpers)
            .chain(self.boss.iter().flat_map(|boss| boss.obstacles_at(boss.lap)))
    }

    /// Brings each seat's rules up to date with all that bears on them.
    pub fn work_out_rules(&mut self) {
        for Seat { paddle, rules, effects, is_hurrying, swing, .. } in &mut self.seats {
            *rules = self.base_rules.under(effects);
            rules.apply_perks_for(paddle);
            rules.is_sticky |= rules.stroke == Stroke::Cradle && paddle.whistle.is_sounding();
            rules.powers.extra_blows += swing.force();
            if self.is_finishing {
                rules.gun = rules.gun.or(Some(rules.finish_reload));
            }
            if *is_hurrying {
                rules.forced_speed = Some(rules.ball_speeds.end() * HURRY);
            }
        }
    }

    /// As the player would have it.
    pub fn chosen_presence(&self) -> Presence {
        if self.are_birds_drafted { Presence::Away } else { self.birds.presence }
    }

    /// Whether its paddles face one another.
    pub fn has_rivals(&self) -> bool {
        self.seats.iter().any(|seat| seat.paddle.lane != self.seats[0].paddle.lane)
    }

    /// Of all seats together.
    pub fn points(&self) -> u64 {
        self.seats.iter().map(|seat| seat.score.points).fold(0, u64::saturating_add)
    }

    /// What this level has added to them.
    pub fn level_points(&self) -> u64 {
        let earned = self.seats.iter().map(|seat| seat.score.points - seat.score.points_before);
        earned.fold(0, u64::saturating_add)
    }

    pub fn scene(&self) -> Scene {
        let areas = |is_moving: bool| {
            let chosen = self
                .bricks
                .iter()
                .filter(|&(cell, _)| self.bricks.group_of(cell).is_some() == is_moving);
            chosen.map(|(_, brick)| brick.area()).collect()
        };
        Scene {
            field: FIELD,
            balls: self.balls.clone(),
            birds: self.birds.in_play().collect(),
            tumbling: self.birds.tumbling.len(),
            paddles: self.seats.iter().map(|seat| seat.paddle.bounds()).collect(),
            edges: self.seats.iter().map(|seat| seat.paddle.lane.edge()).collect(),
            breaths: self.paddles().iter().map(|paddle| paddle.whistle.breath).collect(),
            bricks: areas(false),
            movers: if self.bricks.groups().is_empty() { Vec::new() } else { areas(true) },
            hide: self.boss.iter().flat_map(Boss::hide).collect(),
            weak_points: self.boss.iter().flat_map(Boss::weak_points).collect(),
            bumpers: self.bumpers.clone(),
            wall: self.wall.map(|wall| WallScene {
                line: WALL_LINE,
                gauge: wall.gauge(),
                front: self.bricks.front(self.bricks.tiling.columns),
                top: self.bricks.lines().next().map_or(0.0, |(y, _)| y),
                row_height: self.bricks.tiling.cell_size.y,
                rows: self
                    .bricks
                    .lines()
                    .take_while(|&(y, _)| y < WALL_LINE)
                    .map(|(_, row)| row.iter().map(|it| it.symbol()).collect())
                    .collect(),
            }),
            ..Scene::default()
        }
    }
}
