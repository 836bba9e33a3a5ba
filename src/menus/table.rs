//! A table of records, on a panel.

use physics::geometry::{Vec2, vec2};
use sfml::graphics::FloatRect;

use crate::ui::paint::palette::{CREAM, GOLD};
use crate::ui::paint::{Canvas, Size, Type};

const MARGIN: f32 = 28.0;
const LINE_HEIGHT: f32 = 40.0;

/// Its distance from the left of the table, and what aligns its text.
pub type Column = (f32, fn(Type) -> Type);

/// A panel of columns.
pub struct Table<const N: usize> {
    pub area: FloatRect,
    pub columns: [Column; N],
}

impl<const N: usize> Table<N> {
    /// This far along a `line`, of which the title is the first and the headings the second.
    pub fn place(&self, line: usize, x: f32) -> Vec2 {
        self.area.position() + vec2(MARGIN + x, 36.0 + line as f32 * LINE_HEIGHT)
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        title: &str,
        headings: [String; N],
        rows: &[[String; N]],
    ) {
        let line = |index, x| self.place(index, x);
        canvas.panel(self.area);
        canvas.text(
            title,
            line(0, 0.0),
            Type::new(Size::Body).coloured(GOLD).within(self.area.width - 2.0 * MARGIN),
        );
        for (column, (x, align)) in self.columns.into_iter().enumerate() {
            canvas.text(&headings[column], line(1, x), align(Type::QUIET));
            for (index, row) in rows.iter().enumerate() {
                canvas.text(
                    &row[column],
                    line(index + 2, x),
                    align(Type::new(Size::Body).coloured(CREAM).within(240.0)),
                );
            }
        }
    }
}

pub const LEFT: fn(Type) -> Type = |style| style;
pub const RIGHT: fn(Type) -> Type = Type::right_aligned;
