//! What a player's Migration stores: the run in its own slot, and at its end an entry in the records.

use chrono::Utc;
use language::tr;
use rules::game::breakout::{Perk, Phase};
use rules::game::migration::Migration;
use rules::game::{Event, Game};
use storage::{Achievement, EntryId, PastRun, SavedMigration, Store};

use super::progress::SAVING_PERIOD;

pub struct Logbook {
    id: EntryId,
    /// Until the first serve, the run that was saved before this one is untouched.
    earlier: Option<SavedMigration>,
    /// What the run has opened, once it is over.
    pub news: Vec<String>,
}

impl Logbook {
    pub fn new(store: &mut Store) -> Self {
        Self { id: EntryId::fresh(), earlier: store.saved_migration(), news: Vec::new() }
    }

    pub fn continued(id: EntryId) -> Self {
        Self { id, earlier: None, news: Vec::new() }
    }

    /// The saved run that serving will end.
    pub fn at_stake(&self) -> Option<&Migration> {
        self.earlier.as_ref().map(|saved| &saved.run)
    }

    /// Stores what the last tick achieved. Offers are saved in the tick that deals them.
    pub fn follow(&mut self, run: &Migration, events: &[Event], store: &mut Store) {
        let board = run.board();
        if let Some(SavedMigration { id, run }) =
            self.earlier.take_if(|_| board.phase != Phase::Serving)
        {
            enter(id, &run, store);
        }
        let is_milestone = |event: &Event| {
            matches!(
                event,
                Event::Served { .. }
                    | Event::BallLost { .. }
                    | Event::LevelCleared
                    | Event::PerkTaken(_)
                    | Event::StageBegan { .. }
            )
        };
        if run.outcome().is_some() {
            self.close(run, store);
        } else if events.iter().any(is_milestone)
            || (board.phase == Phase::Playing && board.tick.is_multiple_of(SAVING_PERIOD))
        {
            self.save(run, store);
        }
    }

    /// Whether leaving now would keep the run.
    pub fn is_saving(&self, run: &Migration) -> bool {
        let has_begun = run.index() > 0
            || run.board().tally.time_in_play.0 > 0
            || run.board().phase != Phase::Serving;
        self.earlier.is_none() && has_begun && run.outcome().is_none()
    }

    pub fn save(&self, run: &Migration, store: &mut Store) {
        if self.is_saving(run) {
            store.save_migration(self.id, run);
        }
    }

    fn close(&mut self, run: &Migration, store: &mut Store) {
        let (perks, rung) = (store.records().perks_unlocked(), store.records().top_rung());
        enter(self.id, run, store);
        store.discard_saved_migration();
        let records = store.records();
        self.news.extend(match &Perk::ALL[perks..records.perks_unlocked().max(perks)] {
            [] => None,
            [perk] => Some(tr!("migration-unlocked", perk = perk.name())),
            perks => Some(tr!("migration-unlocked-many", count = perks.len())),
        });
        self.news.extend(
            (records.top_rung() > rung)
                .then(|| tr!("migration-rung-opened", rung = records.top_rung().number())),
        );
    }
}

fn enter(id: EntryId, run: &Migration, store: &mut Store) {
    store.record(Achievement::Migration(PastRun::of(id, run, Utc::now().date_naive())));
}
