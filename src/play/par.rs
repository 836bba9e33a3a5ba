//! A level's par, which the bot finds on a thread of its own while the player plays.

use std::sync::{Arc, OnceLock};
use std::thread;

use rules::bot::par;
use rules::game::Ticks;
use rules::game::birds::Presence;
use rules::game::breakout::Difficulty;
use rules::game::run::Run;
use rules::level::Level;

#[derive(Clone, Default)]
pub struct Par(Option<Arc<Question>>);

struct Question {
    level: Level,
    difficulty: Difficulty,
    birds: Presence,
    answer: OnceLock<Ticks>,
}

impl Question {
    fn answer(&self) -> Ticks {
        *self.answer.get_or_init(|| par(&self.level, self.difficulty, self.birds))
    }
}

impl Par {
    /// Starts on the par that `run` is playing against, unless that is the same as before.
    pub fn follow(&mut self, run: &Run) {
        let (level, difficulty, birds) = (run.level(), run.board().setup.difficulty, flock_of(run));
        let is_the_same =
            |it: &Arc<Question>| (it.birds, it.difficulty, &it.level) == (birds, difficulty, level);
        if !self.0.as_ref().is_some_and(is_the_same) {
            let question = Arc::new(Question {
                level: level.clone(),
                difficulty,
                birds,
                answer: OnceLock::new(),
            });
            self.0 = Some(question.clone());
            thread::spawn(move || question.answer());
        }
    }

    pub fn is_awaited(&self) -> bool {
        self.0.is_some() && self.if_known().is_none()
    }

    pub fn if_known(&self) -> Option<Ticks> {
        self.0.as_ref()?.answer.get().copied()
    }

    /// Waits for the bot, so it is not for the window's thread.
    pub fn wait(&self) -> Ticks {
        self.0.as_ref().map_or(Ticks::ZERO, |question| question.answer())
    }
}

/// Birds that have helped at all make it the birds' par, so sending them away gains nothing.
fn flock_of(run: &Run) -> Presence {
    let board = run.board();
    if board.tally.time_with_birds > Ticks::ZERO { Presence::Invited } else { board.birds.presence }
}
