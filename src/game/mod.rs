//! The rules. Input goes in and events come out; there is no window, clock, file or sound here.
//!
//! Each game is one `Clone` value, generator included. Its fields are public so that views,
//! bots and the saved game can read them; only `step` plays.

pub mod aviary;
pub mod ball;
pub mod birds;
pub mod breakout;
mod checksum;
mod event;
pub mod flight;
mod input;
pub mod paddle;
pub mod pong;
#[cfg(test)]
mod properties;
mod scene;
mod time;
mod walls;

pub use checksum::Checksum;
pub use event::{Cause, Event, Side};
pub use input::{Input, Steer};
pub use scene::Scene;
pub use time::{TICK_SECONDS, Ticks};
