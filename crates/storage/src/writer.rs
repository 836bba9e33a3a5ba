//! The thread that writes the player's files, so that no frame waits for the disk.
//!
//! What cannot be written is kept, and is tried again with every later job and on closing.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender};

use formats::plain_cause;
use language::{Message, message};

use super::disk::{self, Locker};
use super::fault::Fault;
use super::folders::Folders;
use super::records::{self, Achievement, Records};
use super::saved::{self, SaveSlot, Shelf, Snapshot};
use super::screenshot::Screenshot;
use super::settings::{self, Settings};

pub enum Job {
    Settings(Box<Settings>),
    Record(Achievement),
    Game(Shelf, GameChange),
    Screenshot(Screenshot),
    /// Moves a damaged file out of the way, and starts it afresh.
    SetAside(PathBuf),
}

pub enum GameChange {
    Save(Box<dyn Snapshot>),
    Discard,
}

/// How a batch of jobs went.
#[derive(Default)]
pub struct Report {
    pub jobs: usize,
    /// Each file that was tried.
    pub attempts: Vec<(PathBuf, Result<(), Fault>)>,
    /// What to tell the player of the jobs that they asked for by name: done, or why not.
    pub news: Vec<Result<Message, Message>>,
    /// All that the file holds now, with what other copies of the game have added.
    pub records: Option<Records>,
    /// For each `Shelf`.
    pub are_games_written: [bool; 2],
}

pub struct Writer {
    folders: Folders,
    locker: Locker,
    report: Report,
    settings: Settings,
    /// As last read or written. Whatever differs from these has yet to be written.
    stored_settings: Settings,
    unwritten_records: Vec<Achievement>,
    /// For each `Shelf`.
    unwritten_games: [Option<GameChange>; 2],
    slots: [SaveSlot; 2],
}

impl Writer {
    pub fn new(folders: Folders, settings: Settings) -> Self {
        Self {
            slots: SaveSlot::all(&folders),
            folders,
            locker: Locker::default(),
            report: Report::default(),
            stored_settings: settings.clone(),
            settings,
            unwritten_records: Vec::new(),
            unwritten_games: [None, None],
        }
    }

    /// Until there can be no more `jobs`. Those that pile up behind a slow disk go in one write.
    pub fn run(mut self, jobs: Receiver<Job>, reports: Sender<Report>) {
        while let Ok(first) = jobs.recv() {
            [first].into_iter().chain(jobs.try_iter()).for_each(|job| self.take(job));
            self.write(&reports);
        }
        // The last chance, so it is worth waiting for the lock again.
        self.locker = Locker::default();
        self.write(&reports);
    }

    fn take(&mut self, job: Job) {
        self.report.jobs += 1;
        match job {
            Job::Settings(settings) => self.settings = *settings,
            Job::Record(achievement) => self.unwritten_records.push(achievement),
            Job::Game(shelf, change) => self.unwritten_games[shelf as usize] = Some(change),
            Job::Screenshot(picture) => self.report.news.push(match picture.save(&self.folders) {
                Ok(file) => Ok(message!("screenshot-saved", file = file.display())),
                Err(error) => Err(message!("screenshot-failed", cause = plain_cause(&error))),
            }),
            Job::SetAside(file) => self.under_lock(&file, Self::set_aside),
        }
    }

    fn write(&mut self, reports: &Sender<Report>) {
        if !self.unwritten_records.is_empty() {
            self.under_lock(&self.folders.records(), Self::write_records);
        }
        if self.settings != self.stored_settings {
            self.under_lock(&self.folders.settings(), Self::write_settings);
        }
        for shelf in 0..self.slots.len() {
            let file = self.slots[shelf].file.clone();
            match self.unwritten_games[shelf] {
                Some(GameChange::Discard) if !file.exists() => self.unwritten_games[shelf] = None,
                Some(_) => self.under_lock(&file, |writer, _| writer.write_game(shelf)),
                None => {}
            }
        }
        self.report.are_games_written = self.unwritten_games.each_ref().map(Option::is_none);
        // A store that has gone has nobody left to tell.
        let _ = reports.send(std::mem::take(&mut self.report));
    }

    /// Each write reads the file first, so it must not overlap with another copy's.
    fn under_lock(
        &mut self,
        file: &Path,
        write: impl FnOnce(&mut Self, &Path) -> Result<(), Fault>,
    ) {
        let lock = self.locker.lock(file);
        let outcome = lock.map_err(Fault::from).and_then(|_held| write(self, file));
        self.report.attempts.push((file.into(), outcome));
    }

    fn write_records(&mut self, file: &Path) -> Result<(), Fault> {
        self.report.records = Some(records::merge(file, &self.unwritten_records)?);
        self.unwritten_records.clear();
        Ok(())
    }

    fn write_settings(&mut self, file: &Path) -> Result<(), Fault> {
        settings::merge(file, &self.stored_settings, &self.settings)?;
        self.stored_settings = self.settings.clone();
        Ok(())
    }

    fn write_game(&mut self, shelf: usize) -> Result<(), Fault> {
        let (slot, unwritten) = (&mut self.slots[shelf], &mut self.unwritten_games[shelf]);
        if let Err(problem) = slot.check() {
            // This file is not the game that was discarded, and must survive being mended.
            unwritten.take_if(|change| matches!(change, GameChange::Discard));
            return Err(problem.into());
        }
        match unwritten {
            Some(GameChange::Save(snapshot)) => slot.write(snapshot.as_ref())?,
            Some(GameChange::Discard) | None => saved::remove(&slot.file)?,
        }
        *unwritten = None;
        Ok(())
    }

    fn set_aside(&mut self, file: &Path) -> Result<(), Fault> {
        let kept = disk::set_aside(file)?;
        self.report.news.push(Ok(message!("store-set-aside", file = kept.display())));
        // The lines that could be read still hold.
        if file == self.folders.settings() { self.write_settings(file) } else { Ok(()) }
    }
}
