//! The feats. Each asks for a way of playing, and opens a leader or a perk. What no feat opens is open from the start.

use language::{Message, message};
use physics::flock::Species;

use super::{Leader, Migration, STAGES};
use crate::game::breakout::Perk;
use crate::game::medal::Medal;
use crate::level::catalogue::catalogue;

#[derive(Clone, Copy, Debug)]
pub struct FeatSpec {
    /// In stored files, where it must never change. It also names its message.
    pub key: &'static str,
    pub opens: Prize,
    /// It is done when its measure comes to this.
    pub goal: u32,
    pub measure: Measure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Leader(Leader),
    Perk(Perk),
}

#[derive(Clone, Copy, Debug)]
pub enum Measure {
    /// The most of this in any one run.
    Run(fn(&Migration) -> u32),
    /// Over all runs.
    WinningLeaders,
    HybridsFound,
    /// Levels of the campaign that have this medal.
    Medals(Medal),
    PongRally,
    /// Against the computer, on Normal or harder.
    PongWins,
}

const fn feat(key: &'static str, opens: Prize, goal: u32, measure: Measure) -> FeatSpec {
    FeatSpec { key, opens, goal, measure }
}

use Measure::{HybridsFound, Medals, PongRally, PongWins, Run, WinningLeaders};

catalogue! {
    Feat: FeatSpec {
        Matchmaker => feat("matchmaker", Prize::Leader(Leader::Parrot), 1,
            Run(|run| run.journey().hybrids.len() as u32)),
        Crater => feat("crater", Prize::Leader(Leader::Duck), 500,
            Run(|run| run.journey().log.volley_bricks)),
        Parliament => feat("parliament", Prize::Leader(Leader::Owl), 50,
            Run(|run| freed(run, Species::Owl))),
        TwoWaysSouth => feat("two-ways-south", Prize::Leader(Leader::Chick), 2,
            WinningLeaders),
        Nursery => feat("nursery", Prize::Perk(Perk::Popcorn), 20,
            Run(|run| freed(run, Species::Chick))),
        Raft => feat("raft", Prize::Perk(Perk::LongSkim), 20,
            Run(|run| freed(run, Species::Duck))),
        Pandemonium => feat("pandemonium", Prize::Perk(Perk::Echo), 20,
            Run(|run| freed(run, Species::Parrot))),
        Slammer => feat("slammer", Prize::Perk(Perk::Iceberg), 40,
            Run(|run| run.journey().log.slams)),
        Basketful => feat("basketful", Prize::Perk(Perk::Hatchery), 100,
            Run(|run| run.journey().log.eggs)),
        Cloudburst => feat("cloudburst", Prize::Perk(Perk::PiedPiper), 200,
            Run(|run| run.journey().log.volley_birds)),
        Murmuration => feat("murmuration", Prize::Perk(Perk::Lifeguards), 600,
            Run(|run| run.flock().total() as u32)),
        DryFeet => feat("dry-feet", Prize::Perk(Perk::LowCeiling), 4,
            Run(|run| run.journey().log.dry_walls)),
        Shield => feat("shield", Prize::Perk(Perk::Roost), 3,
            Run(|run| run.journey().log.parries)),
        Rout => feat("rout", Prize::Perk(Perk::Mobbing), 1,
            Run(|run| run.journey().log.routs)),
        Menagerie => feat("menagerie", Prize::Perk(Perk::OneFeather), 3,
            Run(|run| run.journey().hybrids.len() as u32)),
        OfAFeather => feat("of-a-feather", Prize::Perk(Perk::LeapOfFaith), 90,
            Run(purity)),
        NightFlight => feat("night-flight", Prize::Perk(Perk::NightHunter), 11,
            Run(|run| if is_won(run) { run.stages_cleared() as u32 } else { 0 })),
        Climber => feat("climber", Prize::Perk(Perk::BowlingBall), 3,
            Run(|run| if is_won(run) { run.plan().rung.number() as u32 } else { 0 })),
        Naturalist => feat("naturalist", Prize::Perk(Perk::SlowBurn), 8,
            HybridsFound),
        Traveller => feat("traveller", Prize::Perk(Perk::GoldenEggs), 8,
            Medals(Medal::Cleared)),
        SteadyHand => feat("steady-hand", Prize::Perk(Perk::Comet), 5,
            Medals(Medal::Flawless)),
        Swift => feat("swift", Prize::Perk(Perk::Homing), 5,
            Medals(Medal::UnderPar)),
        Rally => feat("rally", Prize::Perk(Perk::Escort), 15,
            PongRally),
        Champion => feat("champion", Prize::Perk(Perk::SkyDoor), 1,
            PongWins),
    }
}

impl Feat {
    pub fn opening(prize: Prize) -> Option<Self> {
        Self::ALL.iter().copied().find(|feat| feat.spec().opens == prize)
    }

    /// What it asks for, in one sentence.
    pub fn task(self) -> Message {
        let FeatSpec { key, goal, .. } = *self.spec();
        message!("feat-{key}", goal)
    }
}

impl Prize {
    pub fn name(self) -> Message {
        match self {
            Self::Leader(leader) => leader.name(),
            Self::Perk(perk) => perk.name(),
        }
    }
}

fn freed(run: &Migration, species: Species) -> u32 {
    run.journey().log.freed.count(species).into()
}

fn is_won(run: &Migration) -> bool {
    run.stages_cleared() >= STAGES
}

/// Of a run that is won: the percentage of its flock that is of its commonest species.
fn purity(run: &Migration) -> u32 {
    let flock = run.flock();
    let commonest = flock.commonest().filter(|_| is_won(run));
    commonest.map_or(0, |it| 100 * u32::from(flock.count(it)) / flock.total() as u32)
}
