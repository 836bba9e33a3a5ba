//! Finds a pack by its name, its authors or the name of a level.

use rules::level::Level;

/// Letters that are typed as the first of their group.
const LIKENESSES: [&str; 10] =
    ["aàáâãäå", "cç", "eèéêë", "iìíîï", "nñ", "oòóôõöø", "uùúûü", "yýÿ", "её", "'’"];

/// All of its text is `folded`.
pub struct Index {
    name: String,
    authors: String,
    levels: Vec<String>,
}

/// Better matches sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    StartOfName,
    Name,
    Author,
    /// The index of the first that matches.
    Level(usize),
}

impl Match {
    pub fn level(self) -> Option<usize> {
        if let Self::Level(index) = self { Some(index) } else { None }
    }
}

impl Index {
    pub fn new(name: &str, levels: &[&Level]) -> Self {
        let mut authors = Vec::from_iter(levels.iter().map(|level| level.author.as_str()));
        authors.dedup();
        let levels = levels.iter().map(|level| folded(&level.name)).collect();
        Self { name: folded(name), authors: folded(&authors.join(" ")), levels }
    }

    /// Every word of the `query` must be found, in any order.
    pub fn find(&self, query: &str) -> Option<Match> {
        let query = folded(query);
        let is_in = |text: &str| {
            query.split_whitespace().all(|word| self.name.contains(word) || text.contains(word))
        };
        if self.name.starts_with(&query) {
            Some(Match::StartOfName)
        } else if is_in("") {
            Some(Match::Name)
        } else if is_in(&self.authors) {
            Some(Match::Author)
        } else {
            self.levels.iter().position(|name| is_in(name)).map(Match::Level)
        }
    }
}

/// Without capitals or accents, whether those are part of a letter or follow it, as on macOS.
fn folded(text: &str) -> String {
    let plain = |letter: char| {
        let group = LIKENESSES.iter().find(|group| !letter.is_ascii() && group.contains(letter));
        group.and_then(|group| group.chars().next()).unwrap_or(letter)
    };
    let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
    text.to_lowercase().chars().filter(|letter| !is_accent(letter)).map(plain).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_found_in_any_order_case_and_accent() {
        let level = |name: &str| Level {
            name: name.into(),
            author: "Zoe\u{308} Wren".into(),
            ..Level::sketch(&["r......."])
        };
        let index = Index::new("Crème Brûlée", &[&level("Spoon"), &level("Ёлка Green")]);
        for (query, wanted) in [
            ("", Some(Match::StartOfName)),
            ("CREME b", Some(Match::StartOfName)),
            ("brulee  crè", Some(Match::Name)),
            ("zoë", Some(Match::Author)),
            ("creme елка", Some(Match::Level(1))),
            ("spoon green", None),
        ] {
            assert_eq!(index.find(query), wanted, "{query}");
        }
    }
}
