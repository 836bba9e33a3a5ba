//! The editor's unsaved work. Each piece has a file of its own, which a running editor locks, so
//! neither other work nor another copy of the game ever replaces it.

use std::cmp::Reverse;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use formats::folder::visible;
use formats::{Problem, busy, plain_cause};
use language::{Message, message};
use rules::level::{Level, MAX_LEVELS, Origin};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Project;
use crate::disk::{Lock, write_atomically};
use crate::json::{self, Schema, Upgrade};
use crate::stored_path::StoredPath;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub project: Project,
    /// Never empty.
    pub levels: Vec<Level>,
    /// Of the level that was on show.
    pub index: usize,
}

pub struct Drafts {
    folder: PathBuf,
    /// The file of the work in hand. On a read-only disk there is no lock to be had.
    held: Option<(PathBuf, Option<Lock>)>,
}

impl Drafts {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self { folder, held: None }
    }

    /// Takes up the newest draft that `is_wanted`. A faulty one is reported, and left alone.
    pub fn resume(
        &mut self,
        is_wanted: impl Fn(&Project) -> bool,
        mut report: impl FnMut(Problem),
    ) -> Option<Draft> {
        let is_draft = |file: &PathBuf| file.extension().is_some_and(|it| it == "json");
        let mut files = Vec::from_iter(visible(&self.folder).ok()?.filter(is_draft));
        files.sort_by_cached_key(|file| Reverse(file.metadata().and_then(|it| it.modified()).ok()));
        files.into_iter().find_map(|file| {
            let lock = match Lock::on_file(&file) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => return None,
                lock => lock.ok(),
            };
            let draft = read(&file).map_err(&mut report).ok()??;
            is_wanted(&draft.project).then(|| {
                self.held = Some((file, lock));
                draft
            })
        })
    }

    /// The error says why not, in a player's words.
    pub fn keep(&mut self, draft: &Draft) -> Result<(), Message> {
        self.write(draft).map_err(|error| plain_cause(&error))
    }

    /// The work in hand has been saved, or thrown away.
    pub fn discard(&mut self) {
        if let Some((file, _lock)) = self.held.take() {
            // One that will not go is only offered again.
            let _ = busy::remove_file(&file);
        }
    }

    fn write(&mut self, draft: &Draft) -> io::Result<()> {
        let held = self.held.take().map_or_else(|| self.vacancy(), Ok)?;
        let (file, _) = self.held.insert(held);
        write_atomically(file, json::text_of(&DraftFile::of(draft))?.as_bytes())
    }

    fn vacancy(&self) -> io::Result<(PathBuf, Option<Lock>)> {
        let mut number = 0;
        loop {
            number += 1;
            let file = self.folder.join(format!("draft-{number}.json"));
            match Lock::on_file(&file) {
                Ok(lock) if !file.exists() => return Ok((file, Some(lock))),
                Err(error) if error.kind() != ErrorKind::WouldBlock => return Err(error),
                _ => {}
            }
        }
    }
}

fn read(file: &Path) -> Result<Option<Draft>, Problem> {
    let draft = json::read::<DraftFile>(file)?.map(DraftFile::draft).transpose();
    draft.map_err(|cause| Problem::of(file, cause))
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DraftFile {
    format: i64,
    name: String,
    origin: Option<Source>,
    /// From 1.
    level: usize,
    /// Each is the text of a level file.
    levels: Vec<String>,
    saved: Vec<String>,
    left_out: Vec<StoredPath>,
}

impl Schema for DraftFile {
    /// Format 2 only adds a way to write a path that is not UTF-8.
    const UPGRADES: &[Upgrade] =
        &[|_| Some(()), |file| json::put(file, "left_out", Value::Array(Vec::new()))];
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase", tag = "kind", content = "path")]
enum Source {
    Campaign,
    Folder(StoredPath),
    File(StoredPath),
    LBreakout(StoredPath),
    Zip(StoredPath),
}

impl DraftFile {
    fn of(Draft { project, levels, index }: &Draft) -> Self {
        let origin = project.origin.as_ref().map(|origin| match origin {
            Origin::Campaign => Source::Campaign,
            Origin::Folder(path) => Source::Folder(path.as_path().into()),
            Origin::File(path) => Source::File(path.as_path().into()),
            Origin::LBreakout(path) => Source::LBreakout(path.as_path().into()),
            Origin::Zip(path) => Source::Zip(path.as_path().into()),
        });
        let [levels, saved] =
            [levels, &project.saved].map(|levels| levels.iter().map(formats::to_toml).collect());
        Self {
            format: Self::FORMAT,
            name: project.name.clone(),
            origin,
            level: index + 1,
            levels,
            saved,
            left_out: project.left_out.iter().map(|file| file.as_path().into()).collect(),
        }
    }

    fn draft(self) -> Result<Draft, Message> {
        if !(1..=self.levels.len()).contains(&self.level) || self.levels.len() > MAX_LEVELS {
            return Err(message!(
                "draft-no-such-level",
                level = self.level,
                levels = self.levels.len()
            ));
        }
        let parse = |texts: &[String]| {
            let level = |(number, text): (usize, &String)| {
                formats::from_toml(text, Path::new(&format!("level {number}")))
                    .map_err(Message::from)
            };
            (1..).zip(texts).map(level).collect::<Result<Vec<_>, _>>()
        };
        let origin = self.origin.map(|source| match source {
            Source::Campaign => Origin::Campaign,
            Source::Folder(path) => Origin::Folder(path.into()),
            Source::File(path) => Origin::File(path.into()),
            Source::LBreakout(path) => Origin::LBreakout(path.into()),
            Source::Zip(path) => Origin::Zip(path.into()),
        });
        let project = Project {
            saved: parse(&self.saved)?,
            left_out: self.left_out.into_iter().map(PathBuf::from).collect(),
            ..Project::empty(self.name, origin)
        };
        Ok(Draft { project, levels: parse(&self.levels)?, index: self.level - 1 })
    }
}
