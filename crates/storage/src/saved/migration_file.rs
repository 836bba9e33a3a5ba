//! The Migration's file, format 1: its plan, its whole route, the journey so far, and the board.

use std::io;
use std::path::Path;
use std::sync::Arc;

use chrono::NaiveDate;
use formats::Problem;
use physics::flock::Species;
use physics::random::Seed;
use rules::game::Ticks;
use rules::game::birds::Presence;
use rules::game::breakout::perks::STARTING_PERKS;
use rules::game::breakout::{Perk, Phase};
use rules::game::medal::Medal;
use rules::game::migration::{
    Choice, Journey, Leg, MOST_OFFERS, Migration, Plan, Reward, Risk, Route, Rung, STAGES, Stage,
};
use rules::game::run::Terms;
use serde::{Deserialize, Serialize};

use super::bounded::{Count, List};
use super::restore::{self, Checked, require};
use super::{Snapshot, capture, schema};
use crate::json::{self, Schema};
use crate::records::EntryId;
use crate::words::{PerkKey, Word};

/// More than any release has allowed, and too few to overflow a rule.
const MOST_OF_ONE_PERK: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct SavedMigration {
    /// Of its entry in the records, so that it is never entered twice.
    pub id: EntryId,
    pub run: Migration,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MigrationFile {
    format: i64,
    id: u64,
    seed: u64,
    rung: Count<10>,
    unlocked: usize,
    daily: Option<NaiveDate>,
    terms: Word<Terms>,
    ticks: u32,
    perks: List<PerkKey, 64>,
    legs: List<LegRow, STAGES>,
    choice: Option<ChoiceRow>,
    game: schema::Game,
    source: Option<String>,
    forks: List<List<StageRow, 2>, STAGES>,
}

impl Schema for MigrationFile {
    const UPGRADES: &[json::Upgrade] = &[];
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LegRow {
    way: usize,
    perks: usize,
    flock: List<Word<Species>, 200>,
    medals: Vec<Word<Medal>>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum ChoiceRow {
    Perks { offers: List<PerkKey, MOST_OFFERS>, picks: usize },
    Fork,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StageRow {
    risk: Word<Risk>,
    reward: Word<Reward>,
    toml: String,
}

pub struct MigrationCapture {
    /// With no forks yet: writing out their levels is left to the other thread.
    file: MigrationFile,
    route: Arc<Route>,
}

impl MigrationCapture {
    pub fn of(id: EntryId, run: &Migration) -> Self {
        // The board has the difficulty.
        let (Plan { seed, difficulty: _, rung, unlocked, daily }, route, journey, board) =
            run.parts();
        let Journey { legs, perks, choice, time, terms } = journey;
        let leg = |&Leg { way, perks, flock, medals }| LegRow {
            way,
            perks,
            flock: flock.birds().map(Word).collect(),
            medals: medals.iter().map(Word).collect(),
        };
        let choice = choice.as_ref().map(|choice| match choice {
            Choice::Perks { offers, picks } => ChoiceRow::Perks {
                offers: offers.iter().copied().map(PerkKey).collect(),
                picks: *picks,
            },
            Choice::Fork => ChoiceRow::Fork,
        });
        let file = MigrationFile {
            format: MigrationFile::FORMAT,
            id: id.0,
            seed: seed.0,
            rung: Count(rung.number() as u32),
            unlocked,
            daily,
            terms: Word(*terms),
            ticks: time.0,
            perks: perks.iter().copied().map(PerkKey).collect(),
            legs: legs.iter().map(leg).collect(),
            choice,
            game: capture::game(board),
            source: route.source.clone(),
            forks: List(Vec::new()),
        };
        Self { file, route: route.clone() }
    }
}

impl Snapshot for MigrationCapture {
    fn text(&self) -> io::Result<String> {
        let row = |Stage { level, risk, reward }: &Stage| StageRow {
            risk: Word(*risk),
            reward: Word(*reward),
            toml: formats::to_toml(&level),
        };
        let forks = self.route.forks.iter().map(|fork| fork.iter().map(row).collect()).collect();
        let text = json::text_of(&MigrationFile { forks, ..self.file.clone() })?;
        restored(serde_json::from_str(&text)?).map_err(io::Error::other)?;
        Ok(text)
    }
}

pub fn read_migration(file: &Path) -> Result<Option<SavedMigration>, Problem> {
    let restored = json::read(file)?.map(restored).transpose();
    restored.map_err(|cause| Problem::of(file, cause))
}

fn restored(file: MigrationFile) -> Checked<SavedMigration> {
    let plan = Plan {
        seed: Seed(file.seed),
        difficulty: file.game.setup.difficulty.0,
        rung: Rung::new(file.rung.0 as usize),
        unlocked: file.unlocked.max(STARTING_PERKS),
        daily: file.daily,
    };
    let forks = file.forks.map::<_, Checked<_>>(|fork| fork.map(stage))?;
    let route = Route { source: file.source, forks };
    let leg = |LegRow { way, perks, flock, medals }| Leg {
        way,
        perks,
        flock: flock.map(|species| species.0),
        medals: medals.iter().map(|medal| medal.0).collect(),
    };
    let choice = file.choice.map(|choice| match choice {
        ChoiceRow::Perks { offers, picks } => {
            Choice::Perks { offers: offers.map(|perk| perk.0), picks }
        }
        ChoiceRow::Fork => Choice::Fork,
    });
    let journey = Journey {
        legs: file.legs.map(leg),
        perks: file.perks.map(|perk| perk.0),
        choice,
        time: Ticks(file.ticks),
        terms: file.terms.0,
    };
    check(&journey, &route, file.game.phase.0)?;
    let fresh = journey.fresh_board(plan, &route, Presence::Away);
    let board = restore::board(file.game, &journey.stage(&route).level, fresh)?;
    Ok(SavedMigration {
        id: EntryId(file.id),
        run: Migration::from_parts(plan, route.into(), journey, board),
    })
}

fn stage(StageRow { risk, reward, toml }: StageRow) -> Checked<Stage> {
    let level = formats::from_toml(&toml, Path::new(""))
        .map_err(|problem| format!("in a stage, {}", problem.cause))?;
    Ok(Stage { level, risk: risk.0, reward: reward.0 })
}

fn check(
    Journey { legs, perks, choice, .. }: &Journey,
    Route { forks, .. }: &Route,
    phase: Phase,
) -> Checked<()> {
    require(
        forks.len() == STAGES && forks.iter().all(|fork| !fork.is_empty()),
        "a fork is missing",
    )?;
    let is_on_route =
        |(leg, fork): (&Leg, &Vec<Stage>)| leg.way < fork.len() && leg.perks <= perks.len();
    require(
        !legs.is_empty() && legs.iter().zip(forks).all(is_on_route),
        "a leg is not on the route",
    )?;
    let is_between_stages = phase == Phase::Cleared && legs.len() < STAGES;
    let has_offers = !matches!(choice, Some(Choice::Perks { offers, picks }) if *picks == 0 || offers.is_empty());
    require(
        choice.is_some() == is_between_stages && has_offers,
        "the choice does not fit the stage",
    )?;
    let times_taken = |perk: &Perk| perks.iter().filter(|&other| other == perk).count();
    require(
        perks.iter().all(|perk| times_taken(perk) <= MOST_OF_ONE_PERK),
        "a perk is listed too often",
    )
}
