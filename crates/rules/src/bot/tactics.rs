//! What a shot is worth, and how two paddles share a lane.

use physics::collision::Cell;
use physics::geometry::{Bounds, Circle, UP, Vec2, Vector, vec2};

use super::sight::{Path, Target};
use crate::game::breakout::Breakout;
use crate::game::breakout::arms::{ARMS, segment_area};
use crate::game::paddle::{self, Paddle};
use crate::level::layout::{FIELD, WALL_LINE};
use crate::level::{BossKind, Goal, Quirk};

/// What makes one shot better than another, as units of path saved.
const WORTH_OF_A_BRICK: f32 = 3_000.0;
const WORTH_OF_A_WEAK_POINT: f32 = 5_000.0;
const WORTH_OF_A_PRIZE: f32 = 350.0;
const COST_OF_A_HIT: f32 = 300.0;
/// For each unit by which a shot would pass wide of its mark.
const COST_OF_A_MISS: f32 = 12.0;

/// The other paddle in this one's lane, in co-op.
pub fn partner<'a>(game: &'a Breakout, paddle: &Paddle) -> Option<&'a Paddle> {
    game.seats
        .iter()
        .map(|seat| &seat.paddle)
        .find(|other| other.seat != paddle.seat && other.lane == paddle.lane)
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

/// What a boss's trick says to aim at, as far as that can be seen.
pub fn boss_mark(game: &Breakout) -> Option<Vec2> {
    /// About when a volley would get there, in seconds.
    const LEAD: f32 = 1.2;
    let boss = game.boss.as_ref().filter(|boss| game.is_in_sight(boss))?;
    let head = boss.centre_at(boss.lap_after(LEAD));
    let longest_arm =
        (0..ARMS).max_by_key(|&arm| boss.arms[arm].length).filter(|&arm| boss.arms[arm].length > 3);
    Some(match boss.kind {
        BossKind::Fox => boss.centre(),
        _ if boss.open.seconds() > LEAD / 2.0 => head,
        BossKind::Octopus => longest_arm.map_or(head, |arm| segment_area(arm, 2).centre()),
        BossKind::Bear => {
            boss.ice.first().map_or(head, |ice| game.bricks.area_of(ice.cell).centre())
        }
        BossKind::Vulture | BossKind::Dragon => head,
    })
}

/// Where an oncoming wall is lowest, or lowest for how `near` it is to a place.
pub fn weakest_place(game: &Breakout, near: Option<f32>) -> Option<f32> {
    const BANDS: usize = 7;
    /// Units of height that are worth one unit sideways.
    const DETOUR: f32 = 0.3;
    let fronts = game.bricks.front(BANDS).into_iter().enumerate();
    let places =
        fronts.filter_map(|(band, y)| Some(vec2(FIELD.x * (band as f32 + 0.5) / BANDS as f32, y?)));
    let urgency = |place: &Vec2| place.y - near.map_or(0.0, |x| DETOUR * (place.x - x).abs());
    places.max_by(|a, b| urgency(a).total_cmp(&urgency(b))).map(|place| place.x)
}

pub fn worth(game: &Breakout, paddle: &Paddle, path: &Path) -> f32 {
    // The flock is broad and flies straight, so with it only the way that a shot sets off matters.
    if let (Some(mark), [start, next, ..]) =
        (boss_mark(game).filter(|_| game.birds.are_in()), &path.corners[..])
    {
        let miss = (*next - *start).direction_or(UP).cross(mark - *start).abs();
        return WORTH_OF_A_WEAK_POINT - COST_OF_A_MISS * miss;
    }
    let is_in_sight = game.boss.as_ref().is_some_and(|boss| game.is_in_sight(boss));
    let cell = match path.target {
        Some(Target::Brick(cell)) => cell,
        Some(Target::WeakPoint) if is_in_sight => return WORTH_OF_A_WEAK_POINT - path.length,
        Some(Target::WeakPoint) | None => return threat(game, paddle, path).unwrap_or(0.0),
    };
    match game.goal {
        _ if game.wall.is_some() => return worth_of_a_volley(game, paddle, cell),
        Goal::Returns(_) => return worth_of_a_volley(game, paddle, cell) + WORTH_OF_A_BRICK,
        Goal::Cages => return worth_of_a_rescue(game, cell, path),
        Goal::Clear | Goal::Hold(_) => {}
    }
    let Some(brick) = game.bricks.get(cell) else { return 0.0 };
    let is_wounded = game.bricks.wounds.iter().any(|wound| wound.cell == cell);
    let is_prize = is_wounded || brick.kind.spec().quirk == Quirk::Explodes;
    let cost = path.length + COST_OF_A_HIT * brick.hits_left() as f32;
    WORTH_OF_A_BRICK - cost + if is_prize { WORTH_OF_A_PRIZE } else { 0.0 }
}

/// The nearer to a cage that it would strike, the better.
fn worth_of_a_rescue(game: &Breakout, target: Cell, path: &Path) -> f32 {
    let place = game.bricks.area_of(target).centre();
    let gaps = game.bricks.cage_areas().map(|cage| (cage.centre() - place).length());
    WORTH_OF_A_WEAK_POINT - COST_OF_A_MISS * gaps.reduce(f32::min).unwrap_or(0.0) - path.length
}

/// Where every return counts: what is round the place where it would strike. Of an oncoming wall,
/// what is near the line matters most.
fn worth_of_a_volley(game: &Breakout, paddle: &Paddle, target: Cell) -> f32 {
    /// In units, beyond the flock's own radius.
    const SPREAD: f32 = 45.0;
    /// As against a plain brick on the line.
    const WORTH_OF_A_CAGE: f32 = 2.5;
    const WORTH_OF_A_FUSE: f32 = 1.0;
    const WORTH_OF_A_STANDING_BRICK: f32 = 0.25;
    let radius = game.birds.gathering(paddle, &game.seat(paddle.seat).rules.birds).radius + SPREAD;
    let crater = game.bricks.near(Circle::new(game.bricks.area_of(target).centre(), radius));
    let worths = crater.filter(|(_, brick)| brick.kind.is_required()).map(|(_, brick)| {
        let depth = (brick.area().bottom() / WALL_LINE).max(0.0);
        match brick.kind.spec().quirk {
            Quirk::Holds(_) => WORTH_OF_A_CAGE,
            Quirk::Explodes => WORTH_OF_A_FUSE,
            _ if game.wall.is_some() => depth * depth * depth * depth,
            _ => WORTH_OF_A_STANDING_BRICK,
        }
    });
    WORTH_OF_A_BRICK * worths.sum::<f32>() / game.bricks.scale.area() as f32
}
