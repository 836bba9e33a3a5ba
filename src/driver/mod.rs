//! Drives any game: takes each seat's input, steps, and writes the trace. The window and the
//! headless commands both stand on it.

mod entries;
mod script;
mod trace;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use physics::random::{Random, Seed};
use rules::game::{Event, Game, Input, Player, Ticks};

use self::script::Script;
use self::trace::Trace;

/// What every game takes, with or without a window.
#[derive(Clone, Debug)]
pub struct Options {
    pub seed: Seed,
    /// Game time after which to stop.
    pub limit: Option<Ticks>,
    pub trace: Option<PathBuf>,
}

impl Options {
    pub fn plain(seed: Seed) -> Self {
        Self { seed, limit: None, trace: None }
    }
}

pub struct Driver {
    seed: Seed,
    limit: Option<Ticks>,
    /// Runs on across levels and rematches.
    played: Ticks,
    /// Wall time of the last step alone.
    step_time: Duration,
    traces: Vec<Trace>,
    script: Option<Script>,
}

impl Driver {
    /// Creates the trace file, so call it only once the game is sure to start.
    pub fn new(options: Options) -> Result<Self> {
        Ok(Self {
            seed: options.seed,
            limit: options.limit,
            played: Ticks::ZERO,
            step_time: Duration::ZERO,
            traces: Vec::from_iter(options.trace.as_deref().map(Trace::create).transpose()?),
            script: None,
        })
    }

    /// Hands the first seat to a script, which reads the trace on standard output and answers
    /// on standard input.
    pub fn attach_script(&mut self) {
        self.traces.push(Trace::to_standard_output());
        self.script = Some(Script::on_standard_input());
    }

    /// For a new game. The first is the one that was asked for.
    pub fn next_seed(&mut self) -> Seed {
        let next = Random::new(self.seed).seed();
        std::mem::replace(&mut self.seed, next)
    }

    /// Takes the seed, and the time that is left, from the host of a game on two machines.
    pub fn start_from(&mut self, seed: Seed, time_left: Option<Ticks>) {
        (self.seed, self.limit) = (seed, time_left.map(|left| self.played + left));
    }

    pub fn time_left(&self) -> Option<Ticks> {
        self.limit.map(|limit| Ticks(limit.0.saturating_sub(self.played.0)))
    }

    pub fn script(&mut self) -> Option<&mut Script> {
        self.script.as_mut()
    }

    pub fn played(&self) -> Ticks {
        self.played
    }

    pub fn step_time(&self) -> Duration {
        self.step_time
    }

    pub fn is_out_of_time(&self) -> bool {
        self.limit.is_some_and(|limit| self.played >= limit)
    }

    pub fn is_tracing(&self) -> bool {
        !self.traces.is_empty()
    }

    /// Counts a tick that is played elsewhere, and not traced.
    pub fn count_tick(&mut self) {
        self.played.count_up();
    }

    /// Opens the trace with the starting state, unless an earlier game has.
    pub fn begin(&mut self, game: &impl Game) -> Result<()> {
        let mut unopened = self.traces.iter_mut().filter(|trace| trace.is_empty());
        unopened.try_for_each(|trace| trace.record(game.scene(), &[]))
    }

    /// Plays one tick. Presenting its events is the caller's business, and a separate one.
    pub fn advance(&mut self, game: &mut impl Game, inputs: &[Input]) -> Result<Vec<Event>> {
        let start = Instant::now();
        let events = game.step(inputs);
        self.step_time = start.elapsed();
        self.played.count_up();
        self.traces.iter_mut().try_for_each(|trace| trace.record(game.scene(), &events))?;
        Ok(events)
    }

    /// Plays at full speed until the game, the time or the script ends. `players` has one for
    /// each seat, and `watch` is called after each tick.
    pub fn play_out<G: Game>(
        &mut self,
        game: &mut G,
        players: &mut [&mut dyn Player<G>],
        mut watch: impl FnMut(&Self, &G, &[Event]),
    ) -> Result<()> {
        self.begin(game)?;
        while game.outcome().is_none() && !self.is_out_of_time() {
            let mut inputs = Vec::from_iter(players.iter_mut().map(|player| player.play(game)));
            if let Some(script) = &mut self.script {
                let Some(input) = script.next_input()? else { break };
                inputs[0] = input;
            }
            let events = self.advance(game, &inputs)?;
            watch(self, game, &events);
        }
        Ok(())
    }

    /// Call once the summary is out.
    pub fn finish(self) {
        self.script.into_iter().for_each(Script::finish);
    }
}
