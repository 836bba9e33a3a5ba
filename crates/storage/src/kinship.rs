//! Tells whether two packs are versions of one.
//!
//! A folder gets a mark when the editor first exports it, and each zip of it bears that mark as its
//! comment. Packs that lack one go by their title, and by having a level in common.

use std::fs::File;
use std::io;
use std::path::Path;

use formats::folder::name_of;
use formats::{busy, text};
use physics::random::Seed;
use zip::ZipArchive;

use super::disk::write_new;
use super::file_names::stem_of;
use super::records::Contents;

/// It is hidden, so it is no level to any release.
const MARK_FILE: &str = ".flockout-pack";
const MARK_PREFIX: &str = "Flockout pack ";
const MOST_MARK_KIB: u64 = 1;

pub fn are_versions(one: &Path, other: &Path) -> bool {
    if let (Some(one), Some(other)) = (mark_of(one), mark_of(other)) {
        return one == other;
    }
    let contents = |path| formats::salvage_pack(path).0.as_ref().map(Contents::of);
    title_of(one) == title_of(other)
        && contents(one)
            .zip(contents(other))
            .is_some_and(|(one, other)| one.shares_a_level_with(&other))
}

/// Whether it is the folder that versions are exported from, which none of them should replace.
pub fn is_source(pack: &Path) -> bool {
    pack.is_dir() && mark_of(pack).is_some()
}

/// One that has a mark keeps it.
pub fn give_mark(folder: &Path) -> io::Result<()> {
    let mark = format!("{MARK_PREFIX}{:016x}\n", Seed::fresh().0);
    write_new(&folder.join(MARK_FILE), mark.as_bytes())
}

pub fn mark_of(pack: &Path) -> Option<String> {
    let text = if pack.is_dir() {
        text::read(&pack.join(MARK_FILE), MOST_MARK_KIB).ok()?.content
    } else {
        String::from_utf8_lossy(open_zip(pack)?.comment()).into()
    };
    text.trim().starts_with(MARK_PREFIX).then(|| text.trim().into())
}

/// What a pack that arrives is called: as its file, unless that only numbers a second copy of the folder in it.
pub fn name_on_arrival(pack: &Path) -> String {
    let stem = stem_of(pack);
    let is_numbered = |inner: &String| {
        stem.strip_prefix(inner)
            .is_some_and(|rest| rest.starts_with([' ', '(']) && rest.chars().all(is_numbering))
    };
    folder_in(pack).filter(is_numbered).unwrap_or(stem)
}

/// The folder in a zip, or else its own name, less the number that a second copy is given.
fn title_of(pack: &Path) -> String {
    folder_in(pack).unwrap_or_else(|| stem_of(pack)).trim_end_matches(is_numbering).to_lowercase()
}

fn is_numbering(letter: char) -> bool {
    letter.is_ascii_digit() || " ()".contains(letter)
}

fn folder_in(pack: &Path) -> Option<String> {
    Some(name_of(&open_zip(pack)?.root_dir(zip::read::root_dir_common_filter).ok()??))
}

fn open_zip(pack: &Path) -> Option<ZipArchive<File>> {
    let is_sound =
        |data: std::fs::Metadata| data.is_file() && data.len() <= formats::MAX_ZIP_KIB * 1024;
    let file =
        pack.metadata().is_ok_and(is_sound).then(|| busy::open(pack, File::options().read(true)));
    ZipArchive::new(file?.ok()?).ok()
}
