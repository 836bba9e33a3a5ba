//! The files that only the game writes. They are JSON, in which a file cut short is never valid.
//!
//! A file is read by its format number, and then upgraded one format at a time to the newest.

use std::io;
use std::path::Path;

use formats::Problem;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::disk;
use super::format::check_format;

/// Over twice the saved game of the largest pack.
const MOST_KIB: u64 = 16 * 1024;

/// Rewrites a whole file as the next format. `None` if it is not as its own format should be.
pub type Upgrade = fn(&mut Value) -> Option<()>;

/// The newest format of a file.
pub trait Schema: Serialize + DeserializeOwned {
    /// From format 1 to 2, from 2 to 3, and so on.
    const UPGRADES: &[Upgrade];
    const FORMAT: i64 = Self::UPGRADES.len() as i64 + 1;
}

/// What every format, past or future, has in common.
#[derive(Deserialize)]
#[serde(expecting = "an object with a format number")]
struct Header {
    format: i64,
}

/// `None` if there is no such file.
pub fn read<T: Schema>(file: &Path) -> Result<Option<T>, Problem> {
    let Some(text) = disk::read(file, MOST_KIB)? else { return Ok(None) };
    if let Some(flaw) = text.flaw {
        return Err(flaw.in_file(file));
    }
    let problem = |line, cause: String| Problem { line, ..Problem::of(file, cause) };
    let explain = |error: serde_json::Error| {
        let place = format!(" at line {} column {}", error.line(), error.column());
        problem(Some(error.line()).filter(|&line| line > 0), error.to_string().replace(&place, ""))
    };
    let Header { format } = serde_json::from_str(&text.content).map_err(explain)?;
    check_format(format, T::FORMAT).map_err(|cause| problem(None, cause))?;
    if format == T::FORMAT {
        return serde_json::from_str(&text.content).map(Some).map_err(explain);
    }
    let mut value: Value = serde_json::from_str(&text.content).map_err(explain)?;
    (T::UPGRADES[format as usize - 1..].iter().try_for_each(|upgrade| upgrade(&mut value)))
        .ok_or_else(|| problem(None, format!("a part of format {format} is missing")))?;
    // Its lines are no longer the file's.
    serde_json::from_str(&value.to_string())
        .map(Some)
        .map_err(|error| Problem { line: None, ..explain(error) })
}

/// Text that is within the limit that `read` sets.
pub fn text_of(value: &impl Schema) -> io::Result<String> {
    let text = serde_json::to_string_pretty(value)? + "\n";
    if text.len() as u64 > MOST_KIB * 1024 {
        return Err(io::Error::other(format!("it would be over the limit of {MOST_KIB} KiB")));
    }
    Ok(text)
}

/// For an upgrade: sets a key of an object.
pub fn put(object: &mut Value, key: &str, value: impl Into<Value>) -> Option<()> {
    object.as_object_mut()?.insert(key.into(), value.into());
    Some(())
}

/// For an upgrade: takes a key out of an object.
pub fn take(object: &mut Value, key: &str) -> Option<Value> {
    object.as_object_mut()?.remove(key)
}

/// For an upgrade: changes each item of the list at a JSON `pointer`.
pub fn for_each(
    value: &mut Value,
    pointer: &str,
    change: impl FnMut(&mut Value) -> Option<()>,
) -> Option<()> {
    value.pointer_mut(pointer)?.as_array_mut()?.iter_mut().try_for_each(change)
}
