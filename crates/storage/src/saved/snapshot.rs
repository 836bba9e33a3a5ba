//! A saved game on its way to the writer's thread, which SFML's shapes cannot cross to.

use std::io;

use rules::game::breakout::Breakout;
use rules::game::migration::Migration;
use rules::game::run::Run;
use rules::game::{AnyGame, Ticks};

use super::files::{MigrationFile, RunFile};
use super::{SaveSlot, SavedGame};
use crate::json;
use crate::records::{Achievement, EntryId};

/// All that the writer needs in order to tell which of two saves should stand.
#[derive(Clone, Debug)]
pub struct Summary {
    pub id: EntryId,
    pub played: Ticks,
    pub is_over: bool,
    pub entry: Option<Achievement>,
}

impl Summary {
    /// `name` signs a high score.
    pub fn of(saved: &SavedGame, name: &str) -> Self {
        Self {
            id: saved.id,
            played: saved.played,
            is_over: saved.is_over(),
            entry: saved.entry(name),
        }
    }
}

type Lettering = dyn Fn(Breakout) -> io::Result<String> + Send;

/// It is quickly taken: the board is packed, and the levels, which may be many, are only shared.
pub struct Snapshot {
    pub slot: SaveSlot,
    pub summary: Summary,
    board: Vec<u8>,
    text_with: Box<Lettering>,
}

impl Snapshot {
    /// `None` for a game that is never saved.
    pub fn of(saved: &SavedGame, name: &str) -> Option<Self> {
        let SavedGame { id, played, ref game } = *saved;
        let text_with: Box<Lettering> = match game {
            AnyGame::Breakout(run) => {
                let (pack, index, standing) = (run.pack().clone(), run.index(), run.standing());
                Box::new(move |board| {
                    let run = Run::resumed(pack.clone(), index, standing, board);
                    json::text_of(&RunFile::of(id, played, &run.map_err(io::Error::other)?))
                })
            }
            AnyGame::Migration(run) => {
                let (plan, route, journey) =
                    (run.plan(), run.route().clone(), run.journey().clone());
                Box::new(move |board| {
                    let run = Migration::resumed(plan, route.clone(), journey.clone(), board);
                    json::text_of(&MigrationFile::of(id, played, &run.map_err(io::Error::other)?))
                })
            }
            _ => return None,
        };
        let board = postcard::to_allocvec(game.board()?).ok()?;
        Some(Self {
            slot: SaveSlot::of(game)?,
            summary: Summary::of(saved, name),
            board,
            text_with,
        })
    }

    /// The game is checked as one that is loaded: a file that we refused would block every later save.
    pub fn text(&self) -> io::Result<String> {
        (self.text_with)(postcard::from_bytes(&self.board).map_err(io::Error::other)?)
    }
}
