//! Menus that keyboard, mouse and gamepad all work. A screen lists its items afresh from its
//! state; only the focus is kept.

mod card;
mod dialog;
mod field;
mod focus;
mod item;
mod medals;
mod page;
mod speller;

pub use card::Card;
pub use dialog::Dialog;
pub use field::Field;
#[cfg(test)]
pub use focus::neighbour;
pub use focus::{Focus, Gesture};
pub use item::{CORNER, Item, column, on_off, row};
pub use medals::draw_medals;
pub use page::{BACK_BUTTON, PAGER, Pager, SHEET, draw_page};
pub use speller::{Speller, Spelling};
