//! The rules. Input goes in and events come out; there is no window, clock, file or sound here.
//!
//! Start at [`Game`], which every game implements.

mod any;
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
pub mod latch;
pub mod medal;
pub mod migration;
pub mod paddle;
pub mod pong;
#[cfg(test)]
mod properties;
pub mod run;
mod sanity;
mod scene;
mod seat;
mod state;
mod terms;
mod time;
pub mod turns;
pub mod versus;
mod walls;

pub use any::AnyGame;
pub use checksum::Checksum;
pub use contract::{Command, Game, Outcome, Player};
pub use event::{Cause, Deed, Event, Means, Peril};
pub use input::{Input, Steer};
pub use sanity::Impossible;
pub use scene::{Scene, WallScene};
pub use seat::SeatId;
pub use state::State;
pub use terms::Terms;
pub use time::{TICK_SECONDS, Ticks};
