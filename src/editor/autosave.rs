//! Knows whether there are unsaved changes, and keeps a draft of them on disk.

use std::time::{Duration, Instant};

use language::{Message, message};
use storage::{Draft, Drafts, Project};

use super::document::{Document, Snapshot};
use crate::ui::notices::Notices;

/// A burst of changes is drafted no more often than this, since each write waits for the disk.
const PERIOD: Duration = Duration::from_millis(500);

pub struct Autosave {
    drafts: Drafts,
    /// The levels as they were opened or last saved, and as they were last drafted.
    clean: Snapshot,
    drafted: Snapshot,
    drafted_at: Instant,
    /// Why the last draft was not written.
    fault: Option<Message>,
}

impl Autosave {
    pub fn new(drafts: Drafts) -> Self {
        let (clean, drafted) = Default::default();
        Self { drafts, clean, drafted, drafted_at: Instant::now(), fault: None }
    }

    pub fn is_changed(&self, document: &Document) -> bool {
        *document.snapshot() != self.clean
    }

    pub fn is_due(&self, document: &Document) -> bool {
        self.drafted_at.elapsed() >= PERIOD && *document.snapshot() != self.drafted
    }

    pub fn fault(&self) -> Option<&Message> {
        self.fault.as_ref()
    }

    /// The work in hand has been saved, or thrown away.
    pub fn mark_clean(&mut self, document: &Document) {
        self.drafts.discard();
        self.clean = document.snapshot().clone();
        (self.drafted, self.fault) = (self.clean.clone(), None);
    }

    /// The project has moved, so the draft must be written again though no level has changed.
    pub fn mark_draft_stale(&mut self) {
        self.drafted = Snapshot::default();
    }

    /// The files that the work came from have gone.
    pub fn mark_never_saved(&mut self) {
        (self.clean, self.drafted) = Default::default();
    }

    /// Takes up an earlier draft of `wanted`, or of anything if that is `None`.
    pub fn resume(&mut self, wanted: Option<&Project>, notices: &mut Notices) -> Option<Draft> {
        let draft = self.drafts.resume(
            |project| wanted.is_none_or(|wanted| wanted.origin == project.origin),
            |problem| notices.warn(message!("editor-draft-faulty", problem)),
        )?;
        self.clean = Snapshot::of(draft.project.saved.clone());
        self.drafted = Snapshot::of(draft.levels.clone());
        Some(draft)
    }

    /// Brings the draft up to date, or tries again after a failure.
    pub fn write(&mut self, project: &Project, document: &Document, notices: &mut Notices) {
        let levels = document.snapshot();
        if !self.is_changed(document) {
            return self.mark_clean(document);
        } else if *levels == self.drafted && self.fault.is_none() {
            return;
        }
        let draft =
            Draft { project: project.clone(), levels: levels.to_levels(), index: document.index() };
        let fault = self.drafts.keep(&draft).err();
        if let (Some(cause), None) = (&fault, &self.fault) {
            notices.warn(message!("editor-draft-failed", cause));
        }
        (self.drafted, self.drafted_at, self.fault) = (levels.clone(), Instant::now(), fault);
    }
}
