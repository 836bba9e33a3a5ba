//! Small scenes that are posed with the game's own pieces, for the main menu and Help.

pub mod lessons;
pub mod posters;

use physics::collision::Body;
use physics::flock::{Bird, BirdId, Species};
use physics::geometry::{Bounds, Circle, Degrees, RIGHT, Vec2, Vector, ZERO, vec2};
use rules::level::{BossKind, BrickKind, World};
use sfml::graphics::{Color, FloatRect};

use super::aim::draw_dots;
use super::bird::Pose;
use super::boss::draw_portrait;
use super::masonry::draw_brick;
use super::piece::draw_paddle;
use super::theme::Theme;
use crate::ui::paint::palette::{CREAM, GOLD, INK};
use crate::ui::paint::{Art, CANVAS, Camera, Canvas, Shade, Sprite};

/// Of a bird's head in its picture.
const HEAD_RADIUS: f32 = 16.0;
/// Each step round a spiral by this angle falls in the widest gap, as a sunflower's seeds do.
const GOLDEN_ANGLE: f32 = 2.399_963;
/// How far a hovering bird rises and sinks, in units.
const BOBBING: f32 = 3.0;
/// The share of its way that a streaming bird flies in a second.
const STREAMING: f32 = 0.45;
/// How much of the scenery is hidden behind the pieces.
const DIMMING: f32 = 0.15;

#[derive(Clone, Copy, Debug)]
pub struct Vignette {
    /// A picture in `assets/art/backdrop/`.
    scenery: &'static str,
    /// The later lie over the earlier.
    props: &'static [Prop],
}

/// Places are in units of the canvas, from the middle of the scene.
#[derive(Clone, Copy, Debug)]
enum Prop {
    /// The middle of its top edge, the size of a brick, and its rows as in a level file.
    Wall(Vec2, Vec2, &'static [&'static str]),
    /// Its middle and its size.
    Paddle(Vec2, Vec2, Color),
    /// A paddle's middle, its length, and the share of its breath that is left.
    Breath(Vec2, f32, f32),
    /// At the end of its trail.
    Ball(&'static [Vec2]),
    Dots(&'static [Vec2]),
    /// From where to where, and its width at the far end.
    Beam(Vec2, Vec2, f32),
    Ring(Vec2, f32),
    /// The radius of its head comes last.
    Bird(Species, Vec2, f32),
    /// Hovering in an oval of this middle and these radii.
    Crowd(Flock, Vec2, Vec2),
    /// Flying from one place to another, and spreading to this width.
    Stream(Flock, Vec2, Vec2, f32),
    /// So many birds, far off, in a band from one place to another.
    Specks(u16, Vec2, Vec2),
    Boss(BossKind, Vec2, f32),
    /// Its scale and its tint come last.
    Picture(Art, Vec2, f32, Color),
}

#[derive(Clone, Copy, Debug)]
struct Flock {
    count: u16,
    /// Of each head.
    radius: f32,
    is_called: bool,
}

impl Vignette {
    /// Fills `area`, as the scene is this many `seconds` into its motion.
    pub fn draw(self, canvas: &mut Canvas, area: FloatRect, seconds: f32) {
        canvas.clipped(area, |canvas| {
            if canvas.has_scenery() {
                let scale = (area.width / CANVAS.x).max(area.height / CANVAS.y) * 1.01;
                let centre = vec2(area.centre().x, area.bottom() + 1.0 - CANVAS.y * scale / 2.0);
                let shade = Color::WHITE.mixed(INK, DIMMING);
                canvas.icon(Art("backdrop", self.scenery), centre, scale, shade);
            } else {
                canvas.rectangle(area, Color::BLACK);
            }
            for prop in self.props {
                prop.draw(canvas, Camera::FLAT.shifted(area.centre()), seconds);
            }
        });
    }
}

impl Prop {
    fn draw(self, canvas: &mut Canvas, stage: Camera, seconds: f32) {
        let zoomed = |at, zoom| Camera { origin: stage.project(at), zoom };
        let bird = |canvas: &mut Canvas, pose: Pose, at, radius: f32| {
            canvas.through(zoomed(at, radius / HEAD_RADIUS), |canvas| pose.draw(canvas));
        };
        canvas.through(stage, |canvas| match self {
            Self::Wall(top, brick, rows) => draw_wall(canvas, top, brick, rows),
            Self::Paddle(centre, size, colour) => {
                draw_paddle(canvas, FloatRect::around(centre, size), colour)
            }
            Self::Breath(centre, length, share) => {
                canvas.rounded(FloatRect::around(centre, vec2(length - 20.0, 12.0)), 6.0, INK);
                let left = FloatRect::around(centre, vec2((length - 24.0) * share, 8.0));
                canvas.rounded(left, 4.0, GOLD);
            }
            Self::Ball(trail) => {
                canvas.ribbon(trail, 14.0, CREAM.faded(0.7));
                let centre = trail[trail.len() - 1];
                canvas.sprite(Sprite::new(Art::GLOW, centre).shining(GOLD.faded(0.6)));
                canvas.sprite(Sprite::new(Art("piece", "ball"), centre).sized(1.25));
            }
            Self::Dots(corners) => draw_dots(canvas, corners),
            Self::Beam(from, to, width) => {
                let across = (to - from).direction_or(RIGHT).perpendicular() * (width / 2.0);
                let near = [from - across * 0.2, from + across * 0.2];
                canvas.beam(near, [to - across, to + across], GOLD.faded(0.55));
            }
            Self::Ring(centre, radius) => {
                canvas.circle(Circle::new(centre, radius), 2.0, GOLD.faded(0.6))
            }
            Self::Bird(species, at, radius) => {
                let pose = pose_of(species, ZERO).flapping(seconds + at.x);
                bird(canvas, pose, at + bob(seconds, at.x), radius);
            }
            Self::Crowd(flock, centre, radii) => {
                for (index, pose) in flock.poses(ZERO, seconds) {
                    let out = ((index + 0.5) / f32::from(flock.count)).sqrt();
                    let (sin, cos) = (index * GOLDEN_ANGLE).sin_cos();
                    let at = centre + vec2(cos, sin).cwise_mul(radii) * out;
                    bird(canvas, pose, at + bob(seconds, index), flock.radius);
                }
            }
            Self::Stream(flock, from, to, width) => {
                let across = (to - from).direction_or(RIGHT).perpendicular() * (width / 2.0);
                for (index, pose) in flock.poses(to - from, seconds) {
                    let way =
                        ((index + 0.5) / f32::from(flock.count) + STREAMING * seconds).fract();
                    let aside = (index * GOLDEN_ANGLE).sin() * (0.2 + 0.8 * way);
                    let tint = Color::WHITE.faded(20.0 * way.min(1.0 - way) + 0.5);
                    let at = from.lerp(to, way) + across * aside;
                    bird(canvas, Pose { tint, ..pose }, at, flock.radius);
                }
            }
            Self::Specks(count, from, to) => draw_specks(canvas, count, from, to, seconds),
            Self::Boss(kind, at, scale) => {
                canvas.through(zoomed(at, scale), |canvas| draw_portrait(canvas, kind, ZERO))
            }
            Self::Picture(art, at, scale, tint) => {
                canvas.sprite(Sprite::new(art, at).sized(scale).tinted(tint))
            }
        });
    }
}

impl Flock {
    const fn of(count: u16, radius: f32) -> Self {
        Self { count, radius, is_called: false }
    }

    const fn called(self) -> Self {
        Self { is_called: true, ..self }
    }

    /// Each with its number.
    fn poses(self, velocity: Vec2, seconds: f32) -> impl Iterator<Item = (f32, Pose)> {
        let birds = (0..self.count).map(f32::from).zip(Species::ALL.into_iter().cycle());
        birds.map(move |(index, species)| {
            let pose = pose_of(species, velocity).flapping(seconds + index * GOLDEN_ANGLE);
            (index, Pose { is_called: self.is_called, ..pose })
        })
    }
}

/// At the origin, and at the size of its picture.
fn pose_of(species: Species, velocity: Vec2) -> Pose {
    let body = Body { centre: ZERO, velocity, radius: HEAD_RADIUS };
    Pose::of(Bird { id: BirdId(0), species, body })
}

fn bob(seconds: f32, phase: f32) -> Vec2 {
    vec2(0.0, BOBBING * (3.0 * seconds + phase).sin())
}

fn draw_wall(canvas: &mut Canvas, top: Vec2, brick: Vec2, rows: &[&str]) {
    let theme = Theme::of_world(World::Meadow);
    for (row, symbols) in (0_u8..).zip(rows) {
        let left = top.x - brick.x * symbols.len() as f32 / 2.0;
        for (column, kind) in (0_u8..).zip(symbols.chars().map(BrickKind::from_symbol)) {
            let Some(kind) = kind else { continue };
            let corner = vec2(left, top.y) + vec2(column.into(), row.into()).cwise_mul(brick);
            draw_brick(canvas, kind, FloatRect::from_vecs(corner, brick), theme.tint(kind));
        }
    }
}

/// The band swells in its middle, and a wave runs along it.
fn draw_specks(canvas: &mut Canvas, count: u16, from: Vec2, to: Vec2, seconds: f32) {
    let ink = if canvas.has_scenery() { INK } else { CREAM };
    for index in (0..count).map(f32::from) {
        let way = index / f32::from(count);
        let swell = 4.0 * way * (1.0 - way) * 17.0 * (index * GOLDEN_ANGLE).sin();
        let at = from.lerp(to, way) + vec2(0.0, swell + 9.0 * (8.0 * way - 2.0 * seconds).sin());
        let speck = Sprite::new(Art("bird", "silhouette"), at).sized(0.2);
        canvas.sprite(speck.turned(Degrees(-20.0)).tinted(ink));
    }
}
