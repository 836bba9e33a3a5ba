//! Finds level files and LBreakout sets in folders, without reading them.

use std::cmp::Ordering;
use std::path::{Path, PathBuf};
use std::{fs, io};

use language::message;
use rules::level::MAX_LEVELS;

use super::problem::{Problem, plain_cause};

/// Marks LBreakout2's sets for two players over a network.
const NETWORK_SET_PREFIX: &str = "N_";

/// In natural order.
pub fn sets_in(folders: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    let mut sets: Vec<PathBuf> = (folders.filter_map(|folder| visible(&folder).ok()).flatten())
        .filter(|set| set.is_file() && !name_of(set).starts_with(NETWORK_SET_PREFIX))
        .collect();
    sets.sort_by(|a, b| natural_order(a, b));
    // The two games ship many of the same sets.
    sets.dedup_by_key(|set| (name_of(set), set.metadata().map(|data| data.len()).ok()));
    sets
}

/// The level files of a pack, in playing order.
pub fn level_files(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let listing = visible(folder).map_err(|error| Problem::of(folder, plain_cause(&error)))?;
    let mut files: Vec<_> =
        listing.filter(|file| is_level_file(file)).take(MAX_LEVELS + 1).collect();
    if files.len() > MAX_LEVELS {
        return Err(Problem::of(folder, message!("problem-pack-too-long", most = MAX_LEVELS)));
    }
    files.sort_by(|a, b| natural_order(a, b));
    Ok(files)
}

/// What a folder holds, less hidden files and editors' backups and locks.
pub fn visible(folder: &Path) -> io::Result<impl Iterator<Item = PathBuf> + use<>> {
    let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    Ok(paths.filter(|path| !is_hidden(&name_of(path))))
}

pub(super) fn is_hidden(name: &str) -> bool {
    name.starts_with(['.', '~']) || name.ends_with(['~', '#'])
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// Such as people also send a pack in, but which the game does not read.
pub fn is_other_archive(path: &Path) -> bool {
    const ENDINGS: [&str; 8] = ["7z", "rar", "tar", "tgz", "gz", "xz", "bz2", "zst"];
    path.extension().is_some_and(|it| ENDINGS.iter().any(|ending| it.eq_ignore_ascii_case(ending)))
}

pub fn is_level_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

/// By file name, with `2` before `10` and letter case only breaking ties.
pub fn natural_order(a: &Path, b: &Path) -> Ordering {
    let (a, b) = (name_of(a), name_of(b));
    alphanumeric_sort::compare_str(a.to_lowercase(), b.to_lowercase()).then_with(|| a.cmp(&b))
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_with(names: &[&str]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        for name in names {
            fs::write(folder.path().join(name), "").unwrap();
        }
        folder
    }

    fn names(paths: &[PathBuf]) -> Vec<String> {
        paths.iter().map(|path| name_of(path)).collect()
    }

    #[test]
    fn levels_come_in_natural_order_without_hidden_files_or_backups() {
        let folder = folder_with(&[
            "10.toml",
            "2.TOML",
            "B.toml",
            "a.toml",
            "._2.toml",
            "2.toml~",
            "#2.toml#",
            "notes.txt",
        ]);
        let files = level_files(folder.path()).unwrap();
        assert_eq!(names(&files), ["2.TOML", "10.toml", "a.toml", "B.toml"]);
    }

    #[test]
    fn leading_zeros_do_not_move_a_level() {
        let ordered = ["01-a.toml", "5-mine.toml", "09-b.toml", "10-c.toml", "011.toml"];
        assert_eq!(names(&level_files(folder_with(&ordered).path()).unwrap()), ordered);
    }

    #[test]
    fn a_set_installed_twice_is_listed_once() {
        let (one, two) = (folder_with(&["Set10", "Set9", "N_Duel"]), folder_with(&["Set9", "Abc"]));
        let folders = [one.path(), two.path(), &one.path().join("absent")].map(PathBuf::from);
        assert_eq!(names(&sets_in(folders.into_iter())), ["Abc", "Set9", "Set10"]);
    }
}
