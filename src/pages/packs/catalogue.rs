//! Every pack that there is, and those that the open shelf and the search leave in view.

use std::path::Path;

use formats::Problem;
use physics::random::Random;
use rules::level::Pack;
use storage::{Contents, Records};

use super::listing::{Filter, Listing, Source};
use super::search::Match;

pub struct Catalogue {
    listings: Vec<Listing>,
    /// Indices of `listings`, best match first. A pack's `place` is its index in this.
    shown: Vec<(usize, Match)>,
}

impl Catalogue {
    pub fn new(sources: impl IntoIterator<Item = Source>) -> Self {
        Self { listings: sources.into_iter().map(Listing::read).collect(), shown: Vec::new() }
    }

    /// Reads the player's own packs afresh. Nothing is in view until the next `sift`.
    pub fn replace_own(&mut self, own: impl Iterator<Item = Source>) {
        self.listings.retain(|listing| !matches!(listing.source, Source::Own(_)));
        self.listings.splice(..0, own.map(Listing::read));
        self.shown.clear();
    }

    pub fn sift(&mut self, shelf: Filter, query: &str, records: &Records) {
        let listings = self.listings.iter().enumerate().filter(|(_, it)| shelf.holds(it, records));
        self.shown = listings.filter_map(|(at, it)| Some((at, it.index.find(query)?))).collect();
        self.shown.sort_by_key(|&(at, found)| (found.min(Match::Level(0)), at));
    }

    pub fn len(&self) -> usize {
        self.shown.len()
    }

    pub fn listing(&self, place: usize) -> &Listing {
        &self.listings[self.shown[place].0]
    }

    /// The level that the search matched, if it matched nothing better.
    pub fn found_level(&self, place: usize) -> Option<usize> {
        self.shown[place].1.level()
    }

    pub fn place_of(&self, path: Option<&Path>) -> Option<usize> {
        (0..self.len()).find(|&place| self.listing(place).source.path() == path)
    }

    /// Reads it afresh, as the player may have changed or mended it.
    pub fn open(&mut self, place: usize) -> Result<Pack, Vec<Problem>> {
        let listing = &mut self.listings[self.shown[place].0];
        let pack = listing.source.open();
        *listing = Listing::of(listing.source.clone(), pack.as_ref().ok());
        pack
    }

    /// A level of a pack in view: if there is one, a level not yet cleared that has no warning.
    pub fn surprise(&self, records: &Records, random: &mut Random) -> Option<(Pack, usize)> {
        let mut places = Vec::from_iter(0..self.len());
        random.shuffle(&mut places);
        let packs = || places.iter().filter_map(|&place| self.listing(place).source.open().ok());
        let fresh = packs().find_map(|pack| {
            let cleared = records.bests(&Contents::of(&pack)).cleared();
            let is_fresh = |index: &usize| {
                !cleared.contains(index) && pack.entries[*index].level.warnings().is_empty()
            };
            let choices = Vec::from_iter((0..pack.entries.len()).filter(is_fresh));
            (!choices.is_empty()).then_some((pack, choices))
        });
        let (pack, choices) = fresh.or_else(|| {
            let pack = packs().next()?;
            let all = Vec::from_iter(0..pack.entries.len());
            Some((pack, all))
        })?;
        Some((pack, random.pick(&choices)))
    }
}
