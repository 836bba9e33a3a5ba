//! What every screen is built from: the window, drawing, sound, controls and widgets.
//! Each module imports only those above it.

pub mod clock;
pub mod pacer;

pub mod paint;

pub mod audio;

pub mod clipboard;
mod display;
mod monitor;
pub mod screen_saver;
pub mod window;

pub mod controls;

mod curtain;
pub mod notices;

pub mod shell;

pub mod screen;
pub mod widget;
