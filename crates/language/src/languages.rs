//! Which languages there are, and their files: those built in, and any that the player has added.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{fmt, fs};

use include_dir::{Dir, include_dir};
use unic_langid::{LanguageIdentifier, LanguageIdentifierError};

use super::{Message, message};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/languages");

const MOST_KIB: u64 = 256;
/// Of `{` and `(` in one message. Fluent's parser recurses at each, with no limit of its own.
const MOST_BRACKETS: usize = 40;

/// Names a language, as `de` and `pt-BR` do.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tag(pub(super) LanguageIdentifier);

impl Tag {
    pub fn english() -> Self {
        "en".parse().expect("it is a tag")
    }

    /// The player's languages, the favourite first. The `C` locale asks for none.
    fn of_system() -> impl Iterator<Item = Self> {
        sys_locale::get_locales().map_while(|locale| locale.parse().ok())
    }

    fn of_folder(folder: &Path) -> Option<Self> {
        folder.file_name()?.to_str()?.parse().ok()
    }
}

impl FromStr for Tag {
    type Err = LanguageIdentifierError;

    /// Also as a locale is written, such as `pt_BR.UTF-8`, and in any letter case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().split(['.', '@']).next().unwrap_or_default().parse().map(Self)
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

pub(super) struct Source {
    pub file: PathBuf,
    pub text: Result<String, Message>,
}

/// Each language is a folder of `.ftl` files, named by its tag.
pub struct Languages {
    /// Holds the player's own. It need not exist.
    added: Option<PathBuf>,
}

impl Languages {
    pub const BUILT_IN: Self = Self { added: None };

    pub fn with_those_in(folder: PathBuf) -> Self {
        Self { added: Some(folder) }
    }

    pub fn tags(&self) -> Vec<Tag> {
        let tags = BTreeSet::from_iter(
            (BUILT_IN.dirs().map(|folder| folder.path().into()).chain(self.added_folders()))
                .filter_map(|folder: PathBuf| Tag::of_folder(&folder)),
        );
        Vec::from_iter(tags)
    }

    /// That very language, or else another form of it: `de` for `de-AT`, and `pt-BR` for `pt`.
    pub fn nearest(&self, wanted: &Tag) -> Option<Tag> {
        let forms = self.tags().into_iter().filter(|tag| tag.0.language == wanted.0.language);
        forms.min_by_key(|tag| tag != wanted)
    }

    /// The player's `choice` if it is here, or else the best for their system.
    pub fn best(&self, choice: Option<&Tag>) -> Tag {
        self.first_of(choice.cloned().into_iter().chain(Tag::of_system()))
    }

    pub(super) fn first_of(&self, mut wanted: impl Iterator<Item = Tag>) -> Tag {
        wanted.find_map(|tag| self.nearest(&tag)).unwrap_or_else(Tag::english)
    }

    /// The player's come last, so that their messages replace ours.
    pub(super) fn sources(&self, tag: &Tag) -> Vec<Source> {
        let is_wanted = |folder: &Path| Tag::of_folder(folder).as_ref() == Some(tag);
        let ours = BUILT_IN.dirs().filter(|folder| is_wanted(folder.path())).flat_map(Dir::files);
        let ours = ours.map(|file| Source {
            file: file.path().into(),
            text: Ok(String::from_utf8_lossy(file.contents()).into()),
        });
        let theirs = self.added_folders().filter(|folder| is_wanted(folder));
        let theirs = theirs.flat_map(|folder| listing(&folder)).filter(|file| is_fluent(file));
        ours.chain(theirs.map(|file| Source { text: read(&file), file })).collect()
    }

    fn added_folders(&self) -> impl Iterator<Item = PathBuf> {
        self.added.iter().flat_map(|folder| listing(folder)).filter(|path| path.is_dir())
    }
}

/// In the order of their names.
fn listing(folder: &Path) -> BTreeSet<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

fn is_fluent(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.ends_with(".ftl") && !name.starts_with('.') && path.is_file()
}

/// UTF-8, or UTF-16 where a byte-order mark says so.
fn read(path: &Path) -> Result<String, Message> {
    let file = || path.display();
    if path.metadata().is_ok_and(|facts| facts.len() > MOST_KIB * 1024) {
        return Err(message!("language-too-large", file = file(), kib = MOST_KIB));
    }
    let bytes = fs::read(path).map_err(|_| message!("language-unreadable", file = file()))?;
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => match overgrown_message(&text) {
            Some(line) => {
                Err(message!("language-too-deep", file = file(), line, most = MOST_BRACKETS))
            }
            None => Ok(text.replace("\r\n", "\n")),
        },
        (_, _, true) => Err(message!("language-not-utf8", file = file())),
    }
}

/// The line, from 1, on which a message passes `MOST_BRACKETS`. Closing ones are not taken off,
/// as only the parser can tell them from text.
fn overgrown_message(text: &str) -> Option<usize> {
    let is_name =
        |name: &str| name.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it));
    let mut brackets = 0;
    (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('#')).find_map(|(number, line)| {
        let name = line.split_once('=').map_or("", |(name, _)| name.trim_end());
        if !name.is_empty() && is_name(name) {
            brackets = 0;
        }
        brackets += line.matches(['{', '(']).count();
        (brackets > MOST_BRACKETS).then_some(number)
    })
}
