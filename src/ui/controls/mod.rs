//! Keyboard, mouse and gamepads: what is held, and what has just been done.

mod device;
mod pads;
mod signal;
mod state;

pub use device::Device;
pub use pads::{PadDriver, WhichPad};
#[cfg(test)]
pub use signal::Press;
pub use signal::{Keystroke, Nav, Signal, key_name};
pub use state::Controls;
