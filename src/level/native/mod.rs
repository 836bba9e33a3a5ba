//! Our own level format: one TOML file for each level.

mod drawing;
mod reader;
mod writer;

pub use reader::{parse, read};

/// The format that we write, and the newest that we read.
const FORMAT: u8 = 1;
/// A cell with no brick, or no drop.
const EMPTY: char = '.';
