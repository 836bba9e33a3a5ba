//! What a level is called, and who made it. A player's words are shown as they are, and the game's
//! own are translated.

use language::{Message, message, tr};
use rules::level::{Level, generator};

/// Who signs the campaign and the arenas.
const HOUSE_AUTHOR: &str = "Flockout";

pub fn title(level: &Level) -> String {
    own_title(level).map_or_else(|| level.name.clone(), |title| title.translated())
}

/// A copy of one of ours is translated only while it says the same.
pub fn hint(level: &Level) -> Option<String> {
    let key = key_of(&level.name);
    let own = message!("hint-of-{key}").if_known().filter(|it| it.to_string() == level.hint);
    (!level.hint.is_empty()).then(|| own.map_or_else(|| level.hint.clone(), |it| it.translated()))
}

fn key_of(name: &str) -> String {
    name.to_lowercase().replace('\'', "").replace(' ', "-")
}

fn own_title(Level { name, author, .. }: &Level) -> Option<Message> {
    let key = key_of(name);
    match author.as_str() {
        HOUSE_AUTHOR => message!("title-of-{key}").if_known(),
        generator::AUTHOR => {
            let (mood, picture) = key.split_once('-')?;
            let mood = message!("wall-mood-{mood}").if_known()?;
            let picture = message!("wall-picture-{picture}").if_known()?;
            Some(message!("wall-title", mood, picture))
        }
        _ => None,
    }
}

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
    fn every_level_arena_and_wall_has_a_title_which_in_english_is_its_name() {
        use rules::game::migration::Plan;
        let packs = [formats::campaign(), formats::arenas()];
        let mut levels =
            Vec::from_iter(packs.into_iter().flat_map(|it| it.entries).map(|it| it.level));
        for seed in 0..12 {
            let plan = Plan::open(physics::random::Seed(seed), Default::default());
            let mut run = formats::start_migration(&Default::default(), plan).unwrap();
            for _ in 1..rules::game::migration::STAGES {
                levels.push(run.stage().level.clone());
                run.go_on_with(&[]);
            }
        }
        for level in levels {
            assert_eq!(own_title(&level).map(|it| it.to_string()), Some(level.name));
        }
    }

    #[test]
    fn a_players_title_is_left_as_it_is() {
        language::speak(&language::Languages::BUILT_IN, &"de".parse().unwrap());
        let ours = formats::campaign().entries.remove(2).level;
        let theirs = Level { author: "Ada".into(), ..ours.clone() };
        let renamed = Level { name: "Big Butterfly".into(), ..ours.clone() };
        assert_eq!(
            [&ours, &theirs, &renamed].map(title),
            ["Schmetterling", "Butterfly", "Big Butterfly"]
        );
    }

    #[test]
    fn the_wind_is_translated_and_a_person_is_not() {
        language::speak(&language::Languages::BUILT_IN, &"de".parse().unwrap());
        assert_eq!([generator::AUTHOR, "Ada", ""].map(byline), ["vom Wind", "von Ada", ""]);
        assert_eq!([generator::AUTHOR, "Ada"].map(author), ["der Wind", "Ada"]);
    }
}
