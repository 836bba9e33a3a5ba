//! Flockout: Pong, Breakout and a flock of birds. Each module imports only those above it.

// A double click opens no console. Tests keep theirs.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod driver;

mod terminal;

mod net;

mod headless;

mod ui;

mod view;

mod pages;

mod play;

mod editor;

mod menus;

mod app;

mod cli;

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    terminal::windows::attach_console();
    // SAFETY: no other thread has started.
    unsafe { net::bypass_proxies() };
    cli::run()
}
