//! Reads a file of bounded size as text.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use language::message;

use super::busy;
use super::problem::{Mistake, Problem, plain_cause};

pub struct Text {
    pub content: String,
    /// The first place where bytes made no sense, and became replacement characters.
    pub flaw: Option<Mistake>,
}

impl Text {
    /// UTF-8, or UTF-16 where a byte-order mark says so.
    pub(super) fn decode(bytes: &[u8]) -> Self {
        let (content, _, is_lossy) = encoding_rs::UTF_8.decode(bytes);
        let flaw = content
            .find(char::REPLACEMENT_CHARACTER)
            .filter(|_| is_lossy)
            .map(|offset| Mistake::at(line_at(&content, offset), message!("problem-not-utf8")));
        Self { content: content.into_owned(), flaw }
    }
}

pub fn read(file: &Path, most_kib: u64) -> Result<Text, Problem> {
    read_bytes(file, most_kib).map(|bytes| Text::decode(&bytes))
}

pub fn read_bytes(file: &Path, most_kib: u64) -> Result<Vec<u8>, Problem> {
    let unreadable = |error| Problem::of(file, plain_cause(&error));
    // Asked before opening, because opening a pipe waits for a writer.
    let data = fs::metadata(file).map_err(unreadable)?;
    if !data.is_file() {
        return Err(Problem::of(file, message!("problem-not-a-file")));
    } else if data.len() > most_kib * 1024 {
        return Err(too_large(file, most_kib));
    }
    let bytes = busy::open(file, File::options().read(true))
        .and_then(|it| first_bytes(it, most_kib))
        .map_err(unreadable)?;
    within(bytes, most_kib, file)
}

/// One more than `most_kib` holds, so that `within` can tell whether there were too many.
pub(super) fn first_bytes(source: impl Read, most_kib: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(most_kib * 1024 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn within(bytes: Vec<u8>, most_kib: u64, file: &Path) -> Result<Vec<u8>, Problem> {
    if bytes.len() as u64 > most_kib * 1024 { Err(too_large(file, most_kib)) } else { Ok(bytes) }
}

fn too_large(file: &Path, most_kib: u64) -> Problem {
    Problem::of(file, message!("problem-file-too-large", kib = most_kib))
}

/// The line, from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
