//! The three medals of a Breakout level.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Ticks;
use super::breakout::Tally;
use crate::level::Goal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Medal {
    Cleared,
    /// No life lost.
    Flawless,
    /// Faster than par. Where the time is set, par is to let nothing past: no brick, and no ball,
    /// since a lost ball blows the wall back.
    UnderPar,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Cleared, Self::Flawless, Self::UnderPar];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Medals([bool; Medal::ALL.len()]);

impl Medals {
    /// For a level that was cleared. Clocks show whole seconds, so whole seconds are compared.
    pub fn earned(tally: Tally, goal: Goal, par: Ticks) -> Self {
        let seconds = |time: Ticks| time.0 / Ticks::PER_SECOND;
        Self(Medal::ALL.map(|medal| match medal {
            Medal::Cleared => true,
            Medal::Flawless => tally.lives_lost == 0,
            Medal::UnderPar if matches!(goal, Goal::Hold(_)) => {
                (tally.passed, tally.lives_lost) == (0, 0)
            }
            Medal::UnderPar => seconds(tally.time_in_play) < seconds(par),
        }))
    }

    pub fn has(self, medal: Medal) -> bool {
        self.0[medal as usize]
    }

    pub fn iter(self) -> impl Iterator<Item = Medal> {
        Medal::ALL.into_iter().filter(move |&medal| self.has(medal))
    }
}

impl FromIterator<Medal> for Medals {
    fn from_iter<I: IntoIterator<Item = Medal>>(medals: I) -> Self {
        let mut all = Self::default();
        medals.into_iter().for_each(|medal| all.0[medal as usize] = true);
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_life_and_a_time_that_shows_as_par_each_cost_a_medal() {
        let earned = |seconds, lives_lost| {
            let tally = Tally {
                time_in_play: Ticks::from_seconds(seconds),
                lives_lost,
                ..Tally::default()
            };
            Vec::from_iter(Medals::earned(tally, Goal::Clear, Ticks::from_seconds(60.0)).iter())
        };
        assert_eq!(earned(59.9, 0), Medal::ALL);
        assert_eq!(earned(59.9, 1), [Medal::Cleared, Medal::UnderPar]);
        assert_eq!(earned(60.0, 0), [Medal::Cleared, Medal::Flawless]);
    }
}
