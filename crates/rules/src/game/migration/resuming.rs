//! Takes up a stored Migration, if it is a possible one.

use std::sync::Arc;

use super::{Choice, Journey, Leg, MOST_OFFERS, Migration, Plan, Route, Rung, STAGES, Stage};
use crate::game::birds::{MAX_BIRDS, Presence};
use crate::game::breakout::perks::STARTING_PERKS;
use crate::game::breakout::{Breakout, Perk, Phase};
use crate::game::sanity::{Impossible, Verdict, require};

/// More than any release has allowed, and too few to overflow a rule.
const MOST_OF_ONE_PERK: usize = 4;
/// No flight outlasts a wall that has been quickened so many times.
const MOST_STAGES: usize = 60;

impl Migration {
    pub fn resumed(
        plan: Plan,
        route: Arc<Route>,
        journey: Journey,
        board: Breakout,
    ) -> Result<Self, Impossible> {
        require((Rung::FIRST..=Rung::LAST).contains(&plan.rung), "there is no such rung")?;
        require(plan.difficulty == board.setup.difficulty, "it has two difficulties")?;
        journey.check(&route, board.phase)?;
        let plan = Plan { unlocked: plan.unlocked.max(STARTING_PERKS), ..plan };
        let board = board.resumed(journey.fresh_board(plan, &route, Presence::Away))?;
        Ok(Self { plan, route, journey, board })
    }
}

impl Journey {
    fn check(&self, Route { forks, .. }: &Route, phase: Phase) -> Verdict {
        let Self { legs, perks, choice, .. } = self;
        let has_ways = |fork: &Vec<Stage>| (1..=2).contains(&fork.len());
        require(
            (STAGES..=MOST_STAGES).contains(&forks.len()) && forks.iter().all(has_ways),
            "a fork is missing",
        )?;

        let is_on_route =
            |(leg, fork): (&Leg, &Vec<Stage>)| leg.way < fork.len() && leg.perks <= perks.len();
        let are_on_route =
            (1..=forks.len()).contains(&legs.len()) && legs.iter().zip(forks).all(is_on_route);
        require(are_on_route, "a leg is not on the route")?;

        let is_between_stages = phase == Phase::Cleared && legs.len() < forks.len();
        let has_offers = match choice {
            Some(Choice::Perks { offers, picks }) => {
                *picks > 0 && (1..=MOST_OFFERS).contains(&offers.len())
            }
            Some(Choice::Fork) | None => true,
        };
        require(
            choice.is_some() == is_between_stages && has_offers,
            "the choice does not fit the stage",
        )?;

        require(legs.iter().all(|leg| leg.flock.total() <= MAX_BIRDS), "a leg has too many birds")?;
        let times_taken = |perk: &Perk| perks.iter().filter(|&other| other == perk).count();
        require(
            Perk::ALL.iter().all(|perk| times_taken(perk) <= MOST_OF_ONE_PERK),
            "a perk is listed too often",
        )
    }
}
