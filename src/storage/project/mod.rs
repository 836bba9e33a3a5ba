//! A pack that is open in the editor: where it came from, and saving it without losing anything.

mod drafts;
mod file_names;
pub(super) mod plan;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

pub use self::drafts::{Draft, Drafts};
use self::plan::{Found, Step};
use super::disk::UNFINISHED;
use crate::level::folder::{is_level_file, level_files, name_of, visible};
use crate::level::{Level, Origin, Pack, Problem, plain_cause};

#[derive(Clone, Debug, PartialEq)]
pub struct Project {
    pub name: String,
    /// `None` for new work. The campaign and LBreakout sets are never written to.
    pub origin: Option<Origin>,
    /// The levels as they were opened or last saved; none if there was no file yet.
    pub saved: Vec<Level>,
}

/// What to do about files that something else has changed since they were read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Changes {
    Spare,
    Overwrite,
}

/// Why a project was not saved.
#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is new, a copy, or a single file that has gained levels.
    NeedsName,
    NameTaken,
    ChangedOnDisk,
    Failed(String),
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::Failed(plain_cause(&error))
    }
}

impl From<Pack> for Project {
    fn from(pack: Pack) -> Self {
        let origin = match pack.origin {
            Origin::Campaign => Origin::Campaign,
            Origin::Folder(path) => Origin::Folder(resolved(&path)),
            Origin::File(path) => Origin::File(resolved(&path)),
            Origin::LBreakout(path) => Origin::LBreakout(resolved(&path)),
        };
        let name = if let Origin::File(path) = &origin { name_of(path) } else { pack.name };
        let saved = pack.entries.into_iter().map(|entry| entry.level).collect();
        Self { name, origin: Some(origin), saved }
    }
}

impl Project {
    pub fn new() -> Self {
        Self { name: "New pack".into(), origin: None, saved: Vec::new() }
    }

    /// Where there is nothing yet, a `.toml` name starts a level and any other a pack.
    pub fn open(path: &Path) -> Result<Self, Vec<Problem>> {
        let is_absent = matches!(path.try_exists(), Ok(false));
        if !is_absent && !visible(path).is_ok_and(|mut files| files.next().is_none()) {
            return Pack::open(path).map(Self::from);
        }
        let path = resolved(path);
        let origin = if is_absent && is_level_file(&path) { Origin::File } else { Origin::Folder };
        Ok(Self { name: name_of(&path), origin: Some(origin(path)), saved: Vec::new() })
    }

    /// The file or folder that `save` writes.
    pub fn home(&self) -> Option<&Path> {
        match &self.origin {
            Some(Origin::File(path) | Origin::Folder(path)) => Some(path),
            _ => None,
        }
    }

    /// Whether it came from levels that are not the player's to change.
    pub fn is_copy(&self) -> bool {
        self.origin.is_some() && self.home().is_none()
    }

    pub fn save(&mut self, levels: Vec<Level>, changes: Changes) -> Result<(), Refusal> {
        let (found, steps);
        match (&self.origin, &levels[..]) {
            (Some(Origin::File(file)), [level]) => {
                found = Vec::from_iter(file.exists().then(|| Found::read(file.clone())));
                steps = Vec::from_iter(plan::for_file(file, found.first(), level));
            }
            (Some(Origin::Folder(folder)), _) => {
                let files = if folder.exists() { level_files(folder) } else { Ok(Vec::new()) };
                let files = files.map_err(|problem| Refusal::Failed(problem.cause))?;
                found = files.into_iter().map(Found::read).collect();
                steps = plan::for_folder(folder, &found, &levels);
            }
            _ => return Err(Refusal::NeedsName),
        }
        let is_as_read =
            found.iter().map(|file| file.level.as_ref()).eq(self.saved.iter().map(Some));
        if changes == Changes::Spare && !is_as_read && !found.is_empty() && !steps.is_empty() {
            return Err(Refusal::ChangedOnDisk);
        }
        steps.iter().try_for_each(Step::take)?;
        self.saved = levels;
        Ok(())
    }

    /// Makes a new pack in `packs`, which appears whole or not at all, and works on that.
    pub fn save_as(&mut self, levels: Vec<Level>, packs: &Path, name: &str) -> Result<(), Refusal> {
        let name = file_names::folder_for(name);
        if is_taken(packs, &name) {
            return Err(Refusal::NameTaken);
        }
        let (hidden, folder) = (packs.join(format!(".{name}{UNFINISHED}")), packs.join(&name));
        // Only a save that was cut short leaves one of these.
        if hidden.exists() {
            fs::remove_dir_all(&hidden)?;
        }
        plan::for_folder(&hidden, &[], &levels).iter().try_for_each(Step::take)?;
        fs::rename(&hidden, &folder)?;
        *self = Self { name, origin: Some(Origin::Folder(resolved(&folder))), saved: levels };
        Ok(())
    }

    /// A name for `save_as` that nothing in `packs` has.
    pub fn free_name(&self, packs: &Path) -> String {
        let wanted = file_names::folder_for(&match &self.origin {
            None => "My pack".into(),
            Some(Origin::File(path)) => name_of(&path.with_extension("")),
            Some(_) => format!("{} copy", self.name),
        });
        let numbered = (2..).map(|number| format!("{wanted} {number}"));
        let mut names = std::iter::once(wanted.clone()).chain(numbered);
        names.find(|name| !is_taken(packs, name)).expect("a folder's files are finite")
    }
}

/// Letter case is ignored, as it is on the disks of some who may be sent the pack.
fn is_taken(packs: &Path, name: &str) -> bool {
    let mut others = visible(packs).into_iter().flatten();
    others.any(|other| name_of(&other).to_lowercase() == name.to_lowercase())
}

/// The same whatever folder the game is started in, so that a draft finds its way back.
fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.into())
}
