//! Screens that the menus, play and the editor all open: help, settings, packs and name entry.

pub mod ending;
pub mod file_chooser;
pub mod help;
mod keys;
pub mod name_entry;
pub mod packs;
pub mod settings;
