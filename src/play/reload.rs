//! Notices when a text editor saves the level that is being played.

use std::path::Path;
use std::time::{Duration, SystemTime};

use formats::Problem;
use rules::game::AnyGame;
use rules::level::{Entry, Origin};

const PERIOD: Duration = Duration::from_millis(250);

/// When a file was written, and its length.
type Stamp = (SystemTime, u64);

pub struct Watch {
    /// As the level was read, and at the last look.
    read: Option<Stamp>,
    seen: Option<Stamp>,
    until_next_look: Duration,
}

/// What a file holds that has been saved.
pub enum News {
    Changed(Box<Entry>),
    Unchanged,
    Faulty(Vec<Problem>),
}

impl Watch {
    /// For a level that is about to begin. Its file may have changed since the pack was opened.
    pub fn of(game: &AnyGame) -> Option<Self> {
        let AnyGame::Breakout(run) = game else { return None };
        let seen = stamp(&run.pack().entries[run.index()].file);
        (run.pack().origin != Origin::Campaign).then_some(Self {
            read: None,
            seen,
            until_next_look: Duration::ZERO,
        })
    }

    /// For a game in progress, which only a later save disturbs.
    pub fn counting_from_now(self) -> Self {
        Self { read: self.seen, ..self }
    }

    pub fn poll(&mut self, game: &AnyGame, elapsed: Duration) -> Option<News> {
        let AnyGame::Breakout(run) = game else { return None };
        let (pack, index) = (run.pack(), run.index());
        self.until_next_look = self.until_next_look.saturating_sub(elapsed);
        if !self.until_next_look.is_zero() {
            return None;
        }
        self.until_next_look = PERIOD;
        let Entry { file, level, .. } = &pack.entries[index];
        // An editor may take a moment over saving, so the file must hold still for one period.
        let now = stamp(file);
        if std::mem::replace(&mut self.seen, now) != now || now.is_none() || now == self.read {
            return None;
        }
        let was_read = std::mem::replace(&mut self.read, now).is_some();
        let place = if matches!(pack.origin, Origin::LBreakout(_)) { index } else { 0 };
        match formats::open_pack(file)
            .map(|fresh| fresh.entries.into_iter().nth(place))
            .transpose()?
        {
            Ok(entry) if entry.level != *level => Some(News::Changed(entry.into())),
            Ok(_) => was_read.then_some(News::Unchanged),
            Err(problems) => Some(News::Faulty(problems)),
        }
    }
}

fn stamp(file: &Path) -> Option<Stamp> {
    let data = file.metadata().ok()?;
    Some((data.modified().ok()?, data.len()))
}
