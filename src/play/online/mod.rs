//! A game on two machines in the window. It is the usual `GameMode`, with one seat elsewhere.

mod session;
mod status;

use self::session::OnlineSession;
use super::pong::PongMode;
use super::start::PongStart;
use crate::bot::PlayerKind;
use crate::net::{Connection, Fixture, Trouble};
use crate::ui::screen::Screen;
use crate::ui::shell::Shell;

/// Both ends must make the same game here: from the programme and the driver's seed, and from no
/// setting.
pub fn online(connection: Connection, shell: &mut Shell) -> Result<Box<dyn Screen>, Trouble> {
    let (programme, seat) = (connection.programme.clone(), connection.seat);
    programme.impose_on(&mut shell.driver);
    Ok(match programme.fixture {
        Fixture::Pong(fixture) => {
            let mut players = [PlayerKind::Remote; 2];
            players[seat.0] = PlayerKind::Human;
            let start = PongStart { players, layout: fixture.layout, birds: fixture.birds };
            let mode = PongMode::new(start, shell).with_names(programme.names);
            Box::new(OnlineSession::new(mode, connection, shell))
        }
    })
}
