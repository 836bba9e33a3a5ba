//! Keyboard, mouse and gamepads: what is held, and what has just been done.

mod device;
mod labels;
mod pad_driver;
mod pads;
mod signal;
mod state;
mod taps;
mod wheel;

pub use device::{Device, Hardware};
pub use labels::{KeyLabels, cap_of_button};
pub use pad_driver::{PadDriver, Rumble};
#[cfg(test)]
pub use pads::Reading;
pub use pads::WhichPad;
#[cfg(test)]
pub use signal::Press;
pub use signal::{Keystroke, Nav, Signal};
pub use state::Controls;
pub use taps::Taps;
