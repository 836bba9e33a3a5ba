//! Versus, and Breakout in turns, with the computer at the controls.

use anyhow::Result;
use rules::bot::BreakoutBot;
use rules::game::turns::Turns;
use rules::game::versus::Versus;
use rules::game::{Checksum, End, Game};
use serde::Serialize;

use super::games::BreakoutSummary;
use crate::driver::Driver;

#[derive(Debug, Serialize)]
pub struct VersusSummary {
    seconds: f32,
    /// Bottom first.
    score: [u32; 2],
    winner: Option<&'static str>,
    checksum: Checksum,
}

impl VersusSummary {
    pub fn of(game: &Versus, driver: &Driver) -> Self {
        Self {
            seconds: driver.played().seconds(),
            score: game.goals(),
            winner: game.outcome().map(End::name),
            checksum: game.checksum(),
        }
    }
}

#[derive(Debug, Serialize)]
pub struct TurnsSummary {
    /// Of all the players together.
    #[serde(flatten)]
    total: BreakoutSummary,
    scores: Vec<u64>,
}

pub fn play_versus(
    mut game: Versus,
    [mut bottom, mut top]: [BreakoutBot; 2],
    driver: &mut Driver,
) -> Result<VersusSummary> {
    driver.play_out(&mut game, &mut [&mut bottom, &mut top], |_, _, _| {})?;
    Ok(VersusSummary::of(&game, driver))
}

pub fn play_turns(
    mut game: Turns,
    mut bot: BreakoutBot,
    driver: &mut Driver,
) -> Result<TurnsSummary> {
    driver.play_out(&mut game, &mut [&mut bot], |_, _, _| {})?;
    let each = Vec::from_iter(game.runs().iter().map(|run| BreakoutSummary::of(run, driver)));
    let sum = |count: fn(&BreakoutSummary) -> u32| each.iter().map(count).sum();
    let scores = Vec::from_iter(each.iter().map(|it| it.score));
    let total = BreakoutSummary {
        seconds: driver.played().seconds(),
        cleared: each.iter().all(|it| it.cleared),
        score: scores.iter().sum(),
        lives_lost: sum(|it| it.lives_lost),
        destroyed: sum(|it| it.destroyed),
        pecked: sum(|it| it.pecked),
        checksum: game.checksum(),
    };
    Ok(TurnsSummary { total, scores })
}
