//! Playing the level on show, straight from the editor.

use std::path::PathBuf;

use super::workspace::Workspace;
use crate::level::{Entry, Level, Origin, Pack, World};
use crate::play;
use crate::play::{BreakoutStart, Driver};
use crate::ui::screen::Screen;
use crate::ui::shell::Shell;
use crate::view::theme::Theme;

/// It is a pack of one level, with no file, in the scenery that it has in the editor.
pub fn start(workspace: &Workspace, shell: &mut Shell) -> Box<dyn Screen> {
    let world = World::ALL.into_iter().find(|&world| Theme::of_world(world) == workspace.theme());
    let level = Level { world, ..workspace.level().clone() };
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
