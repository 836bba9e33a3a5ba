//! The game's one door to the player's files.
//!
//! A change takes effect in memory and is written at once. What cannot be written is kept, and
//! is tried again with every later change and on closing.

use std::env;
use std::io;
use std::path::{Path, PathBuf};

use super::disk::Turns;
use super::fault::{Complaints, Fault};
use super::folders::Folders;
use super::project::Drafts;
use super::records::{self, Achievement, Records};
use super::saved::{self, SavedGame};
use super::settings::{self, Settings};
use crate::game::breakout::Breakout;
use crate::level::Pack;

pub struct Store {
    folders: Folders,
    turns: Turns,
    notices: Complaints,
    settings: Settings,
    /// As last read or written. Whatever differs from these has yet to be written.
    stored_settings: Settings,
    records: Records,
    unwritten_records: Vec<Achievement>,
    unwritten_game: Option<GameChange>,
}

enum GameChange {
    Save(Box<SavedGame>),
    Discard,
}

impl Store {
    /// Reads the settings and records, and writes nothing. Any trouble becomes a notice.
    pub fn open() -> Self {
        Folders::of_platform().map(Self::open_in).unwrap_or_else(|| {
            let mut store = Self::open_in(Folders::within(&env::temp_dir()));
            let place = store.folders.data.display();
            store.notices.add(&format!("There is no home folder, so progress is kept in {place}."));
            store
        })
    }

    /// With its `flockout` folder in `home`.
    #[cfg(test)]
    pub fn within(home: &Path) -> Self {
        Self::open_in(Folders::within(home))
    }

    pub(super) fn open_in(folders: Folders) -> Self {
        let mut notices = Complaints::default();
        let (settings, verdict) = settings::read(&folders.settings());
        notices.check(&folders.settings(), verdict);
        let records = notices.check(&folders.records(), records::read(&folders.records()));
        Self {
            folders,
            turns: Turns::default(),
            notices,
            stored_settings: settings.clone(),
            settings,
            records: records.unwrap_or_default(),
            unwritten_records: Vec::new(),
            unwritten_game: None,
        }
    }

    /// What the player has yet to be told.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.notices.take()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// A value that is out of range afterwards is brought into it.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        self.settings.bring_into_range();
        self.write();
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn record(&mut self, achievement: Achievement) {
        self.records.add(&achievement);
        self.unwritten_records.push(achievement);
        self.write();
    }

    /// `game` is being played on the level at `index` in `pack`.
    pub fn save_game(&mut self, pack: &Pack, index: usize, game: &Breakout) {
        let saved = SavedGame { pack: pack.clone(), index, game: game.clone() };
        self.unwritten_game = Some(GameChange::Save(Box::new(saved)));
        self.write();
    }

    /// Reads the file on every call.
    pub fn saved_game(&mut self) -> Option<SavedGame> {
        let file = self.folders.saved_game();
        match &self.unwritten_game {
            Some(GameChange::Save(saved)) => Some(SavedGame::clone(saved)),
            Some(GameChange::Discard) => None,
            None => self.notices.check(&file, saved::read(&file))?,
        }
    }

    pub fn discard_saved_game(&mut self) {
        self.unwritten_game = self.folders.saved_game().exists().then_some(GameChange::Discard);
        self.write();
    }

    /// It need not exist yet.
    pub fn packs_folder(&self) -> PathBuf {
        self.folders.packs()
    }

    /// The folders, level files and LBreakout sets in `packs_folder`, in natural order.
    pub fn player_packs(&self) -> Vec<PathBuf> {
        self.folders.player_packs()
    }

    pub fn drafts(&self) -> Drafts {
        Drafts::new(self.folders.drafts())
    }

    /// An unused name, in a folder that exists.
    pub fn new_screenshot_path(&self) -> io::Result<PathBuf> {
        self.folders.new_screenshot()
    }

    fn write(&mut self) {
        if !self.unwritten_records.is_empty() {
            self.under_lock(&self.folders.records(), Self::write_records);
        }
        if self.settings != self.stored_settings {
            self.under_lock(&self.folders.settings(), Self::write_settings);
        }
        if self.unwritten_game.is_some() {
            self.under_lock(&self.folders.saved_game(), Self::write_game);
        }
    }

    /// Each write reads the file first, so it must not overlap with another copy's.
    fn under_lock(&mut self, file: &Path, write: fn(&mut Self, &Path) -> Result<(), Fault>) {
        let lock = self.turns.lock(file);
        let outcome = lock.map_err(Fault::from).and_then(|_held| write(self, file));
        self.notices.check(file, outcome);
    }

    fn write_records(&mut self, file: &Path) -> Result<(), Fault> {
        self.records = records::merge(file, &self.unwritten_records)?;
        self.unwritten_records.clear();
        Ok(())
    }

    fn write_settings(&mut self, file: &Path) -> Result<(), Fault> {
        settings::merge(file, &self.stored_settings, &self.settings)?;
        self.stored_settings = self.settings.clone();
        Ok(())
    }

    fn write_game(&mut self, file: &Path) -> Result<(), Fault> {
        if let Err(problem) = saved::read(file) {
            // This file is not the game that was discarded, and must survive being mended.
            self.unwritten_game.take_if(|change| matches!(change, GameChange::Discard));
            return Err(problem.into());
        }
        match &self.unwritten_game {
            Some(GameChange::Save(saved)) => saved::write(file, saved)?,
            Some(GameChange::Discard) => saved::remove(file)?,
            None => {}
        }
        self.unwritten_game = None;
        Ok(())
    }
}

impl Drop for Store {
    /// The last chance, so it is worth waiting for the lock again.
    fn drop(&mut self) {
        self.turns = Turns::default();
        self.write();
    }
}
