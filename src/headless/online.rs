//! A game on two machines, with the computer or a script at this one.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rules::bot::PlayerKind;
use rules::game::Ticks;

use super::games::Summary;
use super::timing::Timing;
use crate::driver::Harness;
use crate::net::{Guest, Listing, Netplay, Offer, Room, Search, Trouble};
use crate::terminal::complain;

/// Between looks at the socket, while there is nothing to do: in play, and before it.
const SHORT_NAP: Duration = Duration::from_millis(1);
const LONG_NAP: Duration = Duration::from_millis(10);
/// As a window would play them at 30 frames a second.
const TICKS_PER_PACKET: usize = 4;
const SEARCH_TIME: Duration = Duration::from_secs(3);

/// Until the host lets the `guest` in, or does not.
pub fn call(mut guest: Guest) -> Result<Room, Trouble> {
    let mut last = Instant::now();
    loop {
        if let Some(room) = guest.update(lap(&mut last))? {
            return Ok(room);
        }
        sleep(LONG_NAP);
    }
}

/// Is ready for any game, and gives the first that begins. A host outlasts a guest who goes before
/// that. `meanwhile` is called between looks.
pub fn await_start(room: &mut Room, mut meanwhile: impl FnMut() -> Result<()>) -> Result<Offer> {
    let (mut last, mut told) = (Instant::now(), None);
    loop {
        room.set_ready(true);
        room.update(lap(&mut last));
        if let Some(offer) = room.take_start() {
            return Ok(offer);
        }
        match room.trouble() {
            Some(trouble) if room.code().is_none() => return Err(trouble.clone().into()),
            Some(trouble) if told.is_none() => complain(trouble),
            _ => {}
        }
        told = room.trouble().cloned();
        meanwhile()?;
        sleep(LONG_NAP);
    }
}

/// An error once the program has been told to end.
pub fn heed(is_told_to_end: &AtomicBool) -> Result<()> {
    ensure!(!is_told_to_end.load(Ordering::Relaxed), "Interrupted");
    Ok(())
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
    room: &mut Room,
    offer: &Offer,
    player: PlayerKind,
    harness: &mut Harness,
    is_told_to_end: &AtomicBool,
) -> Result<Summary> {
    let (spec, game) = (offer.accept(room.seat(), player, harness), offer.game()?);
    let mut bot = player.bot(&game, room.seat(), spec.seed).context("nobody has the seat")?;
    harness.begin(&game)?;
    let (mut netplay, mut last) = (Netplay::new(room.seat(), game, harness), Instant::now());
    'playing: loop {
        heed(is_told_to_end)?;
        room.update(lap(&mut last));
        netplay.receive(room, harness)?;
        netplay.readmit(&spec, room, harness);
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
        netplay.send(room);
        match netplay.trouble() {
            Some(trouble) if !netplay.has_result() => return Err(trouble.clone().into()),
            None if !netplay.is_settled() && played == 0 => sleep(SHORT_NAP),
            None if !netplay.is_settled() => {}
            _ => break,
        }
    }
    let played = Ticks(offer.played.0.saturating_add(harness.played().0));
    Ok(Summary::of(netplay.confirmed(), played, &mut Timing::default()))
}

fn lap(last: &mut Instant) -> Duration {
    let earlier = std::mem::replace(last, Instant::now());
    *last - earlier
}
