//! A paddle's breath, the notes that rise from it to where the birds gather, and the way that they will go.

use physics::geometry::{Bounds, Circle, Degrees, Vec2, Vector, vec2};
use rules::bot::landing;
use rules::game::Ticks;
use rules::game::ball::Ball;
use rules::game::birds::{Blowing, Drill, FAN};
use rules::game::paddle::Paddle;
use sfml::graphics::FloatRect;

use crate::ui::paint::palette::{CORAL, CREAM, GOLD, INK};
use crate::ui::paint::{Art, Canvas, Shade, Sprite};

/// In units.
const GAUGE_THICKNESS: f32 = 6.0;
const GAUGE_INSET: f32 = 9.0;
const RING_RADIUS: f32 = 90.0;
const HEADING_LENGTH: f32 = 400.0;
const SWAY: f32 = 22.0;
const NOTES: u8 = 3;
/// Seconds in which a note rises, and a ring closes in.
const PULSE: f32 = 0.6;

/// Along the paddle, which has been drawn in `area`. It shrinks to the middle.
pub fn draw_breath(canvas: &mut Canvas, paddle: &Paddle, area: FloatRect) {
    let along = paddle.lane.along();
    let bar = |length: f32, thickness: f32| {
        FloatRect::around(area.centre(), along * length + vec2(along.y, along.x) * thickness)
    };
    let (full, whistle) = (paddle.length - 2.0 * GAUGE_INSET, paddle.whistle);
    let (track, fill) = match whistle.state {
        Blowing::Resting => (INK, CREAM),
        Blowing::Sounding => (INK, GOLD),
        Blowing::Winded => (CORAL.mixed(INK, 0.55), CORAL),
    };
    canvas.rounded(bar(full + 3.0, GAUGE_THICKNESS + 3.0), GAUGE_THICKNESS, track);
    if full * whistle.breath > 1.0 {
        canvas.rounded(bar(full * whistle.breath, GAUGE_THICKNESS), GAUGE_THICKNESS, fill);
    }
}

/// Where the `gathered` flock would fly, if the paddle stayed as it is for the next of the `balls`.
pub fn draw_heading(
    canvas: &mut Canvas,
    paddle: &Paddle,
    drill: Drill,
    gathered: Circle,
    balls: &[Ball],
) {
    let returned = || {
        let landings = balls.iter().filter_map(|ball| landing(ball.body, &paddle.lane));
        let next = landings.min_by(|a, b| a.seconds.total_cmp(&b.seconds));
        let coming =
            next.map(|next| ((next.position - paddle.position) / paddle.reach()).clamp(-1.0, 1.0));
        Some(paddle.lane.return_direction(balls.iter().find_map(|ball| ball.held_at).or(coming)?))
    };
    let way = match drill {
        Drill::Bowl | Drill::Steer => returned(),
        Drill::Release => Some(paddle.release_direction()),
        Drill::Decoy => Some(paddle.lane.facing),
        Drill::Escort => None,
    };
    let Some(way) = way else { return };
    let sides = [-1.0, 1.0];
    let near = sides.map(|side| gathered.centre + way.perpendicular() * (side * gathered.radius));
    let far = [0, 1].map(|at| near[at] + way.rotated(Degrees(sides[at] * FAN.0)) * HEADING_LENGTH);
    if canvas.is_plain() {
        (0..2).for_each(|at| canvas.line(near[at], near[at].lerp(far[at], 0.5), 1.0, CREAM));
    } else {
        canvas.beam(near, far, GOLD.faded(0.2));
    }
}

/// The birds gather at this `spot`.
pub fn draw_call(canvas: &mut Canvas, paddle: &Paddle, spot: Vec2, age: Ticks) {
    let pulse = age.seconds() / PULSE;
    if !canvas.is_lively() {
        return canvas.circle(Circle::new(spot, RING_RADIUS / 2.0), 2.0, GOLD.faded(0.6));
    }
    for note in 0..NOTES {
        let share = (pulse + f32::from(note) / f32::from(NOTES)).fract();
        let strength = 4.0 * share * (1.0 - share);
        canvas.circle(
            Circle::new(spot, RING_RADIUS * (1.0 - 0.8 * share)),
            2.0,
            GOLD.faded(0.3 * strength),
        );
        let sway = paddle.lane.along() * (SWAY * (f32::from(note) - 1.0) * (0.4 + share));
        let centre = paddle.centre().lerp(spot, 0.15 + 0.45 * share) + sway;
        canvas
            .sprite(Sprite::new(Art("fx", "note"), centre).sized(1.2).tinted(GOLD.faded(strength)));
    }
}
