//! How the stored files spell each of the game's choices. A word, once released, never changes.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::bot::{PlayerKind, Skill};
use crate::flock::Species;
use crate::game::Cause;
use crate::game::birds::Presence;
use crate::game::breakout::{Difficulty, Help, Lives, Phase};
use crate::game::pong::Layout;

pub trait Spelling: Copy + 'static {
    const CHOICES: &[Self];

    fn word(self) -> &'static str;

    /// Letter case and stray spaces do not matter.
    fn from_word(word: &str) -> Option<Self> {
        Self::CHOICES.iter().copied().find(|choice| choice.word().eq_ignore_ascii_case(word.trim()))
    }

    fn listing() -> String {
        let words: Vec<_> = Self::CHOICES.iter().map(|choice| choice.word()).collect();
        format!("one of {}", words.join(", "))
    }
}

/// Implements `Spelling` with a `match`, so that a new variant does not compile without a word.
macro_rules! spell {
    ($kind:ty: $($variant:ident $(($inner:path))? => $word:literal),+ $(,)?) => {
        impl $crate::storage::words::Spelling for $kind {
            const CHOICES: &[Self] = &[$(Self::$variant $(($inner))?),+];

            fn word(self) -> &'static str {
                match self {
                    $(Self::$variant $(($inner))? => $word),+
                }
            }
        }
    };
}

pub(super) use spell;

spell!(Cause: Player => "player", Woodpecker => "woodpecker");
spell!(Difficulty: Kids => "kids", Easy => "easy", Normal => "normal", Hard => "hard");
spell!(Help: Woodpecker => "woodpecker", Nobody => "nobody");
spell!(Layout: Open => "open", Bumpers => "bumpers");
spell!(Lives: Counted => "counted", Endless => "endless");
spell!(Phase: Serving => "serving", Playing => "playing", Cleared => "cleared", GameOver => "over");
spell!(Presence: Away => "away", Invited => "invited");
spell!(Skill: Easy => "easy", Normal => "normal", Hard => "hard");
spell!(PlayerKind:
    Human => "human",
    Computer(Skill::Easy) => "easy",
    Computer(Skill::Normal) => "normal",
    Computer(Skill::Hard) => "hard",
);
spell!(Species:
    Chick => "chick",
    Chicken => "chicken",
    Duck => "duck",
    Owl => "owl",
    Parrot => "parrot",
    Penguin => "penguin",
);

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
