//! Who has a seat, and the bot that goes with that in any game.

use physics::random::Seed;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Ability, BreakoutBot, MigrationBot, Picks, PongBot, Skill};
use crate::game::{AnyGame, Input, Player, SeatId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlayerKind {
    Human,
    /// A person at another machine.
    Remote,
    /// An opponent in a match.
    Computer(Skill),
    /// A model of a player of Breakout.
    Bot(Ability, Picks),
}

impl PlayerKind {
    pub fn skill(self) -> Option<Skill> {
        match self {
            Self::Computer(skill) => Some(skill),
            Self::Human | Self::Remote | Self::Bot(..) => None,
        }
    }

    /// What plays this `seat` of the `game`, unless a person does.
    pub fn bot(self, game: &AnyGame, seat: SeatId, seed: Seed) -> Option<Box<dyn Player<AnyGame>>> {
        let (skill, ability, picks) = match self {
            Self::Human | Self::Remote => return None,
            Self::Computer(skill) => (skill, Ability::default(), Picks::Best),
            Self::Bot(ability, picks) => (Skill::Normal, ability, picks),
        };
        Some(Box::new(match game {
            AnyGame::Pong(_) => AnyBot::Pong(PongBot::new(seat, skill, seed)),
            AnyGame::Versus(_) => AnyBot::Board(BreakoutBot::for_versus(seat, skill, seed)),
            AnyGame::Migration(_) => AnyBot::Migration(MigrationBot::new(ability, picks, seed)),
            _ => AnyBot::Board(BreakoutBot::seated(seat, ability, seed)),
        }))
    }
}

/// Those that a menu offers for a match, and that the settings store.
impl VariantArray for PlayerKind {
    const VARIANTS: &[Self] = &[
        Self::Human,
        Self::Computer(Skill::Easy),
        Self::Computer(Skill::Normal),
        Self::Computer(Skill::Hard),
        Self::Computer(Skill::Expert),
    ];
}

impl From<PlayerKind> for &'static str {
    fn from(kind: PlayerKind) -> Self {
        kind.skill().map_or("human", Into::into)
    }
}

enum AnyBot {
    Pong(PongBot),
    Board(BreakoutBot),
    Migration(MigrationBot),
}

impl Player<AnyGame> for AnyBot {
    fn play(&mut self, game: &AnyGame) -> Input {
        match (self, game) {
            (Self::Pong(bot), AnyGame::Pong(game)) => bot.play(game),
            (Self::Migration(bot), AnyGame::Migration(game)) => bot.play(game),
            (Self::Board(bot), AnyGame::Turns(game)) => bot.play(game),
            (Self::Board(bot), game) => {
                game.board().map(|it| bot.play_board(it)).unwrap_or_default()
            }
            _ => Input::default(),
        }
    }
}
