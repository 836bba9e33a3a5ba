//! Crossing. The young of two species take the place of both, with the powers and the looks of both.

use language::{Message, message};
use physics::flock::Species;
use serde::{Deserialize, Serialize};

/// Two different species, in the order of `Species::ALL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[Species; 2]")]
pub struct Hybrid([Species; 2]);

/// For each species, the one that it has been crossed with. None is crossed twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crosses([Option<Species>; Species::ALL.len()]);

impl Hybrid {
    pub fn of(a: Species, b: Species) -> Option<Self> {
        (a != b).then_some(Self(if (a as u8) < b as u8 { [a, b] } else { [b, a] }))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let with_later =
            |a: Species| Species::ALL.into_iter().skip(a as usize + 1).map(move |b| Self([a, b]));
        Species::ALL.into_iter().flat_map(with_later)
    }

    pub fn parents(self) -> [Species; 2] {
        self.0
    }

    /// In summaries and records, such as `parrot-penguin`.
    pub fn key(self) -> String {
        self.0.map(<&str>::from).join("-")
    }

    pub fn name(self) -> Message {
        let [first, second] = self.0.map(<&str>::from);
        message!("hybrid-name", first, second)
    }
}

impl TryFrom<[Species; 2]> for Hybrid {
    type Error = &'static str;

    fn try_from([a, b]: [Species; 2]) -> Result<Self, Self::Error> {
        Self::of(a, b).ok_or("a species is crossed with itself")
    }
}

impl Crosses {
    pub const NONE: Self = Self([None; Species::ALL.len()]);

    pub fn mate(self, species: Species) -> Option<Species> {
        self.0[species as usize]
    }

    /// What a bird that would have been of this species is now, if it is something else.
    pub fn hybrid(self, species: Species) -> Option<Hybrid> {
        Hybrid::of(species, self.mate(species)?)
    }

    /// Whether a bird of this `species` has the power of that `kind`.
    pub fn takes_after(self, species: Species, kind: Species) -> bool {
        species == kind || self.mate(species) == Some(kind)
    }
}

impl FromIterator<Hybrid> for Crosses {
    fn from_iter<I: IntoIterator<Item = Hybrid>>(hybrids: I) -> Self {
        let mut crosses = Self::NONE;
        for Hybrid([a, b]) in hybrids {
            (crosses.0[a as usize], crosses.0[b as usize]) = (Some(b), Some(a));
        }
        crosses
    }
}
