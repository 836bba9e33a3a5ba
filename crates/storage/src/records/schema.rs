//! The records file, format 3. An unknown key is refused, because the next write would lose it.

use std::num::NonZeroUsize;

use chrono::NaiveDate;
use rules::bot::Skill;
use rules::game::Ticks;
use rules::game::breakout::Difficulty;
use rules::game::medal::Medal;
use rules::game::migration::Rung;
use rules::game::run::Terms;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::model::{Best, EntryId, HighScore, PackRecords, PongRecord, Records};
use super::pack_key::{PackKey, PackKind};
use super::past_runs::PastRun;
use super::rivalries::{Rivalry, Sport};
use crate::json::{Schema, Upgrade, for_each, put};
use crate::words::{PerkKey, Word};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecordsFile {
    format: i64,
    packs: Vec<PackRow>,
    pong: Vec<PongRow>,
    migrations: Vec<PastRunRow>,
    rivalries: Vec<RivalryRow>,
}

impl Schema for RecordsFile {
    const UPGRADES: &[Upgrade] = &[to_format_2, to_format_3];
}

fn to_format_3(file: &mut Value) -> Option<()> {
    ["migrations", "rivalries"]
        .into_iter()
        .try_for_each(|key| put(file, key, Value::Array(Vec::new())))
}

/// Format 1 had no medals, and its Breakout had other rules and levels.
fn to_format_2(file: &mut Value) -> Option<()> {
    let mark = |row: &mut Value| put(row, "terms", "earlier");
    for_each(file, "/pong", |row| put(row, "terms", "standard"))?;
    for_each(file, "/packs", |pack| {
        for_each(pack, "/bests", |row| {
            mark(row).and(put(row, "medals", Value::Array(Vec::new())))
        })?;
        for_each(pack, "/high_scores", mark)
    })
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PackRow {
    kind: Word<PackKind>,
    name: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    favourite: bool,
    bests: Vec<BestRow>,
    high_scores: Vec<ScoreRow>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BestRow {
    level: NonZeroUsize,
    difficulty: Word<Difficulty>,
    terms: Word<Terms>,
    points: u64,
    ticks: u32,
    medals: Vec<Word<Medal>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoreRow {
    id: u64,
    name: String,
    points: u64,
    level: usize,
    difficulty: Word<Difficulty>,
    terms: Word<Terms>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PongRow {
    opponent: Word<Skill>,
    terms: Word<Terms>,
    won: u32,
    lost: u32,
    longest_rally: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PastRunRow {
    id: u64,
    ended: NaiveDate,
    daily: Option<NaiveDate>,
    source: Option<String>,
    difficulty: Word<Difficulty>,
    rung: usize,
    terms: Word<Terms>,
    stages: usize,
    points: u64,
    ticks: u32,
    perks: Vec<PerkKey>,
    flock: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RivalryRow {
    game: Word<Sport>,
    names: [String; 2],
    wins: [u32; 2],
}

impl From<&PastRun> for PastRunRow {
    fn from(past_run: &PastRun) -> Self {
        let PastRun {
            id,
            ended,
            daily,
            source,
            difficulty,
            rung,
            terms,
            stages,
            points,
            time,
            perks,
            flock,
        } = past_run.clone();
        let (difficulty, terms, perks) =
            (Word(difficulty), Word(terms), perks.into_iter().map(PerkKey).collect());
        Self {
            id: id.0,
            ended,
            daily,
            source,
            difficulty,
            rung: rung.number(),
            terms,
            stages,
            points,
            ticks: time.0,
            perks,
            flock,
        }
    }
}

impl From<PastRunRow> for PastRun {
    fn from(row: PastRunRow) -> Self {
        let PastRunRow {
            id,
            ended,
            daily,
            source,
            difficulty: Word(difficulty),
            rung,
            terms: Word(terms),
            stages,
            points,
            ticks,
            perks,
            flock,
        } = row;
        let (id, rung, perks) =
            (EntryId(id), Rung::new(rung), perks.iter().map(|it| it.0).collect());
        Self {
            id,
            ended,
            daily,
            source,
            difficulty,
            rung,
            terms,
            stages,
            points,
            time: Ticks(ticks),
            perks,
            flock,
        }
    }
}

impl From<&Records> for RecordsFile {
    fn from(records: &Records) -> Self {
        let pong_row = |(&(opponent, terms), &PongRecord { won, lost, longest_rally })| PongRow {
            opponent: Word(opponent),
            terms: Word(terms),
            won,
            lost,
            longest_rally,
        };
        let rivalry_row =
            |Rivalry { sport, names, wins }| RivalryRow { game: Word(sport), names, wins };
        Self {
            format: Self::FORMAT,
            packs: records.packs.iter().map(pack_row).collect(),
            migrations: records.past_runs.iter().map(PastRunRow::from).collect(),
            rivalries: records.rivalries.iter().cloned().map(rivalry_row).collect(),
            pong: records.pong.iter().map(pong_row).collect(),
        }
    }
}

fn pack_row((key, pack): (&PackKey, &PackRecords)) -> PackRow {
    let bests = pack.bests.iter().map(|(&(index, difficulty, terms), best)| BestRow {
        level: NonZeroUsize::MIN.saturating_add(index),
        difficulty: Word(difficulty),
        terms: Word(terms),
        points: best.points,
        ticks: best.time.0,
        medals: best.medals.iter().map(Word).collect(),
    });
    let high_scores = pack.high_scores.iter().map(|entry| ScoreRow {
        id: entry.id.0,
        name: entry.name.clone(),
        points: entry.points,
        level: entry.level,
        difficulty: Word(entry.difficulty),
        terms: Word(entry.terms),
    });
    PackRow {
        kind: Word(key.kind),
        name: key.name().into(),
        favourite: pack.is_favourite,
        bests: bests.collect(),
        high_scores: high_scores.collect(),
    }
}

/// Rows go in as new records do, so their order does not matter and repeated ones are merged.
impl From<RecordsFile> for Records {
    fn from(file: RecordsFile) -> Self {
        let mut records = Self::default();
        for PackRow { kind, name, favourite, bests, high_scores } in file.packs {
            let pack = records.of_pack(&PackKey::new(kind.0, &name));
            pack.is_favourite |= favourite;
            for BestRow { level, difficulty, terms, points, ticks, medals } in bests {
                pack.add_best(
                    (level.get() - 1, difficulty.0, terms.0),
                    Best {
                        points,
                        time: Ticks(ticks),
                        medals: medals.iter().map(|it| it.0).collect(),
                    },
                );
            }
            for ScoreRow {
                id,
                name,
                points,
                level,
                difficulty: Word(difficulty),
                terms: Word(terms),
            } in high_scores
            {
                pack.add_high_score(HighScore {
                    id: EntryId(id),
                    name,
                    points,
                    level,
                    difficulty,
                    terms,
                });
            }
        }
        file.migrations.into_iter().for_each(|row| records.add_past_run(row.into()));
        for RivalryRow { game, names, wins } in file.rivalries {
            records.add_rivalry(Rivalry { sport: game.0, names, wins });
        }
        for PongRow { opponent, terms, won, lost, longest_rally } in file.pong {
            records.add_matches((opponent.0, terms.0), PongRecord { won, lost, longest_rally });
        }
        records
    }
}
