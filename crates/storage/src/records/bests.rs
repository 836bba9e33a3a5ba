//! A pack's bests, by the places that its levels have now.

use std::collections::{BTreeMap, BTreeSet};

use rules::game::Terms;
use rules::game::breakout::Difficulty;

use super::contents::{Contents, Sighting};
use super::model::{Best, Era, Records};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bests(BTreeMap<(usize, Difficulty, Terms), Best>);

impl Records {
    pub fn bests(&self, contents: &Contents) -> Bests {
        let mut bests = Bests::default();
        for ((seen, difficulty, terms, _), &best) in
            self.packs.get(&contents.pack).into_iter().flat_map(|it| &it.bests)
        {
            if let Some(Sighting { index, set_on, .. }) = contents.find(seen) {
                let best = Best {
                    era: set_on.map_or(best.era, |_| best.era.min(Era::EarlierVersion)),
                    ..best
                };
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
