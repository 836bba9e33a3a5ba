//! What a game in the window starts from.

use std::sync::Arc;

use chrono::NaiveDate;

use super::mode::Role;
use crate::bot::{Ability, Picks, PlayerKind};
use crate::game::birds::Presence;
use crate::game::breakout::{Difficulty, Help};
use crate::game::migration::{Migration, Plan, Rung};
use crate::game::pong::Layout;
use crate::level::Pack;
use crate::random::Seed;
use crate::storage::{StageSource, Store};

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

/// What is left as `None` follows the settings and the records.
#[derive(Clone, Debug)]
pub struct MigrationStart {
    pub source: StageSource,
    pub daily: Option<NaiveDate>,
    pub difficulty: Option<Difficulty>,
    pub rung: Option<Rung>,
    /// Of a bot to watch, and how it chooses.
    pub bot: Option<(Ability, Picks)>,
}

impl MigrationStart {
    pub fn plan(&self, seed: Seed, store: &Store) -> Plan {
        let (records, top) = (store.records(), store.records().top_rung());
        match (self.daily, self.bot) {
            (Some(day), _) => Plan::daily(day, self.difficulty.unwrap_or_default()),
            (None, Some(_)) => Plan {
                rung: self.rung.unwrap_or(Rung::FIRST),
                ..Plan::open(seed, self.difficulty.unwrap_or_default())
            },
            (None, None) => Plan {
                rung: self.rung.map_or(top, |rung| rung.min(top)),
                unlocked: records.perks_unlocked(),
                ..Plan::open(seed, self.difficulty.unwrap_or(store.settings().difficulty))
            },
        }
    }

    /// Whether it asks for nothing that `run` is not.
    pub fn is_met_by(&self, run: &Migration) -> bool {
        let plan = run.plan();
        self.bot.is_none()
            && self.daily.is_none_or(|day| Some(day) == plan.daily)
            && self.difficulty.is_none_or(|it| it == plan.difficulty)
            && self.rung.is_none_or(|it| it == plan.rung)
            && self.source.name().is_none_or(|name| Some(name) == run.route().source.as_deref())
    }
}

impl BreakoutStart {
    /// For a player, with what the settings say.
    pub fn new(pack: Arc<Pack>, index: usize, birds: Presence) -> Self {
        let (role, ability) = (Role::Player, Ability::default());
        Self { pack, index, difficulty: None, help: None, birds, role, ability }
    }
}
