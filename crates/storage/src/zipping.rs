//! Writes a pack as one file.

use std::io::{Cursor, Write};
use std::path::Path;

use formats::folder::{is_level_file, name_of};
use formats::text::read_bytes;
use formats::{MAX_ZIP_KIB, Problem, Reading, archive, plain_cause};
use language::message;
use rules::level::{Origin, Pack};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::disk::write_atomically;
use super::file_names::folder_for;
use super::kinship::mark_of;

/// What becomes of a file that has the zip's name already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// Unless it is empty, or holds the same levels and nothing else.
    Spare,
    Replace,
}

pub fn write_zip(pack: &Pack, zip: &Path, occupant: Occupant) -> Result<(), Problem> {
    let bytes = zipped(pack, zip)?;
    let is_same = |old: &[u8]| holds_only(pack, old) && is_all_of(pack, &archive::parse(old, zip));
    let is_spent = |old: Vec<u8>| old.is_empty() || old == bytes || is_same(&old);
    if occupant == Occupant::Spare
        && zip.exists()
        && !read_bytes(zip, MAX_ZIP_KIB).is_ok_and(is_spent)
    {
        return Err(Problem::of(zip, message!("zip-in-the-way")));
    }
    write_atomically(zip, &bytes).map_err(|error| Problem::of(zip, plain_cause(&error)))
}

/// Whether `reading` has the levels of `pack`, in their order, and no other, good or bad.
fn is_all_of(pack: &Pack, reading: &Reading) -> bool {
    let levels = reading.entries.iter().map(|(_, entry)| &entry.level);
    reading.problems.is_empty() && levels.eq(pack.entries.iter().map(|entry| &entry.level))
}

/// Whether the zip in `bytes` has nothing but the levels of some form of `pack`, as we lay them out.
fn holds_only(pack: &Pack, bytes: &[u8]) -> bool {
    let folder = folder_for(&pack.name);
    let is_ours = |name: &Path| {
        name.parent() == Some(folder.as_ref())
            && (is_level_file(name) || name.ends_with(&pack.name))
    };
    ZipArchive::new(Cursor::new(bytes)).is_ok_and(|zip| {
        zip.file_names().all(|name| name.is_ok_and(|name| is_ours(Path::new(&*name))))
    })
}

/// The pack's files as they are, with their comments, in a folder of the pack's name. It has no
/// dates, so the same pack gives the same bytes. `zip` is named in any problem.
pub(super) fn zipped(pack: &Pack, zip: &Path) -> Result<Vec<u8>, Problem> {
    if let Origin::Zip(file) = &pack.origin {
        return read_bytes(file, MAX_ZIP_KIB);
    }
    let folder = folder_for(&pack.name);
    let member =
        |file: &Path| Ok((format!("{folder}/{}", name_of(file)), read_bytes(file, MAX_ZIP_KIB)?));
    let members = pack.files().into_iter().map(member).collect::<Result<Vec<_>, Problem>>()?;
    let mark = pack.origin.path().and_then(mark_of).unwrap_or_default();
    let bytes = deflated(&members, mark).map_err(|it| Problem::of(zip, plain_cause(&it.into())))?;

    // A zip has limits of its own, and takes a backslash in a name for a folder.
    let reading = archive::parse(&bytes, zip);
    let is_whole = is_all_of(pack, &reading);
    match reading.problems.into_iter().next() {
        Some(problem) => Err(problem),
        None if is_whole => Ok(bytes),
        None => Err(Problem::of(zip, message!("zip-bad-name"))),
    }
}

fn deflated(members: &[(String, Vec<u8>)], comment: String) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(comment)?;
    for (name, bytes) in members {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
