//! What the player has achieved: open levels, bests, high scores, favourites, Migrations and the
//! Pong record.

mod bests;
mod contents;
mod feats;
mod lifetime;
mod model;
mod pack_key;
mod past_runs;
mod rivalries;
mod schema;

use std::path::Path;

pub use bests::Bests;
pub use contents::{Contents, Differences, LevelKey};
pub(crate) use feats::counted_perks;
use formats::Problem;
pub use lifetime::Lifetime;
pub use model::{Achievement, Best, EntryId, Era, HighScore, Outcome, PongRecord, Records, Splits};
pub use pack_key::{PackKey, PackKind};
pub use past_runs::PastRun;
pub use rivalries::{Rivalry, Sport};

use self::schema::RecordsFile;
use super::disk::write_atomically;
use super::fault::Fault;
use super::json;

pub(super) fn read(file: &Path) -> Result<Records, Problem> {
    Ok(json::read::<RecordsFile>(file)?.map(Records::from).unwrap_or_default())
}

/// Adds to the file as it stands now, and gives all that it then holds.
pub(super) fn merge(file: &Path, achievements: &[Achievement]) -> Result<Records, Fault> {
    let mut records = read(file)?;
    achievements.iter().for_each(|achievement| records.add(achievement));
    write_atomically(file, json::text_of(&RecordsFile::from(&records))?.as_bytes())?;
    Ok(records)
}
