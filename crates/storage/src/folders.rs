//! Where the player's files are.

use std::path::{Path, PathBuf};
use std::{fs, io};

use directories::{BaseDirs, UserDirs};
use formats::folder::visible;
use language::Languages;

use super::saved::SaveSlot;

const NAME: &str = "flockout";

#[derive(Clone)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
    /// Downloads, Desktop and home, where people keep what they are sent. Any may be missing.
    pub personal: [PathBuf; 3],
    pub pictures: PathBuf,
}

impl Folders {
    /// A user with no home gets the temporary folder.
    pub fn in_use() -> Self {
        Self::of_platform().unwrap_or_else(|| Self::within(&std::env::temp_dir()))
    }

    /// `None` for a user with no home.
    pub fn of_platform() -> Option<Self> {
        let (base, user) = (BaseDirs::new()?, UserDirs::new()?);
        let Self { personal: [downloads, desktop, home], pictures, .. } =
            Self::within(user.home_dir());
        Some(Self {
            config: base.config_dir().join(NAME),
            data: base.data_dir().join(NAME),
            personal: [
                user.download_dir().map_or(downloads, PathBuf::from),
                user.desktop_dir().map_or(desktop, PathBuf::from),
                home,
            ],
            pictures: user.picture_dir().map_or(pictures, PathBuf::from),
        })
    }

    pub fn within(parent: &Path) -> Self {
        let personal = [parent.join("Downloads"), parent.join("Desktop"), parent.into()];
        Self {
            config: parent.join(NAME),
            data: parent.join(NAME),
            personal,
            pictures: parent.join("Pictures"),
        }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn languages(&self) -> Languages {
        Languages::with_those_in(self.config.join("languages"))
    }

    pub fn records(&self) -> PathBuf {
        self.data.join("records.json")
    }

    pub fn saved_game(&self, slot: SaveSlot) -> PathBuf {
        self.data.join(slot.file_name())
    }

    pub fn drafts(&self) -> PathBuf {
        self.data.join("drafts")
    }

    pub fn packs(&self) -> PathBuf {
        self.data.join("packs")
    }

    pub fn deleted_packs(&self) -> PathBuf {
        self.data.join("deleted")
    }

    pub fn replaced_packs(&self) -> PathBuf {
        self.data.join("replaced")
    }

    pub fn new_screenshot(&self) -> io::Result<PathBuf> {
        self.next_in("screenshots", "png")
    }

    pub fn new_clip(&self) -> io::Result<PathBuf> {
        self.next_in("clips", "gif")
    }

    /// Numbered after the last one there, so that the order of names is the order of taking.
    fn next_in(&self, folder: &str, extension: &str) -> io::Result<PathBuf> {
        let folder = self.data.join(folder);
        fs::create_dir_all(&folder)?;
        let number_of = |path: PathBuf| {
            path.file_stem()?.to_str()?.strip_prefix(NAME)?.strip_prefix('-')?.parse::<u32>().ok()
        };
        let last = visible(&folder)?.filter_map(number_of).max().unwrap_or(0);
        (u64::from(last) + 1..)
            .map(|number| folder.join(format!("{NAME}-{number:04}.{extension}")))
            .find(|path| !path.exists())
            .ok_or_else(|| io::ErrorKind::AlreadyExists.into())
    }
}
