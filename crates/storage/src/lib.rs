//! The player's files: settings, records, the saved game, and the player's own packs.
//!
//! What one release stores opens in every later one. So no type of the game is ever serialised:
//! each file has a `schema` of its own, a format number, and a sample in `tests/fixtures/stored/`.

mod disk;
mod fault;
mod file_names;
mod folders;
mod format;
mod json;
mod library;
mod project;
mod records;
mod saved;
mod screenshot;
mod settings;
mod stage_source;
mod store;
mod stored_path;
#[cfg(test)]
mod tests;
mod words;
mod writer;
mod zipping;

pub use library::{Stamps, stem_of};
pub use project::{Changes, Draft, Drafts, Project, Refusal};
pub use records::{
    Achievement, Best, EntryId, HighScore, Outcome, PackKey, PastRun, PongRecord, Records, Rivalry,
    Sport, Unlock,
};
pub use saved::{
    SavedMigration, file as saved_game_file, read as read_saved_game, saved_migration_file,
};
pub use screenshot::Screenshot;
pub use settings::{
    Bindings, Control, FrameLimit, GAME_SPEEDS, KEY_SPEEDS, KEYS, MAX_PLAYER_NAME_CHARS,
    MOUSE_SENSITIVITIES, Percent, Settings, Slot, Style, VOLUMES,
};
pub use stage_source::StageSource;
pub use store::Store;
pub use zipping::{Occupant, write_zip};

/// Those built in, and any in the `languages` folder beside the settings.
pub fn languages() -> language::Languages {
    folders::Folders::in_use().languages()
}
