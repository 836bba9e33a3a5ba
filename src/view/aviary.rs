//! The aviary's field. Only the birds in view are drawn.

mod cloud;
mod map;

use language::tr;
use physics::geometry::{Bounds, Degrees, Vec2};
use rules::game::aviary::{Aviary, Hawk, Sky};
use sfml::graphics::{Color, FloatRect};

use self::cloud::{Brush, Plumage};
pub use self::map::draw_map;
use super::bird::Pose;
use super::decor::Decor;
use crate::ui::clock::Between;
use crate::ui::paint::palette::{CREAM, GOLD};
use crate::ui::paint::{
    Art, CANVAS, Camera, Canvas, Scenery, Shade, Size, Sprite, Type, WHOLE_CANVAS,
};

const SKETCH_GROUND: Color = Color::rgb(234, 218, 184);
/// Birds watch the pointer from this many units away.
const EYESIGHT: f32 = 320.0;
/// Between these zooms, the cloud gives way to faces.
const UNVEILING: (f32, f32) = (0.24, 0.32);
/// A cloud of more birds than this is painted from a sample of them.
const MOST_PAINTED: usize = 260_000;
/// How far out of view a bird is drawn, for its wings and its flight since the tick, in units.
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
    let scenery = match game.show().sky() {
        Sky::Glass => Scenery { name: "aviary", dimmed: WHOLE_CANVAS },
        Sky::Dusk => Scenery { name: "dusk", dimmed: FloatRect::default() },
        Sky::Night => Scenery { name: "night", dimmed: FloatRect::default() },
    };
    let (faces, seen) = (faces(camera), camera.behind(canvas.window()).grown(MARGIN));
    if faces < 1.0 {
        draw_cloud(canvas, scenery, game, camera, between);
    } else {
        canvas.backdrop(scenery);
    }
    canvas.through(camera, |canvas| {
        if !game.show().is_outdoors() {
            canvas.outline(game.flock().bounds().grown(2.0 / camera.zoom), 3.0, CREAM.faded(0.5));
        }
        decor.draw_bumpers(canvas, game.obstacles());
        if faces > 0.0 {
            canvas.faded(faces, |canvas| {
                for bird in game.flock().birds_in(seen) {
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

fn draw_cloud(
    canvas: &mut Canvas,
    scenery: Scenery,
    game: &Aviary,
    camera: Camera,
    between: Between,
) {
    let plumage = match game.show().sky() {
        _ if canvas.is_plain() => Plumage::PLAIN,
        Sky::Dusk if canvas.has_scenery() => Plumage::DUSK,
        _ => Plumage::LANTERN,
    };
    let ahead = -between.seconds_behind();
    let seconds = canvas.is_lively().then(|| game.tick().seconds() + ahead);
    let seen = camera.behind(canvas.window()).grown(MARGIN);
    let (one_in, birds) = game.flock().sample_in(seen, MOST_PAINTED);
    canvas.painted_backdrop(scenery, |layer, onto| {
        let to_pixels =
            Camera { origin: onto.project(camera.origin), zoom: camera.zoom * onto.zoom };
        let brush = Brush::new(to_pixels, plumage, one_in as f32 * (1.0 - faces(camera)), seconds);
        birds.for_each(|bird| brush.paint(layer, bird, ahead));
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
        let note = tr!("aviary-slow", percent = (speed * 20.0).round().max(1.0) as u32 * 5);
        canvas.panel(SPEED_NOTE);
        canvas.text(&note, SPEED_NOTE.centre(), Type::new(Size::Small).centred().coloured(GOLD));
    }
}

pub fn sketch_camera(game: &Aviary) -> Camera {
    Camera::fitting(game.flock().bounds().size(), WHOLE_CANVAS)
}

pub fn draw_sketch(canvas: &mut Canvas, game: &Aviary, decor: &Decor, between: Between) {
    canvas.backdrop(Scenery { name: "aviary", dimmed: WHOLE_CANVAS });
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
