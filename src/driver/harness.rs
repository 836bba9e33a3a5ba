//! What surrounds every game in one run of the program: the time limit, the trace and any script.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use rules::game::{Event, Game, Input, Ticks};

use super::script::Script;
use super::trace::Trace;

/// What every game takes, with or without a window.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Game time after which to stop.
    pub limit: Option<Ticks>,
    pub trace: Option<PathBuf>,
}

#[derive(Default)]
pub struct Harness {
    limit: Option<Ticks>,
    /// Runs on across levels and rematches.
    played: Ticks,
    /// Wall time of the last step alone.
    step_time: Duration,
    traces: Vec<Trace>,
    script: Option<Script>,
}

impl Harness {
    /// Creates the trace file, so call it only once the game is sure to start.
    pub fn new(Options { limit, trace }: Options) -> Result<Self> {
        let traces = Vec::from_iter(trace.as_deref().map(Trace::create).transpose()?);
        Ok(Self { limit, traces, ..Self::default() })
    }

    /// Hands the first seat to a script, which reads the trace on standard output and answers
    /// on standard input.
    pub fn attach_script(&mut self) {
        self.traces.push(Trace::to_standard_output());
        self.script = Some(Script::on_standard_input());
    }

    pub fn script(&mut self) -> Option<&mut Script> {
        self.script.as_mut()
    }

    pub fn time_left(&self) -> Option<Ticks> {
        self.limit.map(|limit| Ticks(limit.0.saturating_sub(self.played.0)))
    }

    pub fn set_time_left(&mut self, left: Option<Ticks>) {
        self.limit = left.map(|left| self.played + left);
    }

    pub fn is_out_of_time(&self) -> bool {
        self.time_left() == Some(Ticks::ZERO)
    }

    pub fn played(&self) -> Ticks {
        self.played
    }

    pub fn step_time(&self) -> Duration {
        self.step_time
    }

    pub fn is_tracing(&self) -> bool {
        !self.traces.is_empty()
    }

    /// Opens the trace with the starting state, unless an earlier game has.
    pub fn begin(&mut self, game: &impl Game) -> Result<()> {
        let mut unopened = self.traces.iter_mut().filter(|trace| trace.is_empty());
        unopened.try_for_each(|trace| trace.record(game.scene(), &[]))
    }

    /// Call once the summary is out.
    pub fn finish(self) {
        self.script.into_iter().for_each(Script::finish);
    }

    pub(super) fn step(&mut self, game: &mut impl Game, inputs: &[Input]) -> Result<Vec<Event>> {
        let start = Instant::now();
        let events = game.step(inputs);
        self.step_time = start.elapsed();
        self.count_tick();
        self.traces.iter_mut().try_for_each(|trace| trace.record(game.scene(), &events))?;
        Ok(events)
    }

    pub(super) fn count_tick(&mut self) {
        self.played.count_up();
    }
}
