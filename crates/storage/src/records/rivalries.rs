//! The tally between two names.

use strum::{IntoStaticStr, VariantArray};

use super::model::Records;
use crate::settings::player_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Sport {
    Pong,
    Versus,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rivalry {
    pub sport: Sport,
    pub names: [String; 2],
    pub wins: [u32; 2],
}

impl Rivalry {
    /// One match.
    pub fn of_match(sport: Sport, names: [String; 2], winner: usize) -> Self {
        Self { sport, names, wins: [0, 1].map(|seat| (seat == winner).into()) }
    }

    /// Its wins in the order of these `names`, if it is between them. Letter case does not matter.
    fn wins_of(&self, sport: Sport, names: &[String; 2]) -> Option<[u32; 2]> {
        let folded =
            |names: &[String; 2]| names.each_ref().map(|name| player_name(name).to_lowercase());
        let ([one, other], own, [first, second]) = (folded(names), folded(&self.names), self.wins);
        match own {
            _ if sport != self.sport => None,
            [a, b] if (&a, &b) == (&one, &other) => Some([first, second]),
            [a, b] if (&b, &a) == (&one, &other) => Some([second, first]),
            _ => None,
        }
    }
}

impl Records {
    /// The one that was played last comes last.
    pub fn rivalries(&self) -> &[Rivalry] {
        &self.rivalries
    }

    /// The wins of each of the `names` against the other.
    pub fn tally(&self, sport: Sport, names: &[String; 2]) -> Option<[u32; 2]> {
        self.rivalries.iter().find_map(|rivalry| rivalry.wins_of(sport, names))
    }

    /// Two of one name cannot be told apart, and get no tally.
    pub(super) fn add_rivalry(&mut self, Rivalry { sport, names, wins }: Rivalry) {
        let names = names.map(|name| player_name(&name));
        if names[0].to_lowercase() != names[1].to_lowercase() {
            let earlier = self.tally(sport, &names).unwrap_or_default();
            self.rivalries.retain(|rivalry| rivalry.wins_of(sport, &names).is_none());
            self.rivalries.push(Rivalry {
                sport,
                names,
                wins: [0, 1].map(|seat| wins[seat].saturating_add(earlier[seat])),
            });
        }
    }
}
