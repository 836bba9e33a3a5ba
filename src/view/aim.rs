//! The aim line: dots along the way that a ball will go.

use physics::geometry::{Vec2, Vector};

use crate::ui::paint::palette::CREAM;
use crate::ui::paint::{Art, Canvas, Shade, Sprite};

/// In units.
const AIM_DOT_SPACING: f32 = 18.0;

pub(super) fn draw_dots(canvas: &mut Canvas, corners: &[Vec2]) {
    for leg in corners.windows(2) {
        let dots = ((leg[1] - leg[0]).length() / AIM_DOT_SPACING) as u16;
        // Counted from the far end, so that they stand still as the ball comes nearer.
        for dot in 0..dots {
            let at = leg[1].moved_towards(leg[0], f32::from(dot) * AIM_DOT_SPACING);
            canvas.sprite(Sprite::new(Art::DISC, at).sized(0.07).tinted(CREAM.faded(0.6)));
        }
    }
}
