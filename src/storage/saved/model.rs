//! A saved game as the rest of the program sees it.

use crate::game::breakout::Breakout;
use crate::level::Pack;

#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    /// A whole copy, so that it does not matter what has become of the original.
    pub pack: Pack,
    pub index: usize,
    pub game: Breakout,
}
