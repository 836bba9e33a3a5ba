//! The files that only the game writes. They are JSON, in which a file cut short is never valid.

use std::io;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::disk;
use super::format::check_format;
use crate::level::Problem;

/// Over twice the saved game of the largest pack.
const MOST_KIB: u64 = 16 * 1024;

/// A format number. It is written as `NEWEST`, and a greater one is refused.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct Format<const NEWEST: i64>;

impl<const NEWEST: i64> TryFrom<i64> for Format<NEWEST> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        check_format(number, NEWEST).map(|()| Self)
    }
}

impl<const NEWEST: i64> From<Format<NEWEST>> for i64 {
    fn from(_: Format<NEWEST>) -> Self {
        NEWEST
    }
}

/// What every format, present or future, has in common.
#[derive(Deserialize)]
#[serde(expecting = "an object with a format number")]
struct Header<const NEWEST: i64> {
    #[serde(rename = "format")]
    _format: Format<NEWEST>,
}

/// `None` if there is no such file.
pub fn read<T: DeserializeOwned, const NEWEST: i64>(file: &Path) -> Result<Option<T>, Problem> {
    let Some(text) = disk::read(file, MOST_KIB)? else { return Ok(None) };
    if let Some(flaw) = text.flaw {
        return Err(flaw.in_file(file));
    }
    // The format comes first, because a newer one may have keys that we do not know.
    serde_json::from_str::<Header<NEWEST>>(&text.content)
        .and_then(|_| serde_json::from_str(&text.content))
        .map(Some)
        .map_err(|error| {
            let place = format!(" at line {} column {}", error.line(), error.column());
            let cause = error.to_string().replace(&place, "");
            Problem { file: file.into(), line: Some(error.line().max(1)), cause }
        })
}

/// Text that is within the limit that `read` sets.
pub fn text_of(value: &impl Serialize) -> io::Result<String> {
    let text = serde_json::to_string_pretty(value)? + "\n";
    if text.len() as u64 > MOST_KIB * 1024 {
        return Err(io::Error::other(format!("it would be over the limit of {MOST_KIB} KiB")));
    }
    Ok(text)
}
