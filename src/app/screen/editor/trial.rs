//! Playing the level on show, straight from the editor.

use std::path::PathBuf;

use super::bench::Bench;
use crate::app::launch::{BreakoutStart, Driver};
use crate::app::screen::contract::Screen;
use crate::app::screen::play;
use crate::app::shell::Shell;
use crate::app::view::theme::Theme;
use crate::level::{Entry, Level, Origin, Pack, World};

/// It is a pack of one level, with no file, in the scenery that it has in the editor.
pub fn start(bench: &Bench, shell: &mut Shell) -> Box<dyn Screen> {
    let world = World::ALL.into_iter().find(|&world| Theme::of_world(world) == bench.theme());
    let level = Level { world, ..bench.level().clone() };
    let (name, origin) = (level.name.clone(), Origin::File(PathBuf::new()));
    let entries = vec![Entry { level, file: PathBuf::new(), grid_line: None }];
    let start = BreakoutStart {
        pack: Pack { name, origin, entries },
        index: 0,
        difficulty: None,
        help: None,
        birds: shell.settings().birds,
        driver: Driver::Designer,
    };
    play::breakout(start, shell)
}
