//! A Migration: nine stages of Breakout with one flock and its leader, and choices between them.

mod choice;
mod conditions;
mod feat;
mod gifts;
mod leader;
mod log;
mod par;
mod plan;
mod resuming;
mod route;
mod staging;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::choice::{Choice, MOST_OFFERS, Offer};
use self::conditions::Conditions;
pub use self::conditions::{Reward, Risk, STAGES, Stretch, is_boss_stage};
pub use self::feat::{Feat, Measure, Prize};
pub use self::leader::Leader;
pub use self::log::Log;
pub use self::plan::{Plan, Purpose, Rung};
pub use self::route::{NoStages, Route, Stage, Stages};
use super::birds::{Crosses, Hybrid, Presence};
use super::breakout::tuning::LANE;
use super::breakout::{Breakout, Perk, Phase, Setup};
use super::medal::Medals;
use super::{Checksum, Command, Event, Game, Input, Outcome, Scene, Terms, Ticks};
use crate::level::{Level, Roster};

const FIRST_SERVE: Ticks = Ticks::from_seconds(2.0);

#[derive(Clone, Debug, PartialEq)]
pub struct Migration {
    plan: Plan,
    route: Arc<Route>,
    journey: Journey,
    board: Breakout,
}

/// How far a run has got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journey {
    /// Never empty. The last is the one on the board.
    pub legs: Vec<Leg>,
    /// In the order taken.
    pub perks: Vec<Perk>,
    /// In the order crossed.
    #[serde(default)]
    pub hybrids: Vec<Hybrid>,
    #[serde(default)]
    pub log: Log,
    pub choice: Option<Choice>,
    /// In play, without the time spent choosing.
    #[serde(rename = "ticks")]
    pub time: Ticks,
    pub terms: Terms,
}

/// A stage that has been begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leg {
    /// Which way was taken at its fork.
    pub way: usize,
    /// How many perks, and which birds, it began with.
    pub perks: usize,
    pub flock: Roster,
    /// None until it is cleared.
    pub medals: Medals,
}

impl Migration {
    pub fn new(plan: Plan, route: Arc<Route>) -> Self {
        let flock = plan.leader.map_or(Roster::of_each(1), Leader::flock);
        let legs = vec![Leg { way: 0, perks: 0, flock, medals: Medals::default() }];
        let journey = Journey {
            legs,
            perks: Vec::new(),
            hybrids: Vec::new(),
            log: Log::default(),
            choice: None,
            time: Ticks::ZERO,
            terms: Terms::Standard,
        };
        let mut run = Self {
            board: journey.fresh_board(plan, &route, Presence::Invited),
            plan,
            route,
            journey,
        };
        run.deal_opening();
        run
    }

    pub fn plan(&self) -> Plan {
        self.plan
    }

    pub fn route(&self) -> &Arc<Route> {
        &self.route
    }

    pub fn journey(&self) -> &Journey {
        &self.journey
    }

    pub fn board(&self) -> &Breakout {
        &self.board
    }

    /// For a test to set a scene.
    pub fn parts_mut(&mut self) -> (&mut Journey, &mut Breakout) {
        (&mut self.journey, &mut self.board)
    }

    /// Of the stage on the board, from 0.
    pub fn index(&self) -> usize {
        self.journey.legs.len() - 1
    }

    pub fn stage(&self) -> &Stage {
        self.journey.stage(&self.route)
    }

    /// Those that have been begun.
    pub fn stages(&self) -> impl Iterator<Item = (&Stage, &Leg)> {
        self.route.forks.iter().zip(&self.journey.legs).map(|(fork, leg)| (&fork[leg.way], leg))
    }

    pub fn stages_cleared(&self) -> usize {
        self.index() + usize::from(self.board.phase == Phase::Cleared)
    }

    pub fn flock(&self) -> Roster {
        self.board.birds.roster
    }

    /// Of the stage on the board.
    pub fn par(&self) -> Ticks {
        par::par(&self.stage().level, self.board.base_rules.wall_pace)
    }

    /// Whether it has gone on past a win.
    pub fn is_endless(&self) -> bool {
        self.route.forks.len() > STAGES
    }

    pub fn crosses(&self) -> Crosses {
        self.journey.hybrids.iter().copied().collect()
    }

    /// Whether the first perk has yet to be taken.
    pub fn is_opening(&self) -> bool {
        self.journey.choice.is_some() && !self.board.is_over()
    }

    /// With the first perk. The pick was the player's word to begin, so the ball soon serves itself.
    fn begin(&mut self) {
        self.journey.legs[0] = Leg { perks: 1, flock: self.flock(), ..self.journey.legs[0] };
        self.journey.choice = None;
        let (lives, is_button_held) = (self.board.lives, self.board.birds.is_button_held);
        self.board = self.journey.fresh_board(self.plan, &self.route, self.board.birds.presence);
        (self.board.lives, self.board.birds.is_button_held) = (lives, is_button_held);
        self.board.phase = Phase::Playing;
        self.board.balls.iter_mut().for_each(|ball| ball.patience = FIRST_SERVE);
    }

    fn set_off(&mut self, way: usize) {
        self.welcome_birds_for(way);
        let leg = Leg {
            way,
            perks: self.journey.perks.len(),
            flock: self.flock(),
            medals: Medals::default(),
        };
        self.journey.legs.push(leg);
        self.journey.choice = None;
        // A Migration is made for the flock, so after a wall it stays in.
        self.board.are_birds_drafted = false;
        self.board = self.board.carried_into(self.journey.fresh_board(
            self.plan,
            &self.route,
            Presence::Away,
        ));
    }
}

impl Journey {
    /// The one on the board.
    pub fn stage<'a>(&self, route: &'a Route) -> &'a Stage {
        let index = self.legs.len() - 1;
        &route.forks[index][self.legs[index].way]
    }

    /// The last leg as it began, but for the lives and the score.
    pub fn fresh_board(&self, plan: Plan, route: &Route, birds: Presence) -> Breakout {
        let (index, stage) = (self.legs.len() - 1, self.stage(route));
        let Leg { perks, flock, .. } = self.legs[index];
        let mut rules = Conditions::of(plan, index, stage.risk).rules;
        self.perks[..perks].iter().for_each(|&perk| rules.add_perk(perk));
        rules.birds.crosses = self.hybrids.iter().copied().collect();
        let setup = Setup { difficulty: plan.difficulty, ..Setup::default() };
        let level = Level { flock, ..stage.level.clone() };
        Breakout::under(&rules, &level, &[LANE], setup, birds, plan.seed_for(Purpose::Play, index))
    }
}

impl Game for Migration {
    fn step(&mut self, inputs: &[Input]) -> Vec<Event> {
        if self.board.is_over() || self.is_opening() {
            // A script that only serves takes the first perk on offer, and so gets under way.
            let pick = inputs[0].pick.or((self.is_opening() && inputs[0].fire).then_some(0));
            return Vec::from_iter(pick.and_then(|pick| self.choose(pick.into())));
        }
        self.journey.time.count_up();
        let events = self.board.step(inputs);
        self.journey.log.follow(&events, &self.board);
        if self.board.phase == Phase::Cleared {
            self.arrive();
        }
        events
    }

    fn obey(&mut self, command: Command) -> Vec<Event> {
        match command {
            Command::Mark(mark) => self.journey.terms = mark.max(self.journey.terms),
            Command::FlyOn if self.outcome() == Some(Outcome::Victory) => {
                self.plan.flies_on = true;
                self.deal_offers();
            }
            _ => {}
        }
        Vec::new()
    }

    fn scene(&self) -> Scene {
        Scene { offers: self.offers(), ..self.board.scene() }
    }

    fn checksum(&self) -> Checksum {
        Checksum::of(&(self.plan, &self.route.forks, &self.journey, &self.board))
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.board.phase {
            Phase::GameOver => Some(Outcome::GameOver),
            Phase::Cleared if self.journey.choice.is_none() => Some(Outcome::Victory),
            Phase::Serving | Phase::Playing | Phase::Cleared => None,
        }
    }
}
