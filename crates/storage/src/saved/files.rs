//! The files of saved games. Each is the rules' own state, with its levels as the text of level files.

use std::num::NonZeroUsize;
use std::path::{self, Path, PathBuf};

use rules::game::breakout::Breakout;
use rules::game::migration::{Journey, Migration, Plan, Reward, Risk, Route, Stage, Stages};
use rules::game::run::{Run, Standing};
use rules::game::{AnyGame, Impossible, Ticks};
use rules::level::{Entry, Level, MAX_LEVELS, Origin, Pack};
use serde::{Deserialize, Serialize};

use super::{SavedGame, upgrades};
use crate::json::{Schema, Upgrade};
use crate::records::{EntryId, PackKind};
use crate::stored_path::StoredPath;
use crate::words::Word;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunFile {
    format: i64,
    id: EntryId,
    played: Ticks,
    level: NonZeroUsize,
    run: Standing,
    game: Breakout,
    pack: PackRow,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PackRow {
    kind: Word<PackKind>,
    name: String,
    /// Where it was. Empty for the campaign.
    path: StoredPath,
    levels: Vec<LevelRow>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelRow {
    file: StoredPath,
    grid_line: Option<u32>,
    toml: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MigrationFile {
    format: i64,
    id: EntryId,
    played: Ticks,
    #[serde(flatten)]
    plan: Plan,
    #[serde(flatten)]
    journey: Journey,
    game: Breakout,
    source: Option<String>,
    /// Where the stages were drawn from, for the next run. It is empty for the installed sets.
    levels: Option<StoredPath>,
    forks: Vec<Vec<StageRow>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StageRow {
    risk: Risk,
    reward: Reward,
    toml: String,
}

impl Schema for RunFile {
    const UPGRADES: &[Upgrade] = upgrades::ALL;
}

impl Schema for MigrationFile {
    const UPGRADES: &[Upgrade] = upgrades::ALL;
}

impl RunFile {
    pub fn of(id: EntryId, played: Ticks, run: &Run) -> Self {
        let Pack { name, origin, entries } = &**run.pack();
        // The campaign's files are inside the program.
        let stored =
            |path: &Path| if *origin == Origin::Campaign { path.into() } else { whole(path) };
        let levels = entries.iter().map(|Entry { level, file, grid_line }| LevelRow {
            file: stored(file),
            grid_line: grid_line.and_then(|line| line.try_into().ok()),
            toml: formats::to_toml(level),
        });
        let (kind, path) =
            (Word(PackKind::of(origin)), stored(origin.path().unwrap_or(Path::new(""))));
        let pack = PackRow { kind, name: name.clone(), path, levels: levels.collect() };
        let (level, game) = (NonZeroUsize::MIN.saturating_add(run.index()), run.board().clone());
        Self { format: Self::FORMAT, id, played, level, run: run.standing(), game, pack }
    }

    pub fn open(self) -> Result<SavedGame, Impossible> {
        let (PackRow { kind, name, path, levels }, index) = (self.pack, self.level.get() - 1);
        if levels.len() > MAX_LEVELS {
            return Err(Impossible(format!("the pack has over {MAX_LEVELS} levels")));
        }
        let entries = (1..).zip(levels).map(|(number, LevelRow { file, grid_line, toml })| {
            let file = PathBuf::from(file);
            let level = read_level(&toml, &file, &format!("level {number}"))?;
            Ok(Entry { level, file, grid_line: grid_line.map(|line| line as usize) })
        });
        let mut pack = Pack {
            name,
            origin: kind.0.at(path.into()),
            entries: entries.collect::<Result<_, _>>()?,
        };
        if pack.origin == Origin::Campaign {
            // The level in play stays as it was saved, and leads on into today's campaign.
            let renewed = pack.entries.iter_mut().zip(formats::campaign().entries).enumerate();
            renewed.filter(|&(place, _)| place != index).for_each(|(_, (old, new))| *old = new);
        }
        let run = Run::resumed(pack.into(), index, self.run, self.game)?;
        Ok(SavedGame { id: self.id, played: self.played, game: AnyGame::Breakout(run) })
    }
}

impl MigrationFile {
    pub fn of(id: EntryId, played: Ticks, run: &Migration) -> Self {
        let Route { stages, source, forks } = &**run.route();
        let row = |&Stage { ref level, risk, reward, .. }| StageRow {
            risk,
            reward,
            toml: formats::to_toml(level),
        };
        Self {
            format: Self::FORMAT,
            id,
            played,
            plan: run.plan(),
            journey: run.journey().clone(),
            game: run.board().clone(),
            source: source.clone(),
            levels: match stages {
                Stages::Own => None,
                Stages::Installed => Some(Path::new("").into()),
                Stages::At(path) => Some(whole(path)),
            },
            forks: forks.iter().map(|fork| fork.iter().map(row).collect()).collect(),
        }
    }

    pub fn open(self) -> Result<SavedGame, Impossible> {
        let stage = |StageRow { risk, reward, toml }| {
            Ok(Stage::new(read_level(&toml, Path::new(""), "a stage")?, risk, reward))
        };
        let forks = self.forks.into_iter().map(|fork| fork.into_iter().map(stage).collect());
        let stages = match self.levels.map(PathBuf::from) {
            None => Stages::Own,
            Some(path) if path == Path::new("") => Stages::Installed,
            Some(path) => Stages::At(path),
        };
        let route = Route { stages, source: self.source, forks: forks.collect::<Result<_, _>>()? };
        let run = Migration::resumed(self.plan, route.into(), self.journey, self.game)?;
        Ok(SavedGame { id: self.id, played: self.played, game: AnyGame::Migration(run) })
    }
}

/// The game may next be started in another folder.
fn whole(path: &Path) -> StoredPath {
    path::absolute(path).as_deref().unwrap_or(path).into()
}

fn read_level(toml: &str, file: &Path, place: &str) -> Result<Level, Impossible> {
    formats::from_toml(toml, file).map_err(|it| Impossible(format!("in {place}, {}", it.cause)))
}
