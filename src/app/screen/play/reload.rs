//! Notices when a text editor saves the level that is being played.

use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

use crate::level::{Entry, Origin, Pack, Problem};

const PERIOD: Duration = Duration::from_millis(250);

/// When a file was written, and its length.
type Stamp = (SystemTime, u64);

pub struct Watch {
    /// As the level was read, and at the last look.
    read: Option<Stamp>,
    seen: Option<Stamp>,
    looked: Instant,
}

impl Watch {
    pub fn new(entry: &Entry) -> Self {
        let stamp = stamp(&entry.file);
        Self { read: stamp, seen: stamp, looked: Instant::now() }
    }

    /// The level at `index` as its file now has it, if the file has changed.
    pub fn poll(&mut self, pack: &Pack, index: usize) -> Option<Result<Entry, Vec<Problem>>> {
        if pack.origin == Origin::Campaign || self.looked.elapsed() < PERIOD {
            return None;
        }
        let file = &pack.entries[index].file;
        self.looked = Instant::now();
        // An editor may take a moment over saving, so the file must hold still for one period.
        let now = stamp(file);
        if std::mem::replace(&mut self.seen, now) != now || now.is_none() || now == self.read {
            return None;
        }
        self.read = now;
        let place = if matches!(pack.origin, Origin::LBreakout(_)) { index } else { 0 };
        Pack::open(file).map(|fresh| fresh.entries.into_iter().nth(place)).transpose()
    }
}

fn stamp(file: &Path) -> Option<Stamp> {
    let data = file.metadata().ok()?;
    Some((data.modified().ok()?, data.len()))
}
