//! What is wrong with a file, in words that are safe to show.

use std::fmt;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use language::{Message, message};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct Problem {
    pub file: PathBuf,
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: Message,
}

impl Problem {
    pub fn of(file: &Path, cause: impl Into<Message>) -> Self {
        Self { file: file.into(), line: None, cause: cause.into() }
    }

    /// With only the file's name, for where its folder goes without saying.
    pub fn brief(&self) -> Message {
        Self { file: self.file.file_name().unwrap_or_default().into(), ..self.clone() }.into()
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (file, cause) = (
            printable(&self.file.to_string_lossy()),
            printable(&shortened(&self.cause.to_string())),
        );
        match self.line {
            Some(line) => write!(out, "{file}:{line}: {cause}"),
            None => write!(out, "{file}: {cause}"),
        }
    }
}

/// For the window. A cause that quotes the file at length is left in English, and cut short.
impl From<&Problem> for Message {
    fn from(Problem { file, line, cause }: &Problem) -> Self {
        let (file, english) = (printable(&file.to_string_lossy()), cause.to_string());
        let short = shortened(&english);
        let cause = if short == english { cause.clone() } else { short.into() };
        match *line {
            Some(line) => message!("problem-at-line", file, line, cause),
            None => message!("problem-in-file", file, cause),
        }
    }
}

impl From<Problem> for Message {
    fn from(problem: Problem) -> Self {
        Self::from(&problem)
    }
}

/// A problem as a parser sees it, knowing the line but not the file.
pub struct Mistake {
    pub line: usize,
    pub cause: Message,
}

impl Mistake {
    pub fn at(line: usize, cause: impl Into<Message>) -> Self {
        Self { line, cause: cause.into() }
    }

    pub fn in_file(self, file: &Path) -> Problem {
        Problem { file: file.into(), line: Some(self.line), cause: self.cause }
    }
}

/// Why a file could not be read or written, in a player's words.
pub fn plain_cause(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => message!("cause-not-found"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => message!("cause-disk-full"),
        ErrorKind::ReadOnlyFilesystem => message!("cause-disk-read-only"),
        ErrorKind::PermissionDenied if error.raw_os_error().is_some() => message!("cause-denied"),
        ErrorKind::WouldBlock => message!("cause-in-use"),
        ErrorKind::IsADirectory => message!("cause-is-folder"),
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory => message!("cause-in-the-way"),
        _ => match error.get_ref().and_then(|inner| inner.downcast_ref::<Message>()) {
            Some(ours) => ours.clone(),
            None => String::from_iter(error.to_string().split(" (os error").take(1)).into(),
        },
    }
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
    fn the_window_is_given_what_a_terminal_is() {
        for cause in [message!("problem-no-rows"), format!("`{}`", "é".repeat(900)).into()] {
            let problem = Mistake::at(1234, cause).in_file(Path::new("a/b.toml"));
            assert_eq!(Message::from(&problem).to_string(), problem.to_string());
        }
    }

    #[test]
    fn a_systems_error_is_given_without_its_number() {
        for code in 1..100 {
            assert!(
                !plain_cause(&io::Error::from_raw_os_error(code)).to_string().contains("os error")
            );
        }
    }

    #[test]
    fn control_characters_never_reach_a_terminal() {
        let problem = Problem::of(Path::new("a\nb"), "\u{1b}[2J\u{9b}\u{202e}é");
        assert_eq!(problem.to_string(), "a\u{fffd}b: \u{fffd}[2J\u{fffd}\u{fffd}é");
    }
}
