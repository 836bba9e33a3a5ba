//! A game on two machines, with the computer or a script at this one.

use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::Result;
use rules::bot::{Ability, BreakoutBot, PongBot, Skill};
use rules::game::pong::Pong;
use rules::game::{End, Game, Player, Side};
use serde::Serialize;

use super::games::{BreakoutSummary, PongSummary};
use super::together::VersusSummary;
use crate::driver::Driver;
use crate::net::{Connection, Fixture, Listing, Netplay, Search, Trouble};

/// Between looks at the socket, while there is nothing to do: in play, and before it.
const SHORT_NAP: Duration = Duration::from_millis(1);
const LONG_NAP: Duration = Duration::from_millis(10);
/// As a window would play them at 30 frames a second.
const TICKS_PER_PACKET: usize = 4;
const SEARCH_TIME: Duration = Duration::from_secs(3);

/// That of the same game on one machine.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum OnlineSummary {
    Pong(PongSummary),
    Versus(VersusSummary),
    Coop(BreakoutSummary),
}

/// Plays one match or level, as fast as the other machine allows. The bot has the `skill` in a
/// match, and the `ability` in co-op.
pub fn play_online(
    connection: Connection,
    (skill, ability): (Skill, Ability),
    driver: &mut Driver,
) -> Result<OnlineSummary> {
    connection.programme.impose_on(driver);
    let (seat, seed) = (connection.seat, driver.next_seed());
    Ok(match connection.programme.fixture.clone() {
        Fixture::Pong(fixture) => {
            let game = Pong::new(fixture.layout, fixture.birds, seed).in_format(fixture.format);
            let bot = PongBot::new(Side::of(seat), skill, seed);
            let game = play_out(connection, game, bot, driver)?;
            OnlineSummary::Pong(PongSummary::of(&game, driver))
        }
        Fixture::Versus(venue) => {
            let bot = BreakoutBot::for_versus(End::BOTH[seat.0], skill, seed);
            let game = play_out(connection, venue.versus(seed)?, bot, driver)?;
            OnlineSummary::Versus(VersusSummary::of(&game, driver))
        }
        Fixture::Coop(venue, setup) => {
            let bot = BreakoutBot::seated(seat, ability, seed);
            let run = play_out(connection, venue.coop(setup, seed)?, bot, driver)?;
            OnlineSummary::Coop(BreakoutSummary::of(&run, driver))
        }
    })
}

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

/// Gives the confirmed game as it ends.
fn play_out<G: Game + 'static>(
    connection: Connection,
    game: G,
    mut bot: impl Player<G>,
    driver: &mut Driver,
) -> Result<G> {
    driver.begin(&game)?;
    let (mut netplay, mut last) = (Netplay::new(connection, game, driver), Instant::now());
    loop {
        netplay.receive(lap(&mut last), driver)?;
        let mut played = 0;
        while played < TICKS_PER_PACKET && netplay.can_advance() {
            let input = match driver.script() {
                None => Some(bot.play(netplay.predicted())),
                // It answers the trace, which has only confirmed ticks.
                Some(_) if netplay.is_guessing() => break,
                Some(script) => script.next_input()?,
            };
            let Some(input) = input else { return Ok(netplay.confirmed().clone()) };
            netplay.advance(input, driver)?;
            played += 1;
        }
        // Nobody is watching, and the events must not pile up.
        netplay.take_view();
        netplay.send();
        match netplay.trouble() {
            Some(trouble) if !netplay.has_result() => return Err(trouble.clone().into()),
            None if !netplay.is_settled() && played == 0 => sleep(SHORT_NAP),
            None if !netplay.is_settled() => {}
            _ => return Ok(netplay.confirmed().clone()),
        }
    }
}

fn lap(last: &mut Instant) -> Duration {
    let earlier = std::mem::replace(last, Instant::now());
    *last - earlier
}
