//! Zooming and panning over a field, without ever losing it from view.

use crate::geometry::{Vec2, vec2};
use crate::ui::paint::{CANVAS, Camera, WHOLE_CANVAS};

const CLOSEST: f32 = 4.0;
/// A big field opens at this zoom, at which a bird can still be recognised.
const WIDEST_OPENING: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub camera: Camera,
    field: Vec2,
}

impl Lens {
    pub fn new(field: Vec2) -> Self {
        let mut lens = Self { camera: Camera::fitting(field, WHOLE_CANVAS), field };
        lens.zoom_by((WIDEST_OPENING / lens.camera.zoom).max(1.0), CANVAS / 2.0);
        lens
    }

    /// What is under `pivot`, a place on the canvas, stays there.
    pub fn zoom_by(&mut self, factor: f32, pivot: Vec2) {
        let whole = Camera::fitting(self.field, WHOLE_CANVAS).zoom;
        let zoom = (self.camera.zoom * factor).min(CLOSEST).max(whole);
        self.camera = Camera { origin: pivot - self.camera.unproject(pivot) * zoom, zoom };
        self.pan(vec2(0.0, 0.0));
    }

    /// Drags the field by `offset` on the canvas.
    pub fn pan(&mut self, offset: Vec2) {
        let (origin, least) = (self.camera.origin + offset, CANVAS - self.field * self.camera.zoom);
        self.camera.origin = vec2(origin.x.max(least.x).min(0.0), origin.y.max(least.y).min(0.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Bounds, Vector};

    #[test]
    fn zooming_keeps_the_place_under_the_pointer() {
        let (mut lens, pointer) = (Lens::new(CANVAS * 10.0), vec2(300.0, 200.0));
        let before = lens.camera.unproject(pointer);
        lens.zoom_by(1.5, pointer);
        assert!((lens.camera.unproject(pointer) - before).length() < 0.01);
    }

    #[test]
    fn the_view_never_leaves_the_field() {
        let mut lens = Lens::new(CANVAS * 10.0);
        lens.pan(vec2(1e6, -1e6));
        let visible = lens.camera.visible();
        assert!(visible.left == 0.0 && (visible.bottom() - CANVAS.y * 10.0).abs() < 0.01);
        lens.zoom_by(1e-6, CANVAS);
        assert_eq!(lens.camera.zoom, 0.1);
    }
}
