//! Keyboard, mouse and gamepads: what is held, and what has just been done.

mod hands;
mod pads;
mod signal;
mod state;

pub use hands::Hands;
pub use pads::{PadDriver, Seat};
#[cfg(test)]
pub use signal::Press;
pub use signal::{Keystroke, Nav, Signal, key_name};
pub use state::Controls;
