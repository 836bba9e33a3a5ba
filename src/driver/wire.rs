//! A pack on the wire: the text of its level files, for the usual reader.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use formats::{MAX_LEVEL_KIB, printable};
use language::{Message, message};
use rules::level::{Entry, Level, MAX_LEVELS, Pack, fitted};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use storage::PackKind;

/// Parts one level from the next. TOML cannot hold it.
const SEPARATOR: &str = "\0";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackText {
    /// With the name, it says whose records the levels have.
    pub kind: PackKind,
    pub name: String,
    /// One string, because a list of empty ones would take far more memory than its bytes.
    pub levels: String,
}

impl PackText {
    pub fn of(pack: &Pack) -> Self {
        let levels =
            Vec::from_iter(pack.entries.iter().map(|entry| formats::to_toml(&entry.level)));
        Self {
            kind: PackKind::of(&pack.origin),
            name: pack.name.clone(),
            levels: levels.join(SEPARATOR),
        }
    }

    /// The host plays from this too, so both ends have the very same levels. They name no file.
    pub fn open(&self) -> Result<Pack, Message> {
        if self.levels.split(SEPARATOR).count() > MAX_LEVELS {
            return Err(message!("unsent-too-many", most = MAX_LEVELS));
        }
        let entries = (1..).zip(self.levels.split(SEPARATOR)).map(|(number, text)| {
            let refusal = |cause| message!("unsent-level", level = number, cause);
            let level = read(text).map_err(refusal)?;
            Ok::<_, Message>(Entry { level, file: PathBuf::new(), grid_line: None })
        });
        Ok(Pack {
            name: printable(&fitted(&self.name)),
            origin: self.kind.at(PathBuf::new()),
            entries: entries.collect::<Result<_, _>>()?,
        })
    }
}

pub fn serialize<S: Serializer>(pack: &Arc<Pack>, serializer: S) -> Result<S::Ok, S::Error> {
    PackText::of(pack).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<Pack>, D::Error> {
    PackText::deserialize(deserializer)?.open().map(Arc::new).map_err(serde::de::Error::custom)
}

fn read(text: &str) -> Result<Level, Message> {
    if text.len() as u64 > MAX_LEVEL_KIB * 1024 {
        return Err(message!("unsent-level-too-large", kib = MAX_LEVEL_KIB));
    }
    let level = formats::from_toml(text, Path::new("Level"))
        .map_err(|it| printable(&it.cause.to_string()))?;
    let [name, author, hint] = [&level.name, &level.author, &level.hint].map(|it| printable(it));
    Ok(Level { name, author, hint, ..level })
}
