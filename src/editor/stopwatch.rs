//! The bot's time on a level, found on a thread of its own so that drawing can go on.

use std::thread::{self, JoinHandle};

use rules::bot::Ability;
use rules::game::birds::Presence;
use rules::level::Level;

use crate::headless::{BreakoutSummary, CHECK_SEED, try_level};

#[derive(Default)]
pub enum Stopwatch {
    #[default]
    Idle,
    Running(Level, JoinHandle<Option<BreakoutSummary>>),
    Stopped(Level, BreakoutSummary),
}

impl Stopwatch {
    /// One game at a time: asking again while the bot plays does nothing.
    pub fn start(&mut self, level: &Level) {
        if !self.is_running() {
            let copy = level.clone();
            let play =
                move || try_level(&copy, Ability::default(), Presence::Away, CHECK_SEED).ok();
            *self = Self::Running(level.clone(), thread::spawn(play));
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running(..))
    }

    pub fn poll(&mut self) {
        *self = match std::mem::take(self) {
            Self::Running(level, game) if game.is_finished() => match game.join() {
                Ok(Some(summary)) => Self::Stopped(level, summary),
                _ => Self::Idle,
            },
            other => other,
        };
    }

    /// A result stands for as long as the level plays the same.
    pub fn result_for(&self, level: &Level) -> Option<BreakoutSummary> {
        let Self::Stopped(timed, summary) = self else { return None };
        let Level { name, author, world, .. } = level.clone();
        (Level { name, author, world, ..timed.clone() } == *level).then_some(*summary)
    }
}
