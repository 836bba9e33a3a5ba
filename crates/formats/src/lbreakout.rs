//! Reads the level sets of LBreakout2 and LBreakoutHD.
//!
//! A set is an optional `Version:` line and then records of 41 lines: `Level:`, the author, the
//! name, `Bricks:`, 18 rows, `Bonus:` and 18 more.

use std::path::Path;
use std::sync::LazyLock;

use language::message;
use rules::level::{BrickKind, DropKind, Entry, Grid, Level, MAX_LEVELS, Tile, fitted};

use super::folder::name_of;
use super::problem::{Mistake, Problem};
use super::text;
use crate::Reading;
use crate::limits::MAX_SET_KIB;

const COLUMNS: usize = 14;
const ROWS: usize = 18;

const VERSION: &str = "Version:";
const LEVEL: &str = "Level:";
const BRICKS: &str = "Bricks:";
const BONUS: &str = "Bonus:";

/// Of each ASCII character, as a brick and as a drop. The pack picker reads every set at once.
static MEANINGS: LazyLock<Vec<Tile>> = LazyLock::new(|| {
    let meaning = |symbol: char| Tile {
        brick: BrickKind::ALL.iter().copied().find(|kind| kind.spec().lbreakout.contains(symbol)),
        drop: DropKind::ALL.iter().copied().find(|kind| kind.spec().lbreakout.contains(symbol)),
    };
    ('\0'..='\x7f').map(meaning).collect()
});

/// The cells of a row.
type Row = Vec<char>;

pub fn read(file: &Path) -> Reading {
    // A few old sets spell a name in some 8-bit encoding. That costs a letter, not the set.
    text::read(file, MAX_SET_KIB).map_or_else(Reading::from, |text| parse(&text.content, file))
}

/// Whether `text` is at least the start of one. Its notes may have a `Level:` line too.
pub fn is_set(text: &str) -> bool {
    [LEVEL, BRICKS].iter().all(|marker| text.lines().any(|line| is_marker(line, marker)))
}

pub fn parse(text: &str, file: &Path) -> Reading {
    let lines: Vec<&str> = text.lines().collect();
    if !lines.iter().any(|line| is_marker(line, LEVEL)) {
        let cause = message!("set-not-a-set");
        return Problem::of(file, cause).into();
    }
    let mut cursor = Cursor { lines: &lines, taken: 0 };
    let mut reading = Reading::default();
    let mut number = 0;
    while cursor.skip_until(|line| !line.trim().is_empty() && !is_marker(line, VERSION)) {
        let start = cursor.taken;
        let record = cursor.record(file, number + 1);
        if record.is_err() {
            // A record cut short may have run on into the next, so look again from its top.
            cursor.taken = start + 1;
            cursor.skip_until(|line| is_marker(line, LEVEL));
        }
        if !lines[start..cursor.taken].iter().any(|line| is_any_marker(line)) {
            reading.warnings.push(Mistake::at(start + 1, message!("set-stray-text")).in_file(file));
            continue;
        }
        number += 1;
        match record {
            Ok(entry) => reading.entries.push((number, entry)),
            Err(mistake) => reading.problems.push(mistake.in_file(file)),
        }
        if number > MAX_LEVELS {
            let cause = message!("set-too-long", most = MAX_LEVELS);
            return Mistake::at(start + 1, cause).in_file(file).into();
        }
    }
    reading
}

fn is_marker(line: &str, marker: &str) -> bool {
    line.trim_start().get(..marker.len()).is_some_and(|start| start.eq_ignore_ascii_case(marker))
}

fn is_any_marker(line: &str) -> bool {
    [LEVEL, BRICKS, BONUS].iter().any(|marker| is_marker(line, marker))
}

struct Cursor<'a> {
    lines: &'a [&'a str],
    /// Also the number of the line last taken.
    taken: usize,
}

impl<'a> Cursor<'a> {
    /// Stops before the next line that is wanted, and says whether there is one.
    fn skip_until(&mut self, is_wanted: impl Fn(&str) -> bool) -> bool {
        self.taken += self.lines[self.taken..].iter().take_while(|line| !is_wanted(line)).count();
        self.taken < self.lines.len()
    }

    fn record(&mut self, file: &Path, number: usize) -> Result<Entry, Mistake> {
        self.marker(LEVEL)?;
        let author = self.name()?;
        let mut name = self.name()?;
        if name.is_empty() {
            name = fitted(&format!("{} {number}", name_of(file)));
        }
        self.marker(BRICKS)?;
        let grid_line = Some(self.taken + 1);
        let bricks = self.rows()?;
        self.marker(BONUS)?;
        let drops = self.rows()?;

        // As in LBreakout itself, a character that means nothing is an empty cell.
        let meaning = |symbol: char| MEANINGS.get(symbol as usize).copied().unwrap_or_default();
        let tiles = Grid::from_fn(COLUMNS, ROWS, |cell| Tile {
            brick: meaning(bricks[cell.row][cell.column]).brick,
            drop: meaning(drops[cell.row][cell.column]).drop,
        });
        let level = Level::new(name, author, tiles);
        Ok(Entry { level, file: file.into(), grid_line })
    }

    fn line(&mut self) -> Result<&'a str, Mistake> {
        let cut_short = || Mistake::at(self.taken, message!("set-cut-short"));
        let line = self.lines.get(self.taken).ok_or_else(cut_short)?;
        self.taken += 1;
        Ok(line)
    }

    fn marker(&mut self, marker: &str) -> Result<(), Mistake> {
        self.skip_until(|line| !line.trim().is_empty());
        if is_marker(self.line()?, marker) {
            Ok(())
        } else {
            Err(Mistake::at(self.taken, message!("set-expected", marker)))
        }
    }

    fn name(&mut self) -> Result<String, Mistake> {
        Ok(fitted(self.line()?.replace(char::is_control, " ").trim()))
    }

    fn rows(&mut self) -> Result<Vec<Row>, Mistake> {
        (0..ROWS).map(|rows_read| self.row(rows_read)).collect()
    }

    fn row(&mut self, rows_read: usize) -> Result<Row, Mistake> {
        let line = self.line()?;
        if is_any_marker(line) {
            let cause = message!("set-grid-short", read = rows_read, rows = ROWS);
            return Err(Mistake::at(self.taken, cause));
        }
        // Spaces are empty cells, unless the row is whole without them. Any excess is ignored.
        let is_whole = line.trim().chars().count() >= COLUMNS;
        let cells: Row = if is_whole { line.trim() } else { line }.chars().take(COLUMNS).collect();
        if cells.len() < COLUMNS {
            let cause = message!("set-row-short", read = cells.len(), cells = COLUMNS);
            return Err(Mistake::at(self.taken, cause));
        }
        Ok(cells)
    }
}
