//! What a game is, and what a player is.

use super::{Checksum, Event, Input, Scene};

/// One `Clone` value, generator included. Only `step` and `obey` change it, and the same seed,
/// inputs and commands always give the same bits. So going back is keeping a clone.
pub trait Game: Clone {
    /// What is decided outside play, such as a restart or a changed setting.
    type Command;
    type Outcome;

    /// Plays one tick. `inputs` has one for each seat, in order.
    fn step(&mut self, inputs: &[Input]) -> Vec<Event>;

    /// Takes effect between two ticks.
    fn obey(&mut self, command: Self::Command);

    fn scene(&self) -> Scene;

    fn checksum(&self) -> Checksum;

    /// `None` while play goes on.
    fn outcome(&self) -> Option<Self::Outcome>;
}

/// Anything that looks at a game and gives one seat's input for the next tick.
pub trait Player<G> {
    fn play(&mut self, game: &G) -> Input;
}
