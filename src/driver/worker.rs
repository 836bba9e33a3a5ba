//! Plays the aviary off the window's thread, so that no flock is too big for the controls.
//!
//! The window asks for ticks as its clock runs. Once a frame, what has been asked for goes off with
//! the game to the thread pool, which sends back the game and a likeness of it to draw. If the
//! pool falls behind, the clock is slowed to match.

use std::mem;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use rules::game::aviary::Aviary;
use rules::game::{AnyGame, Command, Event, Game};

use super::{Driver, Harness};

/// A frame waits this long for its own ticks, which is enough for a small flock.
const PATIENCE: Duration = Duration::from_millis(1);
/// The most ticks that are played before the window gets a new likeness.
const LONGEST_ERRAND: u32 = 8;
/// In ticks of lag: the clock begins to slow at the first, and stands still at the second.
const SLOWING: (f32, f32) = (9.0, 24.0);
/// The lag is averaged over about this many seconds.
const SMOOTHING: f32 = 0.15;

pub struct Worker {
    /// `None` while the pool has it.
    game: Option<Aviary>,
    /// A likeness that is done with, whose memory the next can use.
    spare: Option<Aviary>,
    reports: (Sender<Report>, Receiver<Report>),
    /// Not yet sent.
    commands: Vec<Command>,
    /// Ticks that have been asked for and are not in the latest likeness, and their recent mean.
    backlog: u32,
    lag: f32,
    events: Vec<Event>,
}

struct Report {
    game: Aviary,
    likeness: Aviary,
    ticks: u32,
    events: Vec<Event>,
}

impl Worker {
    /// Takes the driver's game if it is the aviary, and leaves its likeness.
    pub fn taking(driver: &mut Driver) -> Option<Self> {
        let AnyGame::Aviary(game) = &mut driver.game else { return None };
        let likeness = game.likeness(None);
        Some(Self {
            game: Some(mem::replace(game, likeness)),
            spare: None,
            reports: channel(),
            commands: Vec::new(),
            backlog: 0,
            lag: 0.0,
            events: Vec::new(),
        })
    }

    /// It is obeyed before the next tick that is played, however many are waiting.
    pub fn obey(&mut self, command: Command) {
        self.commands.push(command);
    }

    /// Asks for a tick, and gives the events that have come back since the last one.
    pub fn ask_for_tick(&mut self, harness: &mut Harness) -> Vec<Event> {
        harness.count_tick();
        self.backlog += 1;
        mem::take(&mut self.events)
    }

    /// Once a frame: sends off the work, and brings the driver's likeness up to date.
    pub fn exchange(&mut self, driver: &mut Driver, elapsed: Duration) {
        let AnyGame::Aviary(likeness) = &mut driver.game else { return };
        self.collect(likeness, Duration::ZERO);
        if self.send() {
            self.collect(likeness, PATIENCE);
        }
        self.lag += (self.backlog as f32 - self.lag) * (elapsed.as_secs_f32() / SMOOTHING).min(1.0);
    }

    /// The share of real time at which to ask for ticks.
    pub fn tempo(&self) -> f32 {
        ((SLOWING.1 - self.lag) / (SLOWING.1 - SLOWING.0)).clamp(0.0, 1.0)
    }

    /// How many ticks on from the likeness to draw. That keeps an even distance behind the clock, so
    /// the birds glide however unevenly the likenesses come.
    pub fn lead(&self) -> f32 {
        self.backlog as f32 - self.lag
    }

    /// Says whether there was anything to send, and anyone to send it to.
    fn send(&mut self) -> bool {
        let has_work = self.backlog > 0 || !self.commands.is_empty();
        let Some(mut game) = self.game.take_if(|_| has_work) else { return false };
        let (commands, ticks) = (mem::take(&mut self.commands), self.backlog.min(LONGEST_ERRAND));
        let (spare, window) = (self.spare.take(), self.reports.0.clone());
        rayon::spawn(move || {
            commands.into_iter().for_each(|command| _ = game.obey(command));
            let events = (0..ticks).flat_map(|_| game.step(&[])).collect();
            // If the aviary has been closed meanwhile, nobody wants it.
            _ = window.send(Report { likeness: game.likeness(spare), game, ticks, events });
        });
        true
    }

    fn collect(&mut self, likeness: &mut Aviary, patience: Duration) {
        if let Ok(report) = self.reports.1.recv_timeout(patience) {
            self.game = Some(report.game);
            self.spare = Some(mem::replace(likeness, report.likeness));
            self.backlog -= report.ticks;
            self.events.extend(report.events);
        }
    }
}

#[cfg(test)]
mod tests {
    use physics::random::Seed;
    use rules::game::aviary::Command::*;
    use rules::game::aviary::{Cast, Setup, Show};

    use super::*;

    const FRAME: Duration = Duration::from_millis(16);

    fn murmuration() -> Driver {
        let cast = Cast { count: 1_200, ..Show::Murmuration.cast() };
        Driver::new(
            AnyGame::Aviary(Aviary::new(Setup::Full(Show::Murmuration, cast), Seed(1))),
            Vec::new(),
        )
    }

    #[test]
    fn it_plays_the_game_that_the_window_would_have_played() {
        let (mut direct, mut likeness) = (murmuration(), murmuration());
        let mut worker = Worker::taking(&mut likeness).unwrap();
        for command in [SetHawks(5), Restock(1_500), Stage(Show::Hunt)].map(Command::Aviary) {
            direct.obey(command.clone());
            worker.obey(command);
            for _ in 0..45 {
                direct.coast();
                worker.ask_for_tick(&mut Harness::default());
            }
            while worker.backlog > 0 {
                worker.exchange(&mut likeness, FRAME);
            }
            assert_eq!(likeness.game.checksum(), direct.game.checksum());
        }
    }

    #[test]
    fn the_clock_stops_for_a_pool_that_does_not_answer() {
        let mut likeness = murmuration();
        let (mut worker, mut asked) = (Worker::taking(&mut likeness).unwrap(), 0.0);
        worker.game = None;
        assert_eq!(worker.tempo(), 1.0);
        for _ in 0..600 {
            asked += 2.0 * worker.tempo();
            worker.backlog = asked as u32;
            worker.exchange(&mut likeness, FRAME);
        }
        assert!(worker.tempo() == 0.0 && worker.backlog < 40, "{}", worker.backlog);
    }
}
