//! What the picker knows of each pack, and the shelves that it sorts them on to.

use std::path::{Path, PathBuf};

use formats::Problem;
use formats::folder::name_of;
use language::tr;
use rules::level::Pack;
use storage::{Contents, PackKey, Records, Store, stem_of};

use super::search::Index;

/// Installed sets to begin with, in this order. None has a walled-in brick.
const SUGGESTED: [&str; 6] = ["LBreakoutHD", "LBreakout2", "Classique", "Smilies", "Flower", "NES"];

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Own(PathBuf),
    Campaign,
    Suggested(PathBuf),
    Installed(PathBuf),
}

impl Source {
    pub fn own(store: &Store) -> impl Iterator<Item = Self> + use<> {
        store.player_packs().into_iter().map(Self::Own)
    }

    /// The suggested ones first.
    pub fn installed(mut others: Vec<PathBuf>) -> Vec<Self> {
        let suggested = Vec::from_iter(SUGGESTED.iter().filter_map(|&name| {
            let place = others.iter().position(|set| name_of(set) == name)?;
            Some(Self::Suggested(others.remove(place)))
        }));
        suggested.into_iter().chain(others.into_iter().map(Self::Installed)).collect()
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Own(path) | Self::Suggested(path) | Self::Installed(path) => Some(path),
            Self::Campaign => None,
        }
    }

    pub fn open(&self) -> Result<Pack, Vec<Problem>> {
        self.path().map_or_else(|| Ok(formats::campaign()), formats::open_pack)
    }
}

/// It holds no levels, so that hundreds of packs take little memory.
pub struct Listing {
    pub source: Source,
    pub name: String,
    pub index: Index,
    /// `None` for a faulty pack.
    contents: Option<Contents>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub cleared: usize,
    pub levels: usize,
}

impl Listing {
    pub fn read(source: Source) -> Self {
        let pack = source.open();
        Self::of(source, pack.as_ref().ok())
    }

    pub fn of(source: Source, pack: Option<&Pack>) -> Self {
        let name = source.path().map_or_else(|| tr!("packs-campaign"), stem_of);
        let levels = Vec::from_iter(pack.iter().flat_map(|it| &it.entries).map(|it| &it.level));
        let index = Index::new(&name, &levels);
        Self { source, name, index, contents: pack.map(Contents::of) }
    }

    pub fn key(&self) -> Option<&PackKey> {
        self.contents.as_ref().map(|contents| &contents.pack)
    }

    pub fn is_favourite(&self, records: &Records) -> bool {
        self.key().is_some_and(|key| records.is_favourite(key))
    }

    /// `None` for a faulty pack.
    pub fn progress(&self, records: &Records) -> Option<Progress> {
        let contents = self.contents.as_ref()?;
        Some(Progress {
            cleared: records.bests(contents).cleared().len(),
            levels: contents.levels.len(),
        })
    }
}

impl Progress {
    pub fn share(self) -> f32 {
        self.cleared as f32 / self.levels as f32
    }

    pub fn is_complete(self) -> bool {
        self.cleared == self.levels
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    All,
    Suggested,
    Favourites,
    Played,
    Own,
}

impl Filter {
    pub const ALL: [Self; 5] =
        [Self::All, Self::Suggested, Self::Favourites, Self::Played, Self::Own];

    pub fn holds(self, listing: &Listing, records: &Records) -> bool {
        match self {
            Self::All => true,
            Self::Suggested => matches!(listing.source, Source::Suggested(_)),
            Self::Favourites => listing.is_favourite(records),
            Self::Played => listing.progress(records).is_some_and(|it| it.cleared > 0),
            Self::Own => matches!(listing.source, Source::Own(_)),
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::All => tr!("packs-all"),
            Self::Suggested => tr!("packs-suggested"),
            Self::Favourites => tr!("packs-favourites"),
            Self::Played => tr!("packs-played"),
            Self::Own => tr!("packs-own"),
        }
    }

    /// How to put something on it.
    pub fn advice(self) -> String {
        match self {
            Self::All | Self::Suggested => tr!("packs-none"),
            Self::Favourites => tr!("packs-no-favourites"),
            Self::Played => tr!("packs-none-played"),
            Self::Own => tr!("packs-none-own"),
        }
    }
}
