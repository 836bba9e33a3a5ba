//! Playing a game in the window. `session` does what all games share: the clock, pausing, the
//! overlay and the trace. Each game supplies a `Contest`.

mod aviary;
mod aviary_panel;
mod breakout;
mod contest;
mod lens;
mod pong;
mod progress;
mod reload;
mod session;
mod sketch;
#[cfg(test)]
mod tests;

use self::aviary::AviaryContest;
use self::breakout::BreakoutContest;
use self::pong::PongContest;
use self::session::Session;
use self::sketch::SketchContest;
use super::contract::Screen;
use crate::app::launch::{BreakoutStart, PongStart};
use crate::app::shell::Shell;
use crate::game::aviary::Setup;
use crate::storage::SavedGame;

pub fn pong(start: PongStart, shell: &mut Shell) -> Box<dyn Screen> {
    Box::new(Session::new(PongContest::new(start, shell), shell))
}

pub fn breakout(start: BreakoutStart, shell: &mut Shell) -> Box<dyn Screen> {
    Box::new(Session::new(BreakoutContest::new(start, shell), shell))
}

pub fn continued(saved: SavedGame, shell: &mut Shell) -> Box<dyn Screen> {
    Box::new(Session::new(BreakoutContest::continued(saved), shell).after_countdown(shell))
}

pub fn aviary(setup: Setup, shell: &mut Shell) -> Box<dyn Screen> {
    match setup {
        Setup::Full { .. } => Box::new(Session::new(AviaryContest::new(setup, shell), shell)),
        Setup::Sketch => Box::new(Session::new(SketchContest::new(shell), shell)),
    }
}
