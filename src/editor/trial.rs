//! Playing the level on show, straight from the editor.

use physics::geometry::Bounds;
use rules::bot::PlayerKind;
use rules::game::AnyGame;
use rules::game::birds::MAX_BIRDS;
use rules::game::breakout::{Lives, Setup};
use rules::game::run::Run;
use rules::level::{Level, Pack};
use storage::Settings;

use super::tiles;
use super::workspace::Workspace;
use crate::driver::{GameKind, GameSpec, Levels};
use crate::play::{self, LiveGame};
use crate::ui::screen::Screen;
use crate::ui::shell::Shell;

/// It is a pack of one level, with no file, in the scenery that it has in the editor.
pub fn start(level: Level, workspace: &Workspace, shell: &mut Shell) -> Box<dyn Screen> {
    let world = Some(workspace.theme().world);
    let levels = Levels { pack: Pack::of_level(Level { world, ..level }).into(), index: 0 };
    let Settings { difficulty, help, birds, .. } = *shell.settings();
    let setup = Setup { difficulty, lives: Lives::Endless, help };
    let spec =
        GameSpec::new(GameKind::Breakout(levels.clone(), setup), &[PlayerKind::Human], birds);
    let driver = spec.drive(AnyGame::Breakout(Run::new(levels.pack, 0, setup, birds, spec.seed)));
    play::show(LiveGame::for_designer(spec, driver, shell), shell)
}

/// The level as if all that is below the view had been broken, and its birds freed.
pub fn from_view(workspace: &Workspace) -> Level {
    let mut level = workspace.level().clone();
    let foot =
        (workspace.board.view.visible().bottom() / level.scale.row_height()).round() as usize;
    let freed =
        level.bricks().filter(|(cell, _)| cell.row >= foot).filter_map(|(_, kind)| kind.captive());
    level.flock = level.flock.birds().chain(freed).take(MAX_BIRDS).collect();
    let (columns, rows) = level.tiles.size();
    tiles::reframe(&mut level, columns, rows.min(foot), 0);
    level
}
