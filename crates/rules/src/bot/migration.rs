//! The Migration bot: the Breakout bot, and a way of choosing.

use physics::flock::Species;
use physics::random::{Random, Seed};
use serde::{Deserialize, Serialize};

use super::{Ability, BreakoutBot};
use crate::game::breakout::Perk::{self, *};
use crate::game::migration::{Choice, Leader, Migration, Offer, Reward, Risk};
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

/// A perk for one species drops this many places among them, unless this share of the flock would gain.
const WASTED_PLACES: i32 = 14;
const WORTH_A_PERK: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Picks {
    Random,
    Best,
}

/// How it chooses at a fork. The figures compare the first with the others, which hold even for `Picks::Random`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Forks {
    #[default]
    ByBuild,
    Milder,
    Richer,
    Caging(Species),
}

#[derive(Clone, Debug)]
pub struct MigrationBot {
    forks: Forks,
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
            forks: Forks::default(),
            favourites: FAVOURITES,
            random: Random::new(Random::new(seed).seed().branch(0)),
        }
    }

    pub fn forking(self, forks: Forks) -> Self {
        Self { forks, ..self }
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
            Picks::Random
                if self.forks == Forks::ByBuild || run.journey().choice != Some(Choice::Fork) =>
            {
                Some(self.random.pick(&Vec::from_iter(offers.iter().map(|it| it.0))))
            }
            Picks::Random | Picks::Best => {
                offers.iter().min_by_key(|(_, offer)| self.rank(offer, run)).map(|it| it.0)
            }
        };
        Input { pick, ..Input::default() }
    }
}

impl MigrationBot {
    /// Less is better. Of crosses it takes the first, which has the most young.
    fn rank(&self, offer: &Offer, run: &Migration) -> i32 {
        match (offer, self.forks) {
            (&Offer::Perk(perk), _) => {
                let place = self
                    .favourites
                    .iter()
                    .position(|&it| it == perk)
                    .unwrap_or(self.favourites.len());
                let is_wasted = perk.species().is_some_and(|it| share_of(run, it) < WORTH_A_PERK);
                place as i32 + if is_wasted { WASTED_PLACES } else { 0 }
            }
            (Offer::Hybrid(_), _) => 0,
            (&Offer::Stage { risk, reward, caged, .. }, Forks::ByBuild) => {
                danger(risk, run) - gain(reward, run) - caged.map_or(0, |it| fit(it, run))
            }
            (Offer::Stage { risk, .. }, Forks::Milder) => risk.spec().is_grave.into(),
            (Offer::Stage { reward, .. }, Forks::Richer) => -i32::from(reward.spec().is_rich),
            (&Offer::Stage { caged, .. }, Forks::Caging(species)) => {
                (caged != Some(species)).into()
            }
        }
    }
}

/// Of the flock, that has this species' power.
fn share_of(run: &Migration, species: Species) -> f32 {
    let kin = run.flock().kinds().filter(|&it| run.crosses().takes_after(it, species));
    kin.map(|it| f32::from(run.flock().count(it))).sum::<f32>() / run.flock().total().max(1) as f32
}

/// What more birds of this `species` would add to the build.
fn fit(species: Species, run: &Migration) -> i32 {
    let (crosses, perks) = (run.crosses(), &run.journey().perks);
    let strengthened =
        perks.iter().filter_map(|it| it.species()).filter(|&it| crosses.takes_after(species, it));
    2 * (i32::from(crosses.mate(species).is_some()) + strengthened.count() as i32)
}

fn gain(reward: Reward, run: &Migration) -> i32 {
    match reward {
        Reward::South => 0,
        Reward::Pair => 1,
        Reward::Colony | Reward::SecondPerk => 3,
        Reward::Life => 8 - run.board().lives.min(4) as i32,
    }
}

/// Less, for a build that has an answer to it.
fn danger(risk: Risk, run: &Migration) -> i32 {
    let (danger, answers): (i32, &[Perk]) = match risk {
        Risk::ClearSkies => (0, &[]),
        Risk::ThinAir
            if matches!(run.plan().leader, Some(Leader::Owl | Leader::Chick | Leader::Chicken)) =>
        {
            (3, &[DeepLungs, Roost])
        }
        Risk::ThinAir => (1, &[DeepLungs, Roost]),
        Risk::Hail => (2, &[SafetyNet]),
        Risk::Crosswind => (1, &[Homing]),
        Risk::Downdraught => (3, &[]),
        Risk::Gale => (4, &[Lullaby, SafetyNet, SirenSong]),
        Risk::NarrowPass => (4, &[LongPerch, SafetyNet, SirenSong]),
        Risk::Famine => (4, &[SafetyNet]),
    };
    if run.journey().perks.iter().any(|perk| answers.contains(perk)) { danger / 2 } else { danger }
}
