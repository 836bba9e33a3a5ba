//! Import: chooses a zip that the player has been sent, or takes the path of any pack.

use std::path::{Path, PathBuf};

use formats::folder::name_of;
use language::tr;
use physics::geometry::{Bounds, vec2};
use sfml::graphics::FloatRect;

use crate::pages::packs::warn_of;
use crate::ui::clipboard;
use crate::ui::controls::Signal;
use crate::ui::paint::palette::{CORAL, CREAM, GOLD, MINT, MIST};
use crate::ui::paint::{Canvas, Size, Type};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Field, Focus, Item, SHEET, column, draw_page, row};

const MOST_LISTED: usize = 6;
/// Of the newest zips. Each is read, and most may be something else.
const MOST_TRIED: usize = 24;
/// Linux's limit.
const MOST_PATH_CHARS: usize = 4096;
const MARGIN: f32 = 24.0;
const FIRST_ZIP: FloatRect =
    FloatRect::new(SHEET.left + MARGIN, 156.0, SHEET.width - 2.0 * MARGIN, 44.0);
const PATH_BOX: FloatRect = FloatRect { top: 526.0, width: 560.0, ..FIRST_ZIP };
const PATH_BUTTONS: FloatRect = FloatRect { left: 656.0, width: 540.0, ..PATH_BOX };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Zip(usize),
    Paste,
    Spell,
    Typed,
    Back,
}

pub enum Outcome {
    /// Its place in the packs folder.
    Imported(PathBuf),
    Cancelled,
}

struct Zip {
    path: PathBuf,
    /// `None` if it cannot be played.
    levels: Option<usize>,
}

pub struct Import {
    zips: Vec<Zip>,
    path: Field,
    focus: Focus,
}

impl Import {
    pub fn new(shell: &Shell) -> Self {
        let read = |path: PathBuf| Zip {
            levels: formats::open_pack(&path).ok().map(|it| it.entries.len()),
            path,
        };
        let newest = shell.store.library().zips_at_hand().into_iter().take(MOST_TRIED);
        let mut zips = Vec::from_iter(newest.map(read));
        zips.sort_by_key(|zip| zip.levels.is_none());
        zips.truncate(MOST_LISTED);
        Self { zips, path: Field::new("", MOST_PATH_CHARS), focus: Focus::default() }
    }

    fn items(&self) -> Vec<Item<Action>> {
        let zips =
            (0..self.zips.len()).map(|at| Item::tile(Action::Zip(at), column(FIRST_ZIP, at)));
        let buttons = [
            Item::button(Action::Paste, row(PATH_BUTTONS, 0, 3), tr!("import-paste")),
            Item::button(Action::Typed, row(PATH_BUTTONS, 1, 3), tr!("packs-import")),
            Item::button(Action::Spell, row(PATH_BUTTONS, 2, 3), tr!("speller-open")),
            Item::button(Action::Back, BACK_BUTTON, tr!("back")),
        ];
        zips.chain(buttons).collect()
    }

    pub fn respond(&mut self, signal: &Signal, shell: &mut Shell) -> Option<Outcome> {
        let before = self.path.text();
        // Until there is a path, the arrows and Space work the buttons.
        let is_for_path = !before.is_empty() || signal.nav().is_none();
        if is_for_path && self.path.respond(signal) {
            if self.path.text() != before {
                self.focus = Focus::on(&self.items(), Action::Typed);
            }
            return None;
        }
        let path = match self.focus.respond_or(Action::Back, &self.items(), signal, shell)?.0 {
            Action::Back => return Some(Outcome::Cancelled),
            Action::Zip(index) => self.zips[index].path.clone(),
            Action::Typed if before.is_empty() => {
                shell.notices.tell(tr!("import-no-path"));
                return None;
            }
            Action::Typed => path_from(&before, shell.store.library().home()),
            Action::Spell => {
                shell.field_to_spell = Some(PATH_BOX);
                return None;
            }
            Action::Paste => {
                self.path = Field::new("", MOST_PATH_CHARS);
                clipboard::paste().chars().for_each(|letter| self.path.insert(letter));
                self.focus = Focus::on(&self.items(), Action::Typed);
                return None;
            }
        };
        let imported = shell.store.library().import(&path).map(Outcome::Imported);
        imported.map_err(|problems| warn_of(&problems, shell)).ok()
    }

    pub fn draw_titled(&self, canvas: &mut Canvas, shell: &Shell, title: &str) {
        draw_page(canvas, "harbour", title);
        canvas.panel(SHEET);
        self.focus.draw(canvas, &self.items());
        let heading = Type::new(Size::Body).coloured(GOLD).within(FIRST_ZIP.width);
        let quiet = Type::QUIET.within(FIRST_ZIP.width);
        let above = |area: FloatRect| area.position() - vec2(0.0, 26.0);
        canvas.text(&tr!("import-found"), above(FIRST_ZIP), heading);
        if self.zips.is_empty() {
            canvas.text(&tr!("import-none"), above(column(FIRST_ZIP, 1)), quiet);
        }
        for (index, zip) in self.zips.iter().enumerate() {
            zip.draw(canvas, column(FIRST_ZIP, index));
        }
        canvas.text(&tr!("import-path"), above(PATH_BOX), heading);
        self.path.draw(canvas, PATH_BOX, Size::Small);
        let place = tr!("import-where", folder = shell.store.packs_folder().display());
        canvas.text(&place, vec2(PATH_BOX.left, PATH_BOX.bottom() + 32.0), quiet);
    }
}

impl Zip {
    fn draw(&self, canvas: &mut Canvas, area: FloatRect) {
        let at = |x: f32| vec2(area.left + x, area.centre().y);
        let (ink, verdict, colour) = match self.levels {
            Some(count) => (CREAM, tr!("import-levels", count), MINT),
            None => (MIST, tr!("import-unplayable"), CORAL),
        };
        canvas.text(
            &name_of(&self.path),
            at(16.0),
            Type::new(Size::Body).coloured(ink).within(560.0),
        );
        let folder = self.path.parent().map(name_of).unwrap_or_default();
        canvas.text(&folder, at(600.0), Type::QUIET.within(230.0));
        let style = Type::new(Size::Small).coloured(colour).right_aligned().within(250.0);
        canvas.text(&verdict, at(area.width - 16.0), style);
    }
}

/// A path as it is typed, or as a file manager copies it: in quotes, or as a `file://` address.
fn path_from(text: &str, home: &Path) -> PathBuf {
    let unquoted = ['"', '\''].iter().find_map(|&mark| text.strip_prefix(mark)?.strip_suffix(mark));
    let text = unquoted.unwrap_or(text);
    let text = text.strip_prefix("file://").map_or_else(|| text.into(), unescaped);
    // One that starts from the root replaces `home`.
    home.join(text.strip_prefix("~/").unwrap_or(&text))
}

/// With each `%20` and its like turned back into its byte.
fn unescaped(address: &str) -> String {
    let mut pieces = address.split('%');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let code = piece.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        bytes.push(code.unwrap_or(b'%'));
        bytes.extend(piece[code.map_or(0, |_| 2)..].bytes());
    }
    String::from_utf8_lossy(&bytes).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_understood_as_people_type_and_paste_it() {
        for text in [
            "/home/me/Zoë 100%.zip",
            "\"/home/me/Zoë 100%.zip\"",
            "'~/Zoë 100%.zip'",
            "Zoë 100%.zip",
            "file:///home/me/Zo%C3%AB%20100%25.zip",
            "file:///home/me/Zoë 100%.zip",
        ] {
            assert_eq!(path_from(text, "/home/me".as_ref()), Path::new("/home/me/Zoë 100%.zip"));
        }
    }
}
