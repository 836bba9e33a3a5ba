//! What a valid level and pack are, and the files that hold them.

mod brick;
mod catalogue;
mod drop;
mod grid;
pub mod layout;
mod model;
mod reach;

pub use brick::{Armour, BrickKind, Paint, Quirk};
pub use drop::{Action, DropKind, Nature, Stacking};
pub use grid::Grid;
pub use model::{Bumper, Level, Tile, World};
pub use reach::Reach;
