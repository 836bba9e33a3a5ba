//! The program in its window: the main loop, and the stack of open screens.

mod main_loop;
mod stack;
#[cfg(test)]
mod tests;

pub use main_loop::{force_language, language_named, open};
