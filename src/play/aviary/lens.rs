//! Zooming and panning over a field, without ever losing it from view.

use physics::geometry::{Vec2, Vector, ZERO, vec2};

use crate::ui::paint::{CANVAS, Camera, WHOLE_CANVAS};

const CLOSEST: f32 = 4.0;
/// At this zoom a bird can still be recognised.
const WIDEST_OPENING: f32 = 0.45;
/// How keenly a zoom, and the speed of tracking, approach what was asked for, per second.
const ZOOM_EASING: f32 = 12.0;
const TRACK_EASING: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub camera: Camera,
    field: Vec2,
    /// The factor by which it has yet to zoom, and about which place on the canvas.
    pending: (f32, Vec2),
    /// How it is moving over the field, in units per second of game time.
    velocity: Vec2,
}

impl Lens {
    /// It shows the whole `field`.
    pub fn new(field: Vec2) -> Self {
        let camera = Camera::fitting(field, WHOLE_CANVAS);
        Self { camera, field, pending: (1.0, ZERO), velocity: ZERO }
    }

    pub fn close_enough_for_faces(mut self) -> Self {
        self.zoom_by((WIDEST_OPENING / self.camera.zoom).max(1.0), CANVAS / 2.0);
        self
    }

    /// Zooms over the next few calls of [`Self::ease`].
    pub fn ease_by(&mut self, factor: f32, pivot: Vec2) {
        let goal = self.within_limits(self.camera.zoom * self.pending.0 * factor);
        self.pending = (goal / self.camera.zoom, pivot);
    }

    pub fn ease(&mut self, seconds: f32) {
        /// A factor this near to 1 is not worth another step.
        const DONE: f32 = 1e-3;

        let (factor, pivot) = self.pending;
        let share =
            if (factor - 1.0).abs() < DONE { 1.0 } else { (ZOOM_EASING * seconds).min(1.0) };
        if factor != 1.0 {
            self.zoom_by(factor.powf(share), pivot);
            self.pending.0 = factor.powf(1.0 - share);
        }
    }

    /// Goes along with something that has this `velocity`, for `seconds` of game time.
    pub fn track(&mut self, velocity: Vec2, seconds: f32) {
        self.velocity = self.velocity.lerp(velocity, (TRACK_EASING * seconds).min(1.0));
        self.pan(self.velocity * (-seconds * self.camera.zoom));
    }

    /// The camera as it was this many `seconds` of tracking ago.
    pub fn tracked_back(mut self, seconds: f32) -> Camera {
        self.pan(self.velocity * (seconds * self.camera.zoom));
        self.camera
    }

    fn within_limits(&self, zoom: f32) -> f32 {
        zoom.min(CLOSEST).max(Camera::fitting(self.field, WHOLE_CANVAS).zoom)
    }

    /// What is under `pivot`, a place on the canvas, stays there.
    fn zoom_by(&mut self, factor: f32, pivot: Vec2) {
        let zoom = self.within_limits(self.camera.zoom * factor);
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
    use physics::geometry::Bounds;

    use super::*;

    #[test]
    fn zooming_keeps_the_place_under_the_pointer() {
        let (mut lens, pointer) = (Lens::new(CANVAS * 10.0), vec2(300.0, 200.0));
        let before = lens.camera.unproject(pointer);
        lens.zoom_by(1.5, pointer);
        assert!((lens.camera.unproject(pointer) - before).length() < 0.01);
    }

    #[test]
    fn an_eased_zoom_goes_in_small_steps_and_ends_where_it_was_sent() {
        let mut lens = Lens::new(CANVAS * 10.0);
        (0..2).for_each(|_| lens.ease_by(2.0, CANVAS / 2.0));
        for _ in 0..60 {
            let before = lens.camera.zoom;
            lens.ease(1.0 / 60.0);
            assert!((1.0..1.35).contains(&(lens.camera.zoom / before)));
        }
        assert!((lens.camera.zoom - 0.4).abs() < 1e-5);
    }

    #[test]
    fn the_view_never_leaves_the_field() {
        let mut lens = Lens::new(CANVAS * 10.0).close_enough_for_faces();
        lens.pan(vec2(1e6, -1e6));
        let visible = lens.camera.visible();
        assert!(visible.left == 0.0 && (visible.bottom() - CANVAS.y * 10.0).abs() < 0.01);
        lens.zoom_by(1e-6, CANVAS);
        assert_eq!(lens.camera.zoom, 0.1);
    }
}
