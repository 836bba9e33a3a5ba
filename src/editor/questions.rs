//! What the editor asks before it risks anything, and the box in which a pack is named.

use std::path::Path;

use sfml::window::mouse::Button;

use crate::level::MAX_NAME_CHARS;
use crate::ui::controls::Signal;
use crate::ui::paint::palette::{CREAM, MINT, MIST};
use crate::ui::paint::{Canvas, Size};
use crate::ui::shell::Shell;
use crate::ui::widget::{Card, Field, Focus};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Save,
    SaveAs,
    Overwrite,
    Discard,
    KeepDraft,
    CopyPath,
    /// Also what Escape answers, so it never loses anything.
    Cancel,
}

fn unsaved(name: &str) -> Card<Answer> {
    Card::new("Save your changes?").remark(name).button(Answer::Save, "Save")
}

pub fn before_sharing(name: &str) -> Card<Answer> {
    unsaved(name).button(Answer::Cancel, "Cancel")
}

pub fn before_replacing(name: &str) -> Card<Answer> {
    unsaved(name).button(Answer::Discard, "Discard the changes").button(Answer::Cancel, "Cancel")
}

pub fn before_leaving(name: &str) -> Card<Answer> {
    (unsaved(name).button(Answer::KeepDraft, "Keep them for next time"))
        .button(Answer::Discard, "Discard the changes")
        .button(Answer::Cancel, "Cancel")
}

pub fn resumed(name: &str) -> Card<Answer> {
    (Card::new("Welcome back").remark(name))
        .note("This is your unsaved work, as it was last kept.", MIST, 1)
        .button(Answer::Cancel, "Carry on")
        .button(Answer::Discard, "Discard the changes")
}

pub fn changed_on_disk(name: &str) -> Card<Answer> {
    (Card::new("Changed on disk").remark(name))
        .note(
            "Something else has changed it since you opened it. Overwriting loses that work.",
            MIST,
            2,
        )
        .button(Answer::SaveAs, "Save mine as a new pack")
        .button(Answer::Overwrite, "Overwrite")
        .button(Answer::Cancel, "Cancel")
}

pub fn failed(place: &Path, cause: &str) -> Card<Answer> {
    (Card::new("Not saved").note(format!("Cannot write {}: {cause}.", place.display()), CREAM, 3))
        .button(Answer::Save, "Try again")
        .button(Answer::SaveAs, "Save as a new pack")
        .button(Answer::Cancel, "Cancel")
}

pub fn not_kept(cause: &str) -> Card<Answer> {
    (Card::new("Not kept").note(format!("Cannot write a draft: {cause}."), CREAM, 2))
        .button(Answer::Save, "Save instead")
        .button(Answer::Cancel, "Cancel")
}

pub fn before_closing(cause: &str) -> Card<Answer> {
    let note = format!("Closing would lose them, because no draft can be written: {cause}.");
    (Card::new("Save your changes?").note(note, CREAM, 2).button(Answer::Save, "Save"))
        .button(Answer::Discard, "Discard them and close")
        .button(Answer::Cancel, "Cancel")
}

/// `packs` is the folder that the pack picker lists.
pub fn whereabouts(home: &Path, packs: &Path) -> Card<Answer> {
    let is_listed = packs.canonicalize().is_ok_and(|packs| home.parent() == Some(&packs));
    let thing = if home.is_dir() { "folder" } else { "file" };
    let title = if is_listed { "Saved in More levels" } else { "Saved" };
    (Card::new(title).note(format!("To share it, send this {thing}:"), CREAM, 1))
        .note(home.display().to_string(), MINT, 2)
        .note(
            "Your friend puts it with their own packs: the More levels menu shows where.",
            MIST,
            2,
        )
        .button(Answer::Cancel, "Done")
        .button(Answer::CopyPath, "Copy the path")
}

/// Asks what a new pack is to be called.
pub struct Naming {
    field: Field,
    advice: &'static str,
    focus: Focus,
}

impl Naming {
    pub fn new(name: &str, advice: &'static str) -> Self {
        Self { field: Field::new(name, MAX_NAME_CHARS), advice, focus: Focus::default() }
    }

    pub fn name(&self) -> String {
        self.field.text()
    }

    /// `Save` comes only with a name.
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
        if answer == Answer::Save && self.name().is_empty() {
            self.advice = "Type a name first.";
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
        (Card::new("Name your pack").note(self.advice, MIST, 1).blank())
            .button(Answer::Save, "Save")
            .button(Answer::Cancel, "Cancel")
    }
}
