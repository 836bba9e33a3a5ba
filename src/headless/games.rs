//! Plays a game at full speed, with the computer at the controls, and sums it up.

use anyhow::Result;
use physics::random::Seed;
use rules::bot::{Ability, BreakoutBot};
use rules::game::birds::Presence;
use rules::game::breakout::{Lives, Phase, Setup};
use rules::game::migration::STAGES;
use rules::game::run::Run;
use rules::game::{AnyGame, Checksum, Game, Outcome, Ticks};
use rules::level::Level;
use serde::Serialize;

use super::timing::Timing;
use crate::driver::{Driver, GameKind, Harness, Options};

/// Game time after which to stop, unless told otherwise.
pub const GAME_LIMIT: Ticks = Ticks::from_seconds(900.0);

pub fn usual_limit(kind: &GameKind) -> Ticks {
    match kind {
        GameKind::Migration(..) => Ticks::from_seconds(3_600.0),
        GameKind::Aviary(_) => Ticks::from_seconds(10.0),
        _ => GAME_LIMIT,
    }
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Summary {
    Match {
        seconds: f32,
        score: [u32; 2],
        winner: Option<&'static str>,
        checksum: Checksum,
    },
    Breakout(BreakoutSummary),
    Turns {
        /// Of all the players together.
        #[serde(flatten)]
        total: BreakoutSummary,
        scores: Vec<u64>,
    },
    Migration {
        seconds: f32,
        won: bool,
        stages: usize,
        score: u64,
        leader: Option<&'static str>,
        perks: Vec<String>,
        hybrids: Vec<String>,
        flock: usize,
        lives: u32,
        checksum: Checksum,
    },
    Aviary {
        count: usize,
        ticks: u32,
        ms_per_tick: f32,
        mean_ms_per_tick: f32,
        checksum: Checksum,
    },
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct BreakoutSummary {
    pub seconds: f32,
    pub cleared: bool,
    pub score: u64,
    pub lives_lost: u32,
    pub destroyed: u32,
    pub pecked: u32,
    /// Of returns, in a level that counts them.
    #[serde(skip)]
    pub ran_out: bool,
    pub checksum: Checksum,
}

impl Summary {
    pub(super) fn of(game: &AnyGame, played: Ticks, timing: &mut Timing) -> Self {
        let (seconds, checksum) = (played.seconds(), game.checksum());
        let winner = game
            .outcome()
            .and_then(Outcome::winner)
            .and_then(|seat| game.scene().edges.get(seat.0).copied());
        match game {
            AnyGame::Pong(game) => Self::Match { seconds, score: game.score(), winner, checksum },
            AnyGame::Versus(game) => Self::Match { seconds, score: game.goals(), winner, checksum },
            AnyGame::Breakout(run) => {
                Self::Breakout(BreakoutSummary::of(std::slice::from_ref(run), played, checksum))
            }
            AnyGame::Turns(game) => Self::Turns {
                total: BreakoutSummary::of(game.runs(), played, checksum),
                scores: game.runs().iter().map(|run| run.board().points()).collect(),
            },
            AnyGame::Migration(run) => Self::Migration {
                seconds,
                won: run.stages_cleared() >= STAGES,
                stages: run.stages_cleared(),
                score: run.board().points(),
                perks: run.journey().perks.iter().map(|perk| perk.name().to_string()).collect(),
                leader: run.plan().leader.map(|leader| leader.key()),
                hybrids: run.journey().hybrids.iter().map(|it| it.name().to_string()).collect(),
                flock: run.flock().total(),
                lives: run.board().lives,
                checksum,
            },
            AnyGame::Aviary(game) => Self::Aviary {
                count: game.flock().len(),
                ticks: played.0,
                ms_per_tick: timing.median_ms(),
                mean_ms_per_tick: timing.mean_ms(),
                checksum,
            },
        }
    }
}

impl BreakoutSummary {
    fn of(runs: &[Run], played: Ticks, checksum: Checksum) -> Self {
        let boards = || runs.iter().map(Run::board);
        Self {
            seconds: played.seconds(),
            cleared: boards().all(|board| board.phase == Phase::Cleared),
            score: boards().map(|board| board.points()).sum(),
            lives_lost: boards().map(|board| board.tally.lives_lost).sum(),
            destroyed: boards().map(|board| board.tally.destroyed).sum(),
            pecked: boards().map(|board| board.tally.pecked).sum(),
            ran_out: boards().any(|board| board.tally.overruns > 0),
            checksum,
        }
    }
}

/// To the end of the match, the run, or the level that it is on.
pub fn play(mut driver: Driver, harness: &mut Harness) -> Result<Summary> {
    let mut timing = Timing::default();
    driver.play_out(harness, |harness| timing.add(harness.step_time()))?;
    Ok(Summary::of(driver.game(), harness.played(), &mut timing))
}

/// The bot plays `level` on Normal, with endless lives.
pub fn try_level(
    level: &Level,
    ability: Ability,
    birds: Presence,
    seed: Seed,
) -> Result<BreakoutSummary> {
    let setup = Setup { lives: Lives::Endless, ..Setup::default() };
    let run = Run::of_level(level.clone(), setup, birds, seed);
    let mut driver = Driver::new(run, vec![Some(Box::new(BreakoutBot::new(ability, seed)))]);
    let mut harness = Harness::new(Options { limit: Some(GAME_LIMIT), trace: None })?;
    driver.play_out(&mut harness, |_| {})?;
    Ok(BreakoutSummary::of(
        std::slice::from_ref(driver.game()),
        harness.played(),
        driver.game().checksum(),
    ))
}
