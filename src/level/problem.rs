//! What is wrong with a file, in words that are safe to show.

use std::fmt;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct Problem {
    pub file: PathBuf,
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: String,
}

impl Problem {
    pub(super) fn of(file: &Path, cause: impl ToString) -> Self {
        Self { file: file.into(), line: None, cause: cause.to_string() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (file, cause) = (printable(&self.file.to_string_lossy()), printable(&self.cause));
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
    fn control_characters_never_reach_a_terminal() {
        let problem = Problem::of(Path::new("a\nb"), "\u{1b}[2J\u{9b}\u{202e}é");
        assert_eq!(problem.to_string(), "a\u{fffd}b: \u{fffd}[2J\u{fffd}\u{fffd}é");
    }
}
