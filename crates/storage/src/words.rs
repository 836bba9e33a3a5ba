//! How the stored files spell each of the game's choices: as `strum` names its variants.

use rules::game::breakout::Perk;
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

/// A perk, by its key.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub struct PerkKey(pub Perk);

impl TryFrom<String> for PerkKey {
    type Error = String;

    fn try_from(key: String) -> Result<Self, String> {
        Perk::from_key(&key).map(Self).ok_or_else(|| format!("`{key:.40}` is no perk"))
    }
}

impl From<PerkKey> for &str {
    fn from(perk: PerkKey) -> Self {
        perk.0.spec().key
    }
}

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
    use rules::bot::PlayerKind;
    use rules::game::birds::{Blowing, Presence};
    use rules::game::breakout::{Charge, Difficulty, Help, Lives, Phase};
    use rules::game::pong::Layout;
    use rules::game::run::Terms;
    use rules::level::Effect;

    use super::*;
    use crate::records::PackKind;
    use crate::{FrameLimit, Style};

    #[track_caller]
    fn assert_reads<T: Spelling>(released: &str) {
        released.split(' ').for_each(|word| assert!(T::from_word(word).is_some(), "{word}"));
    }

    #[test]
    fn renaming_a_variant_never_loses_a_released_word() {
        assert_reads::<Blowing>("resting sounding winded");
        assert_reads::<Charge>("blast skim");
        assert_reads::<Difficulty>("kids easy normal hard");
        assert_reads::<Effect>(
            "gold_shower sticky floor gun energy_ball explosive_ball slow good_magnet weak_ball \
             fast frozen darkness chaos ghost bad_magnet second_wind hoarse",
        );
        assert_reads::<FrameLimit>("screen 60 120 144 240");
        assert_reads::<Help>("woodpecker nobody");
        assert_reads::<Layout>("open bumpers");
        assert_reads::<Lives>("counted endless");
        assert_reads::<PackKind>("campaign folder file lbreakout zip");
        assert_reads::<Phase>("serving playing cleared over");
        assert_reads::<PlayerKind>("human easy normal hard");
        assert_reads::<Presence>("away invited");
        assert_reads::<Species>("chick chicken duck owl parrot penguin");
        assert_reads::<Style>("illustrated plain");
        assert_reads::<Terms>("standard assisted");
    }
}
