//! What a player's run of Breakout stores: the saved game, level records and a high score.

use language::tr;
use rules::game::breakout::Phase;
use rules::game::medal::Medals;
use rules::game::run::{Command, Outcome, Run};
use rules::game::{Game, Ticks};
use storage::{Achievement, EntryId, HighScore, PackKey, Store};

use super::par::Par;
use crate::view::figures::marked;

/// The most play that a crash can lose.
pub const SAVING_PERIOD: Ticks = Ticks::from_seconds(3.0);

/// How often it looks whether another par applies.
const PAR_PERIOD: Ticks = Ticks::from_seconds(0.5);

pub struct Progress {
    stage: Stage,
    /// As of the last tick.
    phase: Phase,
    /// For the records that the level has beaten.
    pub praise: Option<String>,
    pub par: Par,
}

enum Stage {
    /// No ball has been served, so the earlier saved game, if any, is still untouched.
    Unclaimed(Option<Box<Run>>),
    Saving,
    Finished(Option<Place>),
}

/// In the high scores.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub id: EntryId,
    /// From 1.
    pub number: usize,
}

impl Progress {
    pub fn new(store: &mut Store) -> Self {
        let stage = Stage::Unclaimed(store.saved_game().map(Box::new));
        Self { stage, phase: Phase::Serving, praise: None, par: Par::default() }
    }

    pub fn continued(run: &Run) -> Self {
        Self { stage: Stage::Saving, phase: run.board().phase, praise: None, par: Par::default() }
    }

    /// The saved game that serving will replace.
    pub fn at_stake(&self) -> Option<&Run> {
        match &self.stage {
            Stage::Unclaimed(earlier) => earlier.as_deref(),
            Stage::Saving | Stage::Finished(_) => None,
        }
    }

    pub fn is_saving(&self) -> bool {
        matches!(self.stage, Stage::Saving)
    }

    pub fn high_score(&self) -> Option<Place> {
        match self.stage {
            Stage::Finished(place) => place,
            Stage::Unclaimed(_) | Stage::Saving => None,
        }
    }

    /// Stores what the last tick achieved.
    pub fn follow(&mut self, run: &Run, store: &mut Store) {
        let board = run.board();
        if board.tick.0 % PAR_PERIOD.0 == 1 {
            self.par.follow(run);
        }
        if std::mem::replace(&mut self.phase, board.phase) == board.phase {
            if board.phase == Phase::Playing && board.tick.is_multiple_of(SAVING_PERIOD) {
                self.save(run, store);
            }
            return;
        }
        self.praise = if board.phase == Phase::Cleared {
            record_level(run, self.par.for_run(run), store)
        } else {
            None
        };
        match run.outcome() {
            None => {
                if board.phase == Phase::Playing {
                    self.claim(store);
                }
                self.save(run, store);
            }
            Some(Outcome::Cleared) => {
                let mut next = run.clone();
                next.obey(Command::NextLevel);
                self.save(&next, store);
            }
            Some(Outcome::Victory | Outcome::GameOver) => {
                if self.is_saving() {
                    store.discard_saved_game();
                }
                self.stage = Stage::Finished(enter_score(run, store));
            }
        }
    }

    pub fn save(&self, run: &Run, store: &mut Store) {
        if self.is_saving() && run.outcome().is_none() {
            store.save_game(run);
        }
    }

    /// Makes this run the saved one. The run that it replaces ends there, and keeps its score.
    fn claim(&mut self, store: &mut Store) {
        if let Stage::Unclaimed(Some(earlier)) = std::mem::replace(&mut self.stage, Stage::Saving) {
            enter_score(&earlier, store);
        }
    }
}

/// Gives a line of praise, if a record of the level was beaten.
fn record_level(run: &Run, par: Ticks, store: &mut Store) -> Option<String> {
    let (pack, index, board) = (PackKey::of(run.pack()), run.index(), run.board());
    if !run.level().has_goal() {
        return None;
    }
    let (difficulty, terms) = (board.setup.difficulty, run.standing().level_terms);
    let (points, time) = (board.level_points(), board.tally.time_in_play);
    let earlier = store.records().best(&pack, index, difficulty, terms);
    let medals = Medals::earned(board.tally, par);
    store.record(Achievement::LevelCleared {
        pack,
        index,
        difficulty,
        terms,
        points,
        time,
        medals,
    });
    let beaten = match (points > earlier?.points, time < earlier?.time) {
        (true, true) => tr!("result-best-both"),
        (true, false) => tr!("result-best-score"),
        (false, true) => tr!("result-best-time"),
        (false, false) => return None,
    };
    Some(marked(&beaten, terms))
}

fn enter_score(run: &Run, store: &mut Store) -> Option<Place> {
    let (pack, id, terms) = (PackKey::of(run.pack()), EntryId::fresh(), run.standing().run_terms);
    let entry = HighScore {
        id,
        name: store.settings().player_name.clone(),
        points: Some(run.board().points()).filter(|&points| points > 0)?,
        level: run.index() + 1,
        difficulty: run.board().setup.difficulty,
        terms,
    };
    store.record(Achievement::HighScore { pack: pack.clone(), entry });
    let index = store.records().high_scores(&pack, terms).position(|entry| entry.id == id)?;
    Some(Place { id, number: index + 1 })
}
