//! What the editor asks before it risks anything, and the box in which a pack is named.

use std::path::Path;

use formats::Problem;
use language::{Message, tr};
use rules::level::MAX_NAME_CHARS;
use sfml::window::mouse::Button;

use crate::ui::controls::Signal;
use crate::ui::paint::palette::{CORAL, CREAM, MINT, MIST};
use crate::ui::paint::{Canvas, Size};
use crate::ui::shell::Shell;
use crate::ui::widget::{Card, Field, Focus};

const MOST_PROBLEMS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Save,
    SaveAs,
    Overwrite,
    Discard,
    KeepDraft,
    Export,
    /// Of the zip that has been exported.
    CopyPath,
    OpenFolder,
    Rename,
    AskToDelete,
    Delete,
    /// Brings up the letters on the screen.
    Spell,
    /// Also what Escape answers, so it never loses anything.
    Cancel,
}

fn or_cancel(card: Card<Answer>) -> Card<Answer> {
    card.button(Answer::Cancel, tr!("editor-cancel"))
}

fn unsaved(name: &str) -> Card<Answer> {
    Card::new(tr!("editor-ask-save")).remark(name).button(Answer::Save, tr!("editor-save"))
}

pub fn before_exporting(name: &str) -> Card<Answer> {
    or_cancel(unsaved(name))
}

pub fn before_replacing(name: &str) -> Card<Answer> {
    or_cancel(unsaved(name).button(Answer::Discard, tr!("editor-discard")))
}

pub fn before_leaving(name: &str) -> Card<Answer> {
    let card = unsaved(name).button(Answer::KeepDraft, tr!("editor-keep-draft"));
    or_cancel(card.button(Answer::Discard, tr!("editor-discard")))
}

pub fn resumed(name: &str) -> Card<Answer> {
    (Card::new(tr!("editor-resumed")).remark(name))
        .note(tr!("editor-resumed-note"), MIST, 1)
        .button(Answer::Cancel, tr!("editor-carry-on"))
        .button(Answer::Discard, tr!("editor-discard"))
}

pub fn changed_on_disk(name: &str) -> Card<Answer> {
    let card = (Card::new(tr!("editor-changed")).remark(name))
        .note(tr!("editor-changed-note"), MIST, 2)
        .button(Answer::SaveAs, tr!("editor-save-mine"))
        .button(Answer::Overwrite, tr!("editor-overwrite"));
    or_cancel(card)
}

pub fn failed(place: &Path, cause: &Message) -> Card<Answer> {
    let card = Card::new(tr!("editor-not-saved"))
        .note(tr!("editor-not-saved-note", place = place.display(), cause), CREAM, 3)
        .button(Answer::Save, tr!("editor-try-again"))
        .button(Answer::SaveAs, tr!("editor-save-as"));
    or_cancel(card)
}

pub fn not_kept(cause: &Message) -> Card<Answer> {
    let card = Card::new(tr!("editor-not-kept")).note(tr!("editor-not-kept-note", cause), CREAM, 2);
    or_cancel(card.button(Answer::Save, tr!("editor-save-instead")))
}

pub fn before_closing(cause: &Message) -> Card<Answer> {
    let card = Card::new(tr!("editor-ask-save"))
        .note(tr!("editor-closing-note", cause), CREAM, 3)
        .button(Answer::Save, tr!("editor-save"))
        .button(Answer::Discard, tr!("editor-discard-and-close"));
    or_cancel(card)
}

pub fn saved_as(home: &Path) -> Card<Answer> {
    (Card::new(tr!("editor-listed")).note(home.display().to_string(), MINT, 2))
        .note(tr!("editor-listed-note"), MIST, 1)
        .button(Answer::Cancel, tr!("packs-done"))
        .button(Answer::Export, tr!("editor-export-zip"))
}

pub fn exported(zip: &Path) -> Card<Answer> {
    (Card::new(tr!("editor-exported")).note(zip.display().to_string(), MINT, 2))
        .note(tr!("editor-exported-note"), MIST, 2)
        .button(Answer::Cancel, tr!("packs-done"))
        .button(Answer::OpenFolder, tr!("packs-open-folder"))
        .button(Answer::CopyPath, tr!("editor-copy-path"))
}

pub fn not_exported(problems: &[Problem]) -> Card<Answer> {
    naming(problems, Card::new(tr!("editor-not-exported"))).button(Answer::Cancel, tr!("back"))
}

/// The pack has opened without the levels that have these `problems`.
pub fn left_out(problems: &[Problem]) -> Card<Answer> {
    naming(problems, Card::new(tr!("editor-left-out", count = problems.len())))
        .note(tr!("editor-left-out-note"), MIST, 3)
        .button(Answer::Cancel, tr!("editor-carry-on"))
}

fn naming(problems: &[Problem], card: Card<Answer>) -> Card<Answer> {
    let named = problems.iter().take(MOST_PROBLEMS);
    named.fold(card, |card, problem| card.note(problem.brief().translated(), CORAL, 3))
}

pub fn manage(name: &str) -> Card<Answer> {
    let card = (Card::new(tr!("editor-this-pack")).remark(name))
        .button(Answer::SaveAs, tr!("editor-save-as"))
        .button(Answer::Rename, tr!("editor-rename"))
        .button(Answer::AskToDelete, tr!("editor-delete-pack"));
    or_cancel(card)
}

/// In place of `manage`, for a pack that is not in the packs folder.
pub fn unlisted(name: &str) -> Card<Answer> {
    let card = Card::new(tr!("editor-this-pack")).remark(name);
    or_cancel(
        card.note(tr!("editor-unlisted"), MIST, 2).button(Answer::SaveAs, tr!("editor-save-as")),
    )
}

pub fn before_deleting(name: &str) -> Card<Answer> {
    let card = Card::new(tr!("editor-ask-delete")).remark(name);
    or_cancel(card.note(tr!("editor-delete-note"), MIST, 3))
        .button(Answer::Delete, tr!("editor-delete-pack"))
}

/// Asks what a pack is to be called.
pub struct Naming {
    /// `SaveAs` or `Rename`.
    deed: Answer,
    field: Field,
    advice: String,
    focus: Focus,
}

impl Naming {
    pub fn new(deed: Answer, name: &str, advice: String) -> Self {
        Self { deed, field: Field::new(name, MAX_NAME_CHARS), advice, focus: Focus::default() }
    }

    pub fn name(&self) -> String {
        self.field.text()
    }

    /// Its deed comes only with a name.
    pub fn respond(&mut self, signal: &Signal, shell: &mut Shell) -> Option<Answer> {
        let card = self.card();
        if self.field.respond(signal) {
            self.focus = Focus::default();
            return None;
        }
        if *signal == Signal::Click(Button::Left)
            && card.last_row().contains(shell.controls.pointer)
        {
            self.field.go_to_end();
        }
        let (answer, _) = self.focus.respond_or(Answer::Cancel, &card.items(), signal, shell)?;
        if answer == Answer::Spell {
            shell.field_to_spell = Some(card.last_row());
            return None;
        }
        if answer == self.deed && self.name().is_empty() {
            self.advice = tr!("editor-name-first");
            return None;
        }
        Some(answer)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let card = self.card();
        card.draw(canvas, self.focus);
        self.field.draw(canvas, card.last_row(), Size::Body);
    }

    fn card(&self) -> Card<Answer> {
        let label =
            if self.deed == Answer::Rename { tr!("editor-rename") } else { tr!("editor-save") };
        let card = Card::new(tr!("editor-name-pack")).note(&self.advice, MIST, 1).blank();
        or_cancel(card.button(self.deed, label).button(Answer::Spell, tr!("speller-open")))
    }
}
