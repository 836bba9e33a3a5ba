//! The bars along the grid's edges, which show what part is in view and can be dragged.

use physics::geometry::{Bounds, Vec2};
use sfml::graphics::FloatRect;

use super::layout::BOARD;
use super::viewport::{Axis, Viewport};
use crate::ui::paint::Canvas;
use crate::ui::paint::palette::{CREAM, SLATE};

/// On the canvas.
const THICKNESS: f32 = 6.0;
const GAP: f32 = 2.0;
const SHORTEST_THUMB: f32 = 24.0;
/// A bar is thin, so it can be taken from this far off.
const REACH: f32 = 5.0;

pub fn under(pointer: Vec2, view: Viewport) -> Option<Axis> {
    let is_under =
        |&axis: &Axis| view.can_scroll(axis) && track(axis).grown(REACH).contains(pointer);
    Axis::BOTH.into_iter().find(is_under).filter(|_| !BOARD.contains(pointer))
}

/// Brings the middle of the thumb to the `pointer`.
pub fn drag(axis: Axis, pointer: Vec2, view: &mut Viewport) {
    let goal = (pointer - BOARD.position()).cwise_div(BOARD.size()).cwise_mul(view.extent());
    view.scroll_by((goal - view.visible().centre()).cwise_mul(axis.direction()));
}

pub fn draw(canvas: &mut Canvas, view: Viewport) {
    for axis in Axis::BOTH.into_iter().filter(|&axis| view.can_scroll(axis)) {
        let (track, along) = (track(axis), axis.direction());
        let on_track =
            |length: Vec2| length.cwise_div(view.extent()).cwise_mul(BOARD.size()).dot(along);
        let length = on_track(view.visible().size()).max(SHORTEST_THUMB);
        let spare = track.size().dot(along) - length;
        let start = (on_track(view.visible().centre()) - length / 2.0).clamp(0.0, spare);
        canvas.rounded(track, THICKNESS, SLATE);
        let thumb =
            FloatRect::from_vecs(track.position() + along * start, track.size() - along * spare);
        canvas.rounded(thumb, THICKNESS, CREAM);
    }
}

fn track(axis: Axis) -> FloatRect {
    match axis {
        Axis::Across => FloatRect { top: BOARD.bottom() + GAP, height: THICKNESS, ..BOARD },
        Axis::Down => FloatRect { left: BOARD.right() + GAP, width: THICKNESS, ..BOARD },
    }
}
