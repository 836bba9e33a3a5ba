//! The six leaders. Each sets off with a flock of its own, and one rule that changes what the hands do.

use language::{Message, message};
use physics::flock::Species;

use crate::game::birds::Drill;
use crate::game::breakout::{Perk, Ruleset, Stroke};
use crate::level::Roster;
use crate::level::catalogue::catalogue;

/// In a starting flock: birds of the leader's own species, and of its companions'.
const KIN: u16 = 4;
const COMPANIONS: u16 = 2;

#[derive(Clone, Copy, Debug)]
pub struct LeaderSpec {
    pub species: Species,
    companions: Species,
    pub(in crate::game) rule: fn(&mut Ruleset),
    /// These would only repeat its rule, or undo it, so it is not offered them.
    pub spurns: &'static [Perk],
}

catalogue! {
    #[serde(rename_all = "snake_case")]
    Leader: LeaderSpec {
        Penguin => LeaderSpec {
            species: Species::Penguin, companions: Species::Chick, spurns: &[],
            rule: |it| it.stroke = Stroke::Slam,
        },
        Chicken => LeaderSpec {
            species: Species::Chicken, companions: Species::Duck, spurns: &[Perk::Nest],
            rule: |it| it.stroke = Stroke::Cradle,
        },
        Parrot => LeaderSpec {
            species: Species::Parrot, companions: Species::Owl, spurns: &[],
            rule: |it| it.birds.drill = Drill::Steer,
        },
        Duck => LeaderSpec {
            species: Species::Duck, companions: Species::Penguin, spurns: &[],
            rule: |it| it.birds.drill = Drill::Decoy,
        },
        Owl => LeaderSpec {
            species: Species::Owl, companions: Species::Chicken, spurns: &[Perk::Slingshot],
            rule: |it| it.birds.drill = Drill::Release,
        },
        Chick => LeaderSpec {
            species: Species::Chick, companions: Species::Parrot, spurns: &[Perk::Escort],
            rule: |it| {
                // They must keep up with the ball, and not flee it.
                (it.birds.drill, it.birds.fright) = (Drill::Escort, 0.0);
                it.birds.pull *= 1.4;
                it.birds.gathering_speed *= 1.15;
            },
        },
    }
}

impl Leader {
    /// With it, all that the campaign teaches still holds.
    pub const FIRST: Self = Self::Penguin;

    /// In summaries, options and records.
    pub fn key(self) -> &'static str {
        self.spec().species.into()
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|leader| leader.key().eq_ignore_ascii_case(key.trim()))
    }

    pub fn flock(self) -> Roster {
        let LeaderSpec { species, companions, .. } = *self.spec();
        Roster::NONE.with(species, KIN).with(companions, COMPANIONS)
    }

    pub fn name(self) -> Message {
        let key = self.key();
        message!("leader-{key}")
    }

    /// Its rule, in one sentence.
    pub fn help(self) -> Message {
        let key = self.key();
        message!("leader-{key}-help")
    }
}
