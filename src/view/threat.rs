//! An attack that a boss has announced: where it will fall, and a warning on the paddle, where the player is looking.

use physics::geometry::{Bounds, Circle, Vec2, Vector, vec2};
use rules::game::breakout::Breakout;
use rules::game::breakout::boss::{Boss, SNATCH_RADIUS, WARNING_TIME};
use rules::game::paddle::Paddle;
use rules::level::{BossKind, DropKind};
use sfml::graphics::{Color, FloatRect};

use super::boss::MOUTH;
use super::level::drop_art;
use crate::ui::paint::palette::{CORAL, SKY};
use crate::ui::paint::{Art, Canvas, Shade};

/// In units: of the heads beside the paddle, and how far out they begin.
const HEAD_SIZE: f32 = 0.26;
const HEAD_GAP: f32 = 34.0;
const HEAD_TRAVEL: f32 = 70.0;

pub fn draw(canvas: &mut Canvas, game: &Breakout, boss: &Boss) {
    let Some(aim) = boss.aim else { return };
    let (from, nearness) =
        (boss.centre() + MOUTH, 1.0 - boss.left.seconds() / WARNING_TIME.seconds());
    let paddle = &game.seat(boss.quarry).paddle;
    match boss.kind {
        BossKind::Fox => {
            canvas.line(from, aim, 2.0, CORAL.faded(0.35));
            draw_ring(canvas, Circle::new(aim, SNATCH_RADIUS), nearness, CORAL);
        }
        BossKind::Octopus => {
            for tip in boss.whole_arms() {
                canvas.line(
                    tip,
                    vec2(tip.x, paddle.centre().y),
                    40.0,
                    CORAL.faded(0.06 + 0.12 * nearness),
                );
                canvas.icon(drop_art(DropKind::Darkness), tip, 1.0, Color::WHITE.faded(nearness));
            }
        }
        BossKind::Vulture => {
            draw_cone(canvas, from, aim, [70.0, 30.0], CORAL.faded(0.12 + 0.25 * nearness));
            draw_ring(canvas, Circle::new(aim, SNATCH_RADIUS / 2.0), nearness, CORAL);
        }
        BossKind::Bear => {
            draw_cone(canvas, from, aim, [10.0, SNATCH_RADIUS], SKY.faded(0.15 + 0.35 * nearness));
            draw_ring(canvas, Circle::new(aim, SNATCH_RADIUS), nearness, SKY);
        }
        BossKind::Dragon => {
            canvas.line(from, from.lerp(aim, 0.4 * nearness), 9.0, CORAL);
            canvas.circle(Circle::new(aim, 60.0 - 42.0 * nearness), 3.0, CORAL);
        }
    }
    draw_warning(canvas, boss.kind, paddle, nearness);
}

fn draw_ring(canvas: &mut Canvas, ring: Circle, nearness: f32, colour: Color) {
    canvas.circle(ring, 4.0, colour);
    canvas.circle(Circle::new(ring.centre, ring.radius * nearness), 2.0, colour.faded(0.7));
}

/// `radii` are at each end.
fn draw_cone(canvas: &mut Canvas, from: Vec2, to: Vec2, radii: [f32; 2], colour: Color) {
    let across = (to - from).direction_or(vec2(0.0, 1.0)).perpendicular();
    let edge = |centre: Vec2, radius: f32| [-radius, radius].map(|side| centre + across * side);
    canvas.beam(edge(from, radii[0]), edge(to, radii[1]), colour);
}

/// The boss's face closes in on each end of the paddle.
fn draw_warning(canvas: &mut Canvas, kind: BossKind, paddle: &Paddle, nearness: f32) {
    let area: FloatRect = paddle.bounds();
    canvas.outline(area.grown(4.0), 3.0, CORAL);
    for side in [-1.0, 1.0] {
        let distance = area.width / 2.0 + HEAD_GAP + HEAD_TRAVEL * (1.0 - nearness);
        canvas.icon(
            Art("boss", kind.spec().art[1]),
            area.centre() + vec2(side * distance, 0.0),
            HEAD_SIZE,
            Color::WHITE,
        );
    }
}
