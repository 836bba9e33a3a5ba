//! Chooses a file to import: one of the newest at hand, or any by its path.

use std::path::{Path, PathBuf};

use formats::folder::name_of;
use language::tr;
use physics::geometry::{Bounds, vec2};
use sfml::graphics::FloatRect;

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
const FIRST_FILE: FloatRect =
    FloatRect::new(SHEET.left + MARGIN, 156.0, SHEET.width - 2.0 * MARGIN, 44.0);
const PATH_BOX: FloatRect = FloatRect { top: 526.0, width: 560.0, ..FIRST_FILE };
const PATH_BUTTONS: FloatRect = FloatRect { left: 656.0, width: 540.0, ..PATH_BOX };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    File(usize),
    Paste,
    Spell,
    Typed,
    Back,
}

pub enum Outcome {
    Chosen(PathBuf),
    Cancelled,
}

struct Listed {
    path: PathBuf,
    /// A word on what it holds, or `None` if it is of no use.
    about: Option<String>,
}

pub struct FileChooser {
    pub title: String,
    /// Above the list, above the path, and at the foot.
    captions: [String; 3],
    files: Vec<Listed>,
    path: Field,
    focus: Focus,
}

impl FileChooser {
    pub fn for_packs(shell: &Shell) -> Self {
        let read = |path: PathBuf| {
            let pack = formats::open_pack(&path).ok();
            Listed { about: pack.map(|it| tr!("import-levels", count = it.entries.len())), path }
        };
        let newest = shell.store.library().zips_at_hand().into_iter().take(MOST_TRIED);
        let mut zips = Vec::from_iter(newest.map(read));
        zips.sort_by_key(|zip| zip.about.is_none());
        let place = tr!("import-where", folder = shell.store.packs_folder().display());
        Self::new(tr!("import-title"), [tr!("import-found"), tr!("import-path"), place], zips)
    }

    pub fn for_pictures(shell: &Shell) -> Self {
        let pictures = shell.store.library().pictures_at_hand().into_iter();
        let captions = [
            tr!("import-pictures-found"),
            tr!("import-picture-path"),
            tr!("import-picture-advice"),
        ];
        Self::new(
            tr!("import-picture-title"),
            captions,
            pictures.map(|path| Listed { path, about: Some(String::new()) }),
        )
    }

    fn new(title: String, captions: [String; 3], files: impl IntoIterator<Item = Listed>) -> Self {
        let files = files.into_iter().take(MOST_LISTED).collect();
        Self {
            title,
            captions,
            files,
            path: Field::new("", MOST_PATH_CHARS),
            focus: Focus::default(),
        }
    }

    fn items(&self) -> Vec<Item<Action>> {
        let files =
            (0..self.files.len()).map(|at| Item::tile(Action::File(at), column(FIRST_FILE, at)));
        let buttons = [
            Item::button(Action::Paste, row(PATH_BUTTONS, 0, 3), tr!("import-paste")),
            Item::button(Action::Typed, row(PATH_BUTTONS, 1, 3), tr!("packs-import")),
            Item::button(Action::Spell, row(PATH_BUTTONS, 2, 3), tr!("speller-open")),
            Item::button(Action::Back, BACK_BUTTON, tr!("back")),
        ];
        files.chain(buttons).collect()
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
            Action::File(index) => self.files[index].path.clone(),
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
        Some(Outcome::Chosen(path))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let [found, path, foot] = &self.captions;
        draw_page(canvas, "harbour", &self.title);
        canvas.panel(SHEET);
        self.focus.draw(canvas, &self.items());
        let heading = Type::new(Size::Body).coloured(GOLD).within(FIRST_FILE.width);
        let quiet = Type::QUIET.within(FIRST_FILE.width);
        let above = |area: FloatRect| area.position() - vec2(0.0, 26.0);
        canvas.text(found, above(FIRST_FILE), heading);
        if self.files.is_empty() {
            canvas.text(&tr!("import-none"), above(column(FIRST_FILE, 1)), quiet);
        }
        for (index, file) in self.files.iter().enumerate() {
            file.draw(canvas, column(FIRST_FILE, index));
        }
        canvas.text(path, above(PATH_BOX), heading);
        self.path.draw(canvas, PATH_BOX, Size::Small);
        canvas.text(foot, vec2(PATH_BOX.left, PATH_BOX.bottom() + 32.0), quiet);
    }
}

impl Listed {
    fn draw(&self, canvas: &mut Canvas, area: FloatRect) {
        let at = |x: f32| vec2(area.left + x, area.centre().y);
        let (ink, verdict, colour) = match &self.about {
            Some(about) => (CREAM, about.clone(), MINT),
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
