//! Serialises a grid as a string for each row, in the symbols of level files: `#[serde(with = "symbols")]`.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use super::{BrickKind, DropKind, Grid};

/// A cell with nothing in it.
pub const EMPTY: char = '.';

pub trait Symbol: Copy {
    fn symbol(self) -> char;
    fn of(symbol: char) -> Option<Self>;
}

impl Symbol for Option<BrickKind> {
    fn symbol(self) -> char {
        self.map_or(EMPTY, |kind| kind.spec().symbol)
    }

    fn of(symbol: char) -> Option<Self> {
        if symbol == EMPTY { Some(None) } else { BrickKind::from_symbol(symbol).map(Some) }
    }
}

impl Symbol for Option<DropKind> {
    fn symbol(self) -> char {
        self.map_or(EMPTY, |kind| kind.spec().symbol)
    }

    fn of(symbol: char) -> Option<Self> {
        if symbol == EMPTY { Some(None) } else { DropKind::from_symbol(symbol).map(Some) }
    }
}

pub fn serialize<S: Serializer>(
    grid: &Grid<impl Symbol>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer
        .collect_seq(grid.lines().map(|row| String::from_iter(row.iter().map(|it| it.symbol()))))
}

pub fn deserialize<'de, T: Symbol, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Grid<T>, D::Error> {
    let read =
        |symbol| T::of(symbol).ok_or_else(|| Error::custom(format!("`{symbol}` is no symbol")));
    let rows = Vec::<String>::deserialize(deserializer)?;
    let rows: Vec<Vec<T>> =
        rows.iter().map(|row| row.chars().map(read).collect()).collect::<Result<_, _>>()?;
    let columns = rows.first().map_or(0, Vec::len);
    if rows.iter().any(|row| row.len() != columns) {
        return Err(Error::custom("the rows are not all of one length"));
    }
    Ok(Grid::from_fn(columns, rows.len(), |cell| rows[cell.row][cell.column]))
}
