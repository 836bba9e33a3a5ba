//! Keyboard, mouse and gamepads: what is held, and what has just been done.

mod device;
mod labels;
mod pads;
mod signal;
mod state;
mod taps;
mod wheel;

pub use device::Device;
pub use labels::KeyLabels;
pub use pads::{PadDriver, WhichPad};
#[cfg(test)]
pub use signal::Press;
pub use signal::{Keystroke, Nav, Signal};
pub use state::Controls;
pub use taps::Taps;
