//! The window and all that it shows and plays. Each module imports only those above it.

mod launch;

mod clock;

mod paint;

mod audio;

mod display;
mod window;

mod controls;

mod curtain;
mod notices;

mod shell;

mod cues;
mod view;
mod widget;

mod screen;

mod main_loop;

pub use launch::{BreakoutStart, Driver, Launch, PongStart};
pub use main_loop::open;
