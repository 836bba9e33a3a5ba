//! A game on two machines, with the computer or a script at this one.

use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rules::bot::PlayerKind;

use super::games::Summary;
use super::timing::Timing;
use crate::driver::Harness;
use crate::net::{Connection, Listing, Netplay, Search, Trouble};

/// Between looks at the socket, while there is nothing to do: in play, and before it.
const SHORT_NAP: Duration = Duration::from_millis(1);
const LONG_NAP: Duration = Duration::from_millis(10);
/// As a window would play them at 30 frames a second.
const TICKS_PER_PACKET: usize = 4;
const SEARCH_TIME: Duration = Duration::from_secs(3);

/// Calls `update` with the time that has passed, until it connects or fails.
pub fn connect(
    mut update: impl FnMut(Duration) -> Result<Option<Connection>, Trouble>,
) -> Result<Connection, Trouble> {
    let mut last = Instant::now();
    loop {
        if let Some(connection) = update(lap(&mut last))? {
            return Ok(connection);
        }
        sleep(LONG_NAP);
    }
}

pub fn find_games() -> Result<Vec<Listing>, Trouble> {
    let (mut search, start) = (Search::start()?, Instant::now());
    while start.elapsed() < SEARCH_TIME {
        search.update();
        sleep(LONG_NAP);
    }
    Ok(search.update())
}

/// Plays one match or level, as fast as the other machine allows. `player` is a bot of some kind.
pub fn play_online(
    connection: Connection,
    player: PlayerKind,
    harness: &mut Harness,
) -> Result<Summary> {
    let spec = connection.offer.accept(connection.seat, player, harness);
    let game = spec.start().map_err(|_| Trouble::Garbled)?.game().clone();
    let mut bot = player.bot(&game, connection.seat, spec.seed).context("nobody has the seat")?;
    harness.begin(&game)?;
    let (mut netplay, mut last) = (Netplay::new(connection, game, harness), Instant::now());
    'playing: loop {
        netplay.receive(lap(&mut last), harness)?;
        let mut played = 0;
        while played < TICKS_PER_PACKET && netplay.can_advance() {
            let input = match harness.script() {
                None => Some(bot.play(netplay.predicted())),
                // It answers the trace, which has only confirmed ticks.
                Some(_) if netplay.is_guessing() => break,
                Some(script) => script.next_input()?,
            };
            let Some(input) = input else { break 'playing };
            netplay.advance(input, harness)?;
            played += 1;
        }
        // Nobody is watching, and the events must not pile up.
        netplay.take_view();
        netplay.send();
        match netplay.trouble() {
            Some(trouble) if !netplay.has_result() => return Err(trouble.clone().into()),
            None if !netplay.is_settled() && played == 0 => sleep(SHORT_NAP),
            None if !netplay.is_settled() => {}
            _ => break,
        }
    }
    Ok(Summary::of(netplay.confirmed(), harness.played(), &mut Timing::default()))
}

fn lap(last: &mut Instant) -> Duration {
    let earlier = std::mem::replace(last, Instant::now());
    *last - earlier
}
