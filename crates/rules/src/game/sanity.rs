//! The words with which a stored game is checked before it is played on.
//!
//! The bounds are far wider than any rule, so that a change of tuning never shuts out an old save.
//! They only keep out what would make a tick slow or meaningless.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use physics::geometry::Vec2;

use super::Ticks;

/// In units, and in units per second.
pub const PLACES: RangeInclusive<f32> = -1_000.0..=2_000.0;
pub const SPEEDS: RangeInclusive<f32> = -5_000.0..=5_000.0;
pub const SHARES: RangeInclusive<f32> = 0.0..=1.0;
pub const RADII: RangeInclusive<f32> = 1.0..=40.0;
/// For anything that is about to happen.
pub const LONGEST_WAIT: Ticks = Ticks::from_seconds(60.0);
/// Of birds, drops, fuses or shots.
pub const MOST_THINGS: usize = 4_096;
/// In a match, and in a rally.
pub const MOST_POINTS: u32 = 1_000_000;
/// Well short of wrapping round.
const LAST_ID: u32 = 1_000_000_000;

/// Why no play could have led to a stored game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Impossible(pub String);

pub type Verdict = Result<(), Impossible>;

pub fn require(condition: bool, cause: &str) -> Verdict {
    if condition { Ok(()) } else { Err(Impossible(cause.into())) }
}

pub fn within(
    range: RangeInclusive<f32>,
    what: &str,
    numbers: impl IntoIterator<Item = f32>,
) -> Verdict {
    numbers.into_iter().find(|number| !range.contains(number)).map_or(Ok(()), |number| {
        Err(Impossible(format!(
            "{what}: {number:?} is not from {} to {}",
            range.start(),
            range.end()
        )))
    })
}

pub fn at_most(most: usize, what: &str, count: usize) -> Verdict {
    require(count <= most, &format!("there are {count} {what}; the limit is {most}"))
}

pub fn parts(vector: Vec2) -> [f32; 2] {
    [vector.x, vector.y]
}

pub fn are_distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    items.into_iter().all(|item| seen.insert(item))
}

pub fn check_ids(owner: &str, ids: Vec<u32>, next: u32) -> Verdict {
    let are_issued = next <= LAST_ID && ids.iter().all(|&id| id < next);
    require(are_issued && are_distinct(ids), &format!("a {owner}'s id is not its own"))
}
