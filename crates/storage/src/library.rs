//! The player's packs folder: what is in it, and how packs come and go. Nothing here ever replaces
//! or destroys a file.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use formats::folder::{is_level_file, is_other_archive, is_zip, name_of, natural_order, visible};
use formats::text::read_bytes;
use formats::{MAX_ZIP_KIB, Problem, busy, is_picture, plain_cause};
use rules::level::Origin;

use super::disk::write_atomically;
use super::file_names::{ending_of, folder_for, free_in, is_taken, numbered, stem_of};
use super::folders::Folders;
use super::kinship;
use super::project::Refusal;
use super::zipping::zipped;

const ZIP: &str = ".zip";

/// The length of each file, and when it was written.
pub type Stamps = BTreeMap<PathBuf, (u64, SystemTime)>;

#[derive(Clone, Copy)]
pub struct Library<'a> {
    folders: &'a Folders,
}

impl<'a> Library<'a> {
    pub(super) fn new(folders: &'a Folders) -> Self {
        Self { folders }
    }

    /// Makes it, if it is not there.
    pub fn folder(self) -> io::Result<PathBuf> {
        fs::create_dir_all(self.folders.packs()).map(|()| self.folders.packs())
    }

    /// A folder, archive or level file is listed even if it is faulty, so that opening it can say why.
    /// LBreakout sets have no extension to go by, so any other file must hold a level.
    pub(super) fn packs(self) -> Vec<PathBuf> {
        let is_pack = |path: &PathBuf| {
            let is_archive = is_zip(path) || is_other_archive(path);
            path.is_dir()
                || is_archive
                || is_level_file(path)
                || !formats::read_pack(path).entries.is_empty()
        };
        let mut packs: Vec<_> =
            visible(&self.folders.packs()).into_iter().flatten().filter(is_pack).collect();
        packs.sort_by(|a, b| natural_order(a, b));
        packs
    }

    /// These change whenever something comes into the packs folder, grows there or leaves it.
    pub fn stamps(self) -> Stamps {
        let stamp = |path: PathBuf| {
            let facts = path.metadata().ok()?;
            Some((path, (facts.len(), facts.modified().ok()?)))
        };
        visible(&self.folders.packs()).into_iter().flatten().filter_map(stamp).collect()
    }

    /// Whether there is a pack at `path`, and it lies in the packs folder.
    pub fn holds(self, path: &Path) -> bool {
        let is_packs = |folder| same_file::is_same_file(folder, self.folders.packs());
        path.exists() && path.parent().is_some_and(|folder| is_packs(folder).unwrap_or(false))
    }

    pub fn home(self) -> &'a Path {
        let [.., home] = &self.folders.personal;
        home
    }

    /// The zips in Downloads, Desktop and home, newest first.
    pub fn zips_at_hand(self) -> Vec<PathBuf> {
        newest_in(&self.folders.personal, is_zip)
    }

    /// Those in the same places and in Pictures, newest first.
    pub fn pictures_at_hand(self) -> Vec<PathBuf> {
        newest_in(self.folders.personal.iter().chain([&self.folders.pictures]), is_picture)
    }

    /// Copies a pack into the packs folder, and gives its place there. A folder goes in as a zip.
    pub fn import(self, path: &Path) -> Result<PathBuf, Vec<Problem>> {
        let pack = formats::open_pack(path)?;
        if self.holds(path) {
            return Ok(self.folders.packs().join(name_of(path)));
        }
        let (bytes, stem, ending) = match pack.origin {
            Origin::Folder(_) => (zipped(&pack, path), pack.name, ZIP.into()),
            _ => (read_bytes(path, MAX_ZIP_KIB), kinship::name_on_arrival(path), ending_of(path)),
        };
        let placed = bytes.and_then(|it| place(&it, &self.folders.packs(), &stem, &ending));
        placed.map_err(|problem| vec![problem])
    }

    /// Writes the pack at `path` as a zip in Downloads, or else the nearest thing to it.
    pub fn export(self, path: &Path) -> Result<PathBuf, Vec<Problem>> {
        let pack = formats::open_pack(path)?;
        if path.is_dir() {
            // A folder that cannot be written to goes by its name.
            _ = kinship::give_mark(path);
        }
        let folder = self.folders.personal.iter().find(|it| it.is_dir());
        let folder = folder.unwrap_or(&self.folders.data);
        let placed = zipped(&pack, path).and_then(|bytes| place(&bytes, folder, &pack.name, ZIP));
        placed.map_err(|problem| vec![problem])
    }

    /// Gives its new place. A file keeps its extension.
    pub fn rename(self, pack: &Path, name: &str) -> Result<PathBuf, Refusal> {
        let mut name = folder_for(name);
        // A set that took on such an ending would be misread.
        if pack.is_file() && ending_of(pack).is_empty() && !ending_of(name.as_ref()).is_empty() {
            name = name.replace('.', "-");
        }
        let name = name + &ending_of(pack);
        let renamed = pack.with_file_name(&name);
        let is_taken = if name.to_lowercase() == name_of(pack).to_lowercase() {
            same_file::is_same_file(pack, &renamed).is_ok_and(|is_same| !is_same)
        } else {
            is_taken(&self.folders.packs(), &name)
        };
        if is_taken {
            return Err(Refusal::NameTaken);
        }
        busy::rename(pack, &renamed)?;
        Ok(renamed)
    }

    /// Moves a pack to the `deleted` folder, beside `packs`, and gives its place there.
    pub fn delete(self, pack: &Path) -> io::Result<PathBuf> {
        move_into(&self.folders.deleted_packs(), pack, &stem_of(pack))
    }

    /// Another version of `pack` that is among the packs, and that it could take the place of.
    pub fn other_version(self, pack: &Path) -> Option<PathBuf> {
        let is_other =
            |it: &PathBuf| it != pack && !kinship::is_source(it) && kinship::are_versions(it, pack);
        let others = self.packs().into_iter().filter(is_other);
        // The shortest name is the one that was there first.
        others.min_by_key(|it| stem_of(it).len()).filter(|_| !kinship::is_source(pack))
    }

    /// The version that `pack` took the place of.
    pub fn replaced_version(self, pack: &Path) -> Option<PathBuf> {
        let kept = visible(&self.folders.replaced_packs()).ok()?;
        let versions =
            kept.filter(|it| !kinship::is_source(pack) && kinship::are_versions(it, pack));
        let likeliest = versions.min_by_key(|it| stem_of(it) != stem_of(pack))?;
        // Under another name, either the pack has been renamed, or it is another version that replaced it.
        (stem_of(&likeliest) == stem_of(pack) || self.other_version(pack).is_none())
            .then_some(likeliest)
    }

    /// Puts `new` in the place of `pack`, under its name, and gives that place. Only the last that
    /// was replaced is kept at hand, and the one before it goes to `deleted`.
    pub(super) fn replace(self, pack: &Path, new: &Path) -> io::Result<PathBuf> {
        if let Some(older) = self.replaced_version(pack).filter(|older| older != new) {
            self.delete(&older)?;
        }
        let kept = move_into(&self.folders.replaced_packs(), pack, &stem_of(pack))?;
        let place = move_into(&self.folders.packs(), new, &stem_of(pack))
            .inspect_err(|_| _ = busy::rename(&kept, pack))?;
        if stem_of(&kept) != stem_of(pack) {
            // The version that has been restored had the name until now.
            _ = move_into(&self.folders.replaced_packs(), &kept, &stem_of(pack));
        }
        Ok(place)
    }
}

/// Under the first name from `stem` that is free, which it gives.
fn move_into(folder: &Path, pack: &Path, stem: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let place = folder.join(free_in(folder, stem, &ending_of(pack)));
    busy::rename(pack, &place).map(|()| place)
}

fn newest_in<'a>(
    folders: impl IntoIterator<Item = &'a PathBuf>,
    is_wanted: fn(&Path) -> bool,
) -> Vec<PathBuf> {
    let files = folders.into_iter().flat_map(|it| visible(it).into_iter().flatten());
    let mut files = Vec::from_iter(files.filter(|file| is_wanted(file) && file.is_file()));
    let modified = |file: &PathBuf| file.metadata().and_then(|it| it.modified()).ok();
    files.sort_by_cached_key(|file| (Reverse(modified(file)), file.clone()));
    // A desktop with no Downloads names the home folder in its place.
    files.dedup();
    files
}

/// Writes `bytes` under a free name, unless one of the names before it has them already.
fn place(bytes: &[u8], folder: &Path, stem: &str, ending: &str) -> Result<PathBuf, Problem> {
    let stem = folder_for(stem);
    let is_copy =
        |name: &str| read_bytes(&folder.join(name), MAX_ZIP_KIB).is_ok_and(|it| it == bytes);
    let name = numbered(&stem, ending).find(|name| !is_taken(folder, name) || is_copy(name));
    let file = folder.join(name.expect("files are finite"));
    if !file.exists() {
        write_atomically(&file, bytes).map_err(|error| Problem::of(&file, plain_cause(&error)))?;
    }
    Ok(file)
}
