//! The game's one door to the player's files. A change takes effect in memory at once, and the
//! `writer` takes it to the disk.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use language::{Message, message};
use rules::game::migration::Migration;
use rules::game::run::Run;

use super::fault::{Complaints, Fault};
use super::folders::Folders;
use super::library::Library;
use super::project::{Drafts, Refusal};
use super::records::{self, Achievement, EntryId, PackKey, Records};
use super::saved::{self, Capture, MigrationCapture, SavedMigration, Shelf};
use super::screenshot::Screenshot;
use super::settings::{self, Settings};
use super::writer::{GameChange, Job, Report, Writer};

pub struct Store {
    folders: Folders,
    settings: Settings,
    records: Records,

    /// Stands in for the file until it has been written. `Some(None)` is a discarded game.
    unwritten_game: Option<Option<Run>>,

    unwritten_migration: Option<Option<SavedMigration>>,
    damaged: BTreeSet<PathBuf>,
    notices: Complaints,
    news: Vec<Result<Message, Message>>,
    /// `None` once it is closed.
    writer: Option<(Sender<Job>, JoinHandle<()>)>,
    reports: Receiver<Report>,
    jobs_pending: usize,
    waits: bool,
}

impl Store {
    /// Reads the settings and records, and writes nothing. Any trouble becomes a notice.
    pub fn open() -> Self {
        let mut store = Self::open_in(Folders::in_use());
        if Folders::of_platform().is_none() {
            let place = store.folders.data.display();
            store.notices.add(message!("store-no-home", place));
        }
        store
    }

    /// With its `flockout` folder in `home`.
    pub fn within(home: &Path) -> Self {
        Self::open_in(Folders::within(home))
    }

    /// For a test that looks at the files after each change.
    pub fn waiting_for_writes(mut self) -> Self {
        self.waits = true;
        self
    }

    fn open_in(folders: Folders) -> Self {
        let (settings, verdict) = settings::read(&folders.settings());
        let ((jobs, inbox), (outbox, reports)) = (mpsc::channel(), mpsc::channel());
        let writer = Writer::new(folders.clone(), settings.clone());
        let mut store = Self {
            folders,
            settings,
            records: Records::default(),

            unwritten_game: None,
            unwritten_migration: None,

            damaged: BTreeSet::new(),
            notices: Complaints::default(),
            news: Vec::new(),
            writer: Some((jobs, thread::spawn(|| writer.run(inbox, outbox)))),
            reports,
            jobs_pending: 0,
            waits: false,
        };
        store.note(&store.folders.settings(), verdict);
        let file = store.folders.records();
        store.records =
            store.note(&file, records::read(&file).map_err(Fault::from)).unwrap_or_default();
        store
    }

    /// Trouble that the player has yet to be told of.
    pub fn take_notices(&mut self) -> Vec<Message> {
        while let Ok(report) = self.reports.try_recv() {
            self.hear(report);
        }
        self.notices.take()
    }

    /// Word of what the player asked for by name: that it was done, or why not.
    pub fn take_news(&mut self) -> Vec<Result<Message, Message>> {
        std::mem::take(&mut self.news)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// A value that is out of range afterwards is brought into it.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        self.settings.bring_into_range();
        self.send(Job::Settings(self.settings.clone().into()));
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn record(&mut self, achievement: Achievement) {
        self.records.add(&achievement);
        self.send(Job::Record(achievement));
    }

    pub fn save_game(&mut self, run: &Run) {
        self.unwritten_game = Some(Some(run.clone()));
        self.send(Job::Game(Shelf::Breakout, GameChange::Save(Box::new(Capture::of(run)))));
    }

    /// Reads the file on every call, so it is not for the middle of play.
    pub fn saved_game(&mut self) -> Option<Run> {
        self.wait_for_writes();
        let file = self.folders.saved_game();
        let unwritten = self.unwritten_game.clone();
        unwritten.unwrap_or_else(|| self.note(&file, saved::read(&file).map_err(Fault::from))?)
    }

    pub fn discard_saved_game(&mut self) {
        self.unwritten_game = Some(None);
        self.send(Job::Game(Shelf::Breakout, GameChange::Discard));
    }

    pub fn save_migration(&mut self, id: EntryId, run: &Migration) {
        self.unwritten_migration = Some(Some(SavedMigration { id, run: run.clone() }));
        let snapshot = Box::new(MigrationCapture::of(id, run));
        self.send(Job::Game(Shelf::Migration, GameChange::Save(snapshot)));
    }

    /// As `saved_game`, it is not for the middle of play.
    pub fn saved_migration(&mut self) -> Option<SavedMigration> {
        self.wait_for_writes();
        let (file, unwritten) = (self.folders.migration(), self.unwritten_migration.clone());
        unwritten.unwrap_or_else(|| {
            self.note(&file, saved::read_migration(&file).map_err(Fault::from))?
        })
    }

    pub fn discard_saved_migration(&mut self) {
        self.unwritten_migration = Some(None);
        self.send(Job::Game(Shelf::Migration, GameChange::Discard));
    }

    pub fn save_screenshot(&mut self, picture: Screenshot) {
        self.send(Job::Screenshot(picture));
    }

    /// The files that could not be read when they were last tried.
    pub fn damaged_files(&self) -> impl Iterator<Item = &PathBuf> {
        self.damaged.iter()
    }

    /// Each keeps its contents under a new name, and the game starts it afresh.
    pub fn set_damaged_files_aside(&mut self) {
        self.damaged.clone().into_iter().for_each(|file| self.send(Job::SetAside(file)));
        self.wait_for_writes();
    }

    pub fn library(&self) -> Library<'_> {
        Library::new(&self.folders)
    }

    /// It need not exist yet.
    pub fn packs_folder(&self) -> PathBuf {
        self.folders.packs()
    }

    /// The folders, zips, level files and LBreakout sets in `packs_folder`, in natural order.
    pub fn player_packs(&self) -> Vec<PathBuf> {
        self.library().packs()
    }

    /// Its records go with it. Gives its new place.
    pub fn rename_pack(&mut self, path: &Path, name: &str) -> Result<PathBuf, Refusal> {
        let key_of = |path: &Path| formats::salvage_pack(path).0.as_ref().map(PackKey::of);
        let (from, renamed) = (key_of(path), self.library().rename(path, name)?);
        if let Some((from, to)) = from.zip(key_of(&renamed)) {
            self.record(Achievement::PackRenamed { from, to });
        }
        Ok(renamed)
    }

    pub fn drafts(&self) -> Drafts {
        Drafts::new(self.folders.drafts())
    }

    /// Until every change so far has been tried.
    pub fn wait_for_writes(&mut self) {
        while self.jobs_pending > 0
            && let Ok(report) = self.reports.recv()
        {
            self.hear(report);
        }
    }

    /// Has a last try at all that is unwritten. Nothing is written after it.
    pub fn close(&mut self) {
        if let Some((jobs, thread)) = self.writer.take() {
            drop(jobs);
            // A writer that panicked has said so on standard error.
            let _ = thread.join();
        }
    }

    fn send(&mut self, job: Job) {
        if self.writer.as_ref().is_some_and(|(jobs, _)| jobs.send(job).is_ok()) {
            self.jobs_pending += 1;
        }
        if self.waits {
            self.wait_for_writes();
        }
    }

    fn hear(&mut self, report: Report) {
        self.jobs_pending -= report.jobs;
        self.news.extend(report.news);
        for (file, outcome) in report.attempts {
            self.note(&file, outcome);
        }
        // While newer changes are on their way, memory is ahead of the files.
        if self.jobs_pending == 0 {
            self.records = report.records.unwrap_or_else(|| std::mem::take(&mut self.records));
            self.unwritten_game.take_if(|_| report.are_games_written[Shelf::Breakout as usize]);
            self.unwritten_migration
                .take_if(|_| report.are_games_written[Shelf::Migration as usize]);
        }
    }

    /// The value of an attempt on `file`, or else a notice.
    fn note<T>(&mut self, file: &Path, attempt: Result<T, Fault>) -> Option<T> {
        match &attempt {
            Ok(_) => _ = self.damaged.remove(file),
            Err(Fault::Unreadable(_)) => _ = self.damaged.insert(file.into()),
            Err(Fault::Unwritable(_)) => {}
        }
        attempt.map_err(|fault| self.notices.add(fault.sentence(file))).ok()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}
