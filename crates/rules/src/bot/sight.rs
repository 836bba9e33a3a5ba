//! Reading a shot: where a ball would go among what can be seen.

use physics::collision::{Body, Cell, Shape};
use physics::geometry::Vec2;

use crate::game::breakout::{Breakout, bricks};
use crate::game::flight::{Obstacle, fly};
use crate::game::pong::Pong;
use crate::game::{TICK_SECONDS, ball, paddle};
use crate::level::Quirk;

/// The longest path that is followed, in units, and the most bounces along it.
const RANGE: f32 = 1_500.0;
const MOST_BOUNCES: usize = 3;
/// A boss is taken to be where it will be in this many seconds: about when a shot gets there.
const BOSS_LEAD: f32 = 1.5;
/// Units between looks: one sub-step of the resolver.
const STRIDE: f32 = ball::RADIUS / 2.0 - 0.01;

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    /// The start, each bounce, and the end.
    pub corners: Vec<Vec2>,
    pub length: f32,
    pub target: Option<Target>,
}

/// What a ball can harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Brick(Cell),
    WeakPoint,
}

/// Follows a ball from `start` until it meets a target or comes back to a lane.
pub fn path_from(game: &Breakout, start: Vec2, direction: Vec2) -> Path {
    let velocity = direction * (STRIDE / TICK_SECONDS);
    let mut body = Body { centre: start, velocity, radius: ball::RADIUS };
    let mut path = Path { corners: vec![start], length: 0.0, target: None };
    let boss = game.boss.iter().flat_map(|boss| boss.obstacles_at(boss.lap_after(BOSS_LEAD)));
    let fixed: Vec<(Obstacle, Shape)> = game.scenery().chain(boss).collect();
    let near = |ball| {
        let seen =
            game.bricks.near(ball).filter(|(_, brick)| brick.kind.spec().quirk != Quirk::Unseen);
        seen.map(bricks::obstacle).chain(fixed.iter().copied())
    };
    let is_between_lanes = |centre| {
        (game.seats.iter())
            .all(|seat| seat.paddle.lane.distance_to(centre) > paddle::THICKNESS / 2.0)
    };
    while path.length < RANGE && path.corners.len() <= MOST_BOUNCES && is_between_lanes(body.centre)
    {
        path.length += STRIDE;
        let Some(hit) = fly(&mut body, near).into_iter().next() else { continue };
        path.target = match hit.contact.what {
            Obstacle::Brick(cell)
                if game.bricks.get(cell).is_some_and(|it| it.kind.is_required()) =>
            {
                Some(Target::Brick(cell))
            }
            Obstacle::WeakPoint => Some(Target::WeakPoint),
            _ => None,
        };
        if path.target.is_some() {
            break;
        }
        path.corners.push(body.centre);
    }
    path.corners.push(body.centre);
    path
}

/// The corners of a Pong ball's way to a paddle, as far as walls and bumpers decide it. It is
/// for the aim line: the computer does not look so far.
pub fn path_across(game: &Pong) -> Vec<Vec2> {
    const MOST_TICKS: usize = 360;
    let mut ball: Body = game.ball().body;
    let mut corners: Vec<Vec2> = vec![ball.centre];
    let [left, right] = game.paddles().each_ref().map(|paddle| paddle.centre().x);
    for _ in 0..MOST_TICKS {
        if !(left..right).contains(&ball.centre.x) {
            break;
        }
        if !fly(&mut ball, |_| game.scenery()).is_empty() {
            corners.push(ball.centre);
        }
    }
    corners.push(ball.centre);
    corners
}
