//! A bird: it flaps, turns with its flight, watches what matters, and squashes on impact.

use language::tr;
use physics::collision::Body;
use physics::flock::{Bird, BirdId, Species};
use physics::geometry::{Degrees, UP, Vec2, Vector, ZERO, vec2};
use rules::game::birds::Hybrid;
use rules::level::Scale;
use sfml::graphics::Color;

use super::plain;
use crate::ui::paint::palette::{CREAM, GOLD, INK};
use crate::ui::paint::{Art, Canvas, Shade, Sprite};

/// Measures of the pictures, in their own units, from their middle.
const HEAD_RADIUS: f32 = 16.0;
const EYES: [Vec2; 2] = [vec2(-6.0, -3.0), vec2(6.0, -3.0)];
const PUPIL_RADIUS: f32 = 2.2;
const PUPIL_TRAVEL: f32 = 1.8;
const FACE_TRAVEL: f32 = 3.0;

const SILHOUETTE_RADIUS: f32 = 14.0;
/// Of gold round a called bird, in units.
const CALLED_RIM: f32 = 2.5;

const SHOULDER: Vec2 = vec2(12.0, 3.0);

/// How far the right wing turns: at the top and the bottom of a beat, and against the body.
const WING_UP: Degrees = Degrees(-40.0);
const WING_DOWN: Degrees = Degrees(30.0);
const WING_FOLDED: Degrees = Degrees(65.0);
/// Beats a second for the biggest bird. Smaller ones flap faster, so a flock is never in step.
const WINGBEATS: f32 = 3.0;
const MOST_LEAN: Degrees = Degrees(26.0);
/// A bird this fast, in units per second, turns its head fully.
const BRISK: f32 = 110.0;
/// A head of fewer pixels' radius than these is drawn without pupils or wings, as a dot, and as a pixel.
const TOO_SMALL_FOR_EYES: f32 = 6.0;
const TOO_SMALL_FOR_A_FACE: f32 = 2.5;
const TOO_SMALL_TO_SEE: f32 = 1.0;

/// How one bird is drawn at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub bird: Bird,
    /// What it is looking at; otherwise it looks ahead.
    pub sight: Option<Vec2>,
    /// The normal of an impact, and the share by which it flattens the head.
    pub squash: (Vec2, f32),
    pub spin: Degrees,
    pub wing: Degrees,
    /// Above 1 for a bird that is flying over the field.
    pub nearness: f32,
    pub tint: Color,
    pub scale: Scale,
    pub is_called: bool,
    /// A hybrid has one parent's head, and the other's face and wings.
    pub hybrid: Option<Hybrid>,
}

impl Pose {
    pub fn of(bird: Bird) -> Self {
        Self {
            bird,
            sight: None,
            squash: (ZERO, 0.0),
            spin: Degrees(0.0),
            wing: Degrees(0.0),
            nearness: 1.0,
            tint: Color::WHITE,
            scale: Scale::One,
            is_called: false,
            hybrid: None,
        }
    }

    /// At rest, to be looked at.
    pub fn portrait(species: Species, centre: Vec2, radius: f32) -> Self {
        let body = Body { centre, velocity: ZERO, radius };
        Self::of(Bird { id: BirdId(0), species, body })
    }

    pub fn plumage(&self) -> Color {
        let [first, second] = self.parents().map(plumage);
        first.mixed(second, 0.5)
    }

    fn parents(&self) -> [Species; 2] {
        self.hybrid.map_or([self.bird.species; 2], Hybrid::parents)
    }

    /// At this many `seconds` into its flight.
    pub fn flapping(self, seconds: f32) -> Self {
        let beats =
            seconds * WINGBEATS * HEAD_RADIUS * self.scale.bird_size() / self.bird.body.radius;
        let share = 0.5 + 0.5 * (beats * std::f32::consts::TAU).sin();
        Self { wing: Degrees(WING_UP.0 + (WING_DOWN.0 - WING_UP.0) * share), ..self }
    }

    pub fn wings_folded(self) -> Self {
        Self { wing: WING_FOLDED, ..self }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Bird { species, body, .. } = self.bird;
        let zoom = canvas.pixels_per_unit();
        if HEAD_RADIUS * zoom < TOO_SMALL_TO_SEE {
            return canvas.point(body.centre, plumage(species));
        } else if HEAD_RADIUS * zoom < TOO_SMALL_FOR_A_FACE {
            let dot =
                Sprite::new(Art::DISC, body.centre).sized(2.0 * HEAD_RADIUS / Art::DISC_WIDTH);
            return canvas.sprite(dot.tinted(plumage(species)));
        }
        if self.scale > Scale::Two {
            return self.draw_from_afar(canvas);
        } else if canvas.is_plain() {
            return plain::draw_ring(
                canvas,
                body.circle(),
                if self.is_called { 2.0 * plain::THIN } else { plain::THIN },
            );
        } else if self.is_called {
            let halo = Sprite::new(Art::DISC, body.centre).sized(self.scale.bird_size() / 2.0);
            let width = 2.0 * (body.radius + CALLED_RIM) / self.scale.bird_size();
            canvas.sprite(halo.scaled(2.0 * width / Art::DISC_WIDTH).tinted(GOLD));
        }
        let heading = body.velocity / body.velocity.length().max(BRISK);
        let [[head, ..], [_, face, wing]] = self.parents().map(pictures);
        let detail = self.scale.bird_size();
        let size = self.nearness * body.radius / (HEAD_RADIUS * detail);
        let lean = Degrees(MOST_LEAN.0 * heading.x + self.spin.0);
        let head = Sprite::new(head, body.centre)
            .sized(detail)
            .scaled(size)
            .turned(lean)
            .squashed(self.squash.0, self.squash.1)
            .tinted(self.tint);
        let face =
            head.showing(face, body.centre + heading * (FACE_TRAVEL * body.radius / HEAD_RADIUS));
        if HEAD_RADIUS * zoom >= TOO_SMALL_FOR_EYES {
            for side in [-1.0, 1.0] {
                let (shoulder, mirror) =
                    (head.place(SHOULDER.cwise_mul(vec2(side, 1.0))), vec2(side, 1.0));
                let wing = Sprite::new(wing, shoulder).turned(self.wing).stretched(mirror);
                canvas.sprite(wing.sized(detail).scaled(size).turned(lean).tinted(self.tint));
            }
        }
        canvas.sprite(head);
        canvas.sprite(face);
        if HEAD_RADIUS * zoom >= TOO_SMALL_FOR_EYES && self.scale == Scale::One {
            let gaze = self.sight.map_or(heading, |sight| (sight - body.centre).direction_or(ZERO));
            let pupil = face
                .sized(2.0 * PUPIL_RADIUS / Art::DISC_WIDTH)
                .tinted(Color { a: self.tint.a, ..INK });
            for eye in EYES {
                let centre = face.place(eye) + gaze * (PUPIL_TRAVEL * body.radius / HEAD_RADIUS);
                canvas.sprite(pupil.showing(Art::DISC, centre));
            }
        }
    }

    /// One picture, seen from above, so that a thousand read as a murmuration.
    fn draw_from_afar(&self, canvas: &mut Canvas) {
        let (body, detail) = (self.bird.body, self.scale.bird_size());
        let span = (WING_FOLDED.0 + 25.0 - self.wing.0) / (WING_FOLDED.0 + 25.0 - WING_UP.0);
        let colour = self.plumage().mixed(
            if self.is_called { GOLD } else { CREAM },
            if self.is_called { 0.8 } else { 0.15 },
        );
        let shape = Sprite::new(Art("bird", "silhouette"), body.centre).sized(detail);
        let shape = shape.stretched(
            vec2(1.0 + self.squash.1, 0.3 + 0.7 * span)
                * (self.nearness * body.radius / (SILHOUETTE_RADIUS * detail)),
        );
        canvas.sprite(
            shape
                .heading(body.velocity.direction_or(UP))
                .tinted(Color { a: self.tint.a, ..colour }),
        );
    }
}

/// Its head, and the face that goes on it.
pub fn head_of(species: Species) -> [Art; 2] {
    let [head, face, _] = pictures(species);
    [head, face]
}

fn pictures(species: Species) -> [Art; 3] {
    let names = match species {
        Species::Chick => ["chick", "chick-face", "chick-wing"],
        Species::Chicken => ["chicken", "chicken-face", "chicken-wing"],
        Species::Duck => ["duck", "duck-face", "duck-wing"],
        Species::Owl => ["owl", "owl-face", "owl-wing"],
        Species::Parrot => ["parrot", "parrot-face", "parrot-wing"],
        Species::Penguin => ["penguin", "penguin-face", "penguin-wing"],
    };
    names.map(|name| Art("bird", name))
}

pub fn plumage(species: Species) -> Color {
    match species {
        Species::Chick => Color::rgb(0xff, 0xd8, 0x3d),
        Species::Chicken => Color::rgb(0xff, 0xf4, 0xe4),
        Species::Duck => Color::rgb(0x2f, 0xb8, 0x6e),
        Species::Owl => Color::rgb(0xb5, 0x7c, 0x4a),
        Species::Parrot => Color::rgb(0xf2, 0x4a, 0x4a),
        Species::Penguin => Color::rgb(0x6a, 0x7c, 0xb0),
    }
}

pub fn species_name(species: Species) -> String {
    let key = <&str>::from(species);
    tr!("bird-{key}")
}

/// What it does when it is bowled.
pub fn species_power(species: Species) -> String {
    let key = <&str>::from(species);
    tr!("bird-{key}-help")
}
