//! A run of Breakout: level after level of one pack, with the lives and the score carried over.

use std::sync::Arc;

use physics::random::Seed;
use serde::{Deserialize, Serialize};

use super::birds::Presence;
use super::breakout::tuning::LANE;
use super::breakout::{Breakout, Phase, Setup};
use super::sanity::{at_most, require};
use super::{Checksum, Command, Event, Game, Impossible, Input, Outcome, Scene, Terms};
use crate::level::{Level, Pack};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Run {
    #[serde(skip)]
    pack: Arc<Pack>,
    /// Stands for the pack's levels in the checksum, which would be slow to go through them.
    levels: Checksum,
    /// Of the level in play, from 0.
    index: usize,
    standing: Standing,
    board: Breakout,
}

/// In one run.
pub const MOST_SEATS: usize = 2;

/// Where a run stands, beyond the level in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Standing {
    /// When that level began.
    pub lives_before: u32,
    /// How this try at it has been played, and how the whole run has.
    pub level_terms: Terms,
    pub run_terms: Terms,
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
        let standing = Standing { lives_before: board.lives, level_terms, run_terms };
        Self { levels: checksum_of(&pack), pack, index, standing, board }
    }

    /// Of this level alone.
    pub fn of_level(level: Level, setup: Setup, birds: Presence, seed: Seed) -> Self {
        Self::new(Pack::of_level(level).into(), 0, setup, birds, seed)
    }

    /// A stored run, if it is a possible one.
    pub fn resumed(
        pack: Arc<Pack>,
        index: usize,
        standing: Standing,
        board: Breakout,
    ) -> Result<Self, Impossible> {
        require(index < pack.entries.len(), &format!("the pack has no level {}", index + 1))?;
        at_most(MOST_SEATS, "seats", board.seats.len())?;
        let seats = board.seats.len().max(1);
        let fresh = Self::for_seats(seats, pack, index, board.setup, Presence::Away, Seed(0));
        Ok(Self { standing, board: board.resumed(fresh.board)?, ..fresh })
    }

    pub fn pack(&self) -> &Arc<Pack> {
        &self.pack
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// Of the level in play, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The level in play, as it was drawn.
    pub fn level(&self) -> &Level {
        &self.pack.entries[self.index()].level
    }

    /// The level in play, as it is now.
    pub fn board(&self) -> &Breakout {
        &self.board
    }

    /// No points have been carried into this level, so to restart it is to begin the run afresh.
    pub fn restarts_freely(&self) -> bool {
        self.board.phase != Phase::GameOver
            && self.board.seats.iter().all(|seat| seat.score.points_before == 0)
    }

    /// For a test to set a scene.
    pub fn board_mut(&mut self) -> &mut Breakout {
        &mut self.board
    }

    fn enter(&mut self, index: usize) {
        self.board = self.board.continued_on(&self.pack.entries[index].level);
        let (lives_before, level_terms) = (self.board.lives, usual_terms(&self.board));
        self.index = index;
        self.standing = Standing { lives_before, level_terms, ..self.standing };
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

fn checksum_of(pack: &Pack) -> Checksum {
    Checksum::of(&Vec::from_iter(pack.entries.iter().map(|entry| &entry.level)))
}

fn usual_terms(board: &Breakout) -> Terms {
    if board.seats.len() > 1 { Terms::Coop } else { Terms::Standard }
}

impl Game for Run {
    fn step(&mut self, inputs: &[Input]) -> Vec<Event> {
        self.board.step(inputs)
    }

    fn obey(&mut self, command: Command) -> Vec<Event> {
        let mut events = Vec::new();
        match command {
            Command::Mark(mark) => {
                let Standing { level_terms, run_terms, .. } = &mut self.standing;
                (*level_terms, *run_terms) = (mark.max(*level_terms), mark.max(*run_terms));
            }
            Command::SetHelp(help) => self.board.setup.help = help,
            Command::NextLevel if self.outcome() == Some(Outcome::Cleared) => {
                self.enter(self.index + 1)
            }
            Command::Restart if self.restarts_freely() => {
                self.board.lives = self.standing.lives_before;
                self.enter_again();
            }
            Command::Restart => {
                self.board.lives = self.board.lives.min(self.standing.lives_before);
                if self.board.phase == Phase::Playing {
                    self.board.lose_life(super::Peril::Ball, &mut events);
                }
                self.enter_again();
            }
            Command::Ease => {
                if let Some(easier) = self.board.setup.difficulty.easier() {
                    self.board.setup.difficulty = easier;
                    self.board.lives = self.board.lives.min(self.standing.lives_before);
                    self.enter_again();
                }
            }
            Command::Reload(entry) => {
                Arc::make_mut(&mut self.pack).entries[self.index] = *entry;
                self.levels = checksum_of(&self.pack);
                self.board.lives = self.board.lives.min(self.standing.lives_before);
                self.enter_again();
            }
            Command::NextLevel | Command::FlyOn | Command::Aviary(_) => {}
        }
        events
    }

    fn scene(&self) -> Scene {
        self.board.scene()
    }

    fn checksum(&self) -> Checksum {
        Checksum::of(self)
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
