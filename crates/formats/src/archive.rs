//! Reads a pack that is in a zip, where it lies. Nothing is ever unpacked to the disk.

use std::cmp::Ordering;
use std::io::{Cursor, ErrorKind};
use std::path::{Path, PathBuf};

use language::message;
use rules::level::MAX_LEVELS;
use zip::ZipArchive;
use zip::result::ZipError;

use super::folder::{is_hidden, is_level_file, natural_order};
use super::problem::Problem;
use super::text::{self, Text};
use super::{lbreakout, native};
use crate::Reading;
use crate::limits::{MAX_INFLATED_KIB, MAX_LEVEL_KIB, MAX_SET_KIB, MAX_ZIP_FILES, MAX_ZIP_KIB};

/// Where macOS puts what it knows about each file.
const FINDER_FOLDER: &str = "__MACOSX";
/// Enough of a file to tell whether it is an LBreakout set.
const SAMPLE_KIB: u64 = 4;

pub fn read(zip: &Path) -> Reading {
    text::read_bytes(zip, MAX_ZIP_KIB).map_or_else(Reading::from, |bytes| parse(&bytes, zip))
}

/// Every level in the zip: its level files, the least deep first, and then its sets.
pub fn parse(bytes: &[u8], zip: &Path) -> Reading {
    Archive::open(bytes, zip).and_then(Archive::levels).unwrap_or_else(Reading::from)
}

struct Archive<'a> {
    files: ZipArchive<Cursor<&'a [u8]>>,
    path: &'a Path,
    /// So far. The sizes that a zip states for itself are never believed.
    inflated_bytes: u64,
}

struct Member {
    index: usize,
    /// Its folders, and then its own name.
    names: Vec<String>,
}

impl Member {
    /// `None` for a folder, and for what a system or an editor has left beside the levels.
    fn named(index: usize, name: &str) -> Option<Self> {
        const SEPARATORS: [char; 2] = ['/', '\\'];
        let names = name.split(SEPARATORS).filter(|name| !matches!(*name, "" | "." | ".."));
        let names = Vec::from_iter(names.map(String::from));
        let is_litter = |name: &String| is_hidden(name) || name.eq_ignore_ascii_case(FINDER_FOLDER);
        (!names.is_empty() && !name.ends_with(SEPARATORS) && !names.iter().any(is_litter))
            .then_some(Self { index, names })
    }

    /// For messages, as in `Nest.zip/Nest/01.toml`. No disk has such a file.
    fn path_in(&self, zip: &Path) -> PathBuf {
        let mut path = zip.as_os_str().to_owned();
        self.names.iter().for_each(|name| path.push(format!("/{name}")));
        path.into()
    }

    fn playing_order(&self, other: &Self) -> Ordering {
        let pairs = self.names.iter().zip(&other.names);
        let mut orders = pairs.map(|(a, b)| natural_order(a.as_ref(), b.as_ref()));
        orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    }
}

/// Whether `text` has the one key that every level needs, however faulty the rest is.
fn has_bricks(text: &str) -> bool {
    text.lines().any(|line| line.split('=').next().is_some_and(|key| key.trim() == "bricks"))
}

impl<'a> Archive<'a> {
    fn open(bytes: &'a [u8], path: &'a Path) -> Result<Self, Problem> {
        let mut files =
            ZipArchive::new(Cursor::new(bytes)).map_err(|error| explain(path, &error))?;
        if files.len() > MAX_ZIP_FILES {
            let cause = message!("zip-too-many-files", most = MAX_ZIP_FILES);
            return Err(Problem::of(path, cause));
        } else if files.has_duplicate_names() {
            return Err(Problem::of(path, message!("zip-twin-names")));
        }
        // Files that share their bytes could have those unpacked thousands of times over.
        if files.has_overlapping_files().unwrap_or(true) {
            return Err(Problem::of(path, message!("zip-damaged")));
        }
        Ok(Self { files, path, inflated_bytes: 0 })
    }

    fn levels(mut self) -> Result<Reading, Problem> {
        let (mut level_files, others): (Vec<_>, _) =
            self.members()?.into_iter().partition(|it| is_level_file(&it.path_in(self.path)));
        level_files.sort_by_key(|member| member.names.len());
        let mut reading = self.read_levels(&level_files)?;
        if reading.levels() == 0 {
            let sets = self.read_sets(&others)?;
            self.add(&mut reading, sets)?;
        } else {
            let sets = self.read_sets(&others).unwrap_or_else(Reading::from);
            self.add(&mut reading, sets.forgiven())?;
        }
        // With nothing else to play, why each file is no level is the news.
        if reading.levels() == 0 {
            reading.problems = std::mem::take(&mut reading.warnings);
        }
        if reading.levels() == 0 {
            let cause = message!("zip-no-levels");
            return Err(Problem::of(self.path, cause));
        }
        Ok(reading)
    }

    /// In playing order.
    fn members(&self) -> Result<Vec<Member>, Problem> {
        let mut members = Vec::new();
        for (index, name) in self.files.file_names().enumerate() {
            members.extend(Member::named(index, &name.map_err(|it| explain(self.path, &it))?));
        }
        members.sort_by(Member::playing_order);
        Ok(members)
    }

    /// The pack proper lies as deep as the first file that is meant as a level. A faulty file at any
    /// other depth, such as a tool's settings or an old draft, is only a warning.
    fn read_levels(&mut self, members: &[Member]) -> Result<Reading, Problem> {
        let mut files = Vec::new();
        for member in members {
            let (file, bytes) = (member.path_in(self.path), self.inflate(member, MAX_LEVEL_KIB)?);
            let text = text::within(bytes, MAX_LEVEL_KIB, &file).map(|it| Text::decode(&it));
            let is_meant = text.as_ref().map_or(true, |text| has_bricks(&text.content));
            let level = text.and_then(|text| native::parse_text(text, &file));
            files.push((member.names.len(), is_meant || level.is_ok(), level));
        }
        let home = files.iter().find(|(_, is_meant, _)| *is_meant).map(|(depth, ..)| *depth);
        let mut reading = Reading::default();
        for (depth, _, level) in files {
            let one = Reading::from_iter([level]);
            self.add(&mut reading, if Some(depth) == home { one } else { one.forgiven() })?;
        }
        Ok(reading)
    }

    fn read_sets(&mut self, members: &[Member]) -> Result<Reading, Problem> {
        let mut reading = Reading::default();
        for member in members {
            if lbreakout::is_set(&Text::decode(&self.inflate(member, SAMPLE_KIB)?).content) {
                let (file, bytes) = (member.path_in(self.path), self.inflate(member, MAX_SET_KIB)?);
                let text = text::within(bytes, MAX_SET_KIB, &file).map(|it| Text::decode(&it));
                let set = text.map(|text| lbreakout::parse(&text.content, &file));
                self.add(&mut reading, set.unwrap_or_else(Reading::from))?;
            }
        }
        Ok(reading)
    }

    fn add(&self, reading: &mut Reading, more: Reading) -> Result<(), Problem> {
        reading.append(more);
        if reading.levels() > MAX_LEVELS {
            let cause = message!("problem-pack-too-long", most = MAX_LEVELS);
            return Err(Problem::of(self.path, cause));
        }
        Ok(())
    }

    /// Stops one byte past `most_kib`.
    fn inflate(&mut self, member: &Member, most_kib: u64) -> Result<Vec<u8>, Problem> {
        let bytes = (self.files.by_index(member.index))
            .and_then(|file| Ok(text::first_bytes(file, most_kib)?))
            .map_err(|error| explain(self.path, &error))?;
        self.inflated_bytes += bytes.len() as u64;
        if self.inflated_bytes > MAX_INFLATED_KIB * 1024 {
            let cause = message!("zip-too-large", kib = MAX_INFLATED_KIB);
            return Err(Problem::of(self.path, cause));
        }
        Ok(bytes)
    }
}

fn explain(zip: &Path, error: &ZipError) -> Problem {
    let cause = match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) | ZipError::InvalidPassword => {
            message!("zip-password")
        }
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            message!("zip-unusual")
        }
        ZipError::Io(error) if error.kind() == ErrorKind::Unsupported => message!("zip-unusual"),
        _ => message!("zip-damaged"),
    };
    Problem::of(zip, cause)
}
