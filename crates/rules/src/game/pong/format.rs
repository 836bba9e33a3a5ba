//! How long a match is, and who starts ahead.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::game::SeatId;

pub const POINTS: RangeInclusive<u8> = 1..=99;
pub const HANDICAPS: RangeInclusive<i8> = -20..=20;
const WINNING_LEAD: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Format {
    /// The score that wins.
    pub points: u8,
    /// Points with which the left player starts; or, if negative, the right.
    pub handicap: i8,
}

impl Format {
    pub const USUAL: Self = Self { points: 11, handicap: 0 };

    /// A head start leaves at least one point to win.
    pub fn head_start(self, seat: SeatId) -> u32 {
        let given =
            if seat == SeatId::FIRST { self.handicap } else { self.handicap.saturating_neg() };
        u32::from(given.max(0).unsigned_abs()).min(self.goal() - 1)
    }

    pub fn is_won(self, score: u32, against: u32) -> bool {
        score >= self.goal() && score >= against + self.lead()
    }

    /// A match of one point is sudden death.
    pub fn lead(self) -> u32 {
        WINNING_LEAD.min(self.goal())
    }

    fn goal(self) -> u32 {
        self.points.clamp(*POINTS.start(), *POINTS.end()).into()
    }
}
