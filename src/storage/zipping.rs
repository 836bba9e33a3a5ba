//! Writes a pack as one file.

use std::io::{Cursor, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::disk::write_atomically;
use super::file_names::folder_for;
use crate::level::folder::name_of;
use crate::level::text::read_bytes;
use crate::level::{MAX_ZIP_KIB, Origin, Pack, Problem, archive, plain_cause};

pub fn write_zip(pack: &Pack, zip: &Path) -> Result<(), Problem> {
    write_atomically(zip, &zipped(pack, zip)?).map_err(|it| Problem::of(zip, plain_cause(&it)))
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
    let bytes = deflated(&members).map_err(|it| Problem::of(zip, plain_cause(&it.into())))?;

    // A zip has limits of its own, and takes a backslash in a name for a folder.
    let reading = archive::parse(&bytes, zip);
    let levels = reading.entries.iter().map(|(_, entry)| &entry.level);
    let is_whole = levels.eq(pack.entries.iter().map(|entry| &entry.level));
    match reading.problems.into_iter().next() {
        Some(problem) => Err(problem),
        None if is_whole => Ok(bytes),
        None => Err(Problem::of(zip, "a level's file has a name that a zip cannot hold")),
    }
}

fn deflated(members: &[(String, Vec<u8>)]) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
