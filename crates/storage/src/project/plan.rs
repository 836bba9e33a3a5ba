//! The steps that bring a pack's files into line with its levels.
//!
//! Each step is atomic, no rename lands on a file, and removals come last. So wherever a save is
//! cut short, every level that is still wanted is on disk, in its old form or its new.

use std::io;
use std::path::{Path, PathBuf};

use formats::folder::{name_of, natural_order};
use formats::{MAX_LEVEL_KIB, busy, text};
use rules::level::Level;

use crate::disk::write_atomically;
use crate::file_names::{files_for, is_file_for};

/// A level file as it is on disk.
pub struct Found {
    file: PathBuf,
    text: String,
    /// `None` if the file is faulty.
    pub level: Option<Level>,
}

impl Found {
    pub fn read(file: PathBuf) -> Self {
        let text = text::read(&file, MAX_LEVEL_KIB).map(|text| text.content).unwrap_or_default();
        Self { level: formats::from_toml(&text, &file).ok(), file, text }
    }

    fn is_named_by_us(&self) -> bool {
        self.level.as_ref().is_some_and(|level| is_file_for(&name_of(&self.file), &level.name))
    }

    /// The comment at the top, where people put credit and a licence.
    fn heading(&self) -> String {
        let is_comment = |line: &&str| line.trim().is_empty() || line.trim().starts_with('#');
        self.text.lines().take_while(is_comment).flat_map(|line| [line, "\n"]).collect()
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Step {
    Write(PathBuf, String),
    Rename(PathBuf, PathBuf),
    Remove(PathBuf),
}

impl Step {
    pub fn take(&self) -> io::Result<()> {
        match self {
            Self::Write(file, text) => write_atomically(file, text.as_bytes()),
            Self::Rename(from, to) => busy::rename(from, to),
            Self::Remove(file) => busy::remove_file(file),
        }
    }
}

/// The write, if any, after which `old` will hold `level` once it is called `file`. A file that
/// is already right is left as its author typed it.
pub fn for_file(file: &Path, old: Option<&Found>, level: &Level) -> Option<Step> {
    let Some(old) = old else { return Some(Step::Write(file.into(), formats::to_toml(level))) };
    // Read under the new name, because a level with no `name` takes its file's.
    let is_right = formats::from_toml(&old.text, file).is_ok_and(|held| held == *level);
    (!is_right).then(|| Step::Write(old.file.clone(), old.heading() + &formats::to_toml(level)))
}

pub fn for_folder(folder: &Path, found: &[Found], levels: &[Level]) -> Vec<Step> {
    let (olds, spare) = pair_up(found, levels);
    let mut steps = Vec::new();
    for ((level, old), file) in levels.iter().zip(&olds).zip(files(folder, &olds, levels)) {
        steps.extend(for_file(&file, *old, level));
        if let Some(old) = old.filter(|old| old.file != file) {
            steps.push(Step::Rename(old.file.clone(), file));
        }
    }
    steps.extend(spare.into_iter().map(|old| Step::Remove(old.file.clone())));
    steps
}

/// For each level, the file that holds it or an earlier form of it. Then the files left over.
fn pair_up<'a>(found: &'a [Found], levels: &[Level]) -> (Vec<Option<&'a Found>>, Vec<&'a Found>) {
    let mut olds = unmoved(found, levels);
    let is_spare = |file: &&Found| olds.iter().flatten().all(|old| old.file != file.file);
    let mut spare = Vec::from_iter(found.iter().filter(is_spare));
    let likenesses: [fn(&Level, &Level) -> bool; 3] =
        [Level::eq, |a, b| a.name == b.name, has_most_bricks_in];
    for is_like in likenesses {
        for (level, old) in levels.iter().zip(&mut olds).filter(|(_, old)| old.is_none()) {
            let holds = |file: &&Found| file.level.as_ref().is_some_and(|it| is_like(it, level));
            *old = spare.iter().position(holds).map(|index| spare.remove(index));
        }
    }
    (olds, spare)
}

/// The files of the levels that are unchanged and in their old places. Likeness alone could not
/// tell two copies of one level apart.
fn unmoved<'a>(found: &'a [Found], levels: &[Level]) -> Vec<Option<&'a Found>> {
    let holds = |(file, level): &(&Found, &Level)| file.level.as_ref() == Some(level);
    if found.len() == levels.len() {
        return found.iter().zip(levels).map(|pair| holds(&pair).then_some(pair.0)).collect();
    }
    // Levels have come or gone, so places count from either end.
    let head = found.iter().zip(levels).take_while(holds).count();
    let tail =
        found[head..].iter().rev().zip(levels[head..].iter().rev()).take_while(holds).count();
    let (first, last) =
        (found[..head].iter().map(Some), found[found.len() - tail..].iter().map(Some));
    first.chain(vec![None; levels.len() - head - tail]).chain(last).collect()
}

fn has_most_bricks_in(old: &Level, new: &Level) -> bool {
    let is_kept = |&(cell, kind): &_| new.tiles.get(cell).is_some_and(|it| it.brick == Some(kind));
    2 * old.bricks().filter(is_kept).count() > old.bricks().count()
}

/// A file's name follows its level's place and name, unless a person chose it. If those that
/// were chosen give the wrong order, they are numbered too.
fn files(folder: &Path, olds: &[Option<&Found>], levels: &[Level]) -> Vec<PathBuf> {
    let own = |index: usize| olds[index].map(|old| &old.file);
    let numbered = |index: usize| {
        (files_for(index, &levels[index].name).map(|name| folder.join(name)))
            .find(|file| own(index) == Some(file) || file.symlink_metadata().is_err())
            .expect("a folder's files are finite")
    };
    let chosen =
        |index: usize| olds[index].filter(|old| !old.is_named_by_us()).map(|old| old.file.clone());
    let kept = (0..levels.len()).map(|index| chosen(index).unwrap_or_else(|| numbered(index)));
    let kept = Vec::from_iter(kept);
    if kept.is_sorted_by(|a, b| natural_order(a, b).is_lt()) {
        kept
    } else {
        (0..levels.len()).map(numbered).collect()
    }
}
