//! How many birds of each species a flock has.

use physics::flock::Species;
use physics::random::Random;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster([u16; Species::ALL.len()]);

impl Roster {
    pub const NONE: Self = Self::of_each(0);
    /// For a level that does not set its own.
    pub const USUAL: Self = Self::of_each(2);

    pub const fn of_each(count: u16) -> Self {
        Self([count; Species::ALL.len()])
    }

    pub fn count(self, species: Species) -> u16 {
        self.0[species as usize]
    }

    pub fn with(mut self, species: Species, count: u16) -> Self {
        self.0[species as usize] = count;
        self
    }

    /// With another bird.
    pub fn plus(self, species: Species) -> Self {
        self.with(species, self.count(species).saturating_add(1))
    }

    pub fn total(self) -> usize {
        self.0.into_iter().map(usize::from).sum()
    }

    /// With this many birds, of its species in about the same shares.
    pub fn resized(self, total: usize) -> Self {
        let birds = Vec::from_iter(self.birds());
        (0..total).filter_map(|index| birds.get(index * birds.len() / total).copied()).collect()
    }

    /// The species that it has any of.
    pub fn kinds(self) -> impl Iterator<Item = Species> {
        Species::ALL.into_iter().filter(move |&it| self.count(it) > 0)
    }

    pub fn commonest(self) -> Option<Species> {
        self.kinds().max_by_key(|&it| self.count(it))
    }

    /// The species of one of its birds, or any if it has none.
    pub fn draw(self, random: &mut Random) -> Species {
        let place = random.within(0.0..1.0) * self.total() as f32;
        self.birds().nth(place as usize).unwrap_or_else(|| random.pick(&Species::ALL))
    }

    /// A species for each bird.
    pub fn birds(self) -> impl Iterator<Item = Species> {
        Species::ALL.into_iter().flat_map(move |it| std::iter::repeat_n(it, self.count(it).into()))
    }
}

impl FromIterator<Species> for Roster {
    fn from_iter<I: IntoIterator<Item = Species>>(birds: I) -> Self {
        birds.into_iter().fold(Self::NONE, Self::plus)
    }
}
