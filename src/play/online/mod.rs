//! A game on two machines in the window. It is the usual `GameMode`, with one seat elsewhere.

mod session;
mod status;

use rules::bot::PlayerKind;

use self::session::OnlineSession;
use super::breakout::BreakoutMode;
use super::pong::PongMode;
use super::start::PongStart;
use super::versus::VersusMode;
use crate::net::{Connection, Fixture, PongFixture, Trouble};
use crate::ui::screen::Screen;
use crate::ui::shell::Shell;

/// Both ends must make the same game here: from the programme and the driver's seed, and from no
/// setting.
pub fn online(connection: Connection, shell: &mut Shell) -> Result<Box<dyn Screen>, Trouble> {
    let (programme, seat) = (connection.programme.clone(), connection.seat);
    programme.impose_on(&mut shell.driver);
    let mut players = [PlayerKind::Remote; 2];
    players[seat.0] = PlayerKind::Human;
    Ok(match programme.fixture {
        Fixture::Pong(PongFixture { layout, birds, format }) => {
            let mut mode = PongMode::new(PongStart { players, layout, birds, format }, shell);
            mode.duel.names = programme.names;
            Box::new(OnlineSession::new(mode, connection, shell))
        }
        Fixture::Versus(venue) => {
            let seed = shell.driver.next_seed();
            let mut mode = VersusMode::new(venue.versus(seed)?, players, seed, shell);
            mode.duel.names = programme.names;
            Box::new(OnlineSession::new(mode, connection, shell))
        }
        Fixture::Coop(venue, setup) => {
            let mode =
                BreakoutMode::online(venue.coop(setup, shell.driver.next_seed())?, seat, shell);
            Box::new(OnlineSession::new(mode, connection, shell))
        }
    })
}
