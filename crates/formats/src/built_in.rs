//! The packs that are part of the program.

use std::path::Path;

use include_dir::{Dir, include_dir};
use rules::level::{Origin, Pack};

use crate::folder::{is_level_file, natural_order};
use crate::native;

static CAMPAIGN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../levels");
static ARENAS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/arenas");

pub fn campaign() -> Pack {
    built_in(&CAMPAIGN, "levels", Pack::CAMPAIGN_NAME)
}

/// For Versus.
pub fn arenas() -> Pack {
    built_in(&ARENAS, "assets/arenas", "Arenas")
}

fn built_in(folder: &Dir, place: &str, name: &str) -> Pack {
    let mut files: Vec<_> = folder.files().filter(|file| is_level_file(file.path())).collect();
    files.sort_by(|a, b| natural_order(a.path(), b.path()));
    let entries = files.into_iter().map(|file| {
        let text = String::from_utf8_lossy(file.contents());
        native::parse(&text, &Path::new(place).join(file.path()))
            .expect("the tests read every built-in level")
    });
    Pack { name: name.into(), origin: Origin::Campaign, entries: entries.collect() }
}
