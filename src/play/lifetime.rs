//! Counts what a player does, for the lifetime's figures in the records.

use rules::game::breakout::Phase;
use rules::game::{AnyGame, Event, SeatId};
use storage::{Achievement, Lifetime, Store};

/// What is not in the records yet.
#[derive(Default)]
pub struct Counter(Lifetime);

impl Counter {
    /// Call after every tick. Only the volleys of the `people` count.
    pub fn follow(
        &mut self,
        game: &AnyGame,
        events: &[Event],
        people: &[SeatId],
        store: &mut Store,
    ) {
        let count = &mut self.0;
        count.ticks += u64::from(game.board().is_none_or(|board| board.phase == Phase::Playing));
        for event in events {
            match *event {
                Event::BrickDestroyed { .. } => count.bricks_broken += 1,
                Event::Volley { by, birds, .. } if people.contains(&by) => {
                    count.biggest_volley = count.biggest_volley.max(birds);
                    count.birds_bowled += u64::from(birds);
                }
                _ => {}
            }
        }
        let is_end = |event: &Event| {
            matches!(event, Event::LevelCleared | Event::GameOver | Event::MatchWon { .. })
        };
        if events.iter().any(is_end) {
            self.store(store);
        }
    }

    pub fn store(&mut self, store: &mut Store) {
        if !self.0.is_empty() {
            store.record(Achievement::Played(std::mem::take(&mut self.0)));
        }
    }
}
