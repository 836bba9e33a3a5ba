//! Plays a game at full speed, with the computer at the controls, and sums it up.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;

use super::trace::Trace;
use crate::bot::{BreakoutBot, PongBot, Skill};
use crate::game::aviary::{Aviary, AviaryInput, Setup};
use crate::game::birds::Presence;
use crate::game::breakout::{Breakout, Lives, Phase, Rules};
use crate::game::pong::{Layout, Pong};
use crate::game::{Checksum, Event, Scene, Side, Ticks};
use crate::level::Level;
use crate::random::Seed;

const GAME_LIMIT: Ticks = Ticks::from_seconds(900.0);
const AVIARY_LIMIT: Ticks = Ticks::from_seconds(10.0);

/// The options that every game takes, with or without a window.
pub struct Run {
    pub seed: Seed,
    /// Game time after which to stop.
    pub limit: Option<Ticks>,
    pub trace: Option<Trace>,
}

impl Run {
    pub fn plain(seed: Seed) -> Self {
        Self { seed, limit: None, trace: None }
    }

    /// Adds a line to the trace. The `scene` is built only if there is one.
    pub fn record(&mut self, scene: impl FnOnce() -> Scene, events: &[Event]) -> Result<()> {
        self.trace.as_mut().map_or(Ok(()), |trace| trace.record(scene(), events))
    }
}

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
pub struct AviarySummary {
    pub count: usize,
    pub ticks: u32,
    pub ms_per_tick: f64,
    pub checksum: Checksum,
}

pub fn play_pong(
    skills: [Skill; 2],
    layout: Layout,
    birds: Presence,
    mut run: Run,
) -> Result<PongSummary> {
    let mut game = Pong::new(layout, birds, run.seed);
    let mut bots = Side::BOTH.map(|side| PongBot::new(side, skills[side.index()], run.seed));
    run.record(|| game.scene(), &[])?;
    while game.winner().is_none() && game.tick < run.limit.unwrap_or(GAME_LIMIT) {
        let events = game.step(bots.each_mut().map(|bot| bot.play(&game)));
        run.record(|| game.scene(), &events)?;
    }
    Ok(PongSummary {
        seconds: game.tick.seconds(),
        score: game.score,
        winner: game.winner().map(Side::name),
        checksum: game.checksum(),
    })
}

/// Plays one level, with endless lives.
pub fn play_breakout(
    level: &Level,
    rules: Rules,
    birds: Presence,
    mut run: Run,
) -> Result<BreakoutSummary> {
    let mut game = Breakout::new(level, Rules { lives: Lives::Endless, ..rules }, birds, run.seed);
    let mut bot = BreakoutBot::new(run.seed);
    run.record(|| game.scene(), &[])?;
    while !game.is_over() && game.tick < run.limit.unwrap_or(GAME_LIMIT) {
        let events = game.step(bot.play(&game));
        run.record(|| game.scene(), &events)?;
    }
    Ok(BreakoutSummary {
        seconds: game.tick.seconds(),
        cleared: game.phase == Phase::Cleared,
        score: game.score.points,
        lives_lost: game.tally.lives_lost,
        destroyed: game.tally.destroyed,
        pecked: game.tally.pecked,
        checksum: game.checksum(),
    })
}

pub fn play_aviary(setup: Setup, mut run: Run) -> Result<AviarySummary> {
    let mut game = Aviary::new(setup, run.seed);
    let mut times: Vec<Duration> = Vec::new();
    run.record(|| game.scene(), &[])?;
    while game.tick < run.limit.unwrap_or(AVIARY_LIMIT) {
        let start = Instant::now();
        let events = game.step(AviaryInput::default());
        times.push(start.elapsed());
        run.record(|| game.scene(), &events)?;
    }
    times.sort();
    let median = times.get(times.len() / 2).copied().unwrap_or_default();
    Ok(AviarySummary {
        count: game.flock.len(),
        ticks: game.tick.0,
        ms_per_tick: median.as_nanos() as f64 / 1e6,
        checksum: game.checksum(),
    })
}
