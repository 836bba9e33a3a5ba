//! A small map of the field: where the birds and hawks are, and which part is in view.

use physics::geometry::Bounds;
use rules::game::aviary::Aviary;
use sfml::graphics::{Color, FloatRect};

use crate::ui::paint::palette::{CORAL, CREAM, GOLD, INK};
use crate::ui::paint::{Art, Camera, Canvas, Edges, Ink, Shade};

const MAP: FloatRect = FloatRect::new(16.0, 16.0, 160.0, 90.0);
/// About this many plots go across it.
const PLOTS: f32 = 80.0;
/// A plot is at its brightest with a bird to this many square units.
const THRONG: f32 = 1_200.0;

/// There is none while the whole field is in view.
pub fn draw_map(canvas: &mut Canvas, game: &Aviary, camera: Camera) {
    let (field, seen) = (game.flock().bounds(), camera.visible());
    if seen.width >= 0.99 * field.width {
        return;
    }
    canvas.rounded(MAP.grown(4.0), 6.0, INK.faded(0.85));
    let census = game.flock().census(field.width / PLOTS);
    let (columns, rows) = census.size();
    let ink = Ink::new(if canvas.is_plain() { Color::WHITE } else { CREAM });
    canvas.layer(MAP, census.size(), field.size() / census.side(), Edges::Soft, |layer| {
        for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |x| (x, row))) {
            layer.tint(column, row, ink, census.get(column, row) * THRONG);
        }
    });
    canvas.through(Camera::fitting(field.size(), MAP), |canvas| {
        let dot = 5.0 / MAP.width * field.width / Art::DISC_WIDTH;
        let wild = game.wild_hawks().iter().map(|&hawk| (hawk, CORAL));
        for (hawk, colour) in wild.chain(game.led_hawk().map(|hawk| (hawk, GOLD))) {
            canvas.icon(Art::DISC, hawk.menace.centre, dot, colour);
        }
        canvas.outline(seen, 2.0, GOLD);
    });
}
