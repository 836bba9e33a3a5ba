//! Opening, saving and leaving, with the questions that come up on the way.

mod managing;

use std::path::{Path, PathBuf};
use std::time::Duration;

use language::tr;
use storage::{Changes, Draft, Project, Refusal};

use super::autosave::Autosave;
use super::command::{Command, FileCommand};
use super::questions::{self, Answer, Naming};
use super::workspace::Workspace;
use crate::pages::file_chooser::{FileChooser, Outcome};
use crate::pages::packs::{Packs, Pick, Purpose, open_folder};
use crate::terminal::complain;
use crate::ui::clipboard;
use crate::ui::controls::Signal;
use crate::ui::paint::Canvas;
use crate::ui::screen::{Closing, Transition};
use crate::ui::shell::Shell;
use crate::ui::widget::{Card, Dialog, Gesture};

pub struct Filing {
    project: Project,
    autosave: Autosave,
    modal: Option<Modal>,
    next_action: NextAction,
    /// The zip that was last written.
    exported: PathBuf,
}

/// It has all the input until it is answered.
enum Modal {
    Question(Dialog<Answer>),
    Naming(Naming),
    Picker(Box<Packs>),
    Pictures(FileChooser),
}

/// What is to follow once the changes have been saved or discarded.
#[derive(Default)]
enum NextAction {
    #[default]
    None,
    Export,
    Pick,
    Load(Project),
    Leave,
    Exit,
}

impl Filing {
    /// With no project asked for, any draft is taken up.
    pub fn new(asked: Option<Project>, workspace: &mut Workspace, shell: &mut Shell) -> Self {
        let mut filing = Self {
            project: Project::default(),
            autosave: Autosave::new(shell.store.drafts()),
            modal: None,
            next_action: NextAction::None,
            exported: PathBuf::new(),
        };
        filing.open(asked, workspace, shell);
        filing
    }

    pub fn name(&self) -> &str {
        &self.project.name
    }

    /// A word on whether the work is saved.
    pub fn remark(&self, workspace: &Workspace) -> String {
        match (
            self.autosave.is_changed(&workspace.document),
            self.project.is_copy(),
            self.project.saved.is_empty(),
        ) {
            (true, true, _) => tr!("editor-is-unsaved-copy"),
            (true, false, _) => tr!("editor-is-unsaved"),
            (false, true, _) => tr!("editor-is-copy"),
            (false, false, true) => String::new(),
            (false, false, false) => tr!("editor-is-saved"),
        }
    }

    pub fn is_asking(&self) -> bool {
        self.modal.is_some()
    }

    /// For the window, while a question is open.
    pub fn title(&self) -> Option<String> {
        self.modal.as_ref().map(|modal| match modal {
            Modal::Question(_) => tr!("editor-question"),
            Modal::Naming(_) => tr!("editor-name-pack"),
            Modal::Picker(_) => tr!("editor-open-pack"),
            Modal::Pictures(chooser) => chooser.title.clone(),
        })
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.modal, Some(Modal::Naming(_) | Modal::Picker(_) | Modal::Pictures(_)))
    }

    pub fn obey(
        &mut self,
        command: FileCommand,
        workspace: &mut Workspace,
        shell: &mut Shell,
    ) -> Transition {
        workspace.document.seal();
        self.next_action = match command {
            FileCommand::Save
            | FileCommand::SaveAs
            | FileCommand::Manage
            | FileCommand::Picture => NextAction::None,
            FileCommand::Export => NextAction::Export,
            FileCommand::Open => NextAction::Pick,
            FileCommand::New => NextAction::Load(Project::default()),
            FileCommand::Leave => NextAction::Leave,
        };
        let is_on_disk =
            self.project.path().is_some_and(Path::exists) && !self.project.saved.is_empty();
        match (command, self.autosave.is_changed(&workspace.document)) {
            (FileCommand::Save, _) => self.answer(Answer::Save, workspace, shell),
            (FileCommand::SaveAs, _) => self.answer(Answer::SaveAs, workspace, shell),
            (FileCommand::Picture, _) => {
                self.modal = Some(Modal::Pictures(FileChooser::for_pictures(shell)));
                Transition::Stay
            }
            (FileCommand::Manage, _) => self.ask_what_to_do(shell),
            (FileCommand::Export, _) if !is_on_disk => self.answer(Answer::Save, workspace, shell),
            (_, false) => self.go_on(workspace, shell),
            (FileCommand::Export, true) => self.ask(questions::before_exporting(self.name())),
            (FileCommand::Leave, true) => self.ask(questions::before_leaving(self.name())),
            (_, true) => self.ask(questions::before_replacing(self.name())),
        }
    }

    /// For the question that is open.
    pub fn handle(
        &mut self,
        signal: &Signal,
        workspace: &mut Workspace,
        shell: &mut Shell,
    ) -> Transition {
        let answer = match &mut self.modal {
            Some(Modal::Question(_)) if signal.is_back() => Some(Answer::Cancel),
            Some(Modal::Question(dialog)) => dialog.respond(signal, shell),
            Some(Modal::Naming(naming)) => match naming.respond(signal, shell) {
                Some(Answer::Rename) => {
                    let name = naming.name();
                    self.rename(&name, workspace, shell);
                    None
                }
                Some(Answer::SaveAs) => {
                    let name = naming.name();
                    return self.save_as(&name, workspace, shell);
                }
                other => other,
            },
            Some(Modal::Picker(picker)) => {
                let (project, index) = match picker.respond(signal, shell) {
                    Some(Pick::Pack(pack)) => (pack.into(), 0),
                    Some(Pick::Level(pack, index)) => (pack.into(), index),
                    Some(Pick::Salvage(project)) => (project, 0),
                    Some(Pick::Nothing) => return self.answer(Answer::Cancel, workspace, shell),
                    Some(Pick::Import | Pick::Upkeep(_)) | None => return Transition::Stay,
                };
                self.modal = None;
                self.autosave.mark_clean(&workspace.document);
                self.open(Some(project), workspace, shell);
                // A draft opens where it was left.
                if !self.is_asking() {
                    workspace.obey(Command::Show(index), Gesture::Press);
                }
                None
            }
            Some(Modal::Pictures(chooser)) => match chooser.respond(signal, shell) {
                Some(Outcome::Chosen(file)) => {
                    add_picture(&file, workspace, shell).map(|()| Answer::Cancel)
                }
                Some(Outcome::Cancelled) => Some(Answer::Cancel),
                None => None,
            },
            None => None,
        };
        answer.map_or(Transition::Stay, |answer| self.answer(answer, workspace, shell))
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell, behind: impl FnOnce(&mut Canvas)) {
        match &self.modal {
            Some(Modal::Picker(picker)) => {
                picker.draw_titled(canvas, shell, &tr!("editor-open-pack"))
            }
            Some(Modal::Pictures(chooser)) => chooser.draw(canvas),
            Some(Modal::Question(dialog)) => {
                behind(canvas);
                dialog.draw(canvas);
            }
            Some(Modal::Naming(naming)) => {
                behind(canvas);
                naming.draw(canvas);
            }
            None => behind(canvas),
        }
    }

    pub fn watch_folder(&mut self, elapsed: Duration, shell: &mut Shell) {
        if let Some(Modal::Picker(picker)) = &mut self.modal
            && let Some(arrival) = picker.watch_folder(elapsed, shell)
        {
            picker.welcome(&arrival, shell);
        }
    }

    pub fn draft_when_due(&mut self, workspace: &Workspace, shell: &mut Shell) {
        if self.autosave.is_due(&workspace.document) {
            self.draft(workspace, shell);
        }
    }

    pub fn draft(&mut self, workspace: &Workspace, shell: &mut Shell) {
        self.autosave.write(&self.project, &workspace.document, &mut shell.notices);
    }

    /// With the window about to close, asks what to do with work that no draft can keep.
    pub fn object_to_closing(&mut self, workspace: &Workspace, shell: &mut Shell) -> Closing {
        self.draft(workspace, shell);
        let Some(cause) = self.autosave.fault() else { return Closing::Agreed };
        self.next_action = NextAction::Exit;
        self.ask(questions::before_closing(cause));
        Closing::Asking
    }

    fn ask(&mut self, card: Card<Answer>) -> Transition {
        self.modal = Some(Modal::Question(Dialog::new(card)));
        Transition::Stay
    }

    fn answer(
        &mut self,
        answer: Answer,
        workspace: &mut Workspace,
        shell: &mut Shell,
    ) -> Transition {
        self.modal = None;
        match answer {
            Answer::Save => return self.save(Changes::Spare, workspace, shell),
            Answer::Overwrite => return self.save(Changes::Overwrite, workspace, shell),
            Answer::SaveAs => self.ask_name(shell),
            Answer::Discard => return self.go_on(workspace, shell),
            Answer::KeepDraft => {
                self.draft(workspace, shell);
                let Some(cause) = self.autosave.fault() else { return Transition::Back };
                return self.ask(questions::not_kept(cause));
            }
            Answer::Export => return self.export(shell),
            Answer::CopyPath => {
                clipboard::copy(&self.exported.display().to_string());
                shell.notices.tell(tr!("editor-path-copied"));
            }
            Answer::OpenFolder => {
                open_folder(self.exported.parent().unwrap_or(&self.exported), shell)
            }
            Answer::Rename => self.ask_new_name(),
            Answer::AskToDelete => return self.ask(questions::before_deleting(self.name())),
            Answer::Delete => self.delete(workspace, shell),
            Answer::Cancel | Answer::Spell => {}
        }
        Transition::Stay
    }

    fn go_on(&mut self, workspace: &mut Workspace, shell: &mut Shell) -> Transition {
        match std::mem::take(&mut self.next_action) {
            NextAction::None => {}
            NextAction::Export => return self.export(shell),
            // Nothing is discarded until another pack has been chosen.
            NextAction::Pick => {
                self.modal = Some(Modal::Picker(Packs::new(Purpose::Editing, shell).into()))
            }
            NextAction::Load(project) => self.load(project, workspace, shell),
            NextAction::Exit => {
                self.autosave.mark_clean(&workspace.document);
                return Transition::Exit;
            }
            NextAction::Leave => {
                self.autosave.mark_clean(&workspace.document);
                return Transition::Back;
            }
        }
        Transition::Stay
    }

    fn open(&mut self, asked: Option<Project>, workspace: &mut Workspace, shell: &mut Shell) {
        let draft = self.autosave.resume(asked.as_ref(), &mut shell.notices);
        let asked = asked.unwrap_or_default();
        let Some(Draft { project, levels, index }) = draft else {
            return self.load(asked, workspace, shell);
        };
        workspace.load(levels, index);
        (self.project, self.next_action) = (project, NextAction::Load(asked));
        self.ask(questions::resumed(self.name()));
    }

    fn load(&mut self, project: Project, workspace: &mut Workspace, shell: &mut Shell) {
        // Before the levels can be reordered.
        if let Some(pack) = project.path().and_then(|path| formats::salvage_pack(path).0) {
            shell.store.note_levels(&storage::Contents::of(&pack));
        }
        workspace.load(project.saved.clone(), 0);
        if project.is_copy() {
            shell.notices.tell(tr!("editor-on-a-copy"));
        }
        if !project.problems.is_empty() {
            project.problems.iter().for_each(complain);
            self.ask(questions::left_out(&project.problems));
        }
        self.project = project;
        self.autosave.mark_clean(&workspace.document);
    }

    fn ask_name(&mut self, shell: &Shell) {
        let name = self.project.free_name(&shell.store.packs_folder());
        self.modal =
            Some(Modal::Naming(Naming::new(Answer::SaveAs, &name, tr!("editor-name-advice"))));
    }

    fn save(
        &mut self,
        changes: Changes,
        workspace: &mut Workspace,
        shell: &mut Shell,
    ) -> Transition {
        // If the save is cut short, the draft still has the levels in their order.
        self.draft(workspace, shell);
        match self.project.save(workspace.document.snapshot().to_levels(), changes) {
            Ok(()) => {
                if matches!(self.next_action, NextAction::None | NextAction::Leave) {
                    shell.notices.tell(tr!("editor-saved", name = self.name()));
                }
                self.autosave.mark_clean(&workspace.document);
                self.go_on(workspace, shell)
            }
            Err(Refusal::ChangedOnDisk) => self.ask(questions::changed_on_disk(self.name())),
            Err(Refusal::Failed(cause)) => {
                let home = self.project.home().unwrap_or(Path::new(self.name()));
                self.ask(questions::failed(home, &cause))
            }
            Err(Refusal::NeedsName | Refusal::NameTaken) => {
                self.answer(Answer::SaveAs, workspace, shell)
            }
        }
    }

    fn save_as(&mut self, name: &str, workspace: &mut Workspace, shell: &mut Shell) -> Transition {
        let (levels, packs) =
            (workspace.document.snapshot().to_levels(), shell.store.packs_folder());
        match self.project.save_as(levels, &packs, name) {
            Ok(()) => {
                self.modal = None;
                self.autosave.mark_clean(&workspace.document);
                if let (NextAction::None, Some(home)) = (&self.next_action, self.project.home()) {
                    return self.ask(questions::saved_as(home));
                }
                shell.notices.tell(tr!(
                    "editor-saved-in",
                    name = self.name(),
                    folder = packs.display()
                ));
                self.go_on(workspace, shell)
            }
            Err(Refusal::Failed(cause)) => self.ask(questions::failed(&packs, &cause)),
            Err(_) => {
                let naming = Naming::new(Answer::SaveAs, name, tr!("editor-name-taken"));
                self.modal = Some(Modal::Naming(naming));
                Transition::Stay
            }
        }
    }
}

/// `None` if it is refused, and then the player is told why.
fn add_picture(file: &Path, workspace: &mut Workspace, shell: &mut Shell) -> Option<()> {
    let level = formats::level_of_picture(file, *formats::PICTURE_COLUMNS.end());
    workspace.add_level(level.map_err(|problem| shell.notices.warn(problem)).ok()?);
    shell.notices.all_clear(tr!("editor-picture-added"));
    Some(())
}
