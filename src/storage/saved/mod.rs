//! The run of Breakout that Continue resumes. `capture` turns it into the `schema`, and `restore`
//! turns it back.

mod bounded;
mod capture;
mod migrations;
mod restore;
mod schema;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub(super) use self::capture::Capture;
use self::schema::SaveFile;
use super::disk::write_atomically;
use super::folders::Folders;
use super::json;
use crate::game::run::Run;
use crate::level::Problem;

/// It need not exist.
pub fn file() -> PathBuf {
    Folders::in_use().saved_game()
}

pub fn read(file: &Path) -> Result<Option<Run>, Problem> {
    let restored = json::read::<SaveFile>(file)?.map(restore::run).transpose();
    restored.map_err(|cause| Problem { file: file.into(), line: None, cause })
}

pub(super) fn remove(file: &Path) -> io::Result<()> {
    match fs::remove_file(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

/// Writes the file again and again, without parsing a whole pack each time.
#[derive(Default)]
pub(super) struct SaveSlot {
    written: Vec<u8>,
}

impl SaveSlot {
    /// Whether the file may be replaced.
    pub fn check(&self, file: &Path) -> Result<(), Problem> {
        let is_as_long = file.metadata().is_ok_and(|it| it.len() == self.written.len() as u64);
        if is_as_long && fs::read(file).is_ok_and(|bytes| bytes == self.written) {
            return Ok(());
        }
        read(file).map(drop)
    }

    pub fn write(&mut self, file: &Path, capture: &Capture) -> io::Result<()> {
        let saved = capture.to_file();
        // Read back first: a file that we refused would block every later save.
        let game = serde_json::from_str(&serde_json::to_string(&saved.game)?)?;
        restore::board(game, capture.level()).map_err(io::Error::other)?;
        let bytes = json::text_of(&saved)?.into_bytes();
        write_atomically(file, &bytes)?;
        self.written = bytes;
        Ok(())
    }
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
