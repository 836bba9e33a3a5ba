//! A run of levels: the campaign, a folder, a zip, a single file or an LBreakout set.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::folder::{self, is_level_file, is_other_archive, is_zip, name_of, natural_order};
use super::model::Level;
use super::problem::Problem;
use super::reading::{Entry, Reading};
use super::{archive, lbreakout, native};
use crate::language::{Message, message};
use crate::random::Random;

static CAMPAIGN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
static ARENAS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/arenas");

#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    pub name: String,
    pub origin: Origin,
    /// Never empty.
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Campaign,
    Folder(PathBuf),
    File(PathBuf),
    LBreakout(PathBuf),
    Zip(PathBuf),
}

impl Origin {
    /// `None` for what is built in.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Campaign => None,
            Self::Folder(path) | Self::File(path) | Self::LBreakout(path) | Self::Zip(path) => {
                Some(path)
            }
        }
    }

    /// One of the same kind, at the place that `change` gives.
    pub fn moved(&self, change: impl FnOnce(&Path) -> PathBuf) -> Self {
        match self {
            Self::Campaign => Self::Campaign,
            Self::Folder(path) => Self::Folder(change(path)),
            Self::File(path) => Self::File(change(path)),
            Self::LBreakout(path) => Self::LBreakout(change(path)),
            Self::Zip(path) => Self::Zip(change(path)),
        }
    }
}

impl Pack {
    pub const CAMPAIGN_NAME: &str = "Campaign";

    pub fn campaign() -> Self {
        Self::built_in(&CAMPAIGN, "levels", Self::CAMPAIGN_NAME)
    }

    /// For Versus.
    pub fn arenas() -> Self {
        Self::built_in(&ARENAS, "assets/arenas", "Arenas")
    }

    fn built_in(folder: &Dir, place: &str, name: &str) -> Self {
        let mut files: Vec<_> = folder.files().filter(|file| is_level_file(file.path())).collect();
        files.sort_by(|a, b| natural_order(a.path(), b.path()));
        let entries = files.into_iter().map(|file| {
            let text = String::from_utf8_lossy(file.contents());
            native::parse(&text, &Path::new(place).join(file.path()))
                .expect("the tests read every built-in level")
        });
        Self { name: name.into(), origin: Origin::Campaign, entries: entries.collect() }
    }

    /// One level that has no file.
    pub fn of_level(level: Level) -> Self {
        let (name, origin) = (level.name.clone(), Origin::File(PathBuf::new()));
        Self { name, origin, entries: vec![Entry { level, file: PathBuf::new(), grid_line: None }] }
    }

    /// The pack at `path`, or everything that is wrong with it.
    pub fn open(path: &Path) -> Result<Self, Vec<Problem>> {
        match Self::salvage(path) {
            (Some(pack), problems) if problems.is_empty() => Ok(pack),
            (_, problems) => Err(problems),
        }
    }

    /// The good levels at `path`, if there are any, and what is wrong with the rest.
    pub fn salvage(path: &Path) -> (Option<Self>, Vec<Problem>) {
        let Reading { entries, problems, .. } = Self::read(path);
        let entries: Vec<Entry> = entries.into_iter().map(|(_, entry)| entry).collect();
        let Some(first) = entries.first() else { return (None, problems) };
        let (name, origin) = match Form::of(path) {
            Form::Folder => (folder_name(path), Origin::Folder(path.into())),
            Form::File => (first.level.name.clone(), Origin::File(path.into())),
            Form::LBreakout => (name_of(path), Origin::LBreakout(path.into())),
            Form::Zip => (name_of(&path.with_extension("")), Origin::Zip(path.into())),
        };
        (Some(Self { name, origin, entries }), problems)
    }

    /// The levels of a few of the `sets`, chosen at random, as one pack. A faulty set is passed over.
    pub fn sampled(name: String, mut sets: Vec<PathBuf>, random: &mut Random) -> Option<Self> {
        /// Enough for variety, and quick to read.
        const SETS: usize = 12;
        random.shuffle(&mut sets);
        let packs = sets.iter().filter_map(|set| Self::open(set).ok()).take(SETS);
        let entries = Vec::from_iter(packs.flat_map(|pack| pack.entries));
        (!entries.is_empty()).then(|| Self {
            name,
            origin: Origin::Folder(PathBuf::new()),
            entries,
        })
    }

    /// Every level at `path`, good or bad. There is always at least one entry or problem.
    pub fn read(path: &Path) -> Reading {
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

    /// The files on disk that hold its levels, each once.
    pub fn files(&self) -> Vec<&Path> {
        match &self.origin {
            Origin::Zip(file) | Origin::LBreakout(file) => vec![file],
            _ => self.entries.iter().map(|entry| entry.file.as_path()).collect(),
        }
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
        Ok(files) => files.iter().map(|file| native::read(file)).collect(),
    }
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
