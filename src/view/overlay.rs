//! The collision overlay: bounds, overlaps, normals and penetration, as the resolver saw them.

use std::time::Duration;

use language::tr;
use physics::collision::{Manifold, Shape};
use physics::geometry::{Bounds, Circle, Degrees, Vec2, Vector, ZERO, vec2};
use rules::game::{Event, Scene, Ticks};
use sfml::graphics::{Color, FloatRect};

use super::fading::Fading;
use super::figures::decimal;
use crate::ui::paint::palette::{CORAL, GOLD, INK, MINT, SKY};
use crate::ui::paint::{Camera, Canvas, Shade, Size, Type, WHOLE_CANVAS};

const BOUNDS: Color = MINT;
const VELOCITY: Color = SKY;
const OVERLAP: Color = CORAL;
const NORMAL: Color = GOLD;
/// On the canvas.
const NORMAL_LENGTH: f32 = 40.0;
const MAGNIFIER: FloatRect = FloatRect::new(1060.0, 400.0, 212.0, 228.0);
const READOUT: FloatRect = FloatRect::new(1060.0, 636.0, 212.0, 72.0);
/// Of a panel that lies over the field, as they do over a paddle's lane in Pong.
const VEIL_OPACITY: f32 = 0.7;
/// A velocity is drawn as this many seconds of flight.
const VELOCITY_SECONDS: f32 = 0.1;
/// The magnifier spans this many of the ball's radii.
const MAGNIFIED_RADII: f32 = 4.4;
const MOST_BIRDS: usize = 1_000;

#[derive(Clone, Copy, Debug)]
struct Contact {
    ball: Circle,
    obstacle: Shape,
    manifold: Manifold,
}

#[derive(Clone, Debug)]
pub struct Overlay {
    tick: Ticks,
    contacts: Fading<Contact>,
    /// Between birds: where, and the normal.
    knocks: Fading<(Vec2, Vec2)>,
    latest: Option<Contact>,
}

impl Overlay {
    pub fn new() -> Self {
        Self {
            tick: Ticks::ZERO,
            contacts: Fading::new(0.8, 24),
            knocks: Fading::new(0.3, 64),
            latest: None,
        }
    }

    pub fn follow(&mut self, events: &[Event]) {
        self.tick.count_up();
        self.contacts.step();
        self.knocks.step();
        for event in events {
            match *event {
                Event::Contact { ball, obstacle, manifold } => {
                    self.contacts.add(*self.latest.insert(Contact { ball, obstacle, manifold }));
                }
                Event::BirdKnock(knock) => self.knocks.add((knock.at, knock.normal)),
                _ => {}
            }
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        scene: &Scene,
        camera: Camera,
        frame_time: Duration,
        step_key: &str,
    ) {
        canvas.rectangle(WHOLE_CANVAS, INK.faded(0.45));
        canvas.through(camera, |canvas| {
            draw_bounds(canvas, scene, camera.visible());
            for (contact, age) in self.contacts.iter() {
                contact.draw(canvas, NORMAL_LENGTH / camera.zoom, 1.0 - age * age);
            }
            for (&(at, normal), age) in self.knocks.iter() {
                draw_arrow(
                    canvas,
                    at,
                    normal * (NORMAL_LENGTH / 2.0 / camera.zoom),
                    NORMAL.faded(1.0 - age),
                );
            }
        });
        let hides_play = camera.frame(scene.field).contains(MAGNIFIER.centre());
        let ground = if hides_play { INK.faded(VEIL_OPACITY) } else { INK };
        if let Some(contact) = self.latest {
            canvas.rounded(MAGNIFIER, 10.0, ground);
            contact.magnify(canvas);
        }
        canvas.rounded(READOUT, 10.0, ground);
        let line = |y: f32| vec2(READOUT.left + 12.0, READOUT.top + y);
        let time = tr!("overlay-frame", milliseconds = decimal(frame_time.as_secs_f32() * 1e3, 1));
        canvas.text(&time, line(22.0), Type::new(Size::Small));
        canvas.text(
            &tr!("overlay-step", key = step_key, tick = self.tick.0),
            line(50.0),
            Type::QUIET.within(READOUT.width - 20.0),
        );
    }
}

impl Contact {
    fn draw(&self, canvas: &mut Canvas, normal_length: f32, opacity: f32) {
        let Self { ball, obstacle, manifold } = *self;
        if let Some(overlap) = ball.bounds().intersection(&obstacle.bounds()) {
            canvas.rectangle(overlap, OVERLAP.faded(0.8 * opacity));
        }
        canvas.outline(ball.bounds(), 1.0, OVERLAP.faded(opacity));
        canvas.circle(ball, 1.5, Color::WHITE.faded(opacity));
        draw_arrow(canvas, ball.centre, manifold.normal * normal_length, NORMAL.faded(opacity));
    }

    /// A few units of overlap are too few to see, so the last contact is also shown close up.
    fn magnify(&self, canvas: &mut Canvas) {
        let Self { ball, obstacle, manifold } = *self;
        let span = vec2(1.0, 1.0) * (MAGNIFIED_RADII * ball.radius);
        let (seen, picture) = (FloatRect::around(ball.centre, span), MAGNIFIER.grown(-28.0));
        let camera = Camera::fitting(span, picture);
        canvas.through(camera.shifted(-seen.position() * camera.zoom), |canvas| {
            draw_part(canvas, obstacle, seen);
            let pushed_out =
                Circle::new(ball.centre + manifold.normal * manifold.penetration, ball.radius);
            canvas.circle(pushed_out, 1.5, VELOCITY);
            self.draw(canvas, ball.radius * 2.0, 1.0);
        });
        // Adding zero turns a negative zero into a plain one.
        let Vec2 { x, y } = manifold.normal + ZERO;
        let caption = |y: f32| vec2(MAGNIFIER.centre().x, y);
        let small = Type::new(Size::Small).centred();
        canvas.text(
            &tr!("overlay-normal", x = decimal(x, 2), y = decimal(y, 2)),
            caption(MAGNIFIER.top + 16.0),
            small.coloured(NORMAL),
        );
        let depth = tr!("overlay-depth", depth = decimal(manifold.penetration, 2));
        canvas.text(&depth, caption(MAGNIFIER.bottom() - 16.0), small.coloured(OVERLAP));
    }
}

/// As much of `shape` as lies within `seen`.
fn draw_part(canvas: &mut Canvas, shape: Shape, seen: FloatRect) {
    match shape {
        Shape::Rect(rect) => {
            if let Some(part) = rect.intersection(&seen) {
                canvas.rectangle(part, BOUNDS.faded(0.35));
            }
        }
        Shape::Round(circle) => {
            let rim =
                |degrees: i16| circle.centre + Degrees(degrees.into()).direction() * circle.radius;
            for (from, to) in (-180..180).map(|degrees| (rim(degrees), rim(degrees + 1))) {
                if seen.contains(from) {
                    canvas.line(from, to, 2.0, BOUNDS);
                }
            }
        }
    }
}

fn draw_bounds(canvas: &mut Canvas, scene: &Scene, visible: FloatRect) {
    let field = FloatRect::from_vecs(ZERO, scene.field);
    for &rect in scene.bricks.iter().chain(&scene.movers).chain(&scene.paddles).chain([&field]) {
        canvas.outline(rect, 1.0, BOUNDS);
    }
    for bumper in scene.rounds() {
        canvas.circle(bumper, 1.0, BOUNDS);
    }
    let birds =
        scene.birds.iter().map(|bird| bird.body).filter(|body| visible.contains(body.centre));
    for body in birds.take(MOST_BIRDS).chain(scene.balls.iter().map(|ball| ball.body)) {
        canvas.circle(body.circle(), 1.0, BOUNDS);
        draw_arrow(canvas, body.centre, body.velocity * VELOCITY_SECONDS, VELOCITY);
    }
}

fn draw_arrow(canvas: &mut Canvas, from: Vec2, arrow: Vec2, colour: Color) {
    const BARB: Degrees = Degrees(155.0);
    let tip = from + arrow;
    canvas.line(from, tip, 2.0, colour);
    for angle in [BARB, Degrees(-BARB.0)] {
        canvas.line(tip, tip + arrow.rotated(angle) * 0.22, 2.0, colour);
    }
}
