//! A game for two as it stands, apart from its levels: what another machine needs to take it up.

use serde::{Deserialize, Serialize};

use super::breakout::Breakout;
use super::pong::Pong;
use super::run::{Run, Standing};
use super::sanity::require;
use super::{AnyGame, Impossible, SeatId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum State {
    Pong(Box<Pong>),
    Run(Standing, Box<Breakout>),
    Versus([u32; 2], Option<SeatId>, Box<Breakout>),
}

impl State {
    /// `None` for a game that is never played on two machines.
    pub fn of(game: &AnyGame) -> Option<Self> {
        match game {
            AnyGame::Pong(pong) => Some(Self::Pong(pong.clone().into())),
            AnyGame::Breakout(run) => Some(Self::Run(run.standing(), run.board().clone().into())),
            AnyGame::Versus(game) => {
                Some(Self::Versus(game.goals(), game.winner(), game.board().clone().into()))
            }
            AnyGame::Migration(_) | AnyGame::Turns(_) | AnyGame::Aviary(_) => None,
        }
    }

    /// Passes the checks of a saved game. `fresh` is the same match or level, started anew.
    pub fn resumed(self, fresh: AnyGame) -> Result<AnyGame, Impossible> {
        match (self, fresh) {
            (Self::Pong(pong), AnyGame::Pong(fresh)) => pong.resumed(fresh).map(AnyGame::Pong),
            (Self::Run(standing, board), AnyGame::Breakout(fresh)) => {
                require(board.seats.len() == fresh.board().seats.len(), "a seat is missing")?;
                Run::resumed(fresh.pack().clone(), fresh.index(), standing, *board)
                    .map(AnyGame::Breakout)
            }
            (Self::Versus(goals, winner, board), AnyGame::Versus(fresh)) => {
                fresh.resumed_at(goals, winner, *board).map(AnyGame::Versus)
            }
            _ => Err(Impossible("it is another game's".into())),
        }
    }
}
