//! How many birds of each species a flock has.

use physics::flock::Species;
use serde::{Deserialize, Serialize};

/// In a level's starting flock.
pub const MAX_STARTING_BIRDS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
