//! What is wrong with a file, in words that are safe to show.

use std::fmt;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct Problem {
    pub file: PathBuf,
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: String,
}

impl Problem {
    pub fn of(file: &Path, cause: impl ToString) -> Self {
        Self { file: file.into(), line: None, cause: cause.to_string() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (file, cause) =
            (printable(&self.file.to_string_lossy()), printable(&shortened(&self.cause)));
        match self.line {
            Some(line) => write!(out, "{file}:{line}: {cause}"),
            None => write!(out, "{file}: {cause}"),
        }
    }
}

/// A problem as a parser sees it, knowing the line but not the file.
pub struct Mistake {
    pub line: usize,
    pub cause: String,
}

impl Mistake {
    pub fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into() }
    }

    pub fn in_file(self, file: &Path) -> Problem {
        Problem { file: file.into(), line: Some(self.line), cause: self.cause }
    }
}

/// Why a file could not be read or written, in a player's words.
pub fn plain_cause(error: &io::Error) -> String {
    let cause = match error.kind() {
        ErrorKind::NotFound => "there is no such file or folder",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full",
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only",
        ErrorKind::PermissionDenied if error.raw_os_error().is_some() => "permission is denied",
        ErrorKind::WouldBlock => "another Flockout is using it",
        ErrorKind::IsADirectory => "it is a folder",
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory => "a file is in the way of its folder",
        _ => return error.to_string().split(" (os error").take(1).collect(),
    };
    cause.into()
}

/// A `cause` may quote the file, and a file may hold anything.
fn shortened(cause: &str) -> String {
    const MOST_QUOTED: usize = 60;
    const MOST_IN_ALL: usize = 500;
    let cut = |text: &str, most: usize| match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    };
    // Every second piece is a quotation.
    let pieces = cause.split_inclusive(['`', '"']).enumerate().map(|(index, piece)| {
        match piece.strip_suffix(['`', '"']).filter(|_| index % 2 == 1) {
            Some(quoted) => cut(quoted, MOST_QUOTED) + &piece[quoted.len()..],
            None => piece.to_owned(),
        }
    });
    cut(&String::from_iter(pieces), MOST_IN_ALL)
}

/// `text` on one line, with nothing left that could command a terminal or reorder what follows.
pub fn printable(text: &str) -> String {
    let is_unsafe = |character: char| {
        // Line and paragraph separators, then bidirectional embeddings, overrides and isolates.
        character.is_control()
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(is_unsafe, "\u{fffd}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_reads_as_file_line_and_cause() {
        let file = Path::new("a.toml");
        assert_eq!(Mistake::at(3, "bad").in_file(file).to_string(), "a.toml:3: bad");
        assert_eq!(Problem::of(file, "gone").to_string(), "a.toml: gone");
    }

    #[test]
    fn a_long_quotation_is_cut_short_and_the_rest_is_kept() {
        let said = |cause: String| Problem::of(Path::new("a"), cause).to_string();
        let long = "é".repeat(60_000);
        let wanted = format!("a: unknown key `{}…`, expected `name`", "é".repeat(60));
        assert_eq!(said(format!("unknown key `{long}`, expected `name`")), wanted);
        for cause in [format!("text \"{long}\""), format!("`\"{long}"), "`".repeat(60_000)] {
            assert!(said(cause).chars().count() < 510);
        }
    }

    #[test]
    fn a_systems_error_is_given_without_its_number() {
        for code in 1..100 {
            assert!(!plain_cause(&io::Error::from_raw_os_error(code)).contains("os error"));
        }
    }

    #[test]
    fn control_characters_never_reach_a_terminal() {
        let problem = Problem::of(Path::new("a\nb"), "\u{1b}[2J\u{9b}\u{202e}é");
        assert_eq!(problem.to_string(), "a\u{fffd}b: \u{fffd}[2J\u{fffd}\u{fffd}é");
    }
}
