//! The rules. Input goes in and events come out; there is no window, clock, file or sound here.
//!
//! Start at [`Game`], which every game implements.

pub mod aviary;
pub mod ball;
pub mod birds;
pub mod breakout;
mod checksum;
mod contract;
mod event;
pub mod flight;
mod impact;
mod input;
pub mod medal;
pub mod migration;
pub mod paddle;
pub mod pong;
#[cfg(test)]
mod properties;
pub mod run;
mod scene;
mod seat;
mod time;
pub mod turns;
pub mod versus;
mod walls;

pub use checksum::Checksum;
pub use contract::{Game, Player};
pub use event::{Cause, Deed, Event, Means};
pub use input::{Input, Steer};
pub use scene::Scene;
pub use seat::{End, SeatId, Side};
pub use time::{TICK_SECONDS, Ticks};
