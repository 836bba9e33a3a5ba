//! Who made a level. A name is shown as it is, but the generator's is a word to translate.

use language::tr;
use rules::level::generator;

pub fn author(name: &str) -> String {
    if name == generator::AUTHOR { tr!("author-wind") } else { name.into() }
}

/// Such as "by Ada". Empty for a level that nobody has signed.
pub fn byline(author: &str) -> String {
    match author {
        "" => String::new(),
        generator::AUTHOR => tr!("by-wind"),
        _ => tr!("by-author", author),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wind_is_translated_and_a_person_is_not() {
        language::speak(&language::Languages::BUILT_IN, &"de".parse().unwrap());
        assert_eq!([generator::AUTHOR, "Ada", ""].map(byline), ["vom Wind", "von Ada", ""]);
        assert_eq!([generator::AUTHOR, "Ada"].map(author), ["der Wind", "Ada"]);
    }
}
