//! The games that are under way, each in a slot of its own.

mod files;
mod snapshot;
mod upgrades;

use std::path::{Path, PathBuf};

use chrono::Utc;
use formats::Problem;
use rules::game::{AnyGame, Game, Outcome, Ticks};

pub(super) use self::files::{MigrationFile, RunFile};
pub(super) use self::snapshot::{Snapshot, Summary};
use super::folders::Folders;
use super::json;
use super::records::{Achievement, EntryId, HighScore, PackKey, PastRun};
use crate::records::Era;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SaveSlot {
    Solo,
    Coop,
    Migration,
}

impl SaveSlot {
    /// `None` for a game that is never saved.
    pub fn of(game: &AnyGame) -> Option<Self> {
        match game {
            AnyGame::Breakout(run) if run.board().seats.len() > 1 => Some(Self::Coop),
            AnyGame::Breakout(_) => Some(Self::Solo),
            AnyGame::Migration(_) => Some(Self::Migration),
            _ => None,
        }
    }

    /// It need not exist.
    pub fn file(self) -> PathBuf {
        Folders::in_use().saved_game(self)
    }

    pub(super) fn file_name(self) -> &'static str {
        match self {
            Self::Solo => "saved-game.json",
            Self::Coop => "saved-coop.json",
            Self::Migration => "migration.json",
        }
    }

    /// `file` is the slot's own, or a copy of it.
    pub(super) fn read(self, file: &Path) -> Result<Option<SavedGame>, Problem> {
        let saved = match self {
            Self::Solo | Self::Coop => json::read(file)?.map(RunFile::open),
            Self::Migration => json::read(file)?.map(MigrationFile::open),
        };
        saved.transpose().map_err(|cause| Problem::of(file, cause.0))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    /// Of the run and of its entry in the records, so that it is never entered twice.
    pub id: EntryId,
    /// Since the run began. Of two saves of one run, the one with more is the later.
    pub played: Ticks,
    pub game: AnyGame,
}

impl SavedGame {
    pub fn new(game: AnyGame) -> Self {
        Self { id: EntryId::fresh(), played: Ticks::ZERO, game }
    }

    /// A run that is over stays in its slot only until it is in the records.
    pub fn is_over(&self) -> bool {
        matches!(self.game.outcome(), Some(Outcome::Victory | Outcome::GameOver))
    }

    /// What it adds to the records if it goes no further.
    pub(super) fn entry(&self, name: &str) -> Option<Achievement> {
        match &self.game {
            AnyGame::Breakout(run) => {
                let entry = HighScore {
                    id: self.id,
                    name: name.into(),
                    points: Some(run.board().points()).filter(|&points| points > 0)?,
                    level: run.index() + 1,
                    difficulty: run.board().setup.difficulty,
                    terms: run.standing().run_terms,
                    era: Era::Current,
                };
                Some(Achievement::HighScore { pack: PackKey::of(run.pack()), entry })
            }
            AnyGame::Migration(run) => {
                Some(Achievement::Migration(PastRun::of(self.id, run, Utc::now().date_naive())))
            }
            _ => None,
        }
    }
}

/// Of the two games of Breakout, the one that was saved last. It changes no file.
pub fn latest_saved_game() -> Result<Option<SavedGame>, Problem> {
    let mut slots = [SaveSlot::Coop, SaveSlot::Solo];
    slots.sort_by_key(|slot| slot.file().metadata().and_then(|file| file.modified()).ok());
    let games = slots.into_iter().rev().filter_map(|slot| slot.read(&slot.file()).transpose());
    games.into_iter().find(|game| !game.as_ref().is_ok_and(SavedGame::is_over)).transpose()
}
