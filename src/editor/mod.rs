//! The level editor. Each module imports only those above it.

// The work in hand, and what can be done to it.
mod bumpers;

mod document;
mod movers;
mod tiles;

mod goals;
mod layout;
mod viewport;

mod cutting;
mod selection;

mod board;
mod stopwatch;

mod command;

mod workspace;

// The panels that show it.
mod button;
mod scroll_bars;

mod captions;
mod findings;
mod grid;
mod hint_bar;
mod level_list;
mod palette;
mod palette_notes;
mod toolbar;

mod panels;

// Files, and the screens that it leads to.
mod autosave;
mod key_chart;
mod questions;
mod trial;

mod filing;

mod screen;
#[cfg(test)]
mod tests;

pub use screen::Editor;
