//! What a shot is worth, and how two paddles share a lane.

use physics::collision::Cell;
use physics::geometry::{Bounds, Circle};

use super::sight::{Path, Target};
use crate::game::breakout::Breakout;
use crate::game::paddle::{self, Paddle};
use crate::level::Quirk;
use crate::level::layout::WALL_LINE;

/// What makes one shot better than another, as units of path saved.
const WORTH_OF_A_BRICK: f32 = 3_000.0;
const WORTH_OF_A_WEAK_POINT: f32 = 5_000.0;
const WORTH_OF_A_PRIZE: f32 = 350.0;
const COST_OF_A_HIT: f32 = 300.0;

/// The other paddle in this one's lane, in co-op.
fn partner<'a>(game: &'a Breakout, paddle: &Paddle) -> Option<&'a Paddle> {
    game.seats
        .iter()
        .map(|seat| &seat.paddle)
        .find(|other| other.seat != paddle.seat && other.lane == paddle.lane)
}

pub fn is_left_to_partner(game: &Breakout, paddle: &Paddle, landing: f32) -> bool {
    let distance = |paddle: &Paddle| (paddle.position - landing).abs();
    partner(game, paddle)
        .is_some_and(|other| distance(other) + paddle.length / 2.0 < distance(paddle))
}

/// With a partner, the first seat waits on the left and the second on the right.
pub fn within_own_half(game: &Breakout, paddle: &Paddle, place: f32) -> f32 {
    partner(game, paddle).map_or(place, |_| (place + paddle.lane.span * paddle.seat.0 as f32) / 2.0)
}

/// Of a shot that gets through to a rival: more, the further from their paddle.
fn threat(game: &Breakout, own: &Paddle, path: &Path) -> Option<f32> {
    let rival = game.seats.iter().map(|seat| &seat.paddle).find(|other| other.lane != own.lane)?;
    let end = *path.corners.last()?;
    let miss = (rival.lane.position_of(end) - rival.position).abs();
    (rival.lane.distance_to(end) <= paddle::THICKNESS).then_some(WORTH_OF_A_BRICK + miss)
}

pub fn worth(game: &Breakout, paddle: &Paddle, path: &Path) -> f32 {
    let cell = match path.target {
        Some(Target::Brick(cell)) => cell,
        Some(Target::WeakPoint) => return WORTH_OF_A_WEAK_POINT - path.length,
        None => return threat(game, paddle, path).unwrap_or(0.0),
    };
    if game.wall.is_some() {
        return worth_of_a_volley(game, paddle, cell);
    }
    let Some(brick) = game.bricks.get(cell) else { return 0.0 };
    let is_wounded = game.bricks.wounds.iter().any(|wound| wound.cell == cell);
    let is_prize = is_wounded || brick.kind.spec().quirk == Quirk::Explodes;
    let cost = path.length + COST_OF_A_HIT * brick.hits_left() as f32;
    WORTH_OF_A_BRICK - cost + if is_prize { WORTH_OF_A_PRIZE } else { 0.0 }
}

/// Against an oncoming wall: what is round the place where it would strike, and above all how near that is to the line.
fn worth_of_a_volley(game: &Breakout, paddle: &Paddle, target: Cell) -> f32 {
    /// In units, beyond the flock's own radius.
    const SPREAD: f32 = 45.0;
    /// As against a plain brick on the line.
    const WORTH_OF_A_CAGE: f32 = 2.5;
    const WORTH_OF_A_FUSE: f32 = 1.0;
    let radius = game.birds.gathering(paddle, &game.seat(paddle.seat).rules.birds).radius + SPREAD;
    let crater = game.bricks.near(Circle::new(game.bricks.area_of(target).centre(), radius));
    let worths = crater.filter(|(_, brick)| brick.kind.is_required()).map(|(_, brick)| {
        let depth = (brick.area().bottom() / WALL_LINE).max(0.0);
        match brick.kind.spec().quirk {
            Quirk::Holds(_) => WORTH_OF_A_CAGE,
            Quirk::Explodes => WORTH_OF_A_FUSE,
            _ => depth * depth * depth * depth,
        }
    });
    WORTH_OF_A_BRICK * worths.sum::<f32>() / game.bricks.scale.area() as f32
}
