//! A run of Breakout: level after level of one pack, with the lives and the score carried over.

use std::sync::Arc;

use physics::random::Seed;
use strum::{IntoStaticStr, VariantArray};

use super::birds::Presence;
use super::breakout::tuning::LANE;
use super::breakout::{Breakout, Help, Phase, Setup};
use super::{Checksum, Event, Game, Input, Scene};
use crate::level::{Entry, Level, Pack};

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pack: Arc<Pack>,
    standing: Standing,
    board: Breakout,
}

/// In one run.
pub const MOST_SEATS: usize = 2;

/// Where a run stands, beyond the level in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Of the level in play, from 0.
    pub index: usize,
    /// When that level began.
    pub lives_before: u32,
    /// How this try at it has been played, and how the whole run has.
    pub level_terms: Terms,
    pub run_terms: Terms,
}

/// What a record was set under. Only records on the same terms compete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Terms {
    Standard,
    /// Slowed down, stepped tick by tick, or with the aim line.
    Assisted,
    /// Before the birds could be bowled, and in the campaign of that time.
    Earlier,
    /// By two players at once, assisted or not.
    Coop,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// On from a cleared level, if there is another.
    NextLevel,
    /// This level again, with the score that it began with and none of the lives that it gave.
    /// A ball that is in play is given up, at the cost of a life.
    Restart,
    /// A new run from the level at `index`, with full lives and no score.
    StartOver {
        pack: Arc<Pack>,
        index: usize,
        seed: Seed,
    },
    /// The level's file has been edited. It restarts, and the ball in play is not charged for.
    Reload(Entry),
    SetHelp(Help),
    /// The player has had assistance.
    Assist,
}

/// How the level in play ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Cleared,
    /// The last level was cleared.
    Victory,
    GameOver,
}

impl Run {
    /// From the level at `index`.
    pub fn new(pack: Arc<Pack>, index: usize, setup: Setup, birds: Presence, seed: Seed) -> Self {
        Self::for_seats(1, pack, index, setup, birds, seed)
    }

    /// With so many paddles side by side, which share the lives and the flock.
    pub fn for_seats(
        seats: usize,
        pack: Arc<Pack>,
        index: usize,
        setup: Setup,
        birds: Presence,
        seed: Seed,
    ) -> Self {
        let board = Breakout::with_lanes(
            &pack.entries[index].level,
            &vec![LANE; seats],
            setup,
            birds,
            seed,
        );
        let [level_terms, run_terms] = [usual_terms(&board); 2];
        let standing = Standing { index, lives_before: board.lives, level_terms, run_terms };
        Self { pack, standing, board }
    }

    /// Of this level alone.
    pub fn of_level(level: Level, setup: Setup, birds: Presence, seed: Seed) -> Self {
        Self::new(Pack::of_level(level).into(), 0, setup, birds, seed)
    }

    pub fn from_parts(pack: Arc<Pack>, standing: Standing, board: Breakout) -> Self {
        Self { pack, standing, board }
    }

    pub fn parts(&self) -> (&Arc<Pack>, Standing, &Breakout) {
        let Self { pack, standing, board } = self;
        (pack, *standing, board)
    }

    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// Of the level in play, from 0.
    pub fn index(&self) -> usize {
        self.standing.index
    }

    /// The level in play, as it was drawn.
    pub fn level(&self) -> &Level {
        &self.pack.entries[self.index()].level
    }

    /// The level in play, as it is now.
    pub fn board(&self) -> &Breakout {
        &self.board
    }

    /// For a test to set a scene.
    pub fn board_mut(&mut self) -> &mut Breakout {
        &mut self.board
    }

    fn enter(&mut self, index: usize) {
        self.board = self.board.continued_on(&self.pack.entries[index].level);
        let (lives_before, level_terms) = (self.board.lives, usual_terms(&self.board));
        self.standing = Standing { index, lives_before, level_terms, ..self.standing };
    }

    fn enter_again(&mut self) {
        if self.board.phase != Phase::GameOver {
            for seat in &mut self.board.seats {
                seat.score.points = seat.score.points_before;
            }
            // A level that was saved under earlier rules is still the level of that time.
            let earlier = Some(self.standing.level_terms).filter(|&terms| terms == Terms::Earlier);
            self.enter(self.index());
            self.standing.level_terms = earlier.unwrap_or(self.standing.level_terms);
        }
    }
}

fn usual_terms(board: &Breakout) -> Terms {
    if board.seats.len() > 1 { Terms::Coop } else { Terms::Standard }
}

impl Game for Run {
    type Command = Command;
    type Outcome = Outcome;

    fn step(&mut self, inputs: &[Input]) -> Vec<Event> {
        self.board.step(inputs)
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::NextLevel if self.outcome() == Some(Outcome::Cleared) => {
                self.enter(self.index() + 1);
            }
            Command::NextLevel => {}
            Command::Restart => {
                self.board.lives = self.board.lives.min(self.standing.lives_before);
                if self.board.phase == Phase::Playing {
                    self.board.lose_life(&mut Vec::new());
                }
                self.enter_again();
            }
            Command::StartOver { pack, index, seed } => {
                let Breakout { setup, birds, seats, .. } = &self.board;
                let index = index.min(pack.entries.len() - 1);
                *self = Self::for_seats(seats.len(), pack, index, *setup, birds.presence, seed);
            }
            Command::Reload(entry) => {
                Arc::make_mut(&mut self.pack).entries[self.standing.index] = entry;
                self.board.lives = self.board.lives.min(self.standing.lives_before);
                self.enter_again();
            }
            Command::SetHelp(help) => self.board.setup.help = help,
            Command::Assist => {
                let Standing { level_terms, run_terms, .. } = &mut self.standing;
                for terms in [level_terms, run_terms] {
                    *terms = Terms::Assisted.max(*terms);
                }
            }
        }
    }

    fn scene(&self) -> Scene {
        self.board.scene()
    }

    fn checksum(&self) -> Checksum {
        self.board.digest().finish()
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.board.phase {
            Phase::Serving | Phase::Playing => None,
            Phase::Cleared if self.index() + 1 == self.pack.entries.len() => Some(Outcome::Victory),
            Phase::Cleared => Some(Outcome::Cleared),
            Phase::GameOver => Some(Outcome::GameOver),
        }
    }
}

#[cfg(test)]
mod tests;
