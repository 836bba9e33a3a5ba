//! A grid as people type it: a line of symbols for each row.

use std::ops::RangeInclusive;

use language::{Message, message};
use physics::collision::Cell;

use super::EMPTY;
use crate::problem::Mistake;

pub struct Drawing<'a> {
    rows: Vec<Row<'a>>,
}

struct Row<'a> {
    line: usize,
    indent: usize,
    symbols: &'a str,
}

impl Row<'_> {
    fn width(&self) -> usize {
        self.symbols.chars().count()
    }
}

impl<'a> Drawing<'a> {
    /// `lines` are the lines of the file over which `text` is written. `room` is the most columns and rows.
    pub fn new(
        text: &'a str,
        lines: RangeInclusive<usize>,
        room: (usize, usize),
    ) -> Result<Self, Mistake> {
        let (first_line, last_line) = lines.into_inner();
        let rows = (first_line..).zip(text.trim_end().lines()).map(|(line, row)| Row {
            // Rows parted by `\n` escapes share a line.
            line: line.min(last_line),
            indent: row.chars().take_while(|symbol| symbol.is_whitespace()).count(),
            symbols: row.trim(),
        });
        let drawing = Self { rows: rows.skip_while(|row| row.symbols.is_empty()).collect() };
        drawing.check_size(room)?;
        drawing.check_indentation()?;
        Ok(drawing)
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(Row::width).max().unwrap_or(0)
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// The line of the top row, if each row has a line of its own.
    pub fn top_line(&self) -> Option<usize> {
        let (top, bottom) = (self.rows.first()?, self.rows.last()?);
        (bottom.line - top.line + 1 == self.height()).then_some(top.line)
    }

    /// Gives `place` the meaning of each cell that is not empty. `noun` is `brick` or `drop`.
    pub fn read<Kind>(
        &self,
        noun: &str,
        meaning: fn(char) -> Option<Kind>,
        mut place: impl FnMut(Cell, Kind) -> Result<(), Message>,
    ) -> Result<(), Mistake> {
        for (row, Row { line, symbols, .. }) in self.rows.iter().enumerate() {
            for (column, symbol) in symbols.chars().enumerate().filter(|&(_, it)| it != EMPTY) {
                meaning(symbol)
                    .ok_or_else(|| unknown(noun, symbol, column + 1))
                    .and_then(|kind| place(Cell { row, column }, kind))
                    .map_err(|cause| Mistake::at(*line, cause))?;
            }
        }
        Ok(())
    }

    fn check_size(&self, (most, most_rows): (usize, usize)) -> Result<(), Mistake> {
        if let Some(row) = self.rows.iter().find(|row| row.width() > most) {
            let cause = message!("problem-too-wide", count = row.width(), most);
            return Err(Mistake::at(row.line, cause));
        }
        if let Some(row) = self.rows.get(most_rows) {
            let cause = message!("problem-too-deep", count = self.height(), most = most_rows);
            return Err(Mistake::at(row.line, cause));
        }
        Ok(())
    }

    /// A short row set further in than the full ones may be meant to start with empty cells.
    fn check_indentation(&self) -> Result<(), Mistake> {
        let width = self.width();
        let full_rows = self.rows.iter().filter(|row| row.width() == width);
        let margin = full_rows.map(|row| row.indent).max().unwrap_or(0);
        match self.rows.iter().find(|row| row.indent > margin && !row.symbols.is_empty()) {
            Some(row) => Err(Mistake::at(row.line, message!("problem-row-set-in", empty = EMPTY))),
            None => Ok(()),
        }
    }
}

fn unknown(noun: &str, symbol: char, column: usize) -> Message {
    if symbol.is_whitespace() {
        message!("problem-space", column, empty = EMPTY)
    } else {
        message!("problem-unknown-{noun}", symbol = symbol.escape_debug().to_string(), column)
    }
}
