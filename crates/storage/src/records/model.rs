//! The records, and how an achievement adds to them.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use physics::random::Seed;
use rules::bot::Skill;
use rules::game::breakout::Difficulty;
use rules::game::medal::Medals;
use rules::game::{Terms, Ticks};
use serde::{Deserialize, Serialize};

use super::contents::{Contents, LevelKey, Sighting};
use super::lifetime::Lifetime;
use super::pack_key::PackKey;
use super::past_runs::PastRun;
use super::rivalries::Rivalry;
use super::schema::Strangers;
use crate::settings::player_name;

/// For each pack, on each of the terms.
const HIGH_SCORES_KEPT: usize = 10;
/// More runs than this do not end while another copy of the game is left open.
const ENDED_RUNS_KEPT: usize = 64;

/// Something to add to the records. It is a change and not a total, so it can be applied again
/// to whatever another copy of the game has written meanwhile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Achievement {
    LevelCleared {
        pack: PackKey,
        index: usize,
        level: LevelKey,
        difficulty: Difficulty,
        terms: Terms,
        points: u64,
        time: Ticks,
        medals: Medals,
        splits: Option<Splits>,
    },
    /// Adds to the lifetime's figures.
    Played(Lifetime),
    LevelsSeen(Contents),
    /// Replaces any entry with the same id and fewer points.
    HighScore {
        pack: PackKey,
        entry: HighScore,
    },
    Renamed {
        pack: PackKey,
        id: EntryId,
        name: String,
    },
    Favourite {
        pack: PackKey,
        is_favourite: bool,
    },
    /// A pack's records go with it to its new name.
    PackRenamed {
        from: PackKey,
        to: PackKey,
    },
    /// Replaces any with the same id that did not get as far.
    Migration(PastRun),
    /// It was won or lost, so no copy of the game may save it again.
    RunEnded(EntryId),
    /// Adds to the tally between its two names.
    Duel(Rivalry),
    PongMatch {
        opponent: Skill,
        terms: Terms,
        outcome: Outcome,
        longest_rally: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
}

/// The rules that a record was set under. Scores and times of one era say little about the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Era {
    BeforeVolleys,
    /// Of a level that has changed since. It is worked out, and never stored.
    #[serde(skip)]
    EarlierVersion,
    #[default]
    Current,
}

impl Era {
    pub(super) fn is_current(&self) -> bool {
        *self == Self::Current
    }
}

/// Finds a high score again once the player has typed a name, wherever it ranks by then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EntryId(pub(crate) u64);

impl EntryId {
    pub fn fresh() -> Self {
        Self(Seed::fresh().0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HighScore {
    pub id: EntryId,
    pub name: String,
    pub points: u64,
    /// The level reached, from 1.
    pub level: usize,
    pub difficulty: Difficulty,
    pub terms: Terms,
    pub era: Era,
}

/// The time in play at which each tenth of a level but the last was done.
pub type Splits = [Ticks; 9];

/// Its parts may come from different runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub points: u64,
    pub time: Ticks,
    pub medals: Medals,
    /// Of the try that set its time, unless that was continued from a save.
    pub splits: Option<Splits>,
    /// Of its points and time. A medal is for good.
    pub era: Era,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PongRecord {
    pub won: u32,
    pub lost: u32,
    pub longest_rally: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub(super) packs: BTreeMap<PackKey, PackRecords>,
    pub(super) past_runs: Vec<PastRun>,
    /// Oldest first.
    pub(super) ended_runs: Vec<EntryId>,
    pub lifetime: Lifetime,
    pub(super) strangers: Strangers,
    pub(super) rivalries: Vec<Rivalry>,
    pub(super) pong: BTreeMap<(Skill, Terms), PongRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct PackRecords {
    pub(super) bests: BTreeMap<(Sighting, Difficulty, Terms, Era), Best>,
    pub(super) high_scores: Vec<HighScore>,
    pub(super) is_favourite: bool,
}

impl Records {
    pub(crate) fn has_ended(&self, run: EntryId) -> bool {
        self.ended_runs.contains(&run)
    }

    pub fn is_favourite(&self, pack: &PackKey) -> bool {
        self.packs.get(pack).is_some_and(|pack| pack.is_favourite)
    }

    /// Best first; of equals, the earliest.
    pub fn high_scores(
        &self,
        pack: &PackKey,
        terms: Terms,
    ) -> impl Iterator<Item = &HighScore> + use<'_> {
        let all = self.packs.get(pack).into_iter().flat_map(|pack| &pack.high_scores);
        all.filter(move |entry| entry.terms == terms)
    }

    /// The tables that have a high score, the campaign's first.
    pub fn score_tables(&self) -> BTreeSet<(&PackKey, Terms)> {
        let tables = self
            .packs
            .iter()
            .flat_map(|(key, pack)| pack.high_scores.iter().map(move |entry| (key, entry.terms)));
        tables.collect()
    }

    pub fn pong(&self, opponent: Skill, terms: Terms) -> PongRecord {
        self.pong.get(&(opponent, terms)).copied().unwrap_or_default()
    }

    pub(crate) fn add(&mut self, achievement: &Achievement) {
        match *achievement {
            Achievement::LevelCleared {
                ref pack,
                index,
                ref level,
                difficulty,
                terms,
                points,
                time,
                medals,
                splits,
            } => {
                let seen = Sighting { index, key: Some(level.clone()), set_on: None };
                self.of_pack(pack).add_best(
                    (seen, difficulty, terms),
                    Best { points, time, medals, splits, era: Era::Current },
                );
            }
            Achievement::Played(more) => self.lifetime.add(more),
            Achievement::LevelsSeen(ref contents) => self.catch_up(contents),
            Achievement::RunEnded(id) if !self.has_ended(id) => {
                self.ended_runs.push(id);
                self.ended_runs.drain(..self.ended_runs.len().saturating_sub(ENDED_RUNS_KEPT));
            }
            Achievement::RunEnded(_) => {}
            Achievement::HighScore { ref pack, ref entry } => {
                self.of_pack(pack).add_high_score(entry.clone());
            }
            Achievement::Renamed { ref pack, id, ref name } => {
                let table =
                    self.packs.get_mut(pack).into_iter().flat_map(|pack| &mut pack.high_scores);
                table
                    .filter(|entry| entry.id == id)
                    .for_each(|entry| entry.name = player_name(name));
            }
            Achievement::Favourite { ref pack, is_favourite } => {
                self.of_pack(pack).is_favourite = is_favourite;
            }
            Achievement::PackRenamed { ref from, ref to } => {
                if let Some(moved) = self.packs.remove(from) {
                    self.of_pack(to).absorb(moved);
                }
            }
            Achievement::Duel(ref rivalry) => self.add_rivalry(rivalry.clone()),
            Achievement::Migration(ref past_run) => self.add_past_run(past_run.clone()),
            Achievement::PongMatch { opponent, terms, outcome, longest_rally } => {
                let [won, lost] =
                    [Outcome::Won, Outcome::Lost].map(|kind| (kind == outcome).into());
                self.add_matches((opponent, terms), PongRecord { won, lost, longest_rally });
            }
        }
    }

    pub(super) fn of_pack(&mut self, pack: &PackKey) -> &mut PackRecords {
        self.packs.entry(pack.clone()).or_default()
    }

    pub(super) fn add_matches(&mut self, key: (Skill, Terms), matches: PongRecord) {
        let record = self.pong.entry(key).or_default();
        record.won = record.won.saturating_add(matches.won);
        record.lost = record.lost.saturating_add(matches.lost);
        record.longest_rally = record.longest_rally.max(matches.longest_rally);
    }
}

impl Best {
    pub(super) fn improve(&mut self, run: Self) {
        match run.era.cmp(&self.era) {
            Ordering::Less => {}
            Ordering::Equal => {
                self.points = self.points.max(run.points);
                if run.time < self.time {
                    (self.time, self.splits) = (run.time, run.splits);
                }
            }
            Ordering::Greater => *self = Self { medals: self.medals, ..run },
        }
        self.medals = self.medals.iter().chain(run.medals.iter()).collect();
    }
}

impl PackRecords {
    fn absorb(&mut self, Self { bests, high_scores, is_favourite }: Self) {
        for ((seen, difficulty, terms, _), best) in bests {
            self.add_best((seen, difficulty, terms), best);
        }
        high_scores.into_iter().for_each(|entry| self.add_high_score(entry));
        self.is_favourite |= is_favourite;
    }

    pub(super) fn add_best(
        &mut self,
        (seen, difficulty, terms): (Sighting, Difficulty, Terms),
        run: Best,
    ) {
        self.bests.entry((seen, difficulty, terms, run.era)).or_insert(run).improve(run);
    }

    pub(super) fn add_high_score(&mut self, entry: HighScore) {
        if self.high_scores.iter().any(|other| other.id == entry.id && other.points >= entry.points)
        {
            return;
        }
        self.high_scores.retain(|other| other.id != entry.id);
        let rank = self.high_scores.partition_point(|other| other.points >= entry.points);
        let (terms, mut rivals) = (entry.terms, 0);
        self.high_scores.insert(rank, HighScore { name: player_name(&entry.name), ..entry });
        self.high_scores.retain(|other| {
            rivals += usize::from(other.terms == terms);
            other.terms != terms || rivals <= HIGH_SCORES_KEPT
        });
    }
}
