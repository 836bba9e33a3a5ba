//! What a valid level and pack are, and the files that hold them.

pub mod archive;
mod arena;
mod boss;
mod brick;
pub mod catalogue;
pub mod deal;
mod drop;
mod effect;
pub mod folder;
pub mod generator;
mod grid;
mod installed;
pub mod layout;
mod lbreakout;
mod limits;
mod model;
mod mover;
mod native;
mod pack;
mod problem;
mod reach;
mod reading;
mod review;
mod roster;
#[cfg(test)]
mod tests;
pub mod text;

pub use boss::{Attack, BossKind, BossPhase, LAIR};
pub use brick::{Armour, BrickKind, Paint, Quirk};
pub use drop::{Action, DropKind, Nature};
pub use effect::{Effect, Stacking};
pub use grid::Grid;
pub use installed::installed_sets;
pub use limits::{
    BUMPER_RADII, MAX_BUMPERS, MAX_LEVEL_KIB, MAX_LEVELS, MAX_NAME_CHARS, MAX_ZIP_KIB, PACES,
    USUAL_PACE, fitted,
};
pub use model::{Bumper, Level, Tile, World};
pub use mover::{LAP_SECONDS, MAX_MOVERS, Mover, Path};
pub use pack::{Origin, Pack};
pub use problem::{Problem, plain_cause, printable};
pub use reach::Reach;
pub use reading::{Entry, Reading};
pub use review::Counts;
pub use roster::{MAX_STARTING_BIRDS, Roster};
