//! Our font, and the system's for the letters of a name that ours lacks.

use std::collections::BTreeMap;
use std::path::PathBuf;

use fontdb::{Database, Source, Style};
use sfml::SfResult;
use sfml::cpp::FBox;
use sfml::graphics::Font;

static OURS: &[u8] = include_bytes!("../../../assets/font/Play-Bold.ttf");

/// A search that finds nothing opens every font there is, so odd text must not ask for many.
const MOST_VAIN_SEARCHES: usize = 8;

/// One of the fonts that are open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FontId(usize);

const OUR_FONT: FontId = FontId(0);

pub(super) struct Fonts {
    open: Vec<FBox<Font>>,
    finder: Finder,
}

impl Fonts {
    pub fn new() -> SfResult<Self> {
        Ok(Self { open: vec![Font::from_memory_static(OURS)?], finder: Finder::default() })
    }

    pub fn get(&self, id: FontId) -> &Font {
        &self.open[id.0]
    }

    /// Ours, if no font has `letter`.
    pub fn for_letter(&mut self, letter: char) -> FontId {
        if letter.is_ascii() {
            return OUR_FONT;
        }
        self.finder.font_for(letter, |file| {
            self.open.push(Font::from_file(file).ok()?);
            Some(FontId(self.open.len() - 1))
        })
    }
}

#[derive(Default)]
struct Finder {
    letters: BTreeMap<char, FontId>,
    /// Listed only once a letter is missing, as that takes a while.
    system: Option<Database>,
    opened: Vec<(fontdb::ID, FontId)>,
    vain_searches: usize,
}

impl Finder {
    fn font_for(&mut self, letter: char, open: impl FnOnce(&str) -> Option<FontId>) -> FontId {
        if let Some(&known) = self.letters.get(&letter) {
            return known;
        }
        let found = if has_letter(OURS, letter) { None } else { self.search(letter, open) };
        *self.letters.entry(letter).or_insert(found.unwrap_or(OUR_FONT))
    }

    fn search(
        &mut self,
        letter: char,
        open: impl FnOnce(&str) -> Option<FontId>,
    ) -> Option<FontId> {
        let system = self.system.get_or_insert_with(system_fonts);
        let has_it =
            |id| system.with_face_data(id, |data, _| has_letter(data, letter)) == Some(true);
        if let Some(&(_, font)) = self.opened.iter().find(|&&(id, _)| has_it(id)) {
            return Some(font);
        }
        if self.vain_searches >= MOST_VAIN_SEARCHES {
            return None;
        }
        let found = candidates(system).into_iter().find(|&(id, _)| has_it(id));
        let opened = found.and_then(|(id, file)| Some((id, open(file.to_str()?)?)));
        self.vain_searches += usize::from(opened.is_none());
        self.opened.extend(opened);
        opened.map(|(_, font)| font)
    }
}

fn system_fonts() -> Database {
    let mut system = Database::new();
    system.load_system_fonts();
    system
}

/// Those most like ours come first: upright, with no serifs, and bold.
fn candidates(system: &Database) -> Vec<(fontdb::ID, &PathBuf)> {
    // SFML opens only the first face in a file.
    let mut faces = Vec::from_iter(system.faces().filter(|face| face.index == 0));
    faces.sort_by_key(|face| {
        let (is_slanted, name) = (face.style != Style::Normal, &face.post_script_name);
        (is_slanted, face.monospaced, name.contains("Serif"), face.weight.0.abs_diff(700), name)
    });
    let files = faces.into_iter().filter_map(|face| match &face.source {
        Source::File(file) | Source::SharedFile(file, _) => Some((face.id, file)),
        Source::Binary(_) => None,
    });
    files.collect()
}

/// As an outline: SFML cannot scale the pictures in an emoji font.
fn has_letter(font: &[u8], letter: char) -> bool {
    ttf_parser::Face::parse(font, 0).is_ok_and(|face| {
        let has_outlines = face.tables().glyf.is_some() || face.tables().cff.is_some();
        has_outlines && face.glyph_index(letter).is_some()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As if the system had only these fonts.
    fn finder_among(files: &[&str]) -> Finder {
        let mut system = Database::new();
        files.iter().for_each(|file| system.load_font_file(file).unwrap());
        Finder { system: Some(system), ..Finder::default() }
    }

    #[test]
    fn our_own_letters_start_no_search() {
        let mut finder = Finder::default();
        for letter in "äßñçœЖё«»…×’“„—–".chars() {
            assert_eq!(finder.font_for(letter, |_| None), OUR_FONT);
            assert!(finder.system.is_none(), "{letter}");
        }
    }

    #[test]
    fn a_system_font_is_opened_once_for_all_its_letters() {
        let (mut finder, mut opened) = (finder_among(&["assets/font/Play-Bold.ttf"]), Vec::new());
        for letter in ['Ж', 'Я'] {
            let open = |file: &str| {
                opened.push(file.to_owned());
                Some(FontId(1))
            };
            assert_eq!(finder.search(letter, open), Some(FontId(1)));
        }
        assert_eq!(opened, ["assets/font/Play-Bold.ttf"]);
    }

    #[test]
    fn letters_that_no_font_has_are_soon_given_up_on() {
        let mut finder = finder_among(&["assets/font/Play-Bold.ttf"]);
        assert!(('あ'..'ん').all(|letter| finder.font_for(letter, |_| None) == OUR_FONT));
        assert_eq!(finder.vain_searches, MOST_VAIN_SEARCHES);
    }
}
