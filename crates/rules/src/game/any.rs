//! Whichever game is being played. All above the rules starts, runs and stores this one type.

use super::aviary::Aviary;
use super::breakout::Breakout;
use super::migration::Migration;
use super::pong::Pong;
use super::run::Run;
use super::turns::Turns;
use super::versus::Versus;
use super::{Checksum, Command, Event, Game, Input, Outcome, Scene};

#[derive(Clone, Debug, PartialEq)]
pub enum AnyGame {
    Pong(Pong),
    Breakout(Run),
    Migration(Migration),
    Turns(Turns),
    Versus(Versus),
    Aviary(Aviary),
}

macro_rules! whichever {
    ($any:expr, $game:ident => $call:expr) => {
        match $any {
            AnyGame::Pong($game) => $call,
            AnyGame::Breakout($game) => $call,
            AnyGame::Migration($game) => $call,
            AnyGame::Turns($game) => $call,
            AnyGame::Versus($game) => $call,
            AnyGame::Aviary($game) => $call,
        }
    };
}

impl AnyGame {
    /// The level in play, in a game that has bricks.
    pub fn board(&self) -> Option<&Breakout> {
        match self {
            Self::Breakout(run) => Some(run.board()),
            Self::Migration(run) => Some(run.board()),
            Self::Turns(game) => Some(game.run().board()),
            Self::Versus(game) => Some(game.board()),
            Self::Pong(_) | Self::Aviary(_) => None,
        }
    }
}

impl Game for AnyGame {
    fn step(&mut self, inputs: &[Input]) -> Vec<Event> {
        whichever!(self, game => game.step(inputs))
    }

    fn obey(&mut self, command: Command) -> Vec<Event> {
        whichever!(self, game => game.obey(command))
    }

    fn scene(&self) -> Scene {
        whichever!(self, game => game.scene())
    }

    fn checksum(&self) -> Checksum {
        whichever!(self, game => game.checksum())
    }

    fn outcome(&self) -> Option<Outcome> {
        whichever!(self, game => game.outcome())
    }
}
