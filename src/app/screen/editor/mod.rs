//! The level editor. Each module imports only those above it, and the first group needs no window.

mod bumpers;
mod document;
mod tiles;

mod board;
mod stopwatch;

mod command;
mod field;
mod layout;

mod bench;

mod button;

mod grid;
mod key_chart;
mod level_list;
mod palette;
mod status;
mod toolbar;

mod questions;

mod filing;

mod screen;

pub use screen::Editor;
