//! What a game in the window starts from.

use crate::bot::PlayerKind;
use crate::game::birds::Presence;
use crate::game::breakout::{Difficulty, Help};
use crate::game::pong::Layout;
use crate::level::Pack;

#[derive(Clone, Copy, Debug)]
pub struct PongStart {
    /// Left first.
    pub players: [PlayerKind; 2],
    pub layout: Layout,
    pub birds: Presence,
}

#[derive(Clone, Debug)]
pub struct BreakoutStart {
    pub pack: Pack,
    /// Of the first level to play, from 0.
    pub index: usize,
    /// `None` leaves these two to the settings.
    pub difficulty: Option<Difficulty>,
    pub help: Option<Help>,
    pub birds: Presence,
    pub driver: Driver,
}

/// Who plays a game of Breakout, which decides what is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    Person,
    /// Sets no records and saves no game.
    Bot,
    /// A person trying a level from the editor: endless lives, and nothing stored.
    Designer,
}
