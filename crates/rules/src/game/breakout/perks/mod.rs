//! What a perk is: a few rules of six kinds. `catalogue` lists the perks, and `reflexes`, one
//! folder up, is the one place where they act during play.

mod catalogue;

use language::{Message, message};
use physics::flock::Species;
use serde::{Deserialize, Serialize};

pub use self::catalogue::Perk;
use super::ruleset::Ruleset;
use crate::game::paddle::Paddle;
use crate::level::Effect;

#[derive(Clone, Copy, Debug)]
pub struct PerkSpec {
    /// In traces and stored files, where it must never change. It also names its messages, and its
    /// icon in `assets/art/perk/`.
    pub key: &'static str,
    /// How many times one run can take it.
    pub most: usize,
    pub rules: &'static [Rule],
}

#[derive(Clone, Copy, Debug)]
pub enum Rule {
    Always(fn(&mut Ruleset)),
    WhileWhistling(fn(&mut Ruleset)),
    WhileStill(fn(&mut Ruleset)),
    When(Trigger, Reaction),
    /// Given when the perk is taken.
    Once(Gift),
    /// Given before every stage.
    EachStage(Gift),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// A return from that part of the paddle.
    Middle,
    Tip,
    Ceiling,
    SideWall,
    /// A chain of bowled birds has reached this length.
    Chain(u32),
    /// A combo has grown by this many more.
    Combo(u32),
    /// A volley of nearly the whole flock is loosed.
    WholeVolley,
    CageOpened,
    PrizeCaught,
    EggCaught,
    /// Of the whistle.
    LetGo,
    OutOfBreath,
    LastBallLost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reaction {
    /// It runs for at least this many seconds more.
    Start(Effect, f32),
    /// A bird joins the flock, with this chance.
    Recruit(f32),
    /// Each bird of this volley breaks so many more bricks.
    Force(u8),
    Breathe,
    AddBall,
    DropPrize,
    Stampede,
    /// Bowls the birds that the whistle has gathered, for this share of a breath.
    Hurl(f32),
    EndCombo,
    /// This many birds leave for good, and there is a new ball to serve.
    Rescue(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gift {
    /// Of the kinds that the flock has, and of one.
    Birds(usize),
    Kin(Species, usize),
    /// Another of every bird.
    Twins,
    /// Every bird turns into the commonest species.
    OneFeather,
    Lives(i32),
}

/// The perks that may be offered. It is stored as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Perk>", into = "Vec<Perk>")]
pub struct PerkSet(u64);

impl PerkSet {
    pub fn contains(self, perk: Perk) -> bool {
        self.0 & 1 << perk as u8 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Perk> {
        Perk::ALL.iter().copied().filter(move |&perk| self.contains(perk))
    }
}

impl FromIterator<Perk> for PerkSet {
    fn from_iter<I: IntoIterator<Item = Perk>>(perks: I) -> Self {
        const { assert!(Perk::ALL.len() <= u64::BITS as usize) };
        Self(perks.into_iter().fold(0, |bits, perk| bits | 1 << perk as u8))
    }
}

impl From<Vec<Perk>> for PerkSet {
    fn from(perks: Vec<Perk>) -> Self {
        Self::from_iter(perks)
    }
}

impl From<PerkSet> for Vec<Perk> {
    fn from(perks: PerkSet) -> Self {
        perks.iter().collect()
    }
}

/// How many times each perk has been taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Perks([u8; Perk::ALL.len()]);

impl Perks {
    pub const NONE: Self = Self([0; Perk::ALL.len()]);

    /// Each rule, as many times as its perk was taken.
    pub fn rules(self) -> impl Iterator<Item = (Perk, Rule)> {
        let held = Perk::ALL
            .iter()
            .zip(self.0)
            .flat_map(|(&perk, count)| std::iter::repeat_n(perk, count.into()));
        held.flat_map(|perk| perk.spec().rules.iter().map(move |&rule| (perk, rule)))
    }
}

impl Perk {
    pub fn name(self) -> Message {
        let key = self.spec().key;
        message!("perk-{key}")
    }

    /// One short sentence.
    pub fn help(self) -> Message {
        let key = self.spec().key;
        message!("perk-{key}-help")
    }

    /// The species that it brings and strengthens.
    pub fn species(self) -> Option<Species> {
        self.spec().rules.iter().find_map(|rule| match *rule {
            Rule::Once(Gift::Kin(species, _)) => Some(species),
            _ => None,
        })
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|perk| perk.spec().key.eq_ignore_ascii_case(key.trim()))
    }
}

impl Ruleset {
    pub fn add_perk(&mut self, perk: Perk) {
        self.perks.0[perk as usize] += 1;
        for rule in perk.spec().rules {
            if let Rule::Always(change) = rule {
                change(self);
            }
        }
    }

    /// Those that depend on what the `paddle` is doing.
    pub(super) fn apply_perks_for(&mut self, paddle: &Paddle) {
        for (_, rule) in self.perks.rules() {
            match rule {
                Rule::WhileWhistling(change) if paddle.whistle.is_sounding() => change(self),
                Rule::WhileStill(change) if paddle.velocity == 0.0 => change(self),
                _ => {}
            }
        }
    }
}
