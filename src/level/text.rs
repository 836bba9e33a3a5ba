//! Reads a file of bounded size as text.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::problem::{Mistake, Problem, plain_cause};

pub struct Text {
    pub content: String,
    /// The first place where bytes made no sense, and became replacement characters.
    pub flaw: Option<Mistake>,
}

/// UTF-8, or UTF-16 where a byte-order mark says so.
pub fn read(file: &Path, most_kib: u64) -> Result<Text, Problem> {
    let bytes =
        read_bytes(file, most_kib).map_err(|error| Problem::of(file, plain_cause(&error)))?;
    let (content, _, is_lossy) = encoding_rs::UTF_8.decode(&bytes);
    let flaw = content.find(char::REPLACEMENT_CHARACTER).filter(|_| is_lossy).map(|offset| {
        Mistake::at(
            line_at(&content, offset),
            "this line is not UTF-8 text; save the file as UTF-8",
        )
    });
    Ok(Text { content: content.into_owned(), flaw })
}

fn read_bytes(file: &Path, most_kib: u64) -> io::Result<Vec<u8>> {
    // Asked before opening, because opening a pipe waits for a writer.
    if !fs::metadata(file)?.is_file() {
        return Err(io::Error::other("not an ordinary file"));
    }
    let most_bytes = most_kib * 1024;
    let mut bytes = Vec::new();
    if File::open(file)?.take(most_bytes + 1).read_to_end(&mut bytes)? as u64 > most_bytes {
        return Err(io::Error::other(format!("the file is over the limit of {most_kib} KiB")));
    }
    Ok(bytes)
}

/// The line, from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
