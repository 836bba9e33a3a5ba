//! What a valid level and pack are. The files that hold them are the `formats` crate's.

mod arena;
mod boss;
mod brick;
#[cfg(test)]
pub mod built_in;
pub mod catalogue;
pub mod deal;
mod drop;
mod effect;
pub mod generator;
mod goal;
mod grid;
pub mod layout;
mod limits;
mod model;
mod mover;
mod pack;
mod palette;
mod reach;
mod rescaling;
mod review;
mod roster;
mod scale;
pub mod symbols;

pub use boss::{BossKind, BossPhase, LAIR};
pub use brick::{Armour, BrickKind, Quirk};
pub use drop::{Action, DropKind, Nature};
pub use effect::{Effect, Stacking};
pub use goal::{Goal, HOLD_SECONDS, RETURNS};
pub use grid::Grid;
pub use limits::{
    BUMPER_RADII, MAX_BUMPERS, MAX_LEVELS, MAX_NAME_CHARS, MAX_WALL_ROWS, PACES, USUAL_PACE,
    WALL_SPEEDS, fitted,
};
pub use model::{Bumper, Level, Tile, World};
pub use mover::{LAP_SECONDS, MAX_MOVERS, Mover, Path};
pub use pack::{Entry, Origin, Pack};
pub use palette::{Paint, Palette, Rgb};
pub use reach::Reach;
pub use review::{Counts, Warning};
pub use roster::Roster;
pub use scale::Scale;
