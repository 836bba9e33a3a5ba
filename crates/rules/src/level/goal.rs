//! What a level asks of the player.

use std::ops::RangeInclusive;

use language::{Message, message};
use serde::{Deserialize, Serialize};

use super::brick::BrickKind;
use super::model::Level;

pub const RETURNS: RangeInclusive<u16> = 1..=200;
pub const HOLD_SECONDS: RangeInclusive<u16> = 10..=600;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Break every brick, or beat the boss.
    #[default]
    Clear,
    /// Break every cage.
    Cages,
    /// Break every brick. After so many returns the ball is lost, and the next has as many.
    Returns(u16),
    /// Last for so many seconds against an oncoming wall.
    Hold(u16),
}

impl Goal {
    /// One of each kind, with the number that an author starts from.
    pub const KINDS: [Self; 4] = [Self::Clear, Self::Cages, Self::Returns(15), Self::Hold(45)];

    /// In level files and reports.
    pub fn key(self) -> &'static str {
        match self {
            Self::Clear => "clear",
            Self::Cages => "cages",
            Self::Returns(_) => "returns",
            Self::Hold(_) => "hold",
        }
    }

    pub fn name(self) -> Message {
        let key = self.key();
        message!("goal-{key}")
    }

    /// As the player is told it. There is no need to tell of the usual one.
    pub fn briefing(self) -> Option<Message> {
        match self {
            Self::Clear => None,
            Self::Cages => Some(message!("briefing-cages")),
            Self::Returns(returns) => Some(message!("briefing-returns", returns)),
            Self::Hold(seconds) => Some(message!("briefing-hold", seconds)),
        }
    }

    /// Whether such a brick must go.
    pub fn asks_for(self, kind: BrickKind) -> bool {
        if self == Self::Cages { kind.captive().is_some() } else { kind.is_required() }
    }

    /// Why `level` cannot have it.
    pub fn fault(self, level: &Level) -> Option<Message> {
        match self {
            Self::Hold(_) if level.oncoming.is_none() => Some(message!("problem-hold-no-wall")),
            Self::Cages | Self::Returns(_) if level.boss.is_some() || level.oncoming.is_some() => {
                Some(message!("problem-goal-not-alone", goal = self.key()))
            }
            _ => None,
        }
    }
}
