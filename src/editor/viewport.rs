//! The part of the level that is in view: how far it is zoomed in, and where it is scrolled to.

use physics::geometry::{Bounds, Vec2, ZERO, vec2};
use rules::level::Level;
use rules::level::layout::FIELD;
use sfml::graphics::FloatRect;

use super::layout::{BOARD, ZOOM};
use crate::ui::paint::Camera;

/// At the first, the field's width just fills the board.
const MAGNIFICATIONS: [f32; 5] = [1.0, 1.5, 2.0, 3.0, 4.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub fn direction(self) -> Vec2 {
        match self {
            Self::Across => vec2(1.0, 0.0),
            Self::Down => vec2(0.0, 1.0),
        }
    }
}

/// Places and lengths are in the level's units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// An index of `MAGNIFICATIONS`.
    step: usize,
    corner: Vec2,
    /// All that can be painted.
    extent: Vec2,
}

impl Viewport {
    /// On the part that is played first, which of an oncoming wall is its foot.
    pub fn opening(level: &Level) -> Self {
        let mut view = Self { step: 0, corner: ZERO, extent: ZERO };
        view.fit(level);
        view.scroll_by(view.extent);
        view
    }

    /// After the level has changed size.
    pub fn fit(&mut self, level: &Level) {
        let tiling = level.tiling();
        self.extent = vec2(FIELD.x, tiling.rows as f32 * tiling.cell_size.y);
        self.scroll_by(ZERO);
    }

    pub fn extent(self) -> Vec2 {
        self.extent
    }

    /// It moves by whole pixels, or rows would shimmer.
    pub fn camera(self) -> Camera {
        let shift = self.corner * self.zoom();
        Camera {
            origin: BOARD.position() - vec2(shift.x.round(), shift.y.round()),
            zoom: self.zoom(),
        }
    }

    pub fn visible(self) -> FloatRect {
        FloatRect::from_vecs(self.corner, BOARD.size() / self.zoom())
    }

    pub fn can_scroll(self, axis: Axis) -> bool {
        (self.extent - self.visible().size()).dot(axis.direction()) > 1.0
    }

    pub fn can_zoom(self, steps: isize) -> bool {
        self.step.checked_add_signed(steps).is_some_and(|step| step < MAGNIFICATIONS.len())
    }

    /// The `anchor` stays where it is on the canvas.
    pub fn zoom_by(&mut self, steps: isize, anchor: Vec2) {
        let offset = (anchor - self.corner) * self.zoom();
        self.step = self.step.saturating_add_signed(steps).min(MAGNIFICATIONS.len() - 1);
        self.scroll_by(anchor - offset / self.zoom() - self.corner);
    }

    /// As far as the level goes.
    pub fn scroll_by(&mut self, offset: Vec2) {
        let (wanted, room) = (self.corner + offset, self.extent - self.visible().size());
        self.corner = vec2(wanted.x.min(room.x).max(0.0), wanted.y.min(room.y).max(0.0));
    }

    /// Scrolls as little as shows all of a small `area`.
    pub fn reveal(&mut self, area: FloatRect) {
        for corner in [area.position(), area.position() + area.size()] {
            self.scroll_by(corner - self.visible().nearest_to(corner));
        }
    }

    fn zoom(self) -> f32 {
        ZOOM * MAGNIFICATIONS[self.step]
    }
}
