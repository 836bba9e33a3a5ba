//! Turns what a player typed into names that every system's disks accept.

use std::path::Path;

use formats::folder::{is_level_file, is_zip, name_of, visible};

/// Well inside the usual limit of 255, with room for a number and an extension.
const MOST_BYTES: usize = 120;
/// Windows keeps these for devices, with or without a digit or an extension.
const RESERVED: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// As near to `name` as a folder can be called, since the folder's name is the pack's.
pub fn folder_for(name: &str) -> String {
    let safe = |letter: char| match letter {
        '"' => '\'',
        '/' | '\\' | ':' | '*' | '?' | '<' | '>' | '|' | char::REPLACEMENT_CHARACTER => '-',
        _ => letter,
    };
    let name: String = formats::printable(name).chars().map(safe).collect();
    // At either end, these would hide the folder or be dropped by Windows.
    let name = cut(&name).trim_matches(|end: char| end.is_whitespace() || ".~#".contains(end));
    let stem = name.split('.').next().unwrap_or(name).trim_end_matches(char::is_numeric);
    if name.is_empty() {
        "Pack".into()
    } else if RESERVED.iter().any(|word| word.eq_ignore_ascii_case(stem)) {
        format!("Pack {name}")
    } else {
        name.into()
    }
}

/// Names for the file of the level at `index`, best first, all of which sort into its place.
pub fn files_for(index: usize, name: &str) -> impl Iterator<Item = String> + use<> {
    let name = name.to_lowercase().replace(['\'', '’'], "");
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    let stem = words.fold(format!("{:02}", index + 1), |stem, word| format!("{stem}-{word}"));
    let stem = cut(&stem).to_owned();
    (1..).map(move |attempt| match attempt {
        1 => format!("{stem}.toml"),
        _ => format!("{stem}-{attempt}.toml"),
    })
}

/// Whether `files_for` would readily give `file` to a level called `name`, at some place or other.
pub fn is_file_for(file: &str, name: &str) -> bool {
    const ATTEMPTS: usize = 3;
    let number = file.split(['-', '.']).next().and_then(|number| number.parse::<usize>().ok());
    let index = number.and_then(|number| number.checked_sub(1));
    index.is_some_and(|index| files_for(index, name).take(ATTEMPTS).any(|ours| ours == file))
}

/// Letter case is ignored, as it is on the disks of some who may be sent the pack.
pub fn is_taken(folder: &Path, name: &str) -> bool {
    let mut others = visible(folder).into_iter().flatten();
    others.any(|other| name_of(&other).to_lowercase() == name.to_lowercase())
}

/// `stem` and `ending`; then the same with 2, 3 and so on between them.
pub fn numbered(stem: &str, ending: &str) -> impl Iterator<Item = String> {
    (1..).map(move |number| match number {
        1 => format!("{stem}{ending}"),
        _ => format!("{stem} {number}{ending}"),
    })
}

/// The first of the `numbered` names that nothing in `folder` has.
pub fn free_in(folder: &Path, stem: &str, ending: &str) -> String {
    numbered(stem, ending).find(|name| !is_taken(folder, name)).expect("files are finite")
}

/// What a pack is listed as: its name, less an ending that only tells its form.
pub fn stem_of(pack: &Path) -> String {
    let name = name_of(pack);
    name[..name.len() - ending_of(pack).len()].into()
}

/// With its dot. Folders and LBreakout sets have none, whatever dots are in their names.
pub fn ending_of(pack: &Path) -> String {
    let ending =
        pack.extension().filter(|_| (is_zip(pack) || is_level_file(pack)) && !pack.is_dir());
    ending.map(|ending| format!(".{}", ending.display())).unwrap_or_default()
}

fn cut(name: &str) -> &str {
    &name[..name.floor_char_boundary(MOST_BYTES)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_keeps_all_of_a_name_that_is_safe() {
        for (typed, folder) in [
            ("Zoë's crème", "Zoë's crème"),
            ("../up/\"and\"\\over?", "-up-'and'-over-"),
            (" .. ", "Pack"),
            ("~#1#", "1"),
            ("COM1.x", "Pack COM1.x"),
            ("a\nb", "a-b"),
        ] {
            assert_eq!(folder_for(typed), folder);
        }
        assert_eq!(folder_for(&"鳥".repeat(80)).len(), MOST_BYTES);
    }

    #[test]
    fn a_level_file_is_named_as_the_campaigns_are() {
        let first = |index, name| files_for(index, name).next().unwrap();
        assert_eq!(first(5, "Snail's Pace"), "06-snails-pace.toml");
        assert_eq!(first(99, "../\"Été\"/2"), "100-été-2.toml");
        assert_eq!(first(0, "?"), "01.toml");
    }
}
