//! What the full-screen menus have in common: scenery, a title, a way back, and pages.

use std::ops::Range;

use language::tr;
use physics::geometry::vec2;
use sfml::graphics::FloatRect;

use super::focus::Gesture;
use crate::ui::controls::Signal;
use crate::ui::paint::{Canvas, Scenery, Size, Type, WHOLE_CANVAS};

pub const BACK_BUTTON: FloatRect = FloatRect::new(60.0, 650.0, 180.0, 46.0);
/// Where the choice of page goes.
pub const PAGER: FloatRect = FloatRect::new(820.0, 32.0, 400.0, 46.0);

/// Between the title and the way back.
pub const SHEET: FloatRect = FloatRect::new(60.0, 100.0, 1160.0, 532.0);

pub fn draw_page(canvas: &mut Canvas, scenery: &'static str, title: &str) {
    canvas.backdrop(Scenery { name: scenery, dimmed: WHOLE_CANVAS });
    let room = PAGER.left - BACK_BUTTON.left - 20.0;
    canvas.text(
        title,
        vec2(BACK_BUTTON.left, 55.0),
        Type::new(Size::Title).within(room).shadowed(),
    );
}

/// A place in a list that is too long for one screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pager {
    /// From 0.
    pub page: usize,
    length: usize,
    per_page: usize,
}

impl Pager {
    /// Open at the page that holds `index`.
    pub fn new(length: usize, per_page: usize, index: usize) -> Self {
        Self { page: index / per_page, length, per_page }
    }

    pub fn pages(self) -> usize {
        self.length.div_ceil(self.per_page).max(1)
    }

    /// The part of the list that is on this page.
    pub fn shown(self) -> Range<usize> {
        self.page * self.per_page..((self.page + 1) * self.per_page).min(self.length)
    }

    pub fn label(self) -> String {
        tr!("page", page = self.page + 1, pages = self.pages())
    }

    pub fn turn(&mut self, gesture: Gesture) {
        self.page = gesture.cycle_index(self.page, self.pages());
    }

    /// Follows the wheel, the page keys and a gamepad's shoulders.
    pub fn follow(&mut self, signal: &Signal) {
        if let Some(steps) = signal.page_turn() {
            self.turn(Gesture::Step(steps));
        }
    }
}
