//! A coarse picture of a field: one value for each square plot.

use std::ops::{Add, Mul};

use fearless_simd::prelude::*;

use super::lanes::Vec2Lanes;
use crate::geometry::{Vec2, vec2};

#[derive(Clone, Debug, PartialEq)]
pub struct Chart<T> {
    origin: Vec2,
    /// Of a plot, in units.
    side: f32,
    columns: usize,
    rows: usize,
    /// In reading order.
    values: Vec<T>,
}

impl<T: Copy> Chart<T> {
    /// Asks for the `value` of each column and row. There must be at least one of each.
    pub fn from_fn(
        origin: Vec2,
        side: f32,
        (columns, rows): (usize, usize),
        mut value: impl FnMut(usize, usize) -> T,
    ) -> Self {
        let mut values = Vec::with_capacity(columns * rows);
        for row in 0..rows {
            values.extend((0..columns).map(|column| value(column, row)));
        }
        Self { origin, side, columns, rows, values }
    }

    /// Another chart of the same plots.
    pub fn like<U: Copy>(&self, value: impl FnMut(usize, usize) -> U) -> Chart<U> {
        Chart::from_fn(self.origin, self.side, self.size(), value)
    }

    /// Columns and rows.
    pub fn size(&self) -> (usize, usize) {
        (self.columns, self.rows)
    }

    pub fn side(&self) -> f32 {
        self.side
    }

    pub fn middle_of(&self, column: usize, row: usize) -> Vec2 {
        self.origin + vec2(column as f32 + 0.5, row as f32 + 0.5) * self.side
    }

    /// Past the last column or row, it repeats.
    #[inline(always)]
    pub fn get(&self, column: usize, row: usize) -> T {
        self.values[row.min(self.rows - 1) * self.columns + column.min(self.columns - 1)]
    }
}

impl<T: Copy + Add<Output = T> + Mul<f32, Output = T>> Chart<T> {
    /// Blended from the four nearest plots.
    #[inline(always)]
    pub fn at(&self, point: Vec2) -> T {
        let plots = (point - self.origin) * (1.0 / self.side) - vec2(0.5, 0.5);
        let (x, y) = (plots.x.max(0.0), plots.y.max(0.0));
        let (column, row) = (x as u16, y as u16);
        self.blend(column.into(), row.into(), vec2(x - f32::from(column), y - f32::from(row)))
    }

    /// From a plot, by a `share` of the way to the next column and to the next row.
    #[inline(always)]
    fn blend(&self, column: usize, row: usize, share: Vec2) -> T {
        let mix = |from: T, to: T, share: f32| from * (1.0 - share) + to * share;
        let upper = mix(self.get(column, row), self.get(column + 1, row), share.x);
        let lower = mix(self.get(column, row + 1), self.get(column + 1, row + 1), share.x);
        mix(upper, lower, share.y)
    }

    /// Each plot blended with those `stride` plots away. Repeated with strides of 1, 2, 4 and so
    /// on, it makes a wide and smooth blur.
    pub fn blurred(&self, stride: usize) -> Self {
        let mix = |before: T, own: T, after: T| (before + after) * 0.25 + own * 0.5;
        let across = self.like(|x, y| {
            mix(self.get(x.saturating_sub(stride), y), self.get(x, y), self.get(x + stride, y))
        });
        self.like(|x, y| {
            let at = |y| across.get(x, y);
            mix(at(y.saturating_sub(stride)), at(y), at(y + stride))
        })
    }
}

impl Chart<f32> {
    /// The way in which it rises, and by how much from one plot to the next.
    pub fn slope(&self, column: usize, row: usize) -> Vec2 {
        let across = self.get(column + 1, row) - self.get(column.saturating_sub(1), row);
        let down = self.get(column, row + 1) - self.get(column, row.saturating_sub(1));
        vec2(across, down) * 0.5
    }
}

impl Chart<Vec2> {
    #[inline(always)]
    pub(super) fn at_lanes<S: Simd>(&self, simd: S, points: Vec2Lanes<S>) -> Vec2Lanes<S> {
        let plots = (points - Vec2Lanes::splat(simd, self.origin)) * (1.0 / self.side);
        let (x, y) = ((plots.x - 0.5).max(0.0), (plots.y - 0.5).max(0.0));
        let (columns, rows) = (x.to_int::<S::i32s>(), y.to_int::<S::i32s>());
        let mut values = Vec2Lanes::<S> { x: x - x.floor(), y: y - y.floor() };
        for lane in 0..S::f32s::LEN {
            let share = vec2(values.x[lane], values.y[lane]);
            let value = self.blend(columns[lane] as usize, rows[lane] as usize, share);
            (values.x[lane], values.y[lane]) = (value.x, value.y);
        }
        values
    }
}
