//! How far the view is pulled back from a level: finer bricks and smaller birds, and more of both.
//! The paddle and the ball keep their size.

use serde::{Deserialize, Serialize};

use super::layout::{COLUMNS, MAX_ROWS, ROW_HEIGHT};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Scale {
    #[default]
    One,
    Two,
    Three,
    Four,
}

impl Scale {
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Three, Self::Four];

    /// So many of its rows or columns take the place of one at the first scale.
    pub const fn number(self) -> usize {
        self as usize + 1
    }

    /// So many of its bricks take the place of one.
    pub const fn area(self) -> usize {
        self.number() * self.number()
    }

    /// In units.
    pub fn row_height(self) -> f32 {
        ROW_HEIGHT / self.number() as f32
    }

    pub const fn most_columns(self) -> usize {
        *COLUMNS.end() * self.number()
    }

    /// Of a wall that stands still.
    pub const fn most_rows(self) -> usize {
        MAX_ROWS * self.number()
    }

    /// A share of a bird's size at the first scale.
    pub fn bird_size(self) -> f32 {
        [1.0, 0.56, 0.42, 0.33][self as usize]
    }

    /// So many of its birds count as one, wherever the rules give birds or take them.
    pub fn brood(self) -> u32 {
        [1, 3, 6, 10][self as usize]
    }

    /// A factor on a boss's health, since a volley stings it once for each bird.
    pub fn toughness(self) -> u32 {
        [1, 4, 14, 36][self as usize]
    }

    /// In a level's starting flock.
    pub fn most_birds(self) -> usize {
        [30, 200, 600, 1_000][self as usize]
    }
}
