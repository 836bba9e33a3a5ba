//! What a person's run of Breakout stores: the saved game, level records and a high score.

use crate::game::breakout::Breakout;
use crate::level::Pack;
use crate::storage::{Achievement, EntryId, HighScore, PackKey, SavedGame, Store};

pub enum Progress {
    /// No ball has been served, so the earlier saved game, if any, is still untouched.
    Unclaimed(Option<Box<SavedGame>>),
    Saving,
    /// The run is over. It has this place in the high scores, counted from 1.
    Finished(Option<(EntryId, usize)>),
}

impl Progress {
    pub fn new(store: &mut Store) -> Self {
        Self::Unclaimed(store.saved_game().map(Box::new))
    }

    /// The saved game that serving will replace.
    pub fn at_stake(&self) -> Option<&SavedGame> {
        match self {
            Self::Unclaimed(earlier) => earlier.as_deref(),
            Self::Saving | Self::Finished(_) => None,
        }
    }

    /// Makes this run the saved one, and says whether it was not already. The run that it
    /// replaces ends there, and keeps its score.
    pub fn claim(&mut self, store: &mut Store) -> bool {
        let Self::Unclaimed(earlier) = self else { return false };
        if let Some(SavedGame { pack, index, game }) = earlier.as_deref() {
            enter_score(pack, *index, game, store);
        }
        *self = Self::Saving;
        true
    }

    pub fn save(&self, pack: &Pack, index: usize, game: &Breakout, store: &mut Store) {
        if matches!(self, Self::Saving) && !game.is_over() {
            store.save_game(pack, index, game);
        }
    }

    pub fn finish(&mut self, pack: &Pack, index: usize, game: &Breakout, store: &mut Store) {
        let place = enter_score(pack, index, game, store);
        if matches!(self, Self::Saving) {
            store.discard_saved_game();
        }
        *self = Self::Finished(place);
    }
}

/// Records a cleared level. Gives a line of praise for each of its records that was beaten.
pub fn record_level(pack: &Pack, index: usize, game: &Breakout, store: &mut Store) -> Vec<String> {
    let (pack, difficulty) = (PackKey::of(pack), game.rules.difficulty);
    let (points, time) = (game.level_points(), game.tally.time_in_play);
    let earlier = store.records().best(&pack, index, difficulty);
    store.record(Achievement::LevelCleared { pack, index, difficulty, points, time });
    let beaten = earlier.map(|best| [(points > best.points, "score"), (time < best.time, "time")]);
    let beaten = beaten.into_iter().flatten().filter(|&(is_beaten, _)| is_beaten);
    beaten.map(|(_, record)| format!("Your best {record} here!")).collect()
}

fn enter_score(
    pack: &Pack,
    index: usize,
    game: &Breakout,
    store: &mut Store,
) -> Option<(EntryId, usize)> {
    if game.score.points == 0 {
        return None;
    }
    let (pack, id) = (PackKey::of(pack), EntryId::fresh());
    let entry = HighScore {
        id,
        name: store.settings().player_name.clone(),
        points: game.score.points,
        level: index + 1,
        difficulty: game.rules.difficulty,
    };
    store.record(Achievement::HighScore { pack: pack.clone(), entry });
    let place = store.records().high_scores(&pack).iter().position(|entry| entry.id == id)?;
    Some((id, place + 1))
}
