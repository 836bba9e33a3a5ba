//! Which level a best belongs to. It follows the level when a pack is reordered, and when the level
//! is renamed or redrawn.

use std::collections::{BTreeMap, BTreeSet};

use rules::game::Checksum;
use rules::level::symbols::Symbol;
use rules::level::{Level, Pack};
use serde::{Deserialize, Serialize};

use super::pack_key::PackKey;

/// The samples in a sketch. Each takes two hex digits.
const SAMPLES: usize = 16;
/// A level of another name is the same one if this many are the same, and a namesake if this many are.
const ALIKE: usize = SAMPLES / 2;
const RELATED: usize = SAMPLES / 4;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelKey {
    name: String,
    /// Whether its pack has another level of that name.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    namesake: bool,
    /// A checksum of its bricks, and of how many exact twins come before it.
    bricks: String,
    /// A MinHash of its bricks: two levels have about the same share of samples in common as of bricks.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    sketch: String,
    /// A checksum of all that bears on play.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    version: String,
}

/// A pack as the records know it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    pub pack: PackKey,
    pub levels: Vec<LevelKey>,
}

/// A level as it was last seen. Formats before 4 knew only its place.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Sighting {
    pub index: usize,
    pub key: Option<LevelKey>,
    /// The version of it that the best was set on, unless that is the key's.
    pub set_on: Option<String>,
}

/// Between one version of a pack and the next, in levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Differences {
    pub added: usize,
    pub changed: usize,
    pub gone: usize,
}

impl LevelKey {
    /// The samples that it has in common with `other`.
    fn likeness(&self, other: &Self) -> usize {
        let pairs = self.sketch.as_bytes().chunks(2).zip(other.sketch.as_bytes().chunks(2));
        pairs.filter(|(one, other)| one == other).count()
    }
}

impl Contents {
    pub fn of(pack: &Pack) -> Self {
        let (mut twins, mut names) = (BTreeMap::new(), BTreeMap::<_, usize>::new());
        pack.entries.iter().for_each(|entry| *names.entry(&entry.level.name).or_default() += 1);
        let levels = pack.entries.iter().map(|entry| {
            let level @ Level { name, tiles, .. } = &entry.level;
            let drawing = String::from_iter(tiles.values().map(|tile| tile.brick.symbol()));
            let earlier: &mut u32 = twins.entry((name, drawing.clone())).or_default();
            *earlier += 1;
            LevelKey {
                name: name.clone(),
                namesake: names[name] > 1,
                bricks: Checksum::of(&(drawing, *earlier)).to_string(),
                sketch: sketch_of(level),
                version: version_of(level),
            }
        });
        Self { pack: PackKey::of(pack), levels: levels.collect() }
    }

    pub fn shares_a_level_with(&self, other: &Self) -> bool {
        self.differences_in(other).gone < self.levels.len()
    }

    pub fn differences_in(&self, next: &Self) -> Differences {
        let seen = |(index, key): (usize, &LevelKey)| Sighting {
            index,
            key: Some(key.clone()),
            set_on: None,
        };
        let found =
            Vec::from_iter(self.levels.iter().enumerate().filter_map(|it| next.find(&seen(it))));
        let kept = BTreeSet::from_iter(found.iter().map(|it| it.index)).len();
        let same =
            BTreeSet::from_iter(found.iter().filter(|it| it.set_on.is_none()).map(|it| it.index))
                .len();
        Differences {
            added: next.levels.len() - kept,
            changed: kept - same,
            gone: self.levels.len() - kept,
        }
    }

    pub(super) fn find(&self, Sighting { index, key, set_on }: &Sighting) -> Option<Sighting> {
        let index = key.as_ref().map_or(Some(*index), |key| self.place_of(key, *index))?;
        let now = self.levels.get(index)?;
        let version = set_on.as_ref().or(key.as_ref().map(|key| &key.version));
        let set_on = version.filter(|&it| !it.is_empty() && *it != now.version).cloned();
        Some(Sighting { index, key: Some(now.clone()), set_on })
    }

    /// The same level; or else the same bricks; or else the only one of that name; or else the most
    /// like it. Of several, it is the nearest to where it `was`.
    fn place_of(&self, key: &LevelKey, was: usize) -> Option<usize> {
        if self.levels.get(was) == Some(key) {
            return Some(was);
        }
        let rank = |it: &LevelKey| {
            let (is_named_so, likeness) = (it.name == key.name, it.likeness(key));
            let is_only_one = is_named_so && !it.namesake && !key.namesake;
            let is_like = likeness >= if is_named_so { RELATED } else { ALIKE };
            let is_same = it.bricks == key.bricks;
            (is_same || is_only_one || is_like).then_some((
                is_same,
                is_only_one,
                likeness,
                is_named_so,
                it.version == key.version,
            ))
        };
        let ranked =
            self.levels.iter().enumerate().filter_map(|(place, it)| Some((rank(it)?, place)));
        ranked
            .max_by_key(|&(rank, place)| (rank, std::cmp::Reverse(place.abs_diff(was))))
            .map(|(_, place)| place)
    }
}

/// Each sample is the low byte of the least of one hash over all its bricks.
fn sketch_of(level: &Level) -> String {
    /// Odd, with its bits well mixed.
    const STIR: u64 = 0x9e37_79b9_7f4a_7c15;
    let mut least = [u64::MAX; SAMPLES];
    for (cell, kind) in level.bricks() {
        let mut hash = ((cell.row << 16 | cell.column << 8) as u64) | u64::from(kind.spec().symbol);
        for sample in &mut least {
            hash = hash.wrapping_mul(STIR);
            hash ^= hash >> 32;
            *sample = hash.min(*sample);
        }
    }
    least.iter().map(|&sample| format!("{:02x}", sample as u8)).collect()
}

/// By its file, less the line that gives the format, so that it lasts from release to release.
fn version_of(level: &Level) -> String {
    let text = formats::to_toml(&level.bare());
    Checksum::of(&text.split_once('\n').map(|(_, rest)| rest)).to_string()
}
