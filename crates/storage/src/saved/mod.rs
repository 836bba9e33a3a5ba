//! The run of Breakout that Continue resumes, and the Migration that is under way. `capture` turns
//! a level in play into the `schema`, and `restore` turns it back.

mod bounded;
mod capture;
mod migration_file;
mod migrations;
mod restore;
mod schema;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use formats::Problem;
use rules::game::run::Run;

pub(super) use self::capture::Capture;
pub(super) use self::migration_file::MigrationCapture;
pub use self::migration_file::{SavedMigration, read_migration};
use self::schema::SaveFile;
use super::disk::write_atomically;
use super::folders::Folders;
use super::json;

/// It need not exist.
pub fn file() -> PathBuf {
    Folders::in_use().saved_game()
}

pub fn saved_migration_file() -> PathBuf {
    Folders::in_use().migration()
}

pub fn read(file: &Path) -> Result<Option<Run>, Problem> {
    let restored = json::read::<SaveFile>(file)?.map(restore::run).transpose();
    restored.map_err(|cause| Problem::of(file, cause))
}

pub(super) fn remove(file: &Path) -> io::Result<()> {
    match formats::busy::remove_file(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

/// A game as it stood, quickly taken and fit for another thread.
pub(super) trait Snapshot: Send {
    /// It is read back first: a file that we refused would block every later save.
    fn text(&self) -> io::Result<String>;
}

/// One saved game's file. It is written again and again, without parsing a whole pack each time.
pub(super) struct SaveSlot {
    pub file: PathBuf,
    check: fn(&Path) -> Result<(), Problem>,
    written: Vec<u8>,
}

impl SaveSlot {
    /// One for each `Shelf`, in order.
    pub fn all(folders: &Folders) -> [Self; 2] {
        let slot = |file, check| Self { file, check, written: Vec::new() };
        [
            slot(folders.saved_game(), |file| read(file).map(drop)),
            slot(folders.migration(), |file| read_migration(file).map(drop)),
        ]
    }

    /// Whether the file may be replaced.
    pub fn check(&self) -> Result<(), Problem> {
        let is_as_long = self.file.metadata().is_ok_and(|it| it.len() == self.written.len() as u64);
        if is_as_long && fs::read(&self.file).is_ok_and(|bytes| bytes == self.written) {
            return Ok(());
        }
        (self.check)(&self.file)
    }

    pub fn write(&mut self, snapshot: &dyn Snapshot) -> io::Result<()> {
        let bytes = snapshot.text()?.into_bytes();
        write_atomically(&self.file, &bytes)?;
        self.written = bytes;
        Ok(())
    }
}

/// Which saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shelf {
    Breakout,
    Migration,
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    /// A save and a load, without the wait for the disk.
    pub fn through_text(run: &Run) -> Result<Run, String> {
        let text = serde_json::to_string(&Capture::of(run).to_file()).unwrap();
        restore::run(serde_json::from_str(&text).map_err(|error| error.to_string())?)
    }
}
