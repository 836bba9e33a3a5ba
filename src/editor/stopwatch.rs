//! A level's par, found on a thread of its own so that drawing can go on.

use std::thread::{self, JoinHandle};

use rules::bot::middle_game;
use rules::game::birds::Presence;
use rules::game::breakout::{Difficulty, Tally};
use rules::level::Level;
use storage::Settings;

/// All that par depends on.
#[derive(Clone, PartialEq)]
pub struct Trial {
    level: Level,
    difficulty: Difficulty,
    birds: Presence,
}

impl Trial {
    /// The game that a player with these `settings` gets. Names and scenery do not change it.
    pub fn new(level: &Level, settings: &Settings) -> Self {
        let level = level.bare();
        Self { level, difficulty: settings.difficulty, birds: settings.birds }
    }
}

#[derive(Default)]
pub enum Stopwatch {
    #[default]
    Idle,
    Running(Trial, JoinHandle<Tally>),
    Stopped(Trial, Tally),
}

impl Stopwatch {
    /// One trial at a time: asking again while the bot plays does nothing.
    pub fn start(&mut self, trial: Trial) {
        if !self.is_running() {
            let Trial { level, difficulty, birds } = trial.clone();
            *self =
                Self::Running(trial, thread::spawn(move || middle_game(&level, difficulty, birds)));
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running(..))
    }

    pub fn poll(&mut self) {
        *self = match std::mem::take(self) {
            Self::Running(trial, game) if game.is_finished() => {
                game.join().map_or(Self::Idle, |tally| Self::Stopped(trial, tally))
            }
            other => other,
        };
    }

    /// A result stands for as long as the level plays the same.
    pub fn result_for(&self, level: &Level, settings: &Settings) -> Option<Tally> {
        let Self::Stopped(timed, tally) = self else { return None };
        (*timed == Trial::new(level, settings)).then_some(*tally)
    }
}
