//! A pack that is open in the editor: where it came from, and saving it without losing anything.

mod drafts;
pub(super) mod plan;

use std::path::{Path, PathBuf};
use std::{fs, io};

use formats::folder::{is_level_file, is_zip, level_files, name_of, visible};
use formats::{Problem, busy, plain_cause};
use language::{Message, message, tr};
use rules::level::{Level, Origin, Pack};

pub use self::drafts::{Draft, Drafts};
use self::plan::{Found, Step};
use super::disk::{UNFINISHED, write_new};
use super::file_names::{folder_for, free_in, is_taken};

#[derive(Clone, Debug, PartialEq)]
pub struct Project {
    pub name: String,
    /// `None` for new work. The campaign, zips and LBreakout sets are never written to.
    pub origin: Option<Origin>,
    /// The levels as they were opened or last saved; none if there was no file yet.
    pub saved: Vec<Level>,
    /// The names of the folder's files that were faulty when it was opened. A save never touches
    /// them, even once they are mended.
    pub left_out: Vec<PathBuf>,
    /// What was wrong with those, or with the part of a copy that is missing. No draft keeps this.
    pub problems: Vec<Problem>,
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
    Failed(Message),
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::Failed(plain_cause(&error))
    }
}

impl From<Pack> for Project {
    fn from(pack: Pack) -> Self {
        let origin = pack.origin.moved(resolved);
        let name = if let Origin::File(path) = &origin { name_of(path) } else { pack.name };
        let saved = pack.entries.into_iter().map(|entry| entry.level).collect();
        Self { saved, ..Self::empty(name, Some(origin)) }
    }
}

/// New work.
impl Default for Project {
    fn default() -> Self {
        Self::empty(tr!("pack-new"), None)
    }
}

impl Project {
    fn empty(name: String, origin: Option<Origin>) -> Self {
        Self { name, origin, saved: Vec::new(), left_out: Vec::new(), problems: Vec::new() }
    }

    /// Where there is nothing yet, a `.toml` name starts a level and any other but a zip's a pack.
    pub fn open(path: &Path) -> Result<Self, Vec<Problem>> {
        let is_absent = matches!(path.try_exists(), Ok(false));
        let is_empty = visible(path).is_ok_and(|mut files| files.next().is_none());
        if is_zip(path) || !(is_absent || is_empty) {
            return Self::salvage(path);
        }
        let path = resolved(path);
        let origin = if is_absent && is_level_file(&path) { Origin::File } else { Origin::Folder };
        Ok(Self::empty(name_of(&path), Some(origin(path))))
    }

    /// With the levels that can be read. A folder opens even if it has none.
    pub fn salvage(path: &Path) -> Result<Self, Vec<Problem>> {
        let (pack, problems) = formats::salvage_pack(path);
        let files = problems.iter().filter_map(|problem| problem.file.strip_prefix(path).ok());
        let left_out = files.filter(|file| path.is_dir() && is_level_file(file));
        let left_out = Vec::from_iter(left_out.map(PathBuf::from));
        let mut project: Self = match pack {
            Some(pack) => pack.into(),
            None if left_out.is_empty() => return Err(problems),
            None => Self::empty(name_of(&resolved(path)), Some(Origin::Folder(resolved(path)))),
        };
        project.left_out.extend(left_out);
        project.problems.extend(problems);
        Ok(project)
    }

    /// Where it was read from, or last saved.
    pub fn path(&self) -> Option<&Path> {
        self.origin.as_ref()?.path()
    }

    /// Its file or folder has been renamed.
    pub fn follow(&mut self, path: &Path) {
        self.origin = self.origin.as_ref().map(|origin| origin.moved(|_| resolved(path)));
        let is_zipped = matches!(self.origin, Some(Origin::Zip(_)));
        self.name = if is_zipped { name_of(&path.with_extension("")) } else { name_of(path) };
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
                let is_ours = |file: &PathBuf| !self.left_out.iter().any(|it| file.ends_with(it));
                found = files.into_iter().filter(is_ours).map(Found::read).collect();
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
        let name = folder_for(name);
        if is_taken(packs, &name) {
            return Err(Refusal::NameTaken);
        }
        let (hidden, folder) = (packs.join(format!(".{name}{UNFINISHED}")), packs.join(&name));
        // Only a save that was cut short leaves one of these.
        if hidden.exists() {
            fs::remove_dir_all(&hidden)?;
        }
        plan::for_folder(&hidden, &[], &levels).iter().try_for_each(Step::take)?;
        busy::rename(&hidden, &folder)?;
        *self =
            Self { saved: levels, ..Self::empty(name, Some(Origin::Folder(resolved(&folder)))) };
        Ok(())
    }

    /// A name for `save_as` that nothing in `packs` has.
    pub fn free_name(&self, packs: &Path) -> String {
        let wanted = folder_for(&match &self.origin {
            None => tr!("pack-mine"),
            Some(Origin::File(path)) => name_of(&path.with_extension("")),
            Some(_) => tr!("copy-of", name = &self.name),
        });
        free_in(packs, &wanted, "")
    }
}

/// It replaces no file.
pub fn write_new_level(level: &Level, file: &Path) -> Result<(), Problem> {
    write_new(file, formats::to_toml(level).as_bytes()).map_err(|error| {
        let is_taken = file.symlink_metadata().is_ok();
        Problem::of(
            file,
            if is_taken { message!("problem-name-taken") } else { plain_cause(&error) },
        )
    })
}

/// The same whatever folder the game is started in, so that a draft finds its way back.
fn resolved(path: &Path) -> PathBuf {
    dunce::canonicalize(path).or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.into())
}
