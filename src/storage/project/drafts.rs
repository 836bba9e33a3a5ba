//! The editor's unsaved work. Each piece has a file of its own, which a running editor locks, so
//! neither other work nor another copy of the game ever replaces it.

use std::cmp::Reverse;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Project;
use crate::level::folder::visible;
use crate::level::{Level, MAX_LEVELS, Origin, Problem};
use crate::storage::disk::{Lock, write_atomically};
use crate::storage::fault::cause_of;
use crate::storage::json::{self, Format};

const FORMAT: i64 = 1;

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
    /// The file of the work in hand.
    held: Option<(PathBuf, Lock)>,
}

impl Drafts {
    pub(in crate::storage) fn new(folder: PathBuf) -> Self {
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
            let lock = Lock::on_file(&file).ok()?;
            let draft = read(&file).map_err(&mut report).ok()??;
            is_wanted(&draft.project).then(|| {
                self.held = Some((file, lock));
                draft
            })
        })
    }

    /// The error says why not, in a player's words.
    pub fn keep(&mut self, draft: &Draft) -> Result<(), String> {
        self.write(draft).map_err(|error| cause_of(&error))
    }

    /// The work in hand has been saved, or thrown away.
    pub fn discard(&mut self) {
        if let Some((file, _lock)) = self.held.take() {
            // One that will not go is only offered again.
            let _ = fs::remove_file(file);
        }
    }

    fn write(&mut self, draft: &Draft) -> io::Result<()> {
        let held = self.held.take().map_or_else(|| self.vacancy(), Ok)?;
        let (file, _) = self.held.insert(held);
        write_atomically(file, json::text_of(&DraftFile::of(draft))?.as_bytes())
    }

    fn vacancy(&self) -> io::Result<(PathBuf, Lock)> {
        let mut number = 0;
        loop {
            number += 1;
            let file = self.folder.join(format!("draft-{number}.json"));
            match Lock::on_file(&file) {
                Ok(lock) if !file.exists() => return Ok((file, lock)),
                Err(error) if error.kind() != ErrorKind::WouldBlock => return Err(error),
                _ => {}
            }
        }
    }
}

fn read(file: &Path) -> Result<Option<Draft>, Problem> {
    let draft = json::read::<DraftFile, FORMAT>(file)?.map(DraftFile::draft).transpose();
    draft.map_err(|cause| Problem { file: file.into(), line: None, cause })
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DraftFile {
    format: Format<FORMAT>,
    name: String,
    origin: Option<Source>,
    /// From 1.
    level: usize,
    /// Each is the text of a level file.
    levels: Vec<String>,
    saved: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase", tag = "kind", content = "path")]
enum Source {
    Campaign,
    Folder(String),
    File(String),
    LBreakout(String),
}

impl DraftFile {
    fn of(Draft { project, levels, index }: &Draft) -> Self {
        // JSON cannot hold a path that is not UTF-8. Such work comes back as a new pack.
        let text = |path: &Path| path.to_str().map(String::from);
        let origin = project.origin.as_ref().and_then(|origin| match origin {
            Origin::Campaign => Some(Source::Campaign),
            Origin::Folder(path) => text(path).map(Source::Folder),
            Origin::File(path) => text(path).map(Source::File),
            Origin::LBreakout(path) => text(path).map(Source::LBreakout),
        });
        let [levels, saved] =
            [levels, &project.saved].map(|levels| levels.iter().map(Level::to_toml).collect());
        Self { format: Format, name: project.name.clone(), origin, level: index + 1, levels, saved }
    }

    fn draft(self) -> Result<Draft, String> {
        if !(1..=self.levels.len()).contains(&self.level) || self.levels.len() > MAX_LEVELS {
            return Err(format!("there is no level {} of {}", self.level, self.levels.len()));
        }
        let parse = |texts: &[String]| {
            let level = |(number, text): (usize, &String)| {
                Level::from_toml(text, Path::new(&format!("level {number}")))
                    .map_err(|problem| problem.to_string())
            };
            (1..).zip(texts).map(level).collect::<Result<Vec<_>, _>>()
        };
        let origin = self.origin.map(|source| match source {
            Source::Campaign => Origin::Campaign,
            Source::Folder(path) => Origin::Folder(path.into()),
            Source::File(path) => Origin::File(path.into()),
            Source::LBreakout(path) => Origin::LBreakout(path.into()),
        });
        let project = Project { name: self.name, origin, saved: parse(&self.saved)? };
        Ok(Draft { project, levels: parse(&self.levels)?, index: self.level - 1 })
    }
}
