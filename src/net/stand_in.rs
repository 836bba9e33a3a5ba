//! Keeps the line going while the window's thread is held up. A hidden window may be given one
//! frame a second, and one whose title bar is held may get none.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use rules::game::{Game, Ticks};

use super::netplay::Netplay;
use super::room::Room;
use crate::driver::Harness;

/// A shorter wait is an ordinary frame.
const GRACE: Duration = Duration::from_millis(60);
const TICK: Duration = Duration::from_nanos(1_000_000_000 / Ticks::PER_SECOND as u64);
/// As a window at 60 frames a second.
const PERIOD: Duration = TICK.saturating_mul(2);
/// The most that is caught up at once. A longer stall slows the game, as it does in the window.
const MOST_TICKS: u32 = 24;

/// Calls `block`. If that takes long, another thread minds the `room` and plays any `game`
/// meanwhile. An error is the trace's.
pub fn while_blocked<G: Game>(
    room: &mut Room,
    mut game: Option<&mut Netplay<G>>,
    harness: &mut Harness,
    block: impl FnOnce(),
) -> Result<()> {
    let ((hold, released), mut covered) = (mpsc::channel::<()>(), Instant::now());
    thread::scope(|scope| {
        let stand_in = scope.spawn(move || {
            let mut wait = GRACE;
            while released.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                let ticks = covered.elapsed().div_duration_f32(TICK) as u32;
                (covered, wait) = (covered + TICK * ticks, PERIOD);
                cover(ticks, room, game.as_deref_mut(), harness)?;
            }
            Ok(())
        });
        block();
        drop(hold);
        stand_in.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// One frame's work, for so many `ticks`.
pub(super) fn cover<G: Game>(
    ticks: u32,
    room: &mut Room,
    game: Option<&mut Netplay<G>>,
    harness: &mut Harness,
) -> Result<()> {
    room.update_early(TICK * ticks);
    let Some(game) = game else { return Ok(()) };
    game.receive(room, harness)?;
    (0..ticks.min(MOST_TICKS)).try_for_each(|_| game.advance_unattended(harness))?;
    game.send(room);
    Ok(())
}
