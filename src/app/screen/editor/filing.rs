//! Opening, saving and leaving, and the draft that keeps unsaved work safe in between.

use std::time::{Duration, Instant};

use sfml::window::clipboard;

use super::bench::Bench;
use super::command::FileCommand;
use super::document::Snapshot;
use super::questions::{self, Answer, Naming};
use crate::app::controls::Signal;
use crate::app::paint::Canvas;
use crate::app::screen::contract::Transition;
use crate::app::screen::packs::{Packs, Pick};
use crate::app::shell::Shell;
use crate::app::widget::{Card, Dialog};
use crate::storage::{Changes, Draft, Drafts, Project, Refusal};

/// A burst of changes is drafted no more often than this, since each write waits for the disk.
const DRAFT_PERIOD: Duration = Duration::from_millis(500);

const PICKER_TITLE: &str = "Open a pack";

pub struct Filing {
    project: Project,
    drafts: Drafts,
    /// The levels as they were opened or last saved, and as they were last drafted.
    clean: Snapshot,
    drafted: Snapshot,
    drafted_at: Instant,
    /// Why the last draft was not written.
    draft_fault: Option<String>,
    modal: Option<Modal>,
    errand: Errand,
}

/// It has all the input until it is answered.
enum Modal {
    Question(Dialog<Answer>),
    Naming(Naming),
    Picker(Box<Packs>),
}

/// What is to follow once the changes have been saved or discarded.
#[derive(Default)]
enum Errand {
    #[default]
    None,
    Share,
    Pick,
    Load(Project),
    Leave,
}

impl Filing {
    /// With no project asked for, any draft is taken up.
    pub fn new(asked: Option<Project>, bench: &mut Bench, shell: &mut Shell) -> Self {
        let mut filing = Self {
            project: Project::new(),
            drafts: shell.store.drafts(),
            clean: Snapshot::default(),
            drafted: Snapshot::default(),
            drafted_at: Instant::now(),
            draft_fault: None,
            modal: None,
            errand: Errand::None,
        };
        filing.open(asked, bench, shell);
        filing
    }

    pub fn name(&self) -> &str {
        &self.project.name
    }

    /// A word on whether the work is saved.
    pub fn remark(&self, bench: &Bench) -> &'static str {
        match (self.is_changed(bench), self.project.is_copy(), self.project.saved.is_empty()) {
            (true, true, _) => "copy, unsaved",
            (true, false, _) => "unsaved",
            (false, true, _) => "copy",
            (false, false, true) => "",
            (false, false, false) => "saved",
        }
    }

    pub fn is_asking(&self) -> bool {
        self.modal.is_some()
    }

    /// For the window, while a question is open.
    pub fn title(&self) -> Option<&'static str> {
        self.modal.as_ref().map(|modal| match modal {
            Modal::Question(_) => "Editor question",
            Modal::Naming(_) => "Name your pack",
            Modal::Picker(_) => PICKER_TITLE,
        })
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.modal, Some(Modal::Naming(_)))
    }

    pub fn obey(
        &mut self,
        command: FileCommand,
        bench: &mut Bench,
        shell: &mut Shell,
    ) -> Transition {
        bench.document.seal();
        self.errand = match command {
            FileCommand::Save | FileCommand::SaveAs => Errand::None,
            FileCommand::Share => Errand::Share,
            FileCommand::Open => Errand::Pick,
            FileCommand::New => Errand::Load(Project::new()),
            FileCommand::Leave => Errand::Leave,
        };
        let is_changed = self.is_changed(bench);
        match command {
            FileCommand::Save => self.answer(Answer::Save, bench, shell),
            FileCommand::SaveAs => self.answer(Answer::SaveAs, bench, shell),
            FileCommand::Share
                if !is_changed && self.project.home().is_some_and(|it| it.exists()) =>
            {
                self.run_errand(bench, shell)
            }
            FileCommand::Share if !is_changed => self.answer(Answer::Save, bench, shell),
            FileCommand::Share => self.ask(questions::before_sharing(self.name())),
            _ if !is_changed => self.run_errand(bench, shell),
            FileCommand::Leave => self.ask(questions::before_leaving(self.name())),
            FileCommand::Open | FileCommand::New => {
                self.ask(questions::before_replacing(self.name()))
            }
        }
    }

    /// For the question that is open.
    pub fn handle(&mut self, signal: &Signal, bench: &mut Bench, shell: &mut Shell) -> Transition {
        let answer = match &mut self.modal {
            Some(Modal::Question(_)) if signal.is_back() => Some(Answer::Cancel),
            Some(Modal::Question(dialog)) => dialog.respond(signal, shell),
            Some(Modal::Naming(naming)) => match naming.respond(signal, shell) {
                Some(Answer::Save) => {
                    let name = naming.name();
                    return self.save_as(&name, bench, shell);
                }
                other => other,
            },
            Some(Modal::Picker(picker)) => match picker.respond(signal, shell) {
                Some(Pick::Pack(pack)) => {
                    self.modal = None;
                    self.drafts.discard();
                    self.open(Some(pack.into()), bench, shell);
                    None
                }
                Some(Pick::Nothing) => Some(Answer::Cancel),
                None => None,
            },
            None => None,
        };
        answer.map_or(Transition::Stay, |answer| self.answer(answer, bench, shell))
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell, behind: impl FnOnce(&mut Canvas)) {
        if let Some(Modal::Picker(picker)) = &self.modal {
            return picker.draw_titled(canvas, shell, PICKER_TITLE);
        }
        behind(canvas);
        match &self.modal {
            Some(Modal::Question(dialog)) => dialog.draw(canvas),
            Some(Modal::Naming(naming)) => naming.draw(canvas),
            Some(Modal::Picker(_)) | None => {}
        }
    }

    pub fn draft_when_due(&mut self, bench: &Bench, shell: &mut Shell) {
        if self.drafted_at.elapsed() >= DRAFT_PERIOD && *bench.document.snapshot() != self.drafted {
            self.draft(bench, shell);
        }
    }

    /// Brings the draft up to date, or tries again after a failure.
    pub fn draft(&mut self, bench: &Bench, shell: &mut Shell) {
        let levels = bench.document.snapshot();
        if *levels == self.drafted && self.draft_fault.is_none() {
            return;
        }
        let outcome = if self.is_changed(bench) {
            let (project, index) = (self.project.clone(), bench.document.index());
            self.drafts.keep(&Draft { project, levels: levels.to_levels(), index })
        } else {
            self.drafts.discard();
            Ok(())
        };
        if let (Err(cause), None) = (&outcome, &self.draft_fault) {
            shell.notices.warn(format!("Unsaved work cannot be kept as a draft: {cause}."));
        }
        (self.drafted, self.drafted_at) = (levels.clone(), Instant::now());
        self.draft_fault = outcome.err();
    }

    fn is_changed(&self, bench: &Bench) -> bool {
        *bench.document.snapshot() != self.clean
    }

    fn ask(&mut self, card: Card<Answer>) -> Transition {
        self.modal = Some(Modal::Question(Dialog::new(card)));
        Transition::Stay
    }

    fn answer(&mut self, answer: Answer, bench: &mut Bench, shell: &mut Shell) -> Transition {
        self.modal = None;
        match answer {
            Answer::Save => return self.save(Changes::Spare, bench, shell),
            Answer::Overwrite => return self.save(Changes::Overwrite, bench, shell),
            Answer::SaveAs => self.ask_name(shell),
            Answer::Discard => return self.run_errand(bench, shell),
            Answer::KeepDraft => {
                self.draft(bench, shell);
                let Some(cause) = &self.draft_fault else { return Transition::Back };
                return self.ask(questions::failed("a draft", cause));
            }
            Answer::CopyPath => {
                let home = self.project.home().map(|home| home.display().to_string());
                clipboard::set_string(&home.unwrap_or_default());
                shell.notices.tell("The path is copied");
            }
            Answer::Cancel => {}
        }
        Transition::Stay
    }

    fn run_errand(&mut self, bench: &mut Bench, shell: &mut Shell) -> Transition {
        match (std::mem::take(&mut self.errand), self.project.home()) {
            (Errand::Share, Some(home)) => {
                return self.ask(questions::whereabouts(home, &shell.store.packs_folder()));
            }
            (Errand::None | Errand::Share, _) => {}
            // Nothing is discarded until another pack has been chosen.
            (Errand::Pick, _) => {
                self.modal = Some(Modal::Picker(Packs::with_campaign(shell).into()))
            }
            (Errand::Load(project), _) => self.load(project, bench, shell),
            (Errand::Leave, _) => {
                self.mark_clean(bench);
                return Transition::Back;
            }
        }
        Transition::Stay
    }

    fn open(&mut self, asked: Option<Project>, bench: &mut Bench, shell: &mut Shell) {
        let is_wanted = |it: &Project| asked.as_ref().is_none_or(|asked| asked.origin == it.origin);
        let report =
            |problem| shell.notices.warn(format!("{problem}. This draft is left as it is."));
        let draft = self.drafts.resume(is_wanted, report);
        let asked = asked.unwrap_or_else(Project::new);
        let Some(Draft { project, levels, index }) = draft else {
            return self.load(asked, bench, shell);
        };
        bench.load(levels, index);
        (self.clean, self.drafted) =
            (Snapshot::of(project.saved.clone()), bench.document.snapshot().clone());
        (self.project, self.errand) = (project, Errand::Load(asked));
        self.ask(questions::resumed(self.name()));
    }

    fn load(&mut self, project: Project, bench: &mut Bench, shell: &mut Shell) {
        bench.load(project.saved.clone(), 0);
        if project.is_copy() {
            shell.notices.tell("This is your own copy: saving leaves the original as it is");
        }
        self.project = project;
        self.mark_clean(bench);
    }

    fn mark_clean(&mut self, bench: &Bench) {
        self.drafts.discard();
        self.clean = bench.document.snapshot().clone();
        (self.drafted, self.draft_fault) = (self.clean.clone(), None);
    }

    fn ask_name(&mut self, shell: &Shell) {
        let name = self.project.free_name(&shell.store.packs_folder());
        self.modal =
            Some(Modal::Naming(Naming::new(&name, "It will be listed under More levels.")));
    }

    fn save(&mut self, changes: Changes, bench: &mut Bench, shell: &mut Shell) -> Transition {
        // If the save is cut short, the draft still has the levels in their order.
        self.draft(bench, shell);
        match self.project.save(bench.document.snapshot().to_levels(), changes) {
            Ok(()) => {
                if matches!(self.errand, Errand::None | Errand::Leave) {
                    shell.notices.tell(format!("Saved {}", self.name()));
                }
                self.mark_clean(bench);
                self.run_errand(bench, shell)
            }
            Err(Refusal::ChangedOnDisk) => self.ask(questions::changed_on_disk(self.name())),
            Err(Refusal::Failed(cause)) => self.ask(questions::failed(self.name(), &cause)),
            Err(Refusal::NeedsName | Refusal::NameTaken) => {
                self.answer(Answer::SaveAs, bench, shell)
            }
        }
    }

    fn save_as(&mut self, name: &str, bench: &mut Bench, shell: &mut Shell) -> Transition {
        let (levels, packs) = (bench.document.snapshot().to_levels(), shell.store.packs_folder());
        match self.project.save_as(levels, &packs, name) {
            Ok(()) => {
                self.modal = None;
                self.mark_clean(bench);
                match self.errand {
                    Errand::None | Errand::Share => self.errand = Errand::Share,
                    _ => {
                        shell.notices.tell(format!("Saved {} in {}", self.name(), packs.display()))
                    }
                }
                self.run_errand(bench, shell)
            }
            Err(Refusal::Failed(cause)) => {
                self.ask(questions::failed(&format!("{name} in {}", packs.display()), &cause))
            }
            Err(_) => {
                let naming = Naming::new(name, "You have a pack of that name. Choose another.");
                self.modal = Some(Modal::Naming(naming));
                Transition::Stay
            }
        }
    }
}
