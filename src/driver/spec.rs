//! The one description of a game to play. The command line, the menus, a host and a save all make one.

use std::sync::Arc;

use formats::Problem;
use language::{Message, message};
use physics::random::{Random, Seed};
use rules::bot::PlayerKind;
use rules::game::aviary::{self, Aviary};
use rules::game::birds::Presence;
use rules::game::breakout::Setup;
use rules::game::migration::{Leader, Plan, Stages};
use rules::game::pong::{Format, Layout, Pong};
use rules::game::run::Run;
use rules::game::turns::Turns;
use rules::game::versus::Versus;
use rules::game::{AnyGame, Command, Game, Outcome, SeatId};
use rules::level::{Origin, Pack};
use serde::{Deserialize, Serialize};
use storage::Records;

use super::Driver;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSpec {
    pub kind: GameKind,
    /// Who gives each input.
    pub seats: Vec<PlayerKind>,
    pub birds: Presence,
    /// Of the bots and the game, and through it of every game that follows. A Migration's plan has
    /// a seed of its own.
    pub seed: Seed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GameKind {
    Pong(Layout, Format),
    /// With two seats it is co-op.
    Breakout(Levels, Setup),
    /// So many players share its one seat.
    Turns(Levels, Setup, usize),
    Versus(Levels),
    Migration(Stages, Plan),
    Aviary(aviary::Setup),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Levels {
    #[serde(with = "super::wire")]
    pub pack: Arc<Pack>,
    /// Of the first to play, from 0.
    pub index: usize,
}

/// The ways on from a pause or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onwards {
    Restart,
    Proceed,
    /// From a Migration that has been won.
    FlyOn,
    /// This level again, at the next lower difficulty.
    Ease,
}

/// Where one of those leads.
pub enum Next {
    Obey(Command),
    Start(GameSpec),
}

impl GameSpec {
    /// With a fresh seed.
    pub fn new(kind: GameKind, seats: &[PlayerKind], birds: Presence) -> Self {
        Self { kind, seats: seats.into(), birds, seed: Seed::fresh() }
    }

    /// Of the people who go on with a saved `game`.
    pub fn of_saved(game: &AnyGame) -> Option<Self> {
        let (board, kind) = match game {
            AnyGame::Breakout(run) => {
                let levels = Levels { pack: run.pack().clone(), index: run.index() };
                (run.board(), GameKind::Breakout(levels, run.board().setup))
            }
            AnyGame::Migration(run) => (
                run.board(),
                GameKind::Migration(
                    run.route().stages.clone(),
                    Plan { flies_on: false, ..run.plan() },
                ),
            ),
            _ => return None,
        };
        Some(Self::new(kind, &vec![PlayerKind::Human; board.seats.len()], board.chosen_presence()))
    }

    pub fn title(&self) -> Message {
        match self.kind {
            GameKind::Pong(..) => message!("pong"),
            GameKind::Breakout(..) => message!("breakout"),
            GameKind::Turns(..) => message!("turns"),
            GameKind::Versus(_) => message!("versus"),
            GameKind::Migration(..) => message!("migration"),
            GameKind::Aviary(aviary::Setup::Full(..)) => message!("aviary"),
            GameKind::Aviary(aviary::Setup::Sketch) => message!("aviary-sketch"),
        }
    }

    /// The seats of the people at this machine.
    pub fn people(&self) -> Vec<SeatId> {
        (0..self.seats.len())
            .map(SeatId)
            .filter(|seat| self.seats[seat.0] == PlayerKind::Human)
            .collect()
    }

    /// Only a Migration can fail, as it reads its levels now.
    pub fn start(&self) -> Result<Driver, Vec<Problem>> {
        let Self { birds, seed, .. } = *self;
        let run = |Levels { pack, index }: &Levels, setup| {
            Run::for_seats(self.seats.len(), pack.clone(), *index, setup, birds, seed)
        };
        Ok(self.drive(match self.kind {
            GameKind::Pong(layout, format) => {
                AnyGame::Pong(Pong::new(layout, birds, seed).in_format(format))
            }
            GameKind::Breakout(ref levels, setup) => AnyGame::Breakout(run(levels, setup)),
            GameKind::Turns(ref levels, setup, players) => {
                AnyGame::Turns(Turns::new(run(levels, setup), players))
            }
            GameKind::Versus(ref levels) => {
                AnyGame::Versus(Versus::new(&levels.pack, levels.index, birds, seed))
            }
            GameKind::Migration(ref stages, plan) => {
                AnyGame::Migration(formats::start_migration(stages, plan)?)
            }
            GameKind::Aviary(setup) => AnyGame::Aviary(Aviary::new(setup, seed)),
        }))
    }

    /// Seats its players at a `game` that is under way.
    pub fn drive(&self, game: AnyGame) -> Driver {
        let seats = self.seats.iter().enumerate();
        let bots = seats.map(|(seat, player)| player.bot(&game, SeatId(seat), self.seed)).collect();
        Driver::new(game, bots)
    }

    /// `game` was started from this. The birds stay as they stand.
    pub fn next(&self, game: &AnyGame, onwards: Onwards, records: &Records) -> Next {
        let (seed, outcome) = (Random::new(self.seed).seed(), game.outcome());
        let is_proceeding = onwards == Onwards::Proceed;
        let kind = match (game, self.kind.clone()) {
            _ if onwards == Onwards::FlyOn => return Next::Obey(Command::FlyOn),
            (AnyGame::Aviary(_), _) => return Next::Obey(Command::Restart),
            (AnyGame::Breakout(run), _) if onwards == Onwards::Ease => {
                if outcome.is_none() {
                    return Next::Obey(Command::Ease);
                }
                let mut eased = run.clone();
                eased.obey(Command::Ease);
                return self.next(&AnyGame::Breakout(eased), Onwards::Proceed, records);
            }
            (AnyGame::Breakout(run), _) => {
                let index = match outcome {
                    Some(Outcome::Cleared) if is_proceeding => {
                        return Next::Obey(Command::NextLevel);
                    }
                    Some(Outcome::Cleared) | None => return Next::Obey(Command::Restart),
                    Some(Outcome::Victory) if is_proceeding => 0,
                    Some(_) => run.index(),
                };
                // A saved run may have an earlier release's campaign.
                let is_campaign = run.pack().origin == Origin::Campaign;
                let pack =
                    if is_campaign { formats::campaign().into() } else { run.pack().clone() };
                GameKind::Breakout(
                    Levels { index: index.min(pack.entries.len() - 1), pack },
                    run.board().setup,
                )
            }
            (_, GameKind::Versus(Levels { pack, index })) if is_proceeding => {
                GameKind::Versus(Levels { index: (index + 1) % pack.entries.len(), pack })
            }
            (_, GameKind::Migration(stages, mut plan)) if plan.daily.is_none() => {
                plan.seed = seed;
                if !self.people().is_empty() {
                    // A win moves on to the rung that it has opened.
                    let rung = if outcome == Some(Outcome::Victory) {
                        plan.rung.after_a_win(plan.difficulty)
                    } else {
                        plan.rung
                    };
                    plan = records.plan(
                        seed,
                        plan.difficulty,
                        plan.leader.unwrap_or(Leader::FIRST),
                        Some(rung),
                    );
                }
                GameKind::Migration(stages, plan)
            }
            (_, kind) => kind,
        };
        let birds = match game {
            AnyGame::Pong(pong) => pong.birds().presence,
            _ => game.board().map_or(self.birds, |board| board.chosen_presence()),
        };
        Next::Start(Self { kind, seats: self.seats.clone(), birds, seed })
    }
}
