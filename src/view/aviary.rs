//! The aviary's field. Only the birds in view are drawn.

mod cloud;
mod map;

use sfml::graphics::{Color, FloatRect};

use self::cloud::{Brush, Plumage};
pub use self::map::draw_map;
use super::bird::Pose;
use super::decor::Decor;
use crate::flock::Bird;
use crate::game::TICK_SECONDS;
use crate::game::aviary::{Aviary, Hawk, Sky};
use crate::geometry::{Bounds, Degrees, Vec2, vec2};
use crate::ui::clock::Between;
use crate::ui::paint::palette::{CREAM, GOLD, INK};
use crate::ui::paint::{
    Art, CANVAS, Camera, Canvas, Contrast, Scenery, Shade, Size, Sprite, Type, WHOLE_CANVAS,
};

const SKETCH_GROUND: Color = Color::rgb(234, 218, 184);
/// Birds watch the pointer from this many units away.
const EYESIGHT: f32 = 320.0;
/// Between these zooms, the cloud gives way to faces.
const UNVEILING: (f32, f32) = (0.24, 0.32);
/// How much of the glasshouse is hidden behind a cloud, which shows best against the dark.
const VEIL: f32 = 0.85;
/// The most pixels to a unit of the canvas in which a cloud is painted. Beyond that it is stretched.
const FINEST_CLOUD: f32 = 1.5;
/// How far out of view a bird is still drawn, for its wings and its flight since the tick, in units.
const MARGIN: f32 = 50.0;
/// A hawk is never drawn smaller than at this zoom.
const SMALLEST_HAWK: f32 = 0.3;
/// Below this share of full speed, the screen says so.
const SLOW: f32 = 0.9;
const SPEED_NOTE: FloatRect = FloatRect::new(CANVAS.x / 2.0 - 110.0, 14.0, 220.0, 36.0);

/// `pointer` is in the field.
pub fn draw(
    canvas: &mut Canvas,
    game: &Aviary,
    decor: &Decor,
    camera: Camera,
    pointer: Vec2,
    between: Between,
) {
    canvas.backdrop(match game.show().sky() {
        Sky::Glass => Scenery { name: "aviary", dimmed: WHOLE_CANVAS },
        Sky::Dusk => Scenery { name: "dusk", dimmed: FloatRect::default() },
        Sky::Night => Scenery { name: "night", dimmed: FloatRect::default() },
    });
    let faces = faces(camera);
    if faces < 1.0 {
        draw_cloud(canvas, game, camera, 1.0 - faces, between);
    }
    canvas.through(camera, |canvas| {
        if !game.show().is_outdoors() {
            canvas.outline(game.flock().bounds().grown(2.0 / camera.zoom), 3.0, CREAM.faded(0.5));
        }
        decor.draw_bumpers(canvas, game.obstacles());
        if faces > 0.0 {
            canvas.faded(faces, |canvas| {
                for bird in in_view(game, camera) {
                    let is_near = (pointer - bird.body.centre).length_sq() < EYESIGHT * EYESIGHT;
                    let pose = decor.flock.pose(canvas, bird, between);
                    Pose { sight: is_near.then_some(pointer), ..pose }.draw(canvas);
                }
            });
        }
        let wild = game.wild_hawks().iter().map(|&hawk| (hawk, CREAM));
        for (hawk, outline) in wild.chain(game.led_hawk().map(|hawk| (hawk, GOLD))) {
            draw_hawk(canvas, hawk, outline, camera, between);
        }
    });
}

/// How plainly single faces show, from 0 to 1.
pub fn faces(camera: Camera) -> f32 {
    ((camera.zoom - UNVEILING.0) / (UNVEILING.1 - UNVEILING.0)).clamp(0.0, 1.0)
}

fn in_view(game: &Aviary, camera: Camera) -> impl Iterator<Item = Bird> {
    game.flock().birds_in(camera.visible().grown(MARGIN))
}

fn draw_cloud(canvas: &mut Canvas, game: &Aviary, camera: Camera, opacity: f32, between: Between) {
    let (plumage, ground) = match (game.show().sky(), canvas.look.contrast) {
        _ if canvas.is_plain() => (Plumage::PLAIN, Color::TRANSPARENT),
        (Sky::Night, _) | (_, Contrast::High) => (Plumage::LANTERN, Color::TRANSPARENT),
        (Sky::Dusk, _) => (Plumage::DUSK, Color::TRANSPARENT),
        (Sky::Glass, _) => (Plumage::LANTERN, INK.faded(VEIL * opacity)),
    };
    let density = canvas.pixels_per_unit().min(FINEST_CLOUD);
    let size = ((CANVAS.x * density).round() as usize, (CANVAS.y * density).round() as usize);
    let to_pixels = Camera { origin: camera.origin * density, zoom: camera.zoom * density };
    let ahead = -between.seconds_behind();
    let seconds = canvas.is_lively().then(|| game.tick().seconds() + ahead + TICK_SECONDS);
    let brush = Brush::new(to_pixels, plumage, opacity, seconds);
    canvas.layer(WHOLE_CANVAS, size, vec2(1.0, 1.0), ground, |layer| {
        in_view(game, camera).for_each(|bird| brush.paint(layer, bird, ahead));
    });
}

fn draw_hawk(canvas: &mut Canvas, hawk: Hawk, outline: Color, camera: Camera, between: Between) {
    let centre = hawk.menace.centre - hawk.velocity * between.seconds_behind();
    let heading = Degrees(hawk.velocity.y.atan2(hawk.velocity.x).to_degrees());
    let sprite = Sprite::new(Art("bird", "hawk"), centre).turned(heading).tinted(outline);
    canvas.sprite(sprite.sized((SMALLEST_HAWK / camera.zoom).max(1.0)));
}

/// Says so if the flock is flying at only this share of its `speed`.
pub fn draw_speed(canvas: &mut Canvas, speed: f32) {
    if speed < SLOW {
        // In steps of five, so that it does not flicker.
        let note = format!("Slow motion: {:.0}%", (speed * 20.0).round().max(1.0) * 5.0);
        canvas.panel(SPEED_NOTE);
        canvas.text(&note, SPEED_NOTE.centre(), Type::new(Size::Small).centred().coloured(GOLD));
    }
}

pub fn sketch_camera(game: &Aviary) -> Camera {
    Camera::fitting(game.flock().bounds().size(), WHOLE_CANVAS)
}

pub fn draw_sketch(canvas: &mut Canvas, game: &Aviary, decor: &Decor, between: Between) {
    canvas.through(sketch_camera(game), |canvas| {
        if canvas.is_plain() {
            canvas.outline(game.flock().bounds(), 2.0, Color::WHITE);
        } else {
            canvas.rectangle(game.flock().bounds(), SKETCH_GROUND);
        }
        for bird in game.flock().birds() {
            decor.flock.pose(canvas, bird, between).draw(canvas);
        }
    });
}
