//! The collision overlay: bounds, overlaps, normals and penetration, as the resolver saw them.

use language::tr;
use physics::collision::{Body, Manifold, Shape};
use physics::geometry::{Bounds, Circle, Degrees, Vec2, Vector, ZERO, vec2};
use rules::game::{Event, Scene, Ticks};
use sfml::graphics::{Color, FloatRect};
use storage::Control;

use super::fading::Fading;
use super::figures::decimal;
use crate::ui::paint::palette::{CORAL, GOLD, INK, MINT, MIST, SKY};
use crate::ui::paint::{CANVAS, Camera, Canvas, Shade, Size, Type};
use crate::ui::shell::Shell;

const BOUNDS: Color = MINT;
const VELOCITY: Color = SKY;
const OVERLAP: Color = CORAL;
const NORMAL: Color = GOLD;
/// On the canvas.
const NORMAL_LENGTH: f32 = 40.0;
const PANEL_SIZE: Vec2 = vec2(212.0, 372.0);
const MAGNIFIER_HEIGHT: f32 = 184.0;
const LINE_HEIGHT: f32 = 25.0;
/// Of the panel where it lies over the field, as it does in Pong.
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
    /// The ball's velocity on the way in, and once the tick is over. A paddle aims as well as reflects.
    before: Vec2,
    after: Vec2,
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

    pub fn follow(&mut self, events: &[Event], scene: impl Fn() -> Scene) {
        self.tick.count_up();
        self.contacts.step();
        self.knocks.step();
        for event in events {
            match *event {
                Event::Contact { ball, incoming: before, obstacle, manifold } => {
                    let distance = |body: &Body| (body.centre - ball.centre).length();
                    let nearest = scene()
                        .balls
                        .iter()
                        .map(|it| it.body)
                        .min_by(|a, b| distance(a).total_cmp(&distance(b)));
                    let after = nearest.map_or(before, |body| body.velocity);
                    self.contacts.add(*self.latest.insert(Contact {
                        ball,
                        obstacle,
                        manifold,
                        before,
                        after,
                    }));
                }
                Event::BirdKnock(knock) => self.knocks.add((knock.at, knock.normal)),
                _ => {}
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &Scene, camera: Camera, shell: &Shell) {
        canvas.veil(INK.faded(0.45));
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
        self.draw_panel(canvas, camera.frame(scene.field), shell);
    }

    /// Beside the `field` if there is room, and otherwise between the paddles.
    fn draw_panel(&self, canvas: &mut Canvas, field: FloatRect, shell: &Shell) {
        let beside = FloatRect::from_vecs(CANVAS - PANEL_SIZE - vec2(8.0, 12.0), PANEL_SIZE);
        let (panel, ground) = if field.contains(beside.centre()) {
            (
                FloatRect {
                    left: (CANVAS.x - PANEL_SIZE.x) / 2.0,
                    top: beside.top - 40.0,
                    ..beside
                },
                INK.faded(VEIL_OPACITY),
            )
        } else {
            (beside, INK)
        };
        canvas.rounded(panel, 10.0, ground);
        let [step, next] = [Control::Step, Control::NextContact].map(|it| shell.key_for(it));
        let milliseconds = decimal(shell.frame_time.as_secs_f32() * 1e3, 1);
        let mut lines = vec![
            (tr!("overlay-frame", milliseconds), MIST),
            (tr!("overlay-step", key = step, tick = self.tick.0), MIST),
            (tr!("overlay-next", key = next), MIST),
        ];
        if let Some(contact) = self.latest {
            contact.magnify(canvas, FloatRect { height: MAGNIFIER_HEIGHT, ..panel });
            lines.splice(..0, contact.figures());
        }
        for (index, (text, colour)) in lines.iter().rev().enumerate() {
            let place =
                vec2(panel.left + 12.0, panel.bottom() - LINE_HEIGHT * (index as f32 + 0.8));
            canvas.text(
                text,
                place,
                Type::new(Size::Small).coloured(*colour).within(panel.width - 20.0),
            );
        }
    }
}

impl Contact {
    fn draw(&self, canvas: &mut Canvas, normal_length: f32, opacity: f32) {
        let Self { ball, obstacle, manifold, .. } = *self;
        if let Some(overlap) = ball.bounds().intersection(&obstacle.bounds()) {
            canvas.rectangle(overlap, OVERLAP.faded(0.8 * opacity));
        }
        canvas.outline(ball.bounds(), 1.0, OVERLAP.faded(opacity));
        canvas.circle(ball, 1.5, Color::WHITE.faded(opacity));
        draw_arrow(canvas, ball.centre, manifold.normal * normal_length, NORMAL.faded(opacity));
    }

    /// A few units of overlap are too few to see, so the last contact is also shown close up.
    fn magnify(&self, canvas: &mut Canvas, area: FloatRect) {
        let Self { ball, obstacle, manifold, .. } = *self;
        let span = vec2(1.0, 1.0) * (MAGNIFIED_RADII * ball.radius);
        let (seen, picture) = (FloatRect::around(ball.centre, span), area.grown(-10.0));
        let camera = Camera::fitting(span, picture);
        canvas.through(camera.shifted(-seen.position() * camera.zoom), |canvas| {
            draw_part(canvas, obstacle, seen);
            let pushed_out =
                Circle::new(ball.centre + manifold.normal * manifold.penetration, ball.radius);
            canvas.circle(pushed_out, 1.5, VELOCITY);
            self.draw(canvas, ball.radius * 2.0, 1.0);
        });
    }

    fn figures(&self) -> [(String, Color); 4] {
        // Adding zero turns a negative zero into a plain one.
        let parts =
            |vector: Vec2, places: usize| [vector.x, vector.y].map(|it| decimal(it + 0.0, places));
        let ([x, y], depth) =
            (parts(self.manifold.normal, 2), decimal(self.manifold.penetration, 2));
        let [before, after] = [self.before, self.after].map(|velocity| parts(velocity, 0));
        [
            (tr!("overlay-before", x = &before[0], y = &before[1]), VELOCITY),
            (tr!("overlay-normal", x, y), NORMAL),
            (tr!("overlay-depth", depth), OVERLAP),
            (tr!("overlay-after", x = &after[0], y = &after[1]), VELOCITY),
        ]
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
