//! The player's files: settings, records, the saved game and packs.
