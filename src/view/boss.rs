//! A boss: its body, its health, and what it is about to do.

use physics::collision::Body;
use physics::flock::{Bird, BirdId};
use physics::geometry::{Bounds, Circle, Vec2, ZERO, vec2};
use rules::game::Ticks;
use rules::game::breakout::Breakout;
use rules::game::breakout::boss::{Boss, SNATCH_RADIUS, WARNING_TIME, thrown_at};
use rules::level::layout::FIELD;
use rules::level::{Attack, BossKind};
use sfml::graphics::{Color, FloatRect};

use super::bird::Pose;
use super::plain;
use crate::ui::paint::palette::{CORAL, CREAM};
use crate::ui::paint::{Art, Canvas, Shade, Sprite};

const MOST_CAPTIVES_SHOWN: usize = 6;

const CAPTIVE_RADIUS: f32 = 8.0;

/// At rest.
pub fn draw_portrait(canvas: &mut Canvas, kind: BossKind, centre: Vec2) {
    canvas.sprite(Sprite::new(Art("boss", kind.spec().art[0]), centre));
    for point in kind.spec().weak_points {
        canvas.sprite(Sprite::new(Art("fx", "weak-point"), centre + point.centre));
    }
}

/// `age` is how long it has been watched.
pub fn draw_body(canvas: &mut Canvas, boss: &Boss, age: Ticks) {
    if canvas.is_plain() {
        boss.hide().for_each(|part| plain::draw_ring(canvas, part, plain::THIN));
        return boss.weak_points().for_each(|part| plain::draw_disc(canvas, part));
    }
    let [calm, angry, hurt] = boss.kind.spec().art;
    let is_angry = boss.aim.is_some() || boss.phase_index() > 0;
    let art = if boss.sore > Ticks::ZERO {
        hurt
    } else if is_angry {
        angry
    } else {
        calm
    };
    let beat = |rate: f32| if canvas.is_lively() { (age.seconds() * rate).sin() } else { 0.0 };
    let (tremble, pulse) = (boss.aim.map_or(0.0, |_| 2.5 * beat(45.0)), 0.08 * beat(6.0));
    canvas.sprite(Sprite::new(Art("boss", art), boss.centre() + vec2(tremble, 0.0)));
    for point in boss.weak_points().filter(|_| boss.health > 0) {
        canvas.sprite(Sprite::new(Art("fx", "weak-point"), point.centre).scaled(1.0 + pulse));
    }
}

/// Its health along `bar`, and under that the birds that it holds.
pub fn draw_health(canvas: &mut Canvas, boss: &Boss, bar: FloatRect) {
    let phases = boss.kind.spec().phases.len();
    canvas.gauge(bar, boss.vigour(), CORAL);
    for phase in 1..phases {
        let left = bar.left + bar.width * phase as f32 / phases as f32;
        canvas.rectangle(FloatRect { left: left - 1.0, width: 2.0, ..bar }, CREAM);
    }
    for (index, species) in boss.captives.birds().take(MOST_CAPTIVES_SHOWN).enumerate() {
        let centre = bar.position() + vec2(CAPTIVE_RADIUS * (1.0 + 2.4 * index as f32), 29.0);
        let body = Body { centre, velocity: ZERO, radius: CAPTIVE_RADIUS };
        Pose::of(Bird { id: BirdId(0), species, body }).wings_folded().draw(canvas);
    }
}

/// Where the attack that it has announced will fall.
pub fn draw_threat(canvas: &mut Canvas, game: &Breakout, boss: &Boss) {
    let Some(aim) = boss.aim else { return };
    let nearness = 1.0 - boss.left.seconds() / WARNING_TIME.seconds();
    match boss.attack() {
        Attack::Snatch => {
            canvas.line(boss.centre() + vec2(0.0, 80.0), aim, 2.0, CORAL.faded(0.35));
            canvas.circle(Circle::new(aim, SNATCH_RADIUS), 4.0, CORAL);
            canvas.circle(Circle::new(aim, SNATCH_RADIUS * nearness), 2.0, CORAL.faded(0.7));
        }
        Attack::Scream => {
            for ring in [0.0, 0.33, 0.67] {
                let spread = (2.0 * nearness + ring).fract();
                canvas.circle(
                    Circle::new(boss.centre(), 90.0 + 260.0 * spread),
                    4.0,
                    CORAL.faded(1.0 - spread),
                );
            }
        }
        Attack::Throw(kind) => {
            for start in thrown_at(aim).into_iter().filter(|it| (0.0..FIELD.x).contains(&it.x)) {
                canvas.line(start, vec2(start.x, aim.y), 40.0, CORAL.faded(0.08 + 0.14 * nearness));
                canvas.icon(Art("drop", kind.spec().key), start, 1.0, Color::WHITE.faded(nearness));
            }
        }
        Attack::Rebuild => {
            for (cell, _) in game.to_be_rebuilt() {
                canvas.rectangle(game.bricks.area_of(cell), CORAL.faded(0.4 * nearness));
                canvas.outline(game.bricks.area_of(cell).grown(-2.0), 2.0, CORAL);
            }
        }
    }
}
