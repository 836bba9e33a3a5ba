//! Playing the level on show, straight from the editor.

use rules::level::{Level, Pack, World};

use super::workspace::Workspace;
use crate::play;
use crate::play::{BreakoutStart, Role};
use crate::ui::screen::Screen;
use crate::ui::shell::Shell;
use crate::view::theme::Theme;

/// It is a pack of one level, with no file, in the scenery that it has in the editor.
pub fn start(workspace: &Workspace, shell: &mut Shell) -> Box<dyn Screen> {
    let world = World::ALL.into_iter().find(|&world| Theme::of_world(world) == workspace.theme());
    let level = Level { world, ..workspace.level().clone() };
    let start = BreakoutStart::new(Pack::of_level(level).into(), 0, shell.settings().birds);
    play::breakout(BreakoutStart { role: Role::Designer, ..start }, shell)
}
