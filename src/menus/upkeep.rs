//! What More levels asks about a pack of the player's: whether to update, restore or remove it.

use std::path::{Path, PathBuf};

use formats::plain_cause;
use language::{message, tr};
use storage::{Contents, Differences, stem_of};

use crate::ui::controls::Signal;
use crate::ui::paint::Canvas;
use crate::ui::paint::palette::{CREAM, MIST};
use crate::ui::shell::Shell;
use crate::ui::widget::{Card, Dialog};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Answer {
    Replace,
    Restore,
    Remove,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Imported,
    /// Into the packs folder. The offer then comes unasked, and a press that was meant for the list must change nothing.
    Dropped,
}

pub struct Upkeep {
    pack: PathBuf,
    /// The versions of it that are among the packs, and that it has replaced.
    other: Option<PathBuf>,
    replaced: Option<PathBuf>,
    dialog: Dialog<Answer>,
}

impl Upkeep {
    /// For a pack that has just arrived, if it is a version of one that was there.
    pub fn offer_update(pack: &Path, arrival: Arrival, shell: &Shell) -> Option<Self> {
        let old = shell.store.library().other_version(pack)?;
        let [before, after] =
            [&old, pack].map(|it| formats::open_pack(it).ok().as_ref().map(Contents::of));
        let Differences { added, changed, gone } = before?.differences_in(&after?);
        let card = (Card::new(tr!("upkeep-ask-update")).remark(stem_of(&old)))
            .note(tr!("upkeep-differences", added, changed, gone), CREAM, 1)
            .note(tr!("upkeep-update-note"), MIST, 2);
        let mut buttons =
            [(Answer::Replace, tr!("upkeep-replace")), (Answer::Leave, tr!("upkeep-keep-both"))];
        if arrival == Arrival::Dropped {
            buttons.reverse();
        }
        let card =
            buttons.into_iter().fold(card, |card, (answer, label)| card.button(answer, label));
        Some(Self {
            pack: pack.into(),
            other: Some(old),
            replaced: None,
            dialog: Dialog::new(card),
        })
    }

    pub fn of(pack: PathBuf, shell: &Shell) -> Self {
        let library = shell.store.library();
        let (other, replaced) = (library.other_version(&pack), library.replaced_version(&pack));
        let mut card = Card::new(tr!("editor-this-pack")).remark(stem_of(&pack)).note(
            tr!("upkeep-remove-note"),
            MIST,
            2,
        );
        if let Some(other) = &other {
            card = card.button(Answer::Replace, tr!("upkeep-replace-other", name = stem_of(other)));
        }
        if replaced.is_some() {
            card = card.button(Answer::Restore, tr!("upkeep-restore"));
        }
        let card = card
            .button(Answer::Remove, tr!("upkeep-remove"))
            .button(Answer::Leave, tr!("editor-cancel"));
        Self { pack, other, replaced, dialog: Dialog::new(card) }
    }

    /// Once it is answered, gives the pack to turn to, which may have gone.
    pub fn respond(&mut self, signal: &Signal, shell: &mut Shell) -> Option<PathBuf> {
        let answer =
            if signal.is_back() { Answer::Leave } else { self.dialog.respond(signal, shell)? };
        let (pack, store) = (&self.pack, &mut shell.store);
        let outcome = match (answer, &self.other, &self.replaced) {
            (Answer::Replace, Some(old), _) => store
                .replace_pack(old, pack)
                .map(|place| (tr!("upkeep-updated", name = stem_of(&place)), place)),
            (Answer::Restore, _, Some(old)) => store
                .replace_pack(pack, old)
                .map(|place| (tr!("upkeep-restored", name = stem_of(&place)), place)),
            (Answer::Remove, ..) => store
                .library()
                .delete(pack)
                .map(|kept| (tr!("editor-pack-deleted", place = kept.display()), kept)),
            _ => return Some(pack.clone()),
        };
        match outcome {
            Ok((news, place)) => {
                shell.notices.all_clear(news);
                Some(place)
            }
            Err(error) => {
                shell.notices.warn(message!("upkeep-failed", cause = plain_cause(&error)));
                Some(pack.clone())
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.dialog.draw(canvas);
    }
}
