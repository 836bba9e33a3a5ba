//! Takes up a stored Migration, if it is a possible one.

use std::sync::Arc;

use super::{Choice, Journey, Leg, MOST_OFFERS, Migration, Plan, Route, Rung, STAGES, Stage};
use crate::game::birds::{MAX_BIRDS, Presence};
use crate::game::breakout::{Breakout, Perk, Phase};
use crate::game::sanity::{Impossible, Verdict, are_distinct, require};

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
        let board = board.resumed(journey.fresh_board(plan, &route, Presence::Away))?;
        let run = Self { plan, route, journey, board };
        require(
            run.journey.choice.is_none() || !run.offers().is_empty(),
            "there is nothing to choose",
        )?;
        Ok(run)
    }
}

impl Journey {
    fn check(&self, Route { forks, .. }: &Route, phase: Phase) -> Verdict {
        let Self { legs, perks, hybrids, choice, .. } = self;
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
        let is_opening = (phase, legs.len(), perks.len()) == (Phase::Serving, 1, 0)
            && matches!(choice, Some(Choice::Perks { .. }));
        let has_offers = match choice {
            Some(Choice::Perks { offers, picks }) => {
                *picks > 0 && (1..=MOST_OFFERS).contains(&offers.len())
            }
            Some(Choice::Cross | Choice::Fork) | None => true,
        };
        require(
            (is_opening || choice.is_some() == is_between_stages) && has_offers,
            "the choice does not fit the stage",
        )?;

        let parents = hybrids.iter().flat_map(|it| it.parents().map(|species| species as u8));
        require(are_distinct(parents), "a species is crossed twice")?;
        require(legs.iter().all(|leg| leg.flock.total() <= MAX_BIRDS), "a leg has too many birds")?;
        let times_taken = |perk: &Perk| perks.iter().filter(|&other| other == perk).count();
        require(
            Perk::ALL.iter().all(|perk| times_taken(perk) <= MOST_OF_ONE_PERK),
            "a perk is listed too often",
        )
    }
}
