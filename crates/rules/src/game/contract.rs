//! What a game is, and what a player is.

use super::breakout::Help;
use super::{Checksum, Event, Input, Scene, SeatId, Terms, aviary};
use crate::level::Entry;

/// One `Clone` value, generator included. Only `step` and `obey` change it, and the same seed,
/// inputs and commands always give the same bits. So going back is keeping a clone.
pub trait Game: Clone + Send + Sync {
    /// Plays one tick. `inputs` has one for each seat, in order.
    fn step(&mut self, inputs: &[Input]) -> Vec<Event>;

    /// Takes effect between two ticks. A game ignores a command that means nothing to it.
    fn obey(&mut self, _command: Command) -> Vec<Event> {
        Vec::new()
    }

    fn scene(&self) -> Scene;

    fn checksum(&self) -> Checksum;

    /// `None` while play goes on.
    fn outcome(&self) -> Option<Outcome>;
}

/// What is decided outside play.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Its records are on these terms, unless they are on stricter ones already.
    Mark(Terms),
    SetHelp(Help),
    /// On from a cleared level, if there is another.
    NextLevel,
    /// This level again, with the score that it began with and none of the lives that it gave.
    /// A ball that is in play is given up, at the cost of a life.
    Restart,
    /// A run goes on at the next lower difficulty. Its level restarts, at no cost.
    Ease,
    /// The level's file has been edited. It restarts, and the ball in play is not charged for.
    Reload(Box<Entry>),
    /// On from a Migration that has been won, with the same build.
    FlyOn,
    Aviary(aviary::Command),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A level, and there are more.
    Cleared,
    /// The last level or stage was cleared.
    Victory,
    GameOver,
    /// A match, by this player.
    Won(SeatId),
    Draw,
}

impl Outcome {
    pub fn winner(self) -> Option<SeatId> {
        match self {
            Self::Won(seat) => Some(seat),
            Self::Cleared | Self::Victory | Self::GameOver | Self::Draw => None,
        }
    }
}

/// Anything that looks at a game and gives one seat's input for the next tick.
pub trait Player<G>: Send {
    fn play(&mut self, game: &G) -> Input;
}
