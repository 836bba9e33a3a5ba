//! What a game in the window starts from.

use std::sync::Arc;

use super::mode::Role;
use crate::bot::{Ability, PlayerKind};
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
    pub pack: Arc<Pack>,
    /// Of the first level to play, from 0.
    pub index: usize,
    /// `None` leaves these two to the settings.
    pub difficulty: Option<Difficulty>,
    pub help: Option<Help>,
    pub birds: Presence,
    pub role: Role,
    /// Of the bot that a spectator watches.
    pub ability: Ability,
}

impl BreakoutStart {
    /// For a player, with what the settings say.
    pub fn new(pack: Arc<Pack>, index: usize, birds: Presence) -> Self {
        let (role, ability) = (Role::Player, Ability::default());
        Self { pack, index, difficulty: None, help: None, birds, role, ability }
    }
}
