//! How the stored files spell each of the game's choices: as `strum` names its variants.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::VariantArray;

pub trait Spelling: Copy + VariantArray + Into<&'static str> {
    fn word(self) -> &'static str {
        self.into()
    }

    /// Letter case and stray spaces do not matter.
    fn from_word(word: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|it| it.word().eq_ignore_ascii_case(word.trim()))
    }

    fn listing() -> String {
        let words: Vec<_> = Self::VARIANTS.iter().map(|choice| choice.word()).collect();
        format!("one of {}", words.join(", "))
    }
}

impl<T: Copy + VariantArray + Into<&'static str>> Spelling for T {}

/// A choice as a field of a schema.
#[derive(Clone, Copy, Debug)]
pub struct Word<T>(pub T);

impl<T: Spelling> Serialize for Word<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.word())
    }
}

impl<'de, T: Spelling> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = String::deserialize(deserializer)?;
        let unknown = || D::Error::custom(format!("`{word:.40}` is not {}", T::listing()));
        T::from_word(&word).map(Self).ok_or_else(unknown)
    }
}

#[cfg(test)]
mod tests {
    use physics::flock::Species;
    use rules::bot::{PlayerKind, Skill};
    use rules::game::Terms;
    use rules::game::birds::{Blowing, Presence};
    use rules::game::breakout::{Charge, Difficulty, Help, Lives, Perk, Phase};
    use rules::game::medal::Medal;
    use rules::game::migration::{Reward, Risk};
    use rules::game::pong::Layout;
    use rules::level::{DropKind, Effect};
    use serde::de::DeserializeOwned;

    use super::*;
    use crate::records::PackKind;
    use crate::{FrameLimit, Sport, Style};

    #[track_caller]
    fn assert_reads<T: DeserializeOwned>(released: &str) {
        for word in released.split_whitespace() {
            assert!(serde_json::from_value::<T>(word.into()).is_ok(), "{word}");
        }
    }

    #[test]
    fn renaming_a_variant_never_loses_a_word_of_the_settings_or_the_records() {
        assert_reads::<Word<Difficulty>>("kids easy normal hard");
        assert_reads::<Word<FrameLimit>>("screen 60 120 144 240");
        assert_reads::<Word<Help>>("woodpecker nobody");
        assert_reads::<Word<Layout>>("open bumpers");
        assert_reads::<Word<Medal>>("cleared flawless under_par");
        assert_reads::<Word<PackKind>>("campaign folder file lbreakout zip");
        assert_reads::<Word<PlayerKind>>("human easy normal hard expert");
        assert_reads::<Word<Presence>>("away invited");
        assert_reads::<Word<Skill>>("easy normal hard expert");
        assert_reads::<Word<Sport>>("pong versus");
        assert_reads::<Word<Style>>("illustrated plain");
        assert_reads::<Word<Terms>>("standard assisted earlier coop practice");
    }

    #[test]
    fn renaming_a_variant_never_loses_a_word_of_a_saved_game() {
        assert_reads::<Blowing>("resting sounding winded");
        assert_reads::<Charge>("blast skim");
        assert_reads::<Difficulty>("kids easy normal hard");
        assert_reads::<DropKind>(
            "points200 points500 points1000 points2000 points5000 points10000 gold_shower wider
             extra_life extra_ball sticky floor
             gun energy_ball explosive_ball slow good_magnet joker
             egg more_birds second_wind stampede more_time mystery narrower weak_ball fast frozen darkness chaos
             ghost bad_magnet hoarse reset",
        );
        assert_reads::<Effect>(
            "gold_shower sticky floor gun energy_ball explosive_ball slow good_magnet weak_ball
             fast frozen darkness chaos ghost bad_magnet second_wind hoarse",
        );
        assert_reads::<Help>("woodpecker nobody");
        assert_reads::<Lives>("counted endless");
        assert_reads::<Perk>(
            "long-perch clutch deep-lungs twin-serve second-chance sweet-spot locksmith magpie
             pea-shooter safety-net hard-heads strike popcorn slingshot escort sky-door long-skim
             lullaby pied-piper bank-shot night-hunter homing hatchery low-ceiling echo
             siren-song comet iceberg lifeguards nest golden-eggs juggler last-gasp roost
             one-feather bowling-ball needle slow-burn mobbing leap-of-faith",
        );
        assert_reads::<rules::game::migration::Leader>("penguin chicken parrot duck owl chick");
        assert_reads::<Phase>("serving playing cleared game_over");
        assert_reads::<Presence>("away invited");
        assert_reads::<Reward>("pair colony life second_perk south");
        assert_reads::<Risk>(
            "clear_skies thin_air hail crosswind downdraught gale narrow_pass famine",
        );
        assert_reads::<Species>("chick chicken duck owl parrot penguin");
        assert_reads::<Terms>("standard assisted earlier coop practice");
    }
}
