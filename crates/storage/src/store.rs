//! The game's one door to the player's files. A change takes effect in memory at once, and the
//! `writer` takes it to the disk.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use language::{Message, message};

use super::clips::Clips;
use super::fault::{Complaints, Fault};
use super::folders::Folders;
use super::library::Library;
use super::project::{Drafts, Refusal};
use super::records::{self, Achievement, Contents, PackKey, Records};
use super::saved::{SaveSlot, SavedGame, Snapshot};
use super::screenshot::Screenshot;
use super::settings::{self, Settings};
use super::writer::{Job, Report, Writer};

pub struct Store {
    folders: Folders,
    settings: Settings,
    records: Records,

    /// Each stands in for its file until that has been written.
    unwritten_games: BTreeMap<SaveSlot, SavedGame>,
    /// Achievements that are still being worked out.
    awaited: Vec<JoinHandle<Achievement>>,
    clips: Clips,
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

            unwritten_games: BTreeMap::new(),
            awaited: Vec::new(),
            clips: Clips::default(),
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
        self.record_awaited(JoinHandle::is_finished);
        while let Ok(report) = self.reports.try_recv() {
            self.hear(report);
        }
        self.notices.take()
    }

    /// Word of what the player asked for by name: that it was done, or why not.
    pub fn take_news(&mut self) -> Vec<Result<Message, Message>> {
        self.news.extend(self.clips.take_news());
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

    /// For what takes too long to work out in a frame. It is waited for on closing.
    pub fn record_later(&mut self, achievement: impl FnOnce() -> Achievement + Send + 'static) {
        self.awaited.push(thread::spawn(achievement));
    }

    /// Lets the records of a pack's levels catch up with any that have been moved, renamed or redrawn.
    pub fn note_levels(&mut self, contents: &Contents) {
        if self.records.is_behind(contents) {
            self.record(Achievement::LevelsSeen(contents.clone()));
        }
    }

    /// Any other run in its slot ends there. One that is over goes into the records instead.
    pub fn save_game(&mut self, saved: &SavedGame) {
        let Some(snapshot) = Snapshot::of(saved, self.settings.own_name()) else { return };
        if snapshot.summary.is_over {
            let entries =
                snapshot.summary.entry.iter().cloned().chain([Achievement::RunEnded(saved.id)]);
            entries.for_each(|entry| self.record(entry));
        }
        self.unwritten_games.insert(snapshot.slot, saved.clone());
        self.send(Job::Game(snapshot));
    }

    /// Enters a finished run that another machine has been saving. It touches no slot.
    pub fn record_run(&mut self, run: &SavedGame) {
        run.entry(self.settings.own_name()).into_iter().for_each(|entry| self.record(entry));
    }

    /// Reads the file on every call, so it is not for the middle of play.
    pub fn saved_game(&mut self, slot: SaveSlot) -> Option<SavedGame> {
        self.wait_for_writes();
        if let Some(unwritten) = self.unwritten_games.get(&slot) {
            return Some(unwritten.clone()).filter(|saved| !saved.is_over());
        }
        let [file, solo, coop] =
            [slot, SaveSlot::Solo, SaveSlot::Coop].map(|it| self.folders.saved_game(it));
        // Up to format 3, a game for two was saved in the file for one.
        let is_for_two = |saved: SavedGame| SaveSlot::of(&saved.game) == Some(SaveSlot::Coop);
        if slot != SaveSlot::Migration
            && !coop.exists()
            && slot.read(&solo).is_ok_and(|it| it.is_some_and(is_for_two))
        {
            _ = std::fs::rename(solo, coop);
        }
        let saved = self.note(&file, slot.read(&file).map_err(Fault::from))??;
        if saved.is_over() {
            self.save_game(&saved);
        }
        (!saved.is_over()).then_some(saved)
    }

    pub fn save_screenshot(&mut self, picture: Screenshot) {
        self.send(Job::Screenshot(picture));
    }

    /// `make` gives the bytes of a GIF, on another thread. It is waited for on closing.
    pub fn save_clip(&mut self, make: impl FnOnce() -> std::io::Result<Vec<u8>> + Send + 'static) {
        self.clips.start(self.folders.clone(), make);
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

    /// Puts another `version` in the place of `pack`, and gives that place. The records of both go with it.
    pub fn replace_pack(&mut self, pack: &Path, version: &Path) -> std::io::Result<PathBuf> {
        let contents_of = |path: &Path| formats::salvage_pack(path).0.as_ref().map(Contents::of);
        let listed = [pack, version].into_iter().filter(|path| self.library().holds(path));
        let before = Vec::from_iter(listed.filter_map(contents_of));
        // Records that know only their level's place must learn which it is, while it is still there.
        before.iter().for_each(|contents| self.note_levels(contents));
        let place = self.library().replace(pack, version)?;
        if let Some(now) = contents_of(&place) {
            for Contents { pack: from, .. } in before.into_iter().filter(|it| it.pack != now.pack) {
                self.record(Achievement::PackRenamed { from, to: now.pack.clone() });
            }
            self.note_levels(&now);
        }
        Ok(place)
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
        self.record_awaited(|_| true);
        if let Some((jobs, thread)) = self.writer.take() {
            drop(jobs);
            // A writer that panicked has said so on standard error.
            let _ = thread.join();
        }
        self.news.extend(self.clips.wait_for_all());
    }

    fn record_awaited(&mut self, is_due: fn(&JoinHandle<Achievement>) -> bool) {
        let due = Vec::from_iter(self.awaited.extract_if(.., |awaited| is_due(awaited)));
        due.into_iter().flat_map(JoinHandle::join).for_each(|achievement| self.record(achievement));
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
            self.unwritten_games.retain(|slot, _| report.unwritten_games.contains(slot));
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
