//! Playing a game in the window. `session` does what all games share: the clock, pausing, the
//! overlay and the trace. Each game supplies a `GameMode`.

mod aviary;
mod breakout;
mod coach;
mod duel;
mod lens;
mod logbook;
mod migration;
mod mode;
mod online;
mod par;
mod pong;
mod presenter;
mod progress;
mod reload;
mod result;
mod session;
mod sketch;
mod start;
mod steering;
mod suspense;
#[cfg(test)]
mod tests;
mod turns;
mod versus;

use rules::game::aviary::Setup;
use rules::game::migration::NoStages;
use rules::game::run::Run;
use rules::game::versus::Versus;
use storage::SavedMigration;

use self::aviary::AviaryMode;
use self::breakout::BreakoutMode;
use self::migration::MigrationMode;
pub use self::mode::Role;
pub use self::online::online;
use self::pong::PongMode;
use self::session::Session;
use self::sketch::SketchMode;
pub use self::start::{BreakoutStart, MigrationStart, Party, PongStart, VersusStart};
use self::turns::TurnsMode;
use self::versus::VersusMode;
use crate::ui::screen::Screen;
use crate::ui::shell::Shell;

pub fn pong(start: PongStart, shell: &mut Shell) -> Box<dyn Screen> {
    Box::new(Session::new(PongMode::new(start, shell), shell))
}

pub fn breakout(start: BreakoutStart, shell: &mut Shell) -> Box<dyn Screen> {
    match start.party {
        Party::Turns(players) => {
            Box::new(Session::new(TurnsMode::new(start, players, shell), shell))
        }
        Party::Alone | Party::Coop => {
            Box::new(Session::new(BreakoutMode::new(start, shell), shell))
        }
    }
}

pub fn versus(
    VersusStart { pack, index, players, birds }: VersusStart,
    shell: &mut Shell,
) -> Box<dyn Screen> {
    let seed = shell.driver.next_seed();
    let mode = VersusMode::new(Versus::new(pack, index, birds, seed), players, seed, shell);
    Box::new(Session::new(mode, shell))
}

pub fn continued(run: Run, shell: &mut Shell) -> Box<dyn Screen> {
    Box::new(Session::new(BreakoutMode::continued(run, shell), shell).after_countdown(shell))
}

pub fn migration(start: MigrationStart, shell: &mut Shell) -> Result<Box<dyn Screen>, NoStages> {
    Ok(Box::new(Session::new(MigrationMode::new(start, shell)?, shell)))
}

pub fn continued_migration(saved: SavedMigration, shell: &mut Shell) -> Box<dyn Screen> {
    Box::new(Session::new(MigrationMode::continued(saved, shell), shell).after_countdown(shell))
}

pub fn aviary(setup: Setup, shell: &mut Shell) -> Box<dyn Screen> {
    match setup {
        Setup::Full(..) => Box::new(Session::new(AviaryMode::new(setup, shell), shell)),
        Setup::Sketch => Box::new(Session::new(SketchMode::new(shell), shell)),
    }
}
