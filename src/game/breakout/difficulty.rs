//! The difficulties, from a kids' mode to hard.

use std::ops::RangeInclusive;

use crate::game::Ticks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Kids,
    Easy,
    #[default]
    Normal,
    Hard,
}

#[derive(Clone, Debug)]
pub struct Tuning {
    pub name: &'static str,
    pub lives: u32,
    pub most_lives: u32,
    /// In units.
    pub paddle_length: f32,
    pub paddle_lengths: RangeInclusive<f32>,
    /// From the serve to the cap, in units per second.
    pub ball_speeds: RangeInclusive<f32>,
    pub score_percent: u32,
    /// Stretches the time of every effect.
    pub effect_factor: u32,
    pub has_bad_drops: bool,
    /// How long a healing brick takes to regain a hit.
    pub healing: Ticks,
}

const NORMAL: Tuning = Tuning {
    name: "Normal",
    lives: 5,
    most_lives: 7,
    paddle_length: 112.0,
    paddle_lengths: 60.0..=240.0,
    ball_speeds: 400.0..=600.0,
    score_percent: 100,
    effect_factor: 1,
    has_bad_drops: true,
    healing: Ticks::from_seconds(4.0),
};
const KIDS: Tuning = Tuning {
    name: "Kids",
    lives: 9,
    most_lives: 12,
    paddle_length: 220.0,
    paddle_lengths: 160.0..=320.0,
    ball_speeds: 240.0..=330.0,
    score_percent: 50,
    effect_factor: 3,
    has_bad_drops: false,
    healing: Ticks::from_seconds(12.0),
};
const EASY: Tuning = Tuning {
    name: "Easy",
    lives: 6,
    most_lives: 9,
    paddle_length: 144.0,
    paddle_lengths: 88.0..=280.0,
    ball_speeds: 320.0..=470.0,
    score_percent: 80,
    ..NORMAL
};
const HARD: Tuning = Tuning {
    name: "Hard",
    lives: 4,
    most_lives: 5,
    paddle_length: 88.0,
    paddle_lengths: 52.0..=180.0,
    ball_speeds: 480.0..=720.0,
    score_percent: 130,
    ..NORMAL
};

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Kids, Self::Easy, Self::Normal, Self::Hard];

    pub fn tuning(self) -> &'static Tuning {
        match self {
            Self::Kids => &KIDS,
            Self::Easy => &EASY,
            Self::Normal => &NORMAL,
            Self::Hard => &HARD,
        }
    }
}
