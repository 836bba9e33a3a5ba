//! The measures of a Pong court, in units and units per second.

use physics::geometry::{Circle, Degrees, LEFT, RIGHT, Vec2, vec2};
use physics::random::Random;
use sfml::graphics::FloatRect;

use crate::game::birds::BirdRules;
use crate::game::paddle::Lane;
use crate::game::{SeatId, Ticks};
use crate::level::Roster;

pub const FIELD: Vec2 = vec2(1200.0, 600.0);
pub const CENTRE: Vec2 = vec2(FIELD.x / 2.0, FIELD.y / 2.0);
pub const PADDLE_LENGTH: f32 = 96.0;
const PADDLE_SPEED: f32 = 640.0;
/// From the goal line to the middle of the paddle.
const PADDLE_INSET: f32 = 36.0;
pub const FLOCK: Roster = Roster::of_each(2);
/// A bowled bird has time to reach the net.
pub const BIRD_RULES: BirdRules = BirdRules {
    bowled_speed: 700.0,
    carry: 0.75,
    volley_reach: 0.0,
    airtime: Ticks::from_seconds(1.0),
    gathering_distance: 130.0,
    fright: 1_100.0,
    pull: 2_500.0,
    gathering_speed: 450.0,
    breath_use: 0.45,
    breath_recovery: 0.2,
    breath_per_return: 0.25,
    ..BirdRules::USUAL
};
/// No bird flies this near a goal line, but to perch.
const CLEAR_BAND: f32 = 90.0;
pub const SKY: FloatRect = FloatRect::new(CLEAR_BAND, 0.0, FIELD.x - 2.0 * CLEAR_BAND, FIELD.y);

/// Bumpers of one quarter of the court, as `(x, y, radius)` from the centre. All are clear of any
/// serve. They keep to the walls, where a ball that is aimed down the court only grazes them.
const BUMPER_LAYOUTS: [&[(f32, f32, f32)]; 3] =
    [&[(0.0, 270.0, 30.0)], &[(150.0, 200.0, 14.0)], &[(0.0, 150.0, 18.0)]];

pub fn lane(seat: SeatId) -> Lane {
    let (x, facing) = [(PADDLE_INSET, RIGHT), (FIELD.x - PADDLE_INSET, LEFT)][seat.0];
    Lane {
        start: vec2(x, 0.0),
        span: FIELD.y,
        facing,
        depth: PADDLE_INSET,
        top_speed: PADDLE_SPEED,
        // A mouse gets no advantage over the other player's keys.
        pointer_speed: PADDLE_SPEED,
        widest_return: Degrees(52.0),
    }
}

/// One of the layouts, mirrored into all four quarters so that it favours no one.
pub fn bumpers(random: &mut Random) -> Vec<Circle> {
    let mut bumpers = Vec::new();
    for &(x, y, radius) in random.pick(&BUMPER_LAYOUTS) {
        for offset in [vec2(-x, -y), vec2(x, -y), vec2(-x, y), vec2(x, y)] {
            let bumper = Circle::new(CENTRE + offset, radius);
            if !bumpers.contains(&bumper) {
                bumpers.push(bumper);
            }
        }
    }
    bumpers
}
