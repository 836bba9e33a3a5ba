//! The Migration bot: the Breakout bot, and a way of choosing.

use physics::random::{Random, Seed};
use serde::{Deserialize, Serialize};

use super::{Ability, BreakoutBot};
use crate::game::breakout::Perk::{self, *};
use crate::game::migration::{Migration, Offer, Reward, Risk};
use crate::game::{Input, Player};

/// What `Picks::Best` likes, best first: what a player learns from many runs. Others come after.
const FAVOURITES: &[Perk] = &[
    HardHeads,
    LeapOfFaith,
    LongSkim,
    NightHunter,
    Popcorn,
    Iceberg,
    Echo,
    Clutch,
    Locksmith,
    SecondChance,
    Comet,
    Strike,
    Homing,
    SafetyNet,
    Lullaby,
    OneFeather,
    SkyDoor,
    BowlingBall,
    Hatchery,
    GoldenEggs,
    PiedPiper,
    DeepLungs,
    LongPerch,
    Magpie,
    TwinServe,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Picks {
    Random,
    Best,
}

#[derive(Clone, Debug)]
pub struct MigrationBot {
    paddle: BreakoutBot,
    picks: Picks,
    favourites: &'static [Perk],
    random: Random,
}

impl MigrationBot {
    pub fn new(ability: Ability, picks: Picks, seed: Seed) -> Self {
        Self {
            paddle: BreakoutBot::new(ability, seed),
            picks,
            favourites: FAVOURITES,
            random: Random::new(Random::new(seed).seed().branch(0)),
        }
    }

    pub fn favouring(self, favourites: &'static [Perk]) -> Self {
        Self { favourites, ..self }
    }
}

impl Player<Migration> for MigrationBot {
    fn play(&mut self, run: &Migration) -> Input {
        if run.journey().choice.is_none() {
            return self.paddle.play_board(run.board());
        }
        let offers = Vec::from_iter((0..).zip(run.offers()));
        let pick = match self.picks {
            Picks::Random => Some(self.random.pick(&Vec::from_iter(offers.iter().map(|it| it.0)))),
            Picks::Best => {
                offers.iter().min_by_key(|(_, offer)| rank(offer, self.favourites)).map(|it| it.0)
            }
        };
        Input { pick, ..Input::default() }
    }
}

/// Less is better.
fn rank(offer: &Offer, favourites: &[Perk]) -> usize {
    match *offer {
        Offer::Perk(perk) => {
            favourites.iter().position(|&it| it == perk).unwrap_or(favourites.len())
        }
        Offer::Stage { reward: Reward::Life | Reward::Colony, .. }
        | Offer::Stage {
            reward: Reward::SecondPerk, risk: Risk::NarrowPass | Risk::Famine, ..
        } => 0,
        Offer::Stage { risk, .. } => 1 + usize::from(risk.spec().is_grave),
    }
}
