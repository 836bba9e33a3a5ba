//! Reads the pack at a path: a folder, a zip, a single file or an LBreakout set.

use std::path::{Path, PathBuf};

use language::{Message, message};
use physics::random::Random;
use rules::level::{Entry, Origin, Pack};

use crate::folder::{self, is_level_file, is_other_archive, is_zip, name_of};
use crate::problem::Problem;
use crate::reading::Reading;
use crate::{archive, lbreakout, native};

/// The pack at `path`, or everything that is wrong with it.
pub fn open_pack(path: &Path) -> Result<Pack, Vec<Problem>> {
    match salvage_pack(path) {
        (Some(pack), problems) if problems.is_empty() => Ok(pack),
        (_, problems) => Err(problems),
    }
}

/// The good levels at `path`, if there are any, and what is wrong with the rest.
pub fn salvage_pack(path: &Path) -> (Option<Pack>, Vec<Problem>) {
    let Reading { entries, problems, .. } = read_pack(path);
    let entries: Vec<Entry> = entries.into_iter().map(|(_, entry)| entry).collect();
    let Some(first) = entries.first() else { return (None, problems) };
    let (name, origin) = match Form::of(path) {
        Form::Folder => (folder_name(path), Origin::Folder(path.into())),
        Form::File => (first.level.name.clone(), Origin::File(path.into())),
        Form::LBreakout => (name_of(path), Origin::LBreakout(path.into())),
        Form::Zip => (name_of(&path.with_extension("")), Origin::Zip(path.into())),
    };
    (Some(Pack { name, origin, entries }), problems)
}

/// The levels of a few of the `sets`, chosen at random, as one pack. A faulty set is passed over.
pub fn sampled_pack(name: String, mut sets: Vec<PathBuf>, random: &mut Random) -> Option<Pack> {
    /// Enough for variety, and quick to read.
    const SETS: usize = 12;
    random.shuffle(&mut sets);
    let packs = sets.iter().filter_map(|set| open_pack(set).ok()).take(SETS);
    let entries = Vec::from_iter(packs.flat_map(|pack| pack.entries));
    (!entries.is_empty()).then(|| Pack { name, origin: Origin::Folder(PathBuf::new()), entries })
}

/// Every level at `path`, good or bad. There is always at least one entry or problem.
pub fn read_pack(path: &Path) -> Reading {
    match Form::of(path) {
        Form::Folder => read_folder(path),
        Form::File => Reading::from_iter([native::read(path)]),
        Form::LBreakout if is_other_archive(path) && path.exists() => {
            Problem::of(path, message!("zip-other-archive")).into()
        }
        Form::LBreakout => lbreakout::read(path),
        Form::Zip => archive::read(path),
    }
}

enum Form {
    Folder,
    File,
    LBreakout,
    Zip,
}

impl Form {
    fn of(path: &Path) -> Self {
        if path.is_dir() {
            Self::Folder
        } else if is_level_file(path) {
            Self::File
        } else if is_zip(path) {
            Self::Zip
        } else {
            Self::LBreakout
        }
    }
}

/// Resolved first, so that `.` has a name too.
fn folder_name(path: &Path) -> String {
    name_of(path.canonicalize().as_deref().unwrap_or(path))
}

fn read_folder(path: &Path) -> Reading {
    match folder::level_files(path) {
        Err(problem) => problem.into(),
        Ok(files) if files.is_empty() => Problem::of(path, why_no_levels(path)).into(),
        Ok(files) => Reading {
            warnings: inner_packs(path),
            ..files.iter().map(|file| native::read(file)).collect()
        },
    }
}

/// A warning for each folder of levels in `path`, as those are no part of its pack.
fn inner_packs(path: &Path) -> Vec<Problem> {
    let has_levels = |it: &PathBuf| folder::level_files(it).is_ok_and(|files| !files.is_empty());
    let mut inner = Vec::from_iter(folder::visible(path).into_iter().flatten().filter(has_levels));
    inner.sort();
    inner.iter().map(|it| Problem::of(it, message!("problem-inner-folder"))).collect()
}

fn why_no_levels(path: &Path) -> Message {
    /// Enough to tell a folder of sets, without reading all of a large folder of something else.
    const FILES_SAMPLED: usize = 16;
    let mut sample = folder::visible(path).into_iter().flatten().take(FILES_SAMPLED);
    match sample.find(|file| !lbreakout::read(file).entries.is_empty()) {
        Some(set) => message!("problem-folder-of-sets", set = set.display()),
        None => message!("problem-folder-empty"),
    }
}
