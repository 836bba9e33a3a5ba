//! Our own level format: one TOML file for each level.

mod drawing;
mod goal_keys;
mod mover_keys;
mod palette_keys;
mod reader;
mod writer;

pub use reader::{from_toml, parse, parse_text, read};
pub use writer::to_toml;

/// The newest format. Each only adds keys and symbols to the last, so one reader serves for all.
const FORMAT: u8 = 3;
/// A cell with no brick, or no drop.
const EMPTY: char = '.';
