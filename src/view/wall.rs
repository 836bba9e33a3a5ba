//! The line that an oncoming wall must not cross. It is its own gauge, which fills from the middle.

use physics::geometry::{Bounds, vec2};
use rules::game::breakout::Wall;
use rules::level::layout::{FIELD, WALL_LINE};
use sfml::graphics::FloatRect;

use crate::ui::paint::palette::{CORAL, CREAM, GOLD};
use crate::ui::paint::{Canvas, Shade};

const DASHES: u8 = 42;
/// In units.
const DASH_THICKNESS: f32 = 2.0;
const GAUGE_THICKNESS: f32 = 7.0;

/// `throb` goes from 0 to 1 and back, and is seen the more as the gauge fills.
pub fn draw_line(canvas: &mut Canvas, wall: &Wall, throb: f32) {
    let (pitch, gauge) = (FIELD.x / f32::from(DASHES), wall.gauge());
    for dash in 0..DASHES {
        let centre = vec2((f32::from(dash) + 0.5) * pitch, WALL_LINE);
        canvas.rectangle(
            FloatRect::around(centre, vec2(pitch / 2.0, DASH_THICKNESS)),
            CREAM.faded(0.6),
        );
    }
    let filled =
        FloatRect::around(vec2(FIELD.x / 2.0, WALL_LINE), vec2(FIELD.x * gauge, GAUGE_THICKNESS));
    canvas.rectangle(
        filled,
        GOLD.mixed(CORAL, (2.0 * gauge).min(1.0)).faded(1.0 - 0.4 * throb * gauge * gauge),
    );
}
