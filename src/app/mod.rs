//! The program in its window: the main loop, and the stack of open screens.

mod launch;
mod main_loop;
mod stack;
#[cfg(test)]
mod tests;

pub use launch::{Launch, Resuming};
pub use main_loop::{force_language, language_named, open};
