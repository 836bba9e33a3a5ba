//! Where a game's ticks come from: this thread, the thread pool, or two machines together.

use std::time::Duration;

use anyhow::Result;
use rules::game::{AnyGame, Command, Event, Game, Input, SeatId};

use crate::driver::{Driver, Harness, Reel, Worker};
use crate::net::Netplay;

pub enum Source {
    Here(Driver),
    /// The driver has only a likeness of the aviary.
    Pool(Driver, Box<Worker>),
    /// The driver has a copy to draw, which has an outcome only once that is confirmed.
    Network(Driver, Box<Netplay<AnyGame>>, SeatId),
}

impl Source {
    /// A trace needs to see every tick, so with one even the aviary is played here.
    pub fn local(mut driver: Driver, harness: &Harness) -> Self {
        match (!harness.is_tracing()).then(|| Worker::taking(&mut driver)).flatten() {
            Some(worker) => Self::Pool(driver, worker.into()),
            None => Self::Here(driver),
        }
    }

    pub fn network(driver: Driver, seat: SeatId, harness: &Harness) -> Self {
        let line = Netplay::new(seat, driver.game().clone(), harness);
        Self::Network(driver, line.into(), seat)
    }

    fn driver(&mut self) -> &mut Driver {
        let (Self::Here(driver) | Self::Pool(driver, _) | Self::Network(driver, ..)) = self;
        driver
    }

    /// To show.
    pub fn game(&self) -> &AnyGame {
        let (Self::Here(driver) | Self::Pool(driver, _) | Self::Network(driver, ..)) = self;
        driver.game()
    }

    /// To store: no part of it is a guess.
    pub fn confirmed(&self) -> &AnyGame {
        self.line().map_or(self.game(), Netplay::confirmed)
    }

    /// Starts to keep the last seconds of play. An aviary is far too large to copy.
    pub fn load_reel(&mut self) {
        match self {
            Self::Here(driver) if !matches!(driver.game(), AnyGame::Aviary(_)) => {
                driver.load_reel()
            }
            Self::Network(_, line, _) => line.load_reel(),
            Self::Here(_) | Self::Pool(..) => {}
        }
    }

    /// On two machines, it has only confirmed ticks.
    pub fn reel(&self) -> Option<&Reel> {
        match self {
            Self::Here(driver) | Self::Pool(driver, _) => driver.reel(),
            Self::Network(_, line, _) => line.driver().reel(),
        }
    }

    pub fn line(&self) -> Option<&Netplay<AnyGame>> {
        if let Self::Network(_, line, _) = self { Some(line) } else { None }
    }

    pub fn line_mut(&mut self) -> Option<&mut Netplay<AnyGame>> {
        if let Self::Network(_, line, _) = self { Some(line) } else { None }
    }

    pub fn worker(&self) -> Option<&Worker> {
        if let Self::Pool(_, worker) = self { Some(worker) } else { None }
    }

    /// Whether a tick that is due can be played, or must wait for the other machine.
    pub fn is_ready(&mut self) -> bool {
        self.line_mut().is_none_or(|line| line.can_advance() && !line.yields())
    }

    /// An input for each seat: its bot's, or else the `person`'s.
    pub fn inputs(&mut self, person: impl FnMut(SeatId) -> Input) -> Vec<Input> {
        self.driver().inputs(person)
    }

    /// Plays a tick. `None` if there is nothing new to show yet.
    pub fn advance(
        &mut self,
        inputs: &[Input],
        harness: &mut Harness,
    ) -> Result<Option<Vec<Event>>> {
        match self {
            Self::Here(driver) => driver.advance(inputs, harness).map(Some),
            Self::Pool(_, worker) => Ok(Some(worker.ask_for_tick(harness))),
            Self::Network(_, line, seat) => {
                line.advance(inputs[seat.0], harness)?;
                // The last tick is shown once, when its result stands.
                Ok(if line.is_over() { None } else { self.catch_up() })
            }
        }
    }

    /// Shows the game as the line has it now, and gives the events since it was last shown.
    pub fn catch_up(&mut self) -> Option<Vec<Event>> {
        let (game, events) = self.line_mut()?.take_view()?;
        let game = game.clone();
        *self.driver() = Driver::new(game, vec![None, None]);
        Some(events)
    }

    /// On two machines a command would part them, so none is obeyed there: see `replace`.
    pub fn obey(&mut self, command: Command) -> Vec<Event> {
        match self {
            Self::Here(driver) => return driver.obey(command),
            Self::Pool(_, worker) => worker.obey(command),
            Self::Network(..) => {}
        }
        Vec::new()
    }

    /// Another game takes over. Two machines must each give the same one.
    pub fn replace(&mut self, next: Driver, harness: &Harness) {
        match self {
            Self::Network(driver, line, _) => {
                line.go_on(next.game().clone(), harness);
                *driver = next;
            }
            Self::Here(_) | Self::Pool(..) => *self = Self::local(next, harness),
        }
    }

    /// A tick after the end.
    pub fn coast(&mut self) {
        if self.game().outcome().is_some() {
            self.driver().coast();
        }
    }

    /// After the ticks of a frame, however few they were.
    pub fn end_frame(&mut self, elapsed: Duration) {
        if let Self::Pool(driver, worker) = self {
            worker.exchange(driver, elapsed);
        }
    }
}
