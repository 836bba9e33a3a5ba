//! The player's files: settings, records, the saved game, and the player's own packs.
//!
//! What one release stores opens in every later one. So each file has a format number, a list of
//! upgrades, and a sample of each format in `tests/fixtures/stored/`.

mod clips;
mod disk;
mod fault;
mod file_names;
mod folders;
mod format;
mod json;
mod kinship;
mod library;
mod project;
mod records;
mod saved;
mod screenshot;
mod settings;
mod store;
mod stored_path;
#[cfg(test)]
mod tests;
mod words;
mod writer;
mod zipping;

pub use file_names::stem_of;
pub use library::Stamps;
pub use project::{Changes, Draft, Drafts, Project, Refusal, write_new_level};
pub use records::{
    Achievement, Best, Bests, Contents, Differences, EntryId, Era, HighScore, LevelKey, Outcome,
    PackKey, PackKind, PastRun, PongRecord, Records, Rivalry, Sport,
};
pub use records::{Lifetime, Splits};
pub use saved::{SaveSlot, SavedGame, latest_saved_game};
pub use screenshot::Screenshot;
pub use settings::{
    Bindings, Button, Buttons, Control, FrameLimit, GAME_SPEEDS, KEY_SPEEDS, KEYS, Legend,
    MAX_PLAYER_NAME_CHARS, MOUSE_SENSITIVITIES, Percent, Settings, Slot, Style, TEXT_SIZES,
    VOLUMES,
};
pub use store::Store;
pub use zipping::{Occupant, write_zip};

/// Those built in, and any in the `languages` folder beside the settings.
pub fn languages() -> language::Languages {
    folders::Folders::in_use().languages()
}
