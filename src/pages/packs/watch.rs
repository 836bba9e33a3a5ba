//! Notices packs that come into the packs folder, change there or leave it.

use std::path::PathBuf;
use std::time::Duration;

use storage::{Stamps, Store};

pub const PERIOD: Duration = Duration::from_millis(400);

pub struct Watch {
    /// As the packs were read, and at the last look.
    read: Stamps,
    seen: Stamps,
    until_next_look: Duration,
}

impl Watch {
    pub fn from_now(store: &Store) -> Self {
        let stamps = store.library().stamps();
        Self { read: stamps.clone(), seen: stamps, until_next_look: PERIOD }
    }

    /// `None` unless the folder has changed; and then what is new in it, which may be nothing.
    pub fn poll(&mut self, elapsed: Duration, store: &Store) -> Option<Vec<PathBuf>> {
        self.until_next_look = self.until_next_look.saturating_sub(elapsed);
        if !self.until_next_look.is_zero() {
            return None;
        }
        self.until_next_look = PERIOD;
        // Half of a zip is a damaged one, so the folder must hold still for one period.
        let before = std::mem::replace(&mut self.seen, store.library().stamps());
        let arrivals = self.seen.keys().filter(|path| !self.read.contains_key(*path));
        (self.seen == before && self.seen != self.read).then(|| arrivals.cloned().collect())
    }
}
