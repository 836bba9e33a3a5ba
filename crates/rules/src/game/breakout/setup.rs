//! What is chosen before a game of Breakout.

use language::{Message, message};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub difficulty: Difficulty,
    pub lives: Lives,
    pub help: Help,
}

#[derive(
    Serialize,
    Deserialize,
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Kids,
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Kids, Self::Easy, Self::Normal, Self::Hard];

    pub fn easier(self) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&other| other < self)
    }

    pub fn name(self) -> Message {
        let key = <&str>::from(self);
        message!("difficulty-{key}")
    }
}

#[derive(
    Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Lives {
    #[default]
    Counted,
    Endless,
}

/// Who steps in when play stalls.
#[derive(
    Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Help {
    #[default]
    Woodpecker,
    Nobody,
}
