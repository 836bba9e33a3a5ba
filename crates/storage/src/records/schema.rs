//! The records file, format 4. An unknown key is refused, because the next write would lose it. A row
//! with an unknown word in it is passed over, and written back as it is.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use chrono::NaiveDate;
use rules::game::Ticks;
use rules::game::birds::Hybrid;
use rules::game::migration::{Leader, Rung};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::contents::{LevelKey, Sighting};
use super::lifetime::Lifetime;
use super::model::{Best, EntryId, Era, HighScore, PackRecords, PongRecord, Records, Splits};
use super::pack_key::PackKey;
use super::past_runs::PastRun;
use super::rivalries::Rivalry;
use crate::json::{Schema, Upgrade, for_each, put};
use crate::words::Spelling;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecordsFile {
    format: i64,
    packs: Vec<PackRow>,
    pong: Vec<PongRow>,
    migrations: Vec<PastRunRow>,
    rivalries: Vec<RivalryRow>,
    ended_runs: Vec<EntryId>,
    #[serde(default, skip_serializing_if = "Lifetime::is_empty")]
    lifetime: Lifetime,
}

/// The rows that have a word that this release does not know.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Strangers(RecordsFile);

impl Schema for RecordsFile {
    const UPGRADES: &[Upgrade] = &[to_format_2, to_format_3, to_format_4];
}

/// Format 3 knew no volleys, and took a daily run that was played before its day for a real one.
fn to_format_4(file: &mut Value) -> Option<()> {
    let mark = |row: &mut Value| put(row, "era", "before_volleys");
    for_each(file, "/packs", |pack| {
        for_each(pack, "/bests", mark).and(for_each(pack, "/high_scores", mark))
    })?;
    for_each(file, "/migrations", mark)?;
    for_each(file, "/migrations", |run| {
        let is_early = run.get("daily")?.as_str() > run.get("ended")?.as_str();
        if is_early { put(run, "terms", "practice") } else { Some(()) }
    })?;
    put(file, "ended_runs", Value::Array(Vec::new()))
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PackRow {
    kind: String,
    name: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    favourite: bool,
    bests: Vec<BestRow>,
    high_scores: Vec<ScoreRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BestRow {
    level: NonZeroUsize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    identity: Option<LevelKey>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    set_on: Option<String>,
    difficulty: String,
    terms: String,
    points: u64,
    ticks: Ticks,
    medals: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    splits: Option<Splits>,
    #[serde(default, skip_serializing_if = "Era::is_current")]
    era: Era,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoreRow {
    id: EntryId,
    name: String,
    points: u64,
    level: usize,
    #[serde(default, skip_serializing_if = "Era::is_current")]
    era: Era,
    difficulty: String,
    terms: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PongRow {
    opponent: String,
    terms: String,
    won: u32,
    lost: u32,
    longest_rally: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PastRunRow {
    id: EntryId,
    ended: NaiveDate,
    daily: Option<NaiveDate>,
    source: Option<String>,
    difficulty: String,
    rung: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    leader: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hybrids: Vec<Hybrid>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    feats: BTreeMap<String, u32>,
    terms: String,
    stages: usize,
    points: u64,
    ticks: Ticks,
    perks: Vec<String>,
    flock: usize,
    #[serde(default, skip_serializing_if = "Era::is_current")]
    era: Era,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    endless: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RivalryRow {
    game: String,
    names: [String; 2],
    wins: [u32; 2],
}

fn word(choice: impl Spelling) -> String {
    choice.word().into()
}

fn read<T: Spelling>(word: &str) -> Option<T> {
    T::from_word(word)
}

impl From<&Records> for RecordsFile {
    fn from(records: &Records) -> Self {
        let mut file = Self {
            format: Self::FORMAT,
            ended_runs: records.ended_runs.clone(),
            lifetime: records.lifetime,
            ..records.strangers.0.clone()
        };
        file.packs.extend(records.packs.iter().map(pack_row));
        for (&(opponent, terms), &PongRecord { won, lost, longest_rally }) in &records.pong {
            file.pong.push(PongRow {
                opponent: word(opponent),
                terms: word(terms),
                won,
                lost,
                longest_rally,
            });
        }
        for Rivalry { sport, names, wins } in records.rivalries.clone() {
            file.rivalries.push(RivalryRow { game: word(sport), names, wins });
        }
        for run in records.past_runs.clone() {
            let PastRun { id, ended, daily, source, stages, points, perks, flock, era, .. } = run;
            let (difficulty, terms, rung, ticks) =
                (word(run.difficulty), word(run.terms), run.rung.number(), run.time);
            file.migrations.push(PastRunRow {
                id,
                ended,
                daily,
                source,
                difficulty,
                rung,
                terms,
                stages,
                points,
                ticks,
                perks,
                flock,
                era,
                endless: run.is_endless,
                leader: run.leader.map(|it| it.key().into()),
                hybrids: run.hybrids,
                feats: run.feats,
            });
        }
        file
    }
}

fn pack_row((key, pack): (&PackKey, &PackRecords)) -> PackRow {
    let bests = pack.bests.iter().map(|((seen, difficulty, terms, _), best)| BestRow {
        era: best.era,
        level: NonZeroUsize::MIN.saturating_add(seen.index),
        identity: seen.key.clone(),
        set_on: seen.set_on.clone(),
        difficulty: word(*difficulty),
        terms: word(*terms),
        points: best.points,
        ticks: best.time,
        splits: best.splits,
        medals: best.medals.iter().map(word).collect(),
    });
    let high_scores = pack.high_scores.iter().cloned().map(|entry| {
        let HighScore { id, name, points, level, difficulty, terms, era } = entry;
        ScoreRow { id, name, points, level, era, difficulty: word(difficulty), terms: word(terms) }
    });
    PackRow {
        kind: word(key.kind),
        name: key.name().into(),
        favourite: pack.is_favourite,
        bests: bests.collect(),
        high_scores: high_scores.collect(),
    }
}

/// Rows go in as new records do, so their order does not matter and repeated ones are merged.
impl From<RecordsFile> for Records {
    fn from(mut file: RecordsFile) -> Self {
        let mut records =
            Self { ended_runs: std::mem::take(&mut file.ended_runs), ..Self::default() };
        records.lifetime = std::mem::take(&mut file.lifetime);
        file.packs.retain_mut(|row| row.move_into(&mut records).is_none());
        file.pong.retain(|row| row.add_to(&mut records).is_none());
        file.migrations
            .retain(|row| row.clone().known().map(|run| records.add_past_run(run)).is_none());
        file.rivalries.retain(|RivalryRow { game, names, wins }| {
            read(game)
                .map(|sport| {
                    records.add_rivalry(Rivalry { sport, names: names.clone(), wins: *wins })
                })
                .is_none()
        });
        Self { strangers: Strangers(RecordsFile { format: 0, ..file }), ..records }
    }
}

impl PackRow {
    /// `None` if anything is left in it.
    fn move_into(&mut self, records: &mut Records) -> Option<()> {
        let pack = records.of_pack(&PackKey::new(read(&self.kind)?, &self.name));
        pack.is_favourite |= std::mem::take(&mut self.favourite);
        self.bests.retain(|row| row.add_to(pack).is_none());
        self.high_scores
            .retain(|row| row.clone().known().map(|it| pack.add_high_score(it)).is_none());
        (self.bests.is_empty() && self.high_scores.is_empty()).then_some(())
    }
}

impl BestRow {
    fn add_to(&self, pack: &mut PackRecords) -> Option<()> {
        let seen = Sighting {
            index: self.level.get() - 1,
            key: self.identity.clone(),
            set_on: self.set_on.clone(),
        };
        let medals = self.medals.iter().map(|medal| read(medal)).collect::<Option<_>>()?;
        let best = Best {
            points: self.points,
            time: self.ticks,
            medals,
            splits: self.splits,
            era: self.era,
        };
        pack.add_best((seen, read(&self.difficulty)?, read(&self.terms)?), best);
        Some(())
    }
}

impl ScoreRow {
    fn known(self) -> Option<HighScore> {
        let Self { id, name, points, level, difficulty, terms, era } = self;
        Some(HighScore {
            id,
            name,
            points,
            level,
            era,
            difficulty: read(&difficulty)?,
            terms: read(&terms)?,
        })
    }
}

impl PongRow {
    fn add_to(&self, records: &mut Records) -> Option<()> {
        let Self { won, lost, longest_rally, .. } = *self;
        records.add_matches(
            (read(&self.opponent)?, read(&self.terms)?),
            PongRecord { won, lost, longest_rally },
        );
        Some(())
    }
}

impl PastRunRow {
    fn known(self) -> Option<PastRun> {
        let Self { id, ended, daily, source, stages, points, perks, flock, era, .. } = self;
        let (difficulty, terms, rung, time) =
            (read(&self.difficulty)?, read(&self.terms)?, Rung::new(self.rung), self.ticks);
        Some(PastRun {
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
            era,
            is_endless: self.endless,
            leader: self.leader.map_or(Some(None), |key| Leader::from_key(&key).map(Some))?,
            hybrids: self.hybrids,
            feats: self.feats,
        })
    }
}
