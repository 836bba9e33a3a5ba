//! A pack on the wire: the text of its level files, for the usual reader.

use std::path::{Path, PathBuf};

use formats::{MAX_LEVEL_KIB, printable};
use language::{Message, message};
use rules::level::{Entry, Level, MAX_LEVELS, Origin, Pack, fitted};
use serde::{Deserialize, Serialize};

use super::trouble::Trouble;

/// Parts one level from the next. TOML cannot hold it.
const SEPARATOR: &str = "\0";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackText {
    pub(super) name: String,
    /// One string, because a list of empty ones would take far more memory than its bytes.
    pub(super) levels: String,
}

impl PackText {
    pub fn of(pack: &Pack) -> Self {
        let levels =
            Vec::from_iter(pack.entries.iter().map(|entry| formats::to_toml(&entry.level)));
        Self { name: pack.name.clone(), levels: levels.join(SEPARATOR) }
    }

    /// The host plays from this too, so both ends have the very same levels. They name no file.
    pub fn open(&self) -> Result<Pack, Trouble> {
        if self.levels.split(SEPARATOR).count() > MAX_LEVELS {
            return Err(Trouble::Levels(message!("unsent-too-many", most = MAX_LEVELS)));
        }
        let entries = (1..).zip(self.levels.split(SEPARATOR)).map(|(number, text)| {
            let refusal = |cause| Trouble::Levels(message!("unsent-level", level = number, cause));
            let level = read(text).map_err(refusal)?;
            Ok(Entry { level, file: PathBuf::new(), grid_line: None })
        });
        Ok(Pack {
            name: printable(&fitted(&self.name)),
            origin: Origin::File(PathBuf::new()),
            entries: entries.collect::<Result<_, _>>()?,
        })
    }
}

fn read(text: &str) -> Result<Level, Message> {
    if text.len() as u64 > MAX_LEVEL_KIB * 1024 {
        return Err(message!("unsent-level-too-large", kib = MAX_LEVEL_KIB));
    }
    let level = formats::from_toml(text, Path::new("Level"))
        .map_err(|it| printable(&it.cause.to_string()))?;
    Ok(Level { name: printable(&level.name), author: printable(&level.author), ..level })
}
