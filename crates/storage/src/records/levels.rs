//! Which level a best belongs to. It follows the level when a pack is reordered, and when the level
//! is renamed or redrawn.

use std::collections::{BTreeMap, BTreeSet};

use rules::game::breakout::Difficulty;
use rules::game::{Checksum, Terms};
use rules::level::Pack;
use rules::level::symbols::Symbol;
use serde::{Deserialize, Serialize};

use super::model::{Best, Records};
use super::pack_key::PackKey;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelKey {
    name: String,
    /// A checksum of its bricks, and of how many exact twins come before it.
    bricks: String,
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
}

/// The bests of a pack, by the places that its levels have now.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bests(BTreeMap<(usize, Difficulty, Terms), Best>);

impl Contents {
    pub fn of(pack: &Pack) -> Self {
        let mut twins = BTreeMap::new();
        let levels = pack.entries.iter().map(|entry| {
            let (name, tiles) = (&entry.level.name, &entry.level.tiles);
            let drawing = String::from_iter(tiles.values().map(|tile| tile.brick.symbol()));
            let earlier: &mut u32 = twins.entry((name, drawing.clone())).or_default();
            *earlier += 1;
            LevelKey { name: name.clone(), bricks: Checksum::of(&(drawing, *earlier)).to_string() }
        });
        Self { pack: PackKey::of(pack), levels: levels.collect() }
    }

    /// The same level; or else the same bricks; or else the only one of that name, or the one of
    /// that name in the same place.
    pub(super) fn find(&self, Sighting { index, key }: &Sighting) -> Option<Sighting> {
        let places = |fits: &dyn Fn(&LevelKey) -> bool| {
            Vec::from_iter((0..self.levels.len()).filter(|&place| fits(&self.levels[place])))
        };
        let index = match key {
            None => *index,
            Some(key) if self.levels.get(*index) == Some(key) => *index,
            Some(key) => [
                places(&|it| it == key),
                places(&|it| it.bricks == key.bricks),
                places(&|it| it.name == key.name),
            ]
            .into_iter()
            .find_map(|places| match places[..] {
                [only] => Some(only),
                _ => places.contains(index).then_some(*index),
            })?,
        };
        Some(Sighting { index, key: Some(self.levels.get(index)?.clone()) })
    }
}

impl Records {
    pub fn bests(&self, contents: &Contents) -> Bests {
        let mut bests = Bests::default();
        for ((seen, difficulty, terms, _), &best) in
            self.packs.get(&contents.pack).into_iter().flat_map(|it| &it.bests)
        {
            if let Some(Sighting { index, .. }) = contents.find(seen) {
                bests.0.entry((index, *difficulty, *terms)).or_insert(best).improve(best);
            }
        }
        bests
    }

    /// Whether any level was last seen otherwise than it is now.
    pub(crate) fn is_behind(&self, contents: &Contents) -> bool {
        let mut keys = self.packs.get(&contents.pack).into_iter().flat_map(|it| it.bests.keys());
        keys.any(|(seen, ..)| contents.find(seen).is_some_and(|now| now != *seen))
    }

    /// The bests of a level that has gone are kept, in case it comes back.
    pub(super) fn catch_up(&mut self, contents: &Contents) {
        let pack = self.of_pack(&contents.pack);
        for ((seen, difficulty, terms, _), best) in std::mem::take(&mut pack.bests) {
            pack.add_best((contents.find(&seen).unwrap_or(seen), difficulty, terms), best);
        }
    }
}

impl Bests {
    pub fn get(&self, index: usize, difficulty: Difficulty, terms: Terms) -> Option<Best> {
        self.0.get(&(index, difficulty, terms)).copied()
    }

    /// The levels that have been cleared, on any difficulty and terms.
    pub fn cleared(&self) -> BTreeSet<usize> {
        self.0.keys().map(|&(index, ..)| index).collect()
    }

    /// How many levels are open: all up to the one after the furthest that was cleared. For a
    /// finished pack, that is one more than it has.
    pub fn unlocked(&self) -> usize {
        self.cleared().last().map_or(1, |index| index + 2)
    }
}
