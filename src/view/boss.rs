//! A boss: its body, all that goes with its trick, and its health.

use physics::geometry::{Bounds, Circle, Degrees, Vec2, Vector, ZERO, vec2};
use rules::game::breakout::Breakout;
use rules::game::breakout::arms::{ARMS, SEGMENTS, segment_area};
use rules::game::breakout::boss::{Boss, GULP_TIME, Sally};
use rules::game::{Ticks, ball};
use rules::level::{BossKind, LAIR};
use sfml::graphics::{Color, FloatRect};

use super::bird::Pose;
use super::plain;
use crate::ui::paint::palette::{CORAL, CREAM, GOLD, INK, SKY};
use crate::ui::paint::{Art, Canvas, Shade, Sprite};

const MOST_CAPTIVES_SHOWN: usize = 6;
const CAPTIVE_RADIUS: f32 = 8.0;
/// The fox, as he looks out of a door.
const FOX_SIZE: f32 = 0.62;
const DOOR: Vec2 = vec2(0.0, 14.0);
/// From a dragon's middle to its mouth, in units; and how long the ball takes to come and to go.
pub(super) const MOUTH: Vec2 = vec2(0.0, 52.0);
const SWALLOW_SECONDS: f32 = 0.35;
const TENTACLE: Color = Color::rgb(0x9b, 0x5d, 0xe5);
const SUCKER: Color = Color::rgb(0xff, 0xd0, 0xec);
const STARS: u8 = 5;

/// At rest.
pub fn draw_portrait(canvas: &mut Canvas, kind: BossKind, centre: Vec2) {
    let head = Art("boss", kind.spec().art[0]);
    match kind {
        BossKind::Fox => {
            draw_henhouses(canvas, centre);
            let den = centre + kind.spec().hide[1].centre;
            return canvas.sprite(Sprite::new(head, den + DOOR).sized(FOX_SIZE));
        }
        BossKind::Octopus => {
            (0..ARMS).for_each(|arm| draw_arm(canvas, arm, SEGMENTS, centre - LAIR))
        }
        _ => {}
    }
    canvas.sprite(Sprite::new(head, centre));
    for point in kind.spec().weak_points {
        canvas.sprite(Sprite::new(Art("fx", "weak-point"), centre + point.centre));
    }
}

/// `age` is how long it has been watched.
pub fn draw_body(canvas: &mut Canvas, game: &Breakout, boss: &Boss, age: Ticks) {
    let is_in_sight = game.is_in_sight(boss);
    if canvas.is_plain() {
        let diver =
            boss.is_diving().then(|| Circle::new(boss.centre(), boss.kind.spec().hide[0].radius));
        boss.hide()
            .chain(boss.weak_points())
            .chain(diver)
            .for_each(|part| plain::draw_ring(canvas, part, plain::THIN));
        return boss
            .weak_points()
            .filter(|_| is_in_sight)
            .for_each(|part| plain::draw_disc(canvas, part));
    }
    let [calm, angry, hurt] = boss.kind.spec().art;
    let is_hurt = boss.sore > Ticks::ZERO || boss.open > Ticks::ZERO || boss.health == 0;
    let is_angry = boss.aim.is_some() || boss.sally.is_some() || boss.phase_index() > 0;
    let art = if is_hurt {
        hurt
    } else if is_angry {
        angry
    } else {
        calm
    };
    let seconds = if canvas.is_lively() { age.seconds() } else { 0.0 };
    let (tremble, pulse) =
        (boss.aim.map_or(0.0, |_| 2.5 * (seconds * 45.0).sin()), 0.08 * (seconds * 6.0).sin());
    let (art, centre) = (Art("boss", art), boss.centre() + vec2(tremble, 0.0));
    if boss.kind == BossKind::Fox {
        draw_henhouses(canvas, boss.centre_at(boss.lap));
        if is_in_sight {
            canvas.sprite(Sprite::new(art, centre + DOOR).sized(FOX_SIZE));
        }
        return;
    }
    for (index, arm) in boss.arms.iter().enumerate().filter(|(_, arm)| arm.length > 0) {
        draw_arm(canvas, index, arm.length, ZERO);
    }
    for ice in &boss.ice {
        let area = game.bricks.area_of(ice.cell);
        canvas.rectangle(area, SKY.mixed(Color::WHITE, 0.6).faded(0.45));
        canvas.line(
            area.position() + area.size() * 0.2,
            area.position() + vec2(0.45 * area.width, 0.2 * area.height),
            2.0,
            Color::WHITE,
        );
    }
    if boss.is_open() {
        canvas.sprite(Sprite::new(Art("fx", "glow"), centre).sized(4.5).tinted(GOLD.faded(0.7)));
    }
    canvas.sprite(Sprite::new(art, centre));
    for point in boss.weak_points().filter(|_| boss.health > 0) {
        canvas.sprite(Sprite::new(Art("fx", "weak-point"), point.centre).scaled(1.0 + pulse));
    }
    if boss.is_open() {
        for star in 0..STARS {
            let way = Degrees(
                (160.0 * seconds + 360.0 * f32::from(star) / f32::from(STARS)) % 360.0 - 180.0,
            )
            .direction();
            canvas.icon(
                Art("ui", "star"),
                centre + vec2(74.0 * way.x, 14.0 * way.y - 72.0),
                0.8,
                GOLD,
            );
        }
    }
    if let Some(gulp) = boss.sally.filter(|_| boss.has_the_ball()) {
        draw_gulp(canvas, centre + MOUTH, gulp, game.seat(boss.quarry).paddle.centre());
    }
}

fn draw_henhouses(canvas: &mut Canvas, centre: Vec2) {
    for house in BossKind::Fox.spec().hide {
        canvas.sprite(Sprite::new(Art("piece", "henhouse"), centre + house.centre));
    }
}

/// Over its bricks, so that they read as one limb.
fn draw_arm(canvas: &mut Canvas, arm: usize, length: usize, shift: Vec2) {
    let joints =
        Vec::from_iter((0..length).map(|segment| segment_area(arm, segment).centre() + shift));
    let width = |segment: usize| 22.0 - 1.1 * segment as f32;
    for (rim, colour) in [(4.0, INK), (0.0, TENTACLE)] {
        for (segment, &joint) in joints.iter().enumerate() {
            let from =
                segment.checked_sub(1).map_or(joint.lerp(LAIR + shift, 0.5), |it| joints[it]);
            canvas.line(from, joint, width(segment) + rim, colour);
            canvas.icon(Art::DISC, joint, (width(segment) + rim) / Art::DISC_WIDTH, colour);
        }
    }
    for (segment, &joint) in joints.iter().enumerate() {
        canvas.icon(Art::DISC, joint, 0.45 * width(segment) / Art::DISC_WIDTH, SUCKER);
    }
}

/// The ball comes in on its tongue, glows in its mouth, and is spat at the `paddle`.
fn draw_gulp(canvas: &mut Canvas, mouth: Vec2, Sally { at, age }: Sally, paddle: Vec2) {
    let coming = (age.seconds() / SWALLOW_SECONDS).min(1.0);
    let going = (1.0 - (GULP_TIME.seconds() - age.seconds()) / SWALLOW_SECONDS).max(0.0);
    let place = at.lerp(mouth, coming).lerp(paddle, going);
    if coming < 1.0 {
        canvas.line(mouth, place, 9.0, CORAL);
    } else if going > 0.0 {
        canvas.ribbon(&[mouth, place], 4.0 * ball::RADIUS, GOLD.faded(0.8));
    } else {
        canvas.line(mouth, paddle, 2.0, GOLD.faded(0.25));
    }
    canvas.sprite(Sprite::new(Art("fx", "glow"), place).sized(1.6).tinted(GOLD));
    canvas.icon(Art::DISC, place, 2.0 * ball::RADIUS / Art::DISC_WIDTH, Color::WHITE);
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
        Pose::portrait(species, centre, CAPTIVE_RADIUS).wings_folded().draw(canvas);
    }
}
