//! The three spaces: a game's field, the canvas that screens are laid out on, and the window.

use physics::geometry::{Bounds, Vec2, ZERO, vec2};
use sfml::graphics::FloatRect;

/// Every screen is laid out at this size, whatever the window's.
pub const CANVAS: Vec2 = vec2(1280.0, 720.0);
pub const WHOLE_CANVAS: FloatRect = FloatRect::new(0.0, 0.0, CANVAS.x, CANVAS.y);

/// Where a field lies on the canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Of the field's top left corner.
    pub origin: Vec2,
    pub zoom: f32,
}

impl Camera {
    /// Draws on the canvas itself.
    pub const FLAT: Self = Self { origin: ZERO, zoom: 1.0 };

    /// Shows all of `field`, as large as fits, in the middle of `frame`.
    pub fn fitting(field: Vec2, frame: FloatRect) -> Self {
        let zoom = (frame.width / field.x).min(frame.height / field.y);
        Self { origin: frame.centre() - field * (zoom / 2.0), zoom }
    }

    pub fn shifted(self, offset: Vec2) -> Self {
        Self { origin: self.origin + offset, ..self }
    }

    pub fn project(self, point: Vec2) -> Vec2 {
        self.origin + point * self.zoom
    }

    pub fn unproject(self, point: Vec2) -> Vec2 {
        (point - self.origin) / self.zoom
    }

    /// Where a whole field of this size appears.
    pub fn frame(self, field: Vec2) -> FloatRect {
        FloatRect::from_vecs(self.origin, field * self.zoom)
    }

    /// The part of the field that the canvas shows.
    pub fn visible(self) -> FloatRect {
        self.behind(WHOLE_CANVAS)
    }

    /// The part of the field that appears in this `area` of the canvas.
    pub fn behind(self, area: FloatRect) -> FloatRect {
        FloatRect::from_vecs(self.unproject(area.position()), area.size() / self.zoom)
    }
}

/// Where the canvas lies in the window: whole, in proportion, and on whole pixels. Scenery fills the rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Letterbox {
    /// In pixels.
    pub window: Vec2,
    /// From the canvas to the window's pixels.
    pub camera: Camera,
}

impl Letterbox {
    pub fn new(width: u32, height: u32) -> Self {
        let window = vec2(width.max(1) as f32, height.max(1) as f32);
        let Camera { origin, zoom } = Camera::fitting(CANVAS, FloatRect::from_vecs(ZERO, window));
        Self { window, camera: Camera { origin: snapped(origin), zoom } }
    }

    /// The whole window, in pixels from the canvas's corner.
    pub(super) fn pixels(self) -> FloatRect {
        FloatRect::from_vecs(-self.camera.origin, self.window)
    }

    /// The whole window, on the canvas.
    pub(super) fn extent(self) -> FloatRect {
        FloatRect::from_vecs(self.camera.unproject(ZERO), self.window / self.camera.zoom)
    }

    /// The same shape, with its pixels fewer by this `factor` each way if that is below 1.
    pub(super) fn shrunk(self, factor: f32) -> Self {
        let size = snapped(self.window * factor.min(1.0));
        Self::new(size.x as u32, size.y as u32)
    }
}

/// To the nearest pixel.
pub(super) fn snapped(point: Vec2) -> Vec2 {
    vec2(point.x.round(), point.y.round())
}

#[cfg(test)]
mod tests {
    use physics::geometry::Vector;

    use super::*;

    #[test]
    fn any_window_shows_the_whole_canvas_in_proportion() {
        for (width, height) in [(800, 600), (1366, 768), (3840, 2160), (3440, 1440), (500, 900)] {
            let area = Letterbox::new(width, height).camera.frame(CANVAS);
            let (width, height) = (width as f32, height as f32);
            assert!(area.left >= 0.0 && area.right() <= width + 1.0);
            assert!(area.top >= 0.0 && area.bottom() <= height + 1.0);
            assert!(area.width > width - 0.01 || area.height > height - 0.01);
            assert!((area.width * 9.0 / 16.0 - area.height).abs() < 1.0);
        }
    }

    #[test]
    fn the_middle_of_the_window_is_the_middle_of_the_canvas() {
        let middle = Letterbox::new(800, 600).camera.unproject(vec2(400.0, 300.0));
        assert!((middle - CANVAS / 2.0).length() < 1.0);
    }
}
