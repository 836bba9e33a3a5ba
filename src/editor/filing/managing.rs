//! What is done to a pack as a whole: exporting, renaming and deleting it.

use std::path::{Path, PathBuf};

use formats::plain_cause;
use language::{message, tr};
use storage::{Project, Refusal, stem_of};

use super::{Filing, Modal};
use crate::editor::questions::{self, Answer, Naming};
use crate::editor::workspace::Workspace;
use crate::ui::screen::Transition;
use crate::ui::shell::Shell;

impl Filing {
    pub(super) fn ask_what_to_do(&mut self, shell: &Shell) -> Transition {
        let is_listed = self.listed_path(shell).is_some();
        self.ask(if is_listed {
            questions::manage(self.name())
        } else {
            questions::unlisted(self.name())
        })
    }

    /// It is the files that are exported, so the work must have been saved.
    pub(super) fn export(&mut self, shell: &Shell) -> Transition {
        match self.project.path().map(|path| shell.store.library().export(path)) {
            Some(Ok(zip)) => {
                let card = questions::exported(&zip);
                self.exported = zip;
                self.ask(card)
            }
            Some(Err(problems)) => self.ask(questions::not_exported(&problems)),
            None => Transition::Stay,
        }
    }

    pub(super) fn ask_new_name(&mut self) {
        let name = self.project.path().map(stem_of).unwrap_or_default();
        let naming = Naming::new(Answer::Rename, &name, tr!("editor-rename-advice"));
        self.modal = Some(Modal::Naming(naming));
    }

    pub(super) fn rename(&mut self, name: &str, workspace: &Workspace, shell: &mut Shell) {
        self.modal = None;
        let Some(old) = self.listed_path(shell) else { return };
        match shell.store.rename_pack(&old, name) {
            Ok(new) => {
                self.project.follow(&new);
                self.autosave.mark_draft_stale();
                self.draft(workspace, shell);
                shell.notices.tell(tr!("editor-renamed", name = stem_of(&new)));
            }
            Err(Refusal::Failed(cause)) => {
                shell.notices.warn(message!("editor-not-renamed", cause))
            }
            Err(_) => {
                let naming = Naming::new(Answer::Rename, name, tr!("editor-name-taken"));
                self.modal = Some(Modal::Naming(naming));
            }
        }
    }

    pub(super) fn delete(&mut self, workspace: &mut Workspace, shell: &mut Shell) {
        match self.listed_path(shell).map(|path| shell.store.library().delete(&path)) {
            Some(Ok(kept)) => {
                // What was never saved is not in those files, so it stays open as new work.
                if self.autosave.is_changed(&workspace.document) {
                    self.project = Project::default();
                    self.autosave.mark_never_saved();
                } else {
                    self.load(Project::default(), workspace, shell);
                }
                self.draft(workspace, shell);
                shell.notices.tell(tr!("editor-pack-deleted", place = kept.display()));
            }
            Some(Err(error)) => {
                shell.notices.warn(message!("editor-not-deleted", cause = plain_cause(&error)));
            }
            None => {}
        }
    }

    /// A folder elsewhere may hold anything else besides, so it is never renamed or deleted.
    fn listed_path(&self, shell: &Shell) -> Option<PathBuf> {
        self.project.path().filter(|path| shell.store.library().holds(path)).map(Path::to_owned)
    }
}
