//! Menus, play and the editor. A screen answers input and says where to go next.

mod contract;
mod demo;
mod editor;
mod help;
mod keys;
mod levels;
mod name_entry;
mod packs;
mod play;
mod pong_setup;
mod records;
mod settings;
mod stack;
mod title;

pub use contract::{Keyboard, Pace};
pub use stack::Stack;
