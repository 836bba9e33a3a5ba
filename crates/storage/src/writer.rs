//! The thread that writes the player's files, so that no frame waits for the disk.
//!
//! What cannot be written is kept, and is tried again with every later job and on closing.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender};

use formats::folder::{name_of, visible};
use formats::plain_cause;
use language::{Message, message};

use super::disk::{self, Locker};
use super::fault::Fault;
use super::folders::Folders;
use super::records::{self, Achievement, Records};
use super::saved::{SaveSlot, Snapshot, Summary};
use super::screenshot::Screenshot;
use super::settings::{self, Settings};

/// In the name of a copy of a run that has yet to be entered in the records.
const UNRECORDED: &str = "unrecorded-";

pub enum Job {
    Settings(Box<Settings>),
    Record(Achievement),
    Game(Snapshot),
    Screenshot(Screenshot),
    /// Moves a damaged file out of the way, and starts it afresh.
    SetAside(PathBuf),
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
    pub unwritten_games: BTreeSet<SaveSlot>,
}

pub struct Writer {
    folders: Folders,
    locker: Locker,
    report: Report,
    settings: Settings,
    /// As last read or written. Whatever differs from these has yet to be written.
    stored_settings: Settings,
    unwritten_records: Vec<Achievement>,
    /// Oldest first, and one for each run.
    unwritten_games: Vec<Snapshot>,
    /// What this copy last wrote in each slot, so that it need not parse that again.
    written_games: BTreeMap<SaveSlot, (String, Summary)>,
}

impl Writer {
    pub fn new(folders: Folders, settings: Settings) -> Self {
        Self {
            written_games: BTreeMap::new(),
            folders,
            locker: Locker::default(),
            report: Report::default(),
            stored_settings: settings.clone(),
            settings,
            unwritten_records: Vec::new(),
            unwritten_games: Vec::new(),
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
            Job::Game(snapshot) => {
                self.unwritten_games.retain(|older| older.summary.id != snapshot.summary.id);
                self.unwritten_games.push(snapshot);
            }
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
        for game in std::mem::take(&mut self.unwritten_games) {
            let mut is_done = false;
            self.under_lock(&self.folders.saved_game(game.slot), |writer, file| {
                writer.write_game(&game, file).map(|done| is_done = done)
            });
            self.unwritten_games.extend((!is_done).then_some(game));
        }
        self.report.unwritten_games = self.unwritten_games.iter().map(|game| game.slot).collect();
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
        let waiting = self.unrecorded_runs();
        let entries = waiting.iter().filter_map(|(_, run)| run.entry.clone());
        let all = Vec::from_iter(entries.chain(self.unwritten_records.iter().cloned()));
        self.report.records = Some(records::merge(file, &all)?);
        self.unwritten_records.clear();
        // One that will not go is only entered again, to no effect.
        waiting.iter().for_each(|(copy, _)| _ = formats::busy::remove_file(copy));
        Ok(())
    }

    /// The copies that `retire` has left.
    fn unrecorded_runs(&self) -> Vec<(PathBuf, Summary)> {
        let read = |copy: PathBuf| {
            let name = name_of(&copy);
            let is_of =
                |slot: &SaveSlot| name.starts_with(&format!("{}.{UNRECORDED}", slot.file_name()));
            let saved = [SaveSlot::Solo, SaveSlot::Coop, SaveSlot::Migration]
                .into_iter()
                .find(is_of)?
                .read(&copy)
                .ok()??;
            Some((copy, Summary::of(&saved, &self.settings.player_name)))
        };
        visible(&self.folders.data).into_iter().flatten().filter_map(read).collect()
    }

    fn write_settings(&mut self, file: &Path) -> Result<(), Fault> {
        settings::merge(file, &self.stored_settings, &self.settings)?;
        self.stored_settings = self.settings.clone();
        Ok(())
    }

    /// Says whether there is no more to do for `game`. No run leaves its slot before it is in the
    /// records, and a stale copy of the program neither undoes a run nor revives one.
    fn write_game(&mut self, game: &Snapshot, file: &Path) -> Result<bool, Fault> {
        let (new, held) = (&game.summary, self.held_in(game.slot, file)?);
        let is_the_same = held.as_ref().is_some_and(|held| held.id == new.id);
        if new.is_over && self.unwritten_records.is_empty() {
            return Ok(if is_the_same {
                formats::busy::remove_file(file).map(|()| true)?
            } else {
                true
            });
        }
        let has_ended =
            || records::read(&self.folders.records()).is_ok_and(|it| it.has_ended(new.id));
        match held {
            Some(held) if is_the_same && (held.is_over || held.played > new.played) => {
                return Ok(!new.is_over);
            }
            _ if is_the_same => {}
            _ if !new.is_over && has_ended() => return Ok(true),
            Some(held) => self.retire(held, file)?,
            None => {}
        }
        let text = game.text()?;
        disk::write_atomically(file, text.as_bytes())?;
        self.written_games.insert(game.slot, (text, new.clone()));
        Ok(!new.is_over)
    }

    /// An error if the file is damaged, and so may not be replaced.
    fn held_in(&self, slot: SaveSlot, file: &Path) -> Result<Option<Summary>, Fault> {
        let is_still_there = |text: &String| {
            file.metadata().is_ok_and(|it| it.len() == text.len() as u64)
                && fs::read(file).is_ok_and(|bytes| bytes == text.as_bytes())
        };
        Ok(match self.written_games.get(&slot).filter(|(text, _)| is_still_there(text)) {
            Some((_, summary)) => Some(summary.clone()),
            None => slot.read(file)?.map(|saved| Summary::of(&saved, &self.settings.player_name)),
        })
    }

    /// The run in `file` gives way to another, and keeps what it has earned. While the records
    /// cannot be written, a copy of it waits for them.
    fn retire(&mut self, run: Summary, file: &Path) -> Result<(), Fault> {
        let Some(entry) = run.entry else { return Ok(()) };
        self.unwritten_records.push(entry);
        if self.write_records(&self.folders.records()).is_err() {
            let copy = file.with_added_extension(format!("{UNRECORDED}{}", run.id.0));
            disk::write_atomically(&copy, &fs::read(file)?)?;
        }
        Ok(())
    }

    fn set_aside(&mut self, file: &Path) -> Result<(), Fault> {
        let kept = disk::set_aside(file)?;
        self.report.news.push(Ok(message!("store-set-aside", file = kept.display())));
        // The lines that could be read still hold.
        if file == self.folders.settings() { self.write_settings(file) } else { Ok(()) }
    }
}
