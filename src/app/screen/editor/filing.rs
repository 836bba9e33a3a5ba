//! Opening, saving and leaving, with the questions that come up on the way.

use std::path::Path;

use sfml::window::clipboard;

use super::autosave::Autosave;
use super::bench::Bench;
use super::command::FileCommand;
use super::questions::{self, Answer, Naming};
use crate::app::controls::Signal;
use crate::app::paint::Canvas;
use crate::app::screen::contract::Transition;
use crate::app::screen::packs::{Packs, Pick};
use crate::app::shell::Shell;
use crate::app::widget::{Card, Dialog};
use crate::storage::{Changes, Draft, Project, Refusal};

const PICKER_TITLE: &str = "Open a pack";

pub struct Filing {
    project: Project,
    autosave: Autosave,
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
            autosave: Autosave::new(shell.store.drafts()),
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
        match (
            self.autosave.is_changed(&bench.document),
            self.project.is_copy(),
            self.project.saved.is_empty(),
        ) {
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
            Modal::Question(_) => "Question",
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
        let is_on_disk = self.project.home().is_some_and(Path::exists);
        match (command, self.autosave.is_changed(&bench.document)) {
            (FileCommand::Save, _) => self.answer(Answer::Save, bench, shell),
            (FileCommand::SaveAs, _) => self.answer(Answer::SaveAs, bench, shell),
            (FileCommand::Share, _) if !is_on_disk => self.answer(Answer::Save, bench, shell),
            (_, false) => self.run_errand(bench, shell),
            (FileCommand::Share, true) => self.ask(questions::before_sharing(self.name())),
            (FileCommand::Leave, true) => self.ask(questions::before_leaving(self.name())),
            (_, true) => self.ask(questions::before_replacing(self.name())),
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
                    self.autosave.mark_clean(&bench.document);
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
        if self.autosave.is_due(&bench.document) {
            self.draft(bench, shell);
        }
    }

    pub fn draft(&mut self, bench: &Bench, shell: &mut Shell) {
        self.autosave.write(&self.project, &bench.document, &mut shell.notices);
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
                let Some(cause) = self.autosave.fault() else { return Transition::Back };
                return self.ask(questions::not_kept(cause));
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
                self.autosave.mark_clean(&bench.document);
                return Transition::Back;
            }
        }
        Transition::Stay
    }

    fn open(&mut self, asked: Option<Project>, bench: &mut Bench, shell: &mut Shell) {
        let draft = self.autosave.resume(asked.as_ref(), &mut shell.notices);
        let asked = asked.unwrap_or_else(Project::new);
        let Some(Draft { project, levels, index }) = draft else {
            return self.load(asked, bench, shell);
        };
        bench.load(levels, index);
        (self.project, self.errand) = (project, Errand::Load(asked));
        self.ask(questions::resumed(self.name()));
    }

    fn load(&mut self, project: Project, bench: &mut Bench, shell: &mut Shell) {
        bench.load(project.saved.clone(), 0);
        if project.is_copy() {
            shell.notices.tell("You are working on a copy");
        }
        self.project = project;
        self.autosave.mark_clean(&bench.document);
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
                self.autosave.mark_clean(&bench.document);
                self.run_errand(bench, shell)
            }
            Err(Refusal::ChangedOnDisk) => self.ask(questions::changed_on_disk(self.name())),
            Err(Refusal::Failed(cause)) => {
                let home = self.project.home().unwrap_or(Path::new(self.name()));
                self.ask(questions::failed(home, &cause))
            }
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
                self.autosave.mark_clean(&bench.document);
                match self.errand {
                    Errand::None | Errand::Share => self.errand = Errand::Share,
                    _ => {
                        shell.notices.tell(format!("Saved {} in {}", self.name(), packs.display()))
                    }
                }
                self.run_errand(bench, shell)
            }
            Err(Refusal::Failed(cause)) => self.ask(questions::failed(&packs, &cause)),
            Err(_) => {
                let naming = Naming::new(name, "You have a pack of that name. Choose another.");
                self.modal = Some(Modal::Naming(naming));
                Transition::Stay
            }
        }
    }
}
