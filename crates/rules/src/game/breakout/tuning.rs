//! The measures of Breakout that no `Ruleset` changes, in units and units per second.

use physics::geometry::{Circle, DOWN, Degrees, UP, Vec2, ZERO, vec2};

use crate::game::Ticks;
use crate::game::paddle::{self, Lane};
use crate::level::layout::FIELD;

pub const PADDLE_TOP: f32 = FIELD.y - 38.0;
pub const LANE: Lane = Lane {
    start: vec2(0.0, PADDLE_TOP + paddle::THICKNESS / 2.0),
    span: FIELD.x,
    facing: UP,
    depth: FIELD.y - PADDLE_TOP - paddle::THICKNESS / 2.0,
    top_speed: 950.0,
    pointer_speed: 3_000.0,
    widest_return: Degrees(62.0),
};
/// Across the field from that one.
pub const TOP_LANE: Lane = Lane { start: vec2(0.0, LANE.depth), facing: DOWN, ..LANE };
/// What one Wider or Narrower drop does to the paddle.
pub const RESIZE_STEP: f32 = 28.0;

/// No bird comes this near a paddle.
pub const CLEAR_BAND: f32 = 40.0;

/// A hurried ball goes this many times as fast as the fastest rally.
pub const HURRY: f32 = 1.2;

pub const MAX_BALLS: usize = 24;
/// How far off centre a new ball rests, as a share of the paddle's reach. It is never dead
/// centre, so that a serve is never straight up.
pub const SERVE_OFFSET: std::ops::Range<f32> = 0.15..0.4;
/// A ball that touches neither the paddle nor a brick it can damage for this long is shut in.
pub const RECALL_AFTER: Ticks = Ticks::from_seconds(12.0);
/// How far from the normal a scattered ball may leave.
pub const WIDEST_SCATTER: Degrees = Degrees(70.0);
/// How far from straight ahead a stampede sends a bird.
pub const WIDEST_STAMPEDE: Degrees = Degrees(30.0);
pub const WHOLE_SKY: Circle = Circle::new(ZERO, FIELD.x + FIELD.y);
pub const WEAK_HIT_FAILS: f32 = 0.4;
/// A ghost paddle fades after standing still for this long.
pub const GHOST_AFTER: Ticks = Ticks::from_seconds(0.2);

/// From a brick's destruction to its blast.
pub const FUSE: Ticks = Ticks::from_seconds(0.15);

pub const DROP_SIZE: Vec2 = vec2(44.0, 28.0);

pub const MAGNET_SPEED: f32 = 150.0;

pub const SHOT_RADIUS: f32 = 3.0;
pub const SHOT_SPEED: f32 = 700.0;
