//! A run of levels, and where it came from.

use std::path::{Path, PathBuf};

use super::model::Level;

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

/// A level, and where it was read.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub level: Level,
    pub file: PathBuf,
    /// The line of the grid's top row, where each row has a line of its own.
    pub grid_line: Option<usize>,
}

impl Pack {
    pub const CAMPAIGN_NAME: &str = "Campaign";

    /// One level that has no file.
    pub fn of_level(level: Level) -> Self {
        let (name, origin) = (level.name.clone(), Origin::File(PathBuf::new()));
        Self { name, origin, entries: vec![Entry { level, file: PathBuf::new(), grid_line: None }] }
    }

    /// The files on disk that hold its levels, each once.
    pub fn files(&self) -> Vec<&Path> {
        match &self.origin {
            Origin::Zip(file) | Origin::LBreakout(file) => vec![file],
            _ => self.entries.iter().map(|entry| entry.file.as_path()).collect(),
        }
    }
}
