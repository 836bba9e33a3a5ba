//! Playing a game in the window. `LiveGame` runs and stores it, `Session` has the clock, the pause and
//! the result, and a `Mode` draws it and reads its controls. Each module imports only those above it.

mod lifetime;
mod par;
mod reload;
mod source;
mod splits;

mod partners;
mod recorder;

mod live;

mod coach;
mod legend;
mod mode;

mod aviary;
mod board;
mod pong;

mod sketch;

mod clip;
mod excitement;
mod line_status;
mod pause;
mod rumble;
mod tapping;

mod session;

#[cfg(test)]
mod tests;

use formats::Problem;
use rules::bot::PlayerKind;
use rules::game::SeatId;
use storage::SavedGame;

pub use self::live::LiveGame;
use self::mode::Mode;
use self::session::Session;
pub use self::tapping::Tapping;
use crate::driver::{GameKind, GameSpec};
use crate::net::{Offer, Trouble};
use crate::ui::screen::{Screen, Transition};
use crate::ui::shell::Shell;

/// Starts a game, or says why it cannot be started.
pub fn open(spec: GameSpec, shell: &mut Shell) -> Transition {
    match start(spec, shell) {
        Ok(screen) => return Transition::Open(screen),
        Err(problems) => problems.iter().for_each(|problem| shell.notices.warn(problem)),
    }
    Transition::Stay
}

pub fn start(spec: GameSpec, shell: &mut Shell) -> Result<Box<dyn Screen>, Vec<Problem>> {
    let driver = spec.start()?;
    Ok(show(LiveGame::new(spec, driver, shell), shell))
}

pub fn resume(saved: SavedGame, shell: &mut Shell) -> Option<Box<dyn Screen>> {
    let live = LiveGame::resumed(saved, shell)?;
    Some(Box::new(Session::new(live, mode_for, shell).after_countdown(shell)))
}

/// Both ends make the same game: from the host's offer, and from no setting.
pub fn online(offer: &Offer, seat: SeatId, shell: &mut Shell) -> Result<Box<dyn Screen>, Trouble> {
    let (game, spec) = (offer.game()?, offer.accept(seat, PlayerKind::Human, &mut shell.harness));
    let live = LiveGame::online(spec, game, seat, offer.save, shell);
    Ok(Box::new(Session::new(live, mode_for, shell).after_countdown(shell)))
}

pub fn show(live: LiveGame, shell: &mut Shell) -> Box<dyn Screen> {
    Box::new(Session::new(live, mode_for, shell))
}

fn mode_for(live: &LiveGame, shell: &Shell) -> Box<dyn Mode> {
    match live.spec.kind {
        GameKind::Pong(..) => Box::new(pong::PongMode::new(live, shell)),
        GameKind::Aviary(rules::game::aviary::Setup::Sketch) => Box::new(sketch::SketchMode::new()),
        GameKind::Aviary(_) => Box::new(aviary::AviaryMode::new(live, shell)),
        GameKind::Breakout(..)
        | GameKind::Turns(..)
        | GameKind::Versus(_)
        | GameKind::Migration(..) => Box::new(board::BoardMode::new(live, shell)),
    }
}
