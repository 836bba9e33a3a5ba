//! Playing the level on show, straight from the editor.

use rules::bot::PlayerKind;
use rules::game::AnyGame;
use rules::game::breakout::{Lives, Setup};
use rules::game::run::Run;
use rules::level::{Level, Pack};
use storage::Settings;

use super::workspace::Workspace;
use crate::driver::{GameKind, GameSpec, Levels};
use crate::play::{self, LiveGame};
use crate::ui::screen::Screen;
use crate::ui::shell::Shell;

/// It is a pack of one level, with no file, in the scenery that it has in the editor.
pub fn start(workspace: &Workspace, shell: &mut Shell) -> Box<dyn Screen> {
    let world = Some(workspace.theme().world);
    let levels = Levels {
        pack: Pack::of_level(Level { world, ..workspace.level().clone() }).into(),
        index: 0,
    };
    let Settings { difficulty, help, birds, .. } = *shell.settings();
    let setup = Setup { difficulty, lives: Lives::Endless, help };
    let spec =
        GameSpec::new(GameKind::Breakout(levels.clone(), setup), &[PlayerKind::Human], birds);
    let driver = spec.drive(AnyGame::Breakout(Run::new(levels.pack, 0, setup, birds, spec.seed)));
    play::show(LiveGame::for_designer(spec, driver, shell), shell)
}
