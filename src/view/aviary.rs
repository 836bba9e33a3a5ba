//! The aviary's field. Only the birds in view are drawn.

use sfml::graphics::{Color, FloatRect};

use super::bird::Pose;
use super::decor::Decor;
use crate::game::aviary::Aviary;
use crate::geometry::{Bounds, Vec2};
use crate::ui::clock::Between;
use crate::ui::paint::palette::{CREAM, GOLD, INK};
use crate::ui::paint::{Camera, Canvas, Scenery, Shade, WHOLE_CANVAS};

const SKETCH_GROUND: Color = Color::rgb(234, 218, 184);
/// Birds watch the pointer from this many units away.
const EYESIGHT: f32 = 320.0;
/// With more birds in view than this, nobody can see one squash.
const MOST_ANIMATED: usize = 1_500;
/// Below this zoom the birds are specks, which show only against black.
const TOO_FAR_FOR_SCENERY: f32 = 0.16;
const MAP: FloatRect = FloatRect::new(16.0, 16.0, 160.0, 90.0);

/// `pointer` is in the field.
pub fn draw(
    canvas: &mut Canvas,
    game: &Aviary,
    decor: &Decor,
    camera: Camera,
    pointer: Vec2,
    between: Between,
) {
    if camera.zoom > TOO_FAR_FOR_SCENERY {
        canvas.backdrop(Scenery { name: "aviary", dimmed: WHOLE_CANVAS });
    }
    canvas.through(camera, |canvas| {
        canvas.outline(game.flock().bounds().grown(2.0 / camera.zoom), 3.0, CREAM.faded(0.5));
        decor.draw_bumpers(canvas, game.obstacles());
        for (index, bird) in game.flock().birds_in(camera.visible()).enumerate() {
            let pose = if index < MOST_ANIMATED {
                decor.flock.pose(canvas, bird, between)
            } else {
                Pose::of(bird)
            };
            let sight =
                ((pointer - bird.body.centre).length_sq() < EYESIGHT * EYESIGHT).then_some(pointer);
            Pose { sight, ..pose }.draw(canvas);
        }
    });
}

/// Which part of the field is in view, unless all of it is.
pub fn draw_map(canvas: &mut Canvas, game: &Aviary, camera: Camera) {
    let (field, seen) = (game.flock().bounds(), camera.visible());
    if seen.width < 0.99 * field.width {
        canvas.rounded(MAP.grown(4.0), 6.0, INK.faded(0.85));
        canvas
            .through(Camera::fitting(field.size(), MAP), |canvas| canvas.outline(seen, 2.0, GOLD));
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
