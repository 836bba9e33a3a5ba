//! Plays the aviary off the window's thread, so that no flock is too big for the controls.
//!
//! The window asks for ticks as its clock runs. Once a frame, what has been asked for goes off with
//! the game to the thread pool, which sends back the game and a likeness of it to draw. If the
//! pool falls behind, the clock is slowed to match.

use std::mem;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use rules::game::aviary::{Aviary, Command};
use rules::game::{Event, Game};

use crate::ui::clock::Between;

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
    /// Takes the game, and leaves its likeness.
    pub fn taking(game: &mut Aviary) -> Self {
        let likeness = game.likeness(None);
        Self {
            game: Some(mem::replace(game, likeness)),
            spare: None,
            reports: channel(),
            commands: Vec::new(),
            backlog: 0,
            lag: 0.0,
            events: Vec::new(),
        }
    }

    /// It is obeyed before the next tick that is played, however many are waiting.
    pub fn obey(&mut self, command: Command) {
        self.commands.push(command);
    }

    /// Asks for a tick, and gives the events that have come back since the last one.
    pub fn ask_for_tick(&mut self) -> Vec<Event> {
        self.backlog += 1;
        mem::take(&mut self.events)
    }

    /// Once a frame: sends off the work, and brings the `likeness` up to date.
    pub fn exchange(&mut self, likeness: &mut Aviary, elapsed: Duration) {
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

    /// The moment to draw, counted from the likeness. It keeps an even distance behind the
    /// clock's, so the birds glide however unevenly the likenesses come.
    pub fn moment(&self, clock: Between) -> Between {
        Between(clock.0 + self.backlog as f32 - self.lag)
    }

    /// Says whether there was anything to send, and anyone to send it to.
    fn send(&mut self) -> bool {
        let has_work = self.backlog > 0 || !self.commands.is_empty();
        let Some(mut game) = self.game.take_if(|_| has_work) else { return false };
        let (commands, ticks) = (mem::take(&mut self.commands), self.backlog.min(LONGEST_ERRAND));
        let (spare, window) = (self.spare.take(), self.reports.0.clone());
        rayon::spawn(move || {
            commands.into_iter().for_each(|command| game.obey(command));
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
    use rules::game::aviary::{Cast, Setup, Show};

    use super::*;

    const FRAME: Duration = Duration::from_millis(16);

    fn murmuration() -> Aviary {
        let cast = Cast { count: 1_200, ..Show::Murmuration.cast() };
        Aviary::new(Setup::Full(Show::Murmuration, cast), Seed(1))
    }

    #[test]
    fn it_plays_the_game_that_the_window_would_have_played() {
        let (mut direct, mut likeness) = (murmuration(), murmuration());
        let mut worker = Worker::taking(&mut likeness);
        for command in [Command::SetHawks(5), Command::Restock(1_500), Command::Stage(Show::Hunt)] {
            direct.obey(command);
            worker.obey(command);
            for _ in 0..45 {
                direct.step(&[]);
                worker.ask_for_tick();
            }
            while worker.backlog > 0 {
                worker.exchange(&mut likeness, FRAME);
            }
            assert_eq!(likeness.checksum(), direct.checksum());
        }
    }

    #[test]
    fn the_clock_stops_for_a_pool_that_does_not_answer() {
        let mut likeness = murmuration();
        let (mut worker, mut asked) = (Worker::taking(&mut likeness), 0.0);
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
