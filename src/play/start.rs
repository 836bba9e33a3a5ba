//! What a game in the window starts from.

use std::sync::Arc;

use chrono::NaiveDate;
use physics::random::Seed;
use rules::bot::{Ability, Picks, PlayerKind};
use rules::game::birds::Presence;
use rules::game::breakout::{Difficulty, Help, Lives, Setup};
use rules::game::migration::{Migration, Plan, Rung};
use rules::game::pong::{Format, Layout};
use rules::game::run::{MOST_SEATS, Run};
use rules::level::Pack;
use storage::{Settings, StageSource, Store};

use super::mode::Role;

#[derive(Clone, Copy, Debug)]
pub struct PongStart {
    /// Left first.
    pub players: [PlayerKind; 2],
    pub layout: Layout,
    pub birds: Presence,
    pub format: Format,
}

#[derive(Clone, Debug)]
pub struct VersusStart {
    pub pack: Arc<Pack>,
    /// Of the first arena, from 0.
    pub index: usize,
    /// Bottom first.
    pub players: [PlayerKind; 2],
    pub birds: Presence,
}

/// Who plays Breakout on this machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Party {
    Alone,
    Coop,
    Turns(usize),
}

impl Party {
    /// On one board.
    pub fn seats(self) -> usize {
        if self == Self::Coop { MOST_SEATS } else { 1 }
    }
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
    pub party: Party,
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
        Self {
            pack,
            index,
            difficulty: None,
            help: None,
            birds,
            role,
            ability,
            party: Party::Alone,
        }
    }

    pub(super) fn run(&self, seed: Seed, settings: &Settings) -> Run {
        let setup = Setup {
            difficulty: self.difficulty.unwrap_or(settings.difficulty),
            lives: if self.role == Role::Player { Lives::Counted } else { Lives::Endless },
            help: self.help.unwrap_or(settings.help),
        };
        Run::for_seats(self.party.seats(), self.pack.clone(), self.index, setup, self.birds, seed)
    }
}
