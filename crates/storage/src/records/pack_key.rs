//! Which pack a record belongs to.

use std::path::PathBuf;

use formats::printable;
use language::tr;
use rules::level::{Origin, Pack};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A pack's kind and name, but not its place, so that its records follow it when it moves.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PackKey {
    pub(super) kind: PackKind,
    name: String,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum PackKind {
    Campaign,
    Folder,
    File,
    LBreakout,
    Zip,
}

impl PackKind {
    pub fn at(self, path: PathBuf) -> Origin {
        match self {
            Self::Campaign => Origin::Campaign,
            Self::Folder => Origin::Folder(path),
            Self::File => Origin::File(path),
            Self::LBreakout => Origin::LBreakout(path),
            Self::Zip => Origin::Zip(path),
        }
    }

    pub fn of(origin: &Origin) -> Self {
        match origin {
            Origin::Campaign => Self::Campaign,
            Origin::Folder(_) => Self::Folder,
            Origin::File(_) => Self::File,
            Origin::LBreakout(_) => Self::LBreakout,
            Origin::Zip(_) => Self::Zip,
        }
    }
}

impl PackKey {
    pub fn of(pack: &Pack) -> Self {
        Self::new(PackKind::of(&pack.origin), &pack.name)
    }

    pub(super) fn new(kind: PackKind, name: &str) -> Self {
        // There is one campaign, whatever a release calls it.
        Self {
            kind,
            name: printable(if kind == PackKind::Campaign { Pack::CAMPAIGN_NAME } else { name }),
        }
    }

    /// As the window shows it.
    pub fn title(&self) -> String {
        if self.kind == PackKind::Campaign { tr!("packs-campaign") } else { self.name.clone() }
    }

    pub fn name(&self) -> &str {
        &self.name
    }
}
