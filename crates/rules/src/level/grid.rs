//! A value for each cell of a level.

use std::ops::{Index, IndexMut};

use physics::collision::Cell;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grid<T> {
    columns: usize,
    rows: usize,
    /// In reading order.
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(columns: usize, rows: usize, value: impl FnMut(Cell) -> T) -> Self {
        Self { columns, rows, values: cells(columns, rows).map(value).collect() }
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Columns, and rows.
    pub fn size(&self) -> (usize, usize) {
        (self.columns, self.rows)
    }

    pub fn get(&self, cell: Cell) -> Option<&T> {
        (cell.column < self.columns && cell.row < self.rows).then(|| &self[cell])
    }

    /// Every cell and its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        cells(self.columns, self.rows).zip(&self.values)
    }

    /// The values of each row.
    pub fn lines(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.columns.max(1))
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.values.iter()
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.values.iter_mut()
    }

    /// The cells that share a side with `cell`.
    pub fn beside(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<T> {
        self.around(cell).filter(move |other| other.row == cell.row || other.column == cell.column)
    }

    /// The cells that share a side or a corner with `cell`.
    pub fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<T> {
        let span = |at: usize, count: usize| at.saturating_sub(1)..(at + 2).min(count);
        let columns = span(cell.column, self.columns);
        span(cell.row, self.rows)
            .flat_map(move |row| columns.clone().map(move |column| Cell { row, column }))
            .filter(move |&other| other != cell)
    }
}

impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self { columns: 0, rows: 0, values: Vec::new() }
    }
}

fn cells(columns: usize, rows: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }))
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[cell.row * self.columns + cell.column]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[cell.row * self.columns + cell.column]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_stop_at_the_edges() {
        let grid = Grid::from_fn(3, 3, |_| ());
        let counts = |row, column| {
            let cell = Cell { row, column };
            (grid.beside(cell).count(), grid.around(cell).count())
        };
        assert_eq!([counts(1, 1), counts(0, 0), counts(2, 1)], [(4, 8), (2, 3), (3, 5)]);
    }
}
