//! The choices: a perk before the first stage; and between two stages perhaps a cross, then a perk, and then a fork.

use std::cmp::Reverse;
use std::sync::Arc;

use physics::flock::Species;
use physics::random::{Random, Seed};
use serde::{Deserialize, Serialize};

use super::conditions::{CROSSINGS, Conditions, Reward, Risk, STAGES};
use super::plan::Purpose;
use super::{Migration, Stage};
use crate::game::Event;
use crate::game::birds::Hybrid;
use crate::game::breakout::Perk;
use crate::game::breakout::perks::{Gift, Rule};
use crate::game::medal::Medals;

/// More than this cannot be read at a glance.
pub const MOST_OFFERS: usize = 5;
const MOST_CROSSES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    Cross,
    /// `picks` is how many of them may still be taken.
    Perks {
        offers: Vec<Perk>,
        picks: usize,
    },
    Fork,
}

/// One thing to choose, as a script or a bot is told of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offer {
    Perk(Perk),
    Hybrid(Hybrid),
    Stage { name: String, author: String, risk: Risk, reward: Reward, caged: Option<Species> },
}

impl Migration {
    /// Empty unless a choice is open.
    pub fn offers(&self) -> Vec<Offer> {
        let offer = |&Stage { ref level, risk, reward, caged }: &Stage| Offer::Stage {
            name: level.name.clone(),
            author: level.author.clone(),
            risk,
            reward,
            caged,
        };
        match &self.journey.choice {
            Some(Choice::Cross) => self.possible_crosses().into_iter().map(Offer::Hybrid).collect(),
            Some(Choice::Perks { offers, .. }) => offers.iter().copied().map(Offer::Perk).collect(),
            Some(Choice::Fork) => self.next_fork().iter().map(offer).collect(),
            None => Vec::new(),
        }
    }

    /// Those that would give the most young, first.
    pub fn possible_crosses(&self) -> Vec<Hybrid> {
        let unmated = Vec::from_iter(self.unmated());
        let mut hybrids = Vec::from_iter(
            Hybrid::all().filter(|it| it.parents().iter().all(|it| unmated.contains(it))),
        );
        hybrids.sort_by_key(|&hybrid| Reverse(self.young_of(hybrid)));
        hybrids.truncate(MOST_CROSSES);
        hybrids
    }

    /// How many birds would be, or are, this `hybrid`.
    pub fn young_of(&self, hybrid: Hybrid) -> usize {
        hybrid.parents().iter().map(|&it| usize::from(self.flock().count(it))).sum()
    }

    /// The cross that this `species` would make possible, if the flock lacks it and there is a crossing to come.
    pub fn cross_completed_by(&self, species: Species) -> Option<Hybrid> {
        let is_in_time = CROSSINGS.iter().any(|&stage| stage > self.index());
        let is_new = self.flock().count(species) == 0 && self.crosses().mate(species).is_none();
        let mate = self.unmated().max_by_key(|&it| self.flock().count(it))?;
        Hybrid::of(species, mate).filter(|_| is_in_time && is_new)
    }

    fn unmated(&self) -> impl Iterator<Item = Species> + use<> {
        let crosses = self.crosses();
        self.flock().kinds().filter(move |&it| crosses.mate(it).is_none())
    }

    pub fn next_fork(&self) -> &[Stage] {
        self.route.forks.get(self.journey.legs.len()).map_or(&[], Vec::as_slice)
    }

    /// The stage has just been cleared.
    pub(super) fn arrive(&mut self) {
        let (index, medals) =
            (self.index(), Medals::earned(self.board.tally, self.board.goal, self.par()));
        self.journey.legs[index].medals = medals;
        self.collect_reward();
        if CROSSINGS.contains(&index) && !self.possible_crosses().is_empty() {
            self.journey.choice = Some(Choice::Cross);
        } else if index + 1 < STAGES || self.plan.flies_on {
            self.deal_offers();
        }
    }

    pub(super) fn deal_opening(&mut self) {
        let count = Conditions::of(self.plan, 0, self.stage().risk).offers;
        let offers = self.draw_perks(count, self.plan.seed_for(Purpose::Opening, 0));
        self.journey.choice = (!offers.is_empty()).then_some(Choice::Perks { offers, picks: 1 });
    }

    pub(super) fn deal_offers(&mut self) {
        let (index, &Stage { risk, reward, .. }) = (self.index(), self.stage());
        if self.next_fork().is_empty() {
            Arc::make_mut(&mut self.route).extend(self.plan);
        }
        // Every cleared stage has one medal, so only the others widen the choice.
        let extra = self.journey.legs[index].medals.iter().count().saturating_sub(1);
        let count = (Conditions::of(self.plan, index, risk).offers + extra).min(MOST_OFFERS);
        let offers = self.draw_perks(count, self.plan.seed_for(Purpose::Offers, index));
        let picks = 1 + reward.spec().picks;
        self.journey.choice =
            Some(if offers.is_empty() { Choice::Fork } else { Choice::Perks { offers, picks } });
    }

    /// A `pick` that names no offer leaves the choice open.
    pub(super) fn choose(&mut self, pick: usize) -> Option<Event> {
        match self.journey.choice.as_mut()? {
            Choice::Cross => {
                let hybrid = *self.possible_crosses().get(pick)?;
                self.journey.hybrids.push(hybrid);
                self.deal_offers();
                Some(Event::Crossed(hybrid))
            }
            Choice::Perks { offers, picks } => {
                let perk = (pick < offers.len()).then(|| offers.remove(pick))?;
                *picks -= 1;
                if *picks == 0 || offers.is_empty() {
                    self.journey.choice = Some(Choice::Fork);
                }
                self.take(perk);
                if self.is_opening() {
                    self.begin();
                }
                Some(Event::PerkTaken(perk))
            }
            Choice::Fork => {
                self.next_fork().get(pick)?;
                self.set_off(pick);
                Some(Event::StageBegan { number: self.journey.legs.len() })
            }
        }
    }

    fn take(&mut self, perk: Perk) {
        self.journey.perks.push(perk);
        for rule in perk.spec().rules {
            if let &Rule::Once(gift) = rule {
                self.receive(gift, self.board.bricks.scale);
            }
        }
    }

    /// The order is the plan's alone, so a wider choice only adds to a narrower one.
    fn draw_perks(&self, count: usize, seed: Seed) -> Vec<Perk> {
        let mut perks = Vec::from_iter(self.plan.unlocked.iter());
        Random::new(seed).shuffle(&mut perks);
        perks.into_iter().filter(|&perk| self.can_take(perk)).take(count).collect()
    }

    fn can_take(&self, perk: Perk) -> bool {
        let is_fatal = |rule: &Rule| matches!(*rule, Rule::Once(Gift::Lives(change)) if self.board.lives.saturating_add_signed(change) == 0);
        let held = self.journey.perks.iter().filter(|&&other| other == perk).count();
        let is_spurned = self.plan.leader.is_some_and(|it| it.spec().spurns.contains(&perk));
        held < perk.spec().most && !is_spurned && !perk.spec().rules.iter().any(is_fatal)
    }
}
