//! Plays a game at full speed, with the computer at the controls, and sums it up.

use anyhow::Result;
use physics::random::Seed;
use rules::bot::{Ability, BreakoutBot, MigrationBot, PongBot};
use rules::game::aviary::Aviary;
use rules::game::birds::Presence;
use rules::game::breakout::{Lives, Phase, Setup};
use rules::game::migration::{Migration, Outcome};
use rules::game::pong::Pong;
use rules::game::run::Run;
use rules::game::{Checksum, Game, Player, Side, Ticks};
use rules::level::Level;
use serde::Serialize;

use super::timing::Timing;
use crate::driver::{Driver, Options};

/// Game time after which to stop, unless told otherwise.
pub const GAME_LIMIT: Ticks = Ticks::from_seconds(900.0);
pub const MIGRATION_LIMIT: Ticks = Ticks::from_seconds(3_600.0);
pub const AVIARY_LIMIT: Ticks = Ticks::from_seconds(10.0);

#[derive(Debug, Serialize)]
pub struct PongSummary {
    pub seconds: f32,
    pub score: [u32; 2],
    pub winner: Option<&'static str>,
    pub checksum: Checksum,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct BreakoutSummary {
    pub seconds: f32,
    pub cleared: bool,
    pub score: u64,
    pub lives_lost: u32,
    pub destroyed: u32,
    pub pecked: u32,
    pub checksum: Checksum,
}

#[derive(Debug, Serialize)]
pub struct MigrationSummary {
    pub seconds: f32,
    pub won: bool,
    pub stages: usize,
    pub score: u64,
    pub perks: Vec<String>,
    pub flock: usize,
    pub lives: u32,
    pub checksum: Checksum,
}

#[derive(Debug, Serialize)]
pub struct AviarySummary {
    pub count: usize,
    pub ticks: u32,
    pub ms_per_tick: f32,
    pub mean_ms_per_tick: f32,
    pub checksum: Checksum,
}

impl PongSummary {
    pub fn of(game: &Pong, driver: &Driver) -> Self {
        Self {
            seconds: driver.played().seconds(),
            score: game.score(),
            winner: game.outcome().map(Side::name),
            checksum: game.checksum(),
        }
    }
}

pub fn play_pong(mut game: Pong, bots: [PongBot; 2], driver: &mut Driver) -> Result<PongSummary> {
    let [mut left, mut right] = bots;
    driver.play_out(&mut game, &mut [&mut left, &mut right], |_, _, _| {})?;
    Ok(PongSummary::of(&game, driver))
}

impl BreakoutSummary {
    pub fn of(run: &Run, driver: &Driver) -> Self {
        let board = run.board();
        Self {
            seconds: driver.played().seconds(),
            cleared: board.phase == Phase::Cleared,
            score: board.points(),
            lives_lost: board.tally.lives_lost,
            destroyed: board.tally.destroyed,
            pecked: board.tally.pecked,
            checksum: run.checksum(),
        }
    }
}

/// Plays to the end of the level that `run` is on, with a bot in each seat.
pub fn play_breakout(
    mut run: Run,
    ability: Ability,
    seed: Seed,
    driver: &mut Driver,
) -> Result<BreakoutSummary> {
    let mut bots =
        Vec::from_iter(run.board().seat_ids().map(|seat| BreakoutBot::seated(seat, ability, seed)));
    let mut players = Vec::from_iter(bots.iter_mut().map(|bot| bot as &mut dyn Player<Run>));
    driver.play_out(&mut run, &mut players, |_, _, _| {})?;
    Ok(BreakoutSummary::of(&run, driver))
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
    let mut driver = Driver::new(Options { limit: Some(GAME_LIMIT), ..Options::plain(seed) })?;
    play_breakout(run, ability, seed, &mut driver)
}

pub fn play_migration(
    mut run: Migration,
    mut bot: MigrationBot,
    driver: &mut Driver,
) -> Result<MigrationSummary> {
    driver.play_out(&mut run, &mut [&mut bot], |_, _, _| {})?;
    Ok(MigrationSummary {
        seconds: driver.played().seconds(),
        won: run.outcome() == Some(Outcome::Won),
        stages: run.stages_cleared(),
        score: run.board().points(),
        perks: run.journey().perks.iter().map(|perk| perk.name().to_string()).collect(),
        flock: run.flock().total(),
        lives: run.board().lives,
        checksum: run.checksum(),
    })
}

pub fn play_aviary(mut game: Aviary, driver: &mut Driver) -> Result<AviarySummary> {
    let mut timing = Timing::default();
    driver.play_out(&mut game, &mut [], |driver, _, _| timing.add(driver.step_time()))?;
    Ok(AviarySummary {
        count: game.flock().len(),
        ticks: driver.played().0,
        ms_per_tick: timing.median_ms(),
        mean_ms_per_tick: timing.mean_ms(),
        checksum: game.checksum(),
    })
}
