//! Between two stages: the reward, a perk, and then a fork.

use std::sync::Arc;

use physics::flock::Species;
use physics::random::Random;
use serde::{Deserialize, Serialize};

use super::conditions::{Conditions, Reward, Risk, STAGES};
use super::plan::Purpose;
use super::{Migration, Stage};
use crate::game::Event;
use crate::game::birds::MAX_BIRDS;
use crate::game::breakout::Perk;
use crate::game::breakout::perks::{Gift, Rule};
use crate::game::medal::Medals;
use crate::level::{Level, Roster, Scale};

/// More than this cannot be read at a glance.
pub const MOST_OFFERS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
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
    Stage { name: String, author: String, risk: Risk, reward: Reward },
}

impl Migration {
    /// Empty unless a choice is open.
    pub fn offers(&self) -> Vec<Offer> {
        let offer = |Stage { level, risk, reward }: &Stage| Offer::Stage {
            name: level.name.clone(),
            author: level.author.clone(),
            risk: *risk,
            reward: *reward,
        };
        match &self.journey.choice {
            Some(Choice::Perks { offers, .. }) => offers.iter().copied().map(Offer::Perk).collect(),
            Some(Choice::Fork) => self.next_fork().iter().map(offer).collect(),
            None => Vec::new(),
        }
    }

    pub fn next_fork(&self) -> &[Stage] {
        self.route.forks.get(self.journey.legs.len()).map_or(&[], Vec::as_slice)
    }

    /// The stage has just been cleared.
    pub(super) fn arrive(&mut self) {
        let (index, medals) = (self.index(), Medals::earned(self.board.tally, self.par()));
        self.journey.legs[index].medals = medals;
        let Stage { level: Level { scale, .. }, reward, .. } = *self.stage();
        reward.spec().gift.into_iter().for_each(|gift| self.receive(gift, scale));
        if index + 1 < STAGES || self.plan.flies_on {
            self.deal_offers();
        }
    }

    pub(super) fn deal_offers(&mut self) {
        let (index, &Stage { risk, reward, .. }) = (self.index(), self.stage());
        if self.next_fork().is_empty() {
            Arc::make_mut(&mut self.route).extend(self.plan);
        }
        // Every cleared stage has one medal, so only the others widen the choice.
        let extra =
            self.journey.legs[index].medals.iter().count().saturating_sub(1) + reward.spec().offers;
        let offers = self
            .draw_perks((Conditions::of(self.plan, index, risk).offers + extra).min(MOST_OFFERS));
        let picks = 1 + reward.spec().picks;
        self.journey.choice =
            Some(if offers.is_empty() { Choice::Fork } else { Choice::Perks { offers, picks } });
    }

    /// A `pick` that names no offer leaves the choice open.
    pub(super) fn choose(&mut self, pick: usize) -> Option<Event> {
        match self.journey.choice.as_mut()? {
            Choice::Perks { offers, picks } => {
                let perk = (pick < offers.len()).then(|| offers.remove(pick))?;
                *picks -= 1;
                if *picks == 0 || offers.is_empty() {
                    self.journey.choice = Some(Choice::Fork);
                }
                self.take(perk);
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
    fn draw_perks(&self, count: usize) -> Vec<Perk> {
        let mut perks = Vec::from_iter(Perk::ALL.iter().copied().take(self.plan.unlocked));
        Random::new(self.plan.seed_for(Purpose::Offers, self.index())).shuffle(&mut perks);
        perks.into_iter().filter(|&perk| self.can_take(perk)).take(count).collect()
    }

    fn can_take(&self, perk: Perk) -> bool {
        let is_fatal = |rule: &Rule| matches!(*rule, Rule::Once(Gift::Lives(change)) if self.board.lives.saturating_add_signed(change) == 0);
        let held = self.journey.perks.iter().filter(|&&other| other == perk).count();
        held < perk.spec().most && !perk.spec().rules.iter().any(is_fatal)
    }

    /// Lives, points and the flock are kept on the board, which hands them on to the next. Birds come by the brood of this `scale`.
    pub(super) fn receive(&mut self, gift: Gift, scale: Scale) {
        let brood = scale.brood() as usize;
        let (flock, board) = (self.flock(), &mut self.board);
        let mut random = Random::new(self.plan.seed_for(Purpose::Gifts, flock.total()));
        let joined =
            |newcomers: Vec<Species>| flock.birds().chain(newcomers).take(MAX_BIRDS).collect();
        match gift {
            Gift::Birds(count) => {
                board.birds.roster =
                    joined((0..count * brood).map(|_| random.pick(&Species::ALL)).collect());
            }
            Gift::Kin(species, count) => board.birds.roster = joined(vec![species; count * brood]),
            Gift::Twins => board.birds.roster = joined(flock.birds().collect()),
            Gift::OneFeather => {
                let commonest = flock.birds().max_by_key(|&species| flock.count(species));
                board.birds.roster = Roster::from_iter(flock.birds().filter_map(|_| commonest));
            }
            Gift::Lives(change) => {
                board.lives =
                    board.lives.saturating_add_signed(change).clamp(1, board.base_rules.most_lives);
            }
            Gift::Points(points) => {
                let score = &mut board.seats[0].score;
                score.points = score.points.saturating_add(points);
            }
        }
    }
}
