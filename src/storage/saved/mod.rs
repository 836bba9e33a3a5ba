//! The Breakout game that Continue resumes. `capture` turns it into the `schema`, and `restore`
//! turns it back.

mod bounded;
mod capture;
mod model;
mod restore;
mod schema;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

pub use self::model::SavedGame;
use self::schema::{FORMAT, SaveFile};
use super::disk::write_atomically;
use super::json;
use crate::level::Problem;

pub(super) fn read(file: &Path) -> Result<Option<SavedGame>, Problem> {
    let restored = json::read::<SaveFile, FORMAT>(file)?.map(restore::saved_game).transpose();
    restored.map_err(|cause| Problem { file: file.into(), line: None, cause })
}

pub(super) fn write(file: &Path, saved: &SavedGame) -> io::Result<()> {
    write_atomically(file, text_of(saved)?.as_bytes())
}

pub(super) fn remove(file: &Path) -> io::Result<()> {
    match fs::remove_file(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

/// Read back before it is written: a file that we refused would block every later save.
fn text_of(saved: &SavedGame) -> io::Result<String> {
    let text = json::text_of(&capture::saved_game(saved))?;
    restore::saved_game(serde_json::from_str(&text)?).map_err(io::Error::other)?;
    Ok(text)
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    /// A save and a load, without the wait for the disk.
    pub fn through_text(saved: &SavedGame) -> Result<SavedGame, String> {
        let text = json::text_of(&capture::saved_game(saved)).unwrap();
        restore::saved_game(serde_json::from_str(&text).map_err(|error| error.to_string())?)
    }
}
