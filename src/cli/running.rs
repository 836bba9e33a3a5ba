//! Runs the game that a command has described, in the window or without it.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use clap::error::ErrorKind;
use formats::{Problem, printable};
use physics::random::Seed;
use rules::bot::PlayerKind;
use rules::game::Ticks;
use rules::game::birds::Presence;
use storage::{Settings, Store, Style};

use super::arguments::{RunArguments, SeatArguments};
use crate::app;
use crate::driver::{Driver, GameKind, GameSpec, Harness, Options};
use crate::headless::{self, Summary};
use crate::play::{self, LiveGame};
use crate::ui::screen::Screen;
use crate::ui::shell::Shell;

/// All that is wrong with a file, each to be reported on a line of its own.
#[derive(Debug, thiserror::Error)]
#[error("a file cannot be read")]
pub struct Problems(pub Vec<Problem>);

impl RunArguments {
    pub fn spec(&self, kind: GameKind, seats: &[PlayerKind], birds: Presence) -> GameSpec {
        GameSpec {
            seed: self.seed.map_or_else(Seed::fresh, Seed),
            ..GameSpec::new(kind, seats, birds)
        }
    }

    /// What stands in for any argument that was left out. A headless run is the same for everyone.
    pub fn settings(&self) -> Settings {
        if self.headless { Settings::default() } else { Store::open().settings().clone() }
    }

    /// With no window, a `stand_in` takes the seat of any person.
    pub fn play(
        &self,
        mut spec: GameSpec,
        stand_in: PlayerKind,
        seat: Option<&SeatArguments>,
    ) -> Result<()> {
        if self.headless {
            spec.people().into_iter().for_each(|seat| spec.seats[seat.0] = stand_in);
        }
        // Before any window opens or trace is created.
        let driver = spec.start().map_err(Problems)?;
        self.play_on(spec, driver, seat)
    }

    pub fn play_on(
        &self,
        spec: GameSpec,
        driver: Driver,
        seat: Option<&SeatArguments>,
    ) -> Result<()> {
        if self.headless {
            self.summarise(headless::usual_limit(&spec.kind), seat, |harness| {
                headless::play(driver, harness)
            })
        } else {
            self.open(|shell| Ok(play::show(LiveGame::new(spec, driver, shell), shell)))
        }
    }

    pub fn open(&self, first: impl FnOnce(&mut Shell) -> Result<Box<dyn Screen>>) -> Result<()> {
        let options = Options { limit: self.seconds, trace: self.trace.clone() };
        app::open(options, self.plain.then_some(Style::Plain), first)
    }

    /// Has `play` run a game with no window, and prints what it gives.
    pub fn summarise(
        &self,
        usual_limit: Ticks,
        seat: Option<&SeatArguments>,
        play: impl FnOnce(&mut Harness) -> Result<Summary>,
    ) -> Result<()> {
        let limit = self.seconds.or(Some(usual_limit));
        let mut harness = Harness::new(Options { limit, trace: self.trace.clone() })?;
        if seat.is_some_and(|seat| seat.control) {
            harness.attach_script();
        }
        let summary = play(&mut harness)?;
        writeln!(io::stdout(), "{}", serde_json::to_string(&summary)?)?;
        harness.finish();
        Ok(())
    }

    /// Refuses a trace that would go over one of the `files` that are being played.
    pub fn spare<'a>(&self, mut files: impl Iterator<Item = &'a Path>) -> Result<()> {
        // Only a plain file is opened to be compared: opening a pipe would wait for its other end.
        let Some(trace) = self.trace.as_ref().filter(|trace| trace.is_file()) else {
            return Ok(());
        };
        if files.any(|file| same_file::is_same_file(file, trace).unwrap_or(false)) {
            return Err(refusal(format!("--trace would overwrite the level {}", trace.display())));
        }
        Ok(())
    }
}

/// An argument that turns out to be bad once the files have been read.
pub fn refusal(cause: String) -> anyhow::Error {
    clap::Error::raw(ErrorKind::InvalidValue, printable(&cause) + "\n").into()
}
