//! Playing a game in the window. `session` does what all games share: the clock, pausing, the
//! overlay and the trace. Each game supplies a `GameMode`.

mod aviary;
mod breakout;
mod coach;
mod lens;
mod mode;
mod par;
mod pong;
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

use self::aviary::AviaryMode;
use self::breakout::BreakoutMode;
pub use self::mode::Role;
use self::pong::PongMode;
use self::session::Session;
use self::sketch::SketchMode;
pub use self::start::{BreakoutStart, PongStart};
use crate::game::aviary::Setup;
use crate::game::run::Run;
use crate::ui::screen::Screen;
use crate::ui::shell::Shell;

pub fn pong(start: PongStart, shell: &mut Shell) -> Box<dyn Screen> {
    Box::new(Session::new(PongMode::new(start, shell), shell))
}

pub fn breakout(start: BreakoutStart, shell: &mut Shell) -> Box<dyn Screen> {
    Box::new(Session::new(BreakoutMode::new(start, shell), shell))
}

pub fn continued(run: Run, shell: &mut Shell) -> Box<dyn Screen> {
    Box::new(Session::new(BreakoutMode::continued(run, shell), shell).after_countdown(shell))
}

pub fn aviary(setup: Setup, shell: &mut Shell) -> Box<dyn Screen> {
    match setup {
        Setup::Full(..) => Box::new(Session::new(AviaryMode::new(setup, shell), shell)),
        Setup::Sketch => Box::new(Session::new(SketchMode::new(shell), shell)),
    }
}
