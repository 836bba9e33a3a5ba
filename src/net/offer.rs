//! What the host offers to play. It is sent once, and both ends start the game from it.

use formats::printable;
use language::{Message, message};
use rules::bot::PlayerKind;
use rules::game::{SeatId, Ticks};
use serde::{Deserialize, Serialize};
use storage::MAX_PLAYER_NAME_CHARS;

use super::trouble::Trouble;
use crate::driver::{GameKind, GameSpec, Harness, Levels, PackText};

/// On the wire. It is room for `MAX_LEVELS` levels of 4 KiB.
pub const MOST_OFFER_BYTES: usize = 4 << 20;

/// The host has the first seat, and the guest the second.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub spec: GameSpec,
    /// Game time after which both ends stop.
    pub limit: Option<Ticks>,
    pub names: [String; 2],
}

impl Offer {
    /// With the time that the host's `harness` has left.
    pub fn new(spec: GameSpec, harness: &Harness, host_name: &str) -> Self {
        Self { spec, limit: harness.time_left(), names: [host_name.into(), String::new()] }
    }

    pub fn title(&self) -> Message {
        if let GameKind::Breakout(..) = self.spec.kind {
            message!("coop")
        } else {
            self.spec.title()
        }
    }

    /// The game as the end in this `seat` plays it. Its `harness` will stop at the same tick as the other's.
    pub fn accept(&self, seat: SeatId, player: PlayerKind, harness: &mut Harness) -> GameSpec {
        harness.set_time_left(self.limit);
        let seats = SeatId::BOTH.map(|it| if it == seat { player } else { PlayerKind::Remote });
        GameSpec { seats: seats.into(), ..self.spec.clone() }
    }

    /// It refuses, with the cause, what the guest would not take.
    pub fn encode(&self) -> Result<Vec<u8>, Trouble> {
        if let Some(Levels { pack, .. }) = self.levels()? {
            PackText::of(pack).open().map_err(Trouble::Levels)?;
        }
        let too_large = || message!("unsent-too-large", mib = MOST_OFFER_BYTES >> 20);
        let bytes = postcard::to_allocvec(self).ok().filter(|it| it.len() <= MOST_OFFER_BYTES);
        bytes.ok_or_else(|| Trouble::Levels(too_large()))
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Trouble> {
        let offer: Self = postcard::from_bytes(bytes).map_err(|_| Trouble::Garbled)?;
        offer.levels()?;
        let [host, guest] = &offer.names;
        Ok(Self { names: [shown_name(host, "Host"), shown_name(guest, "Guest")], ..offer })
    }

    /// An error if it is no game for two machines.
    fn levels(&self) -> Result<Option<&Levels>, Trouble> {
        match &self.spec.kind {
            GameKind::Pong(..) => Ok(None),
            GameKind::Breakout(levels, _) | GameKind::Versus(levels) => {
                let has_start = levels.index < levels.pack.entries.len();
                has_start
                    .then_some(Some(levels))
                    .ok_or(Trouble::Levels(message!("unsent-no-start")))
            }
            GameKind::Turns(..) | GameKind::Migration(..) | GameKind::Aviary(_) => {
                Err(Trouble::Garbled)
            }
        }
    }
}

/// A name from another machine, made fit to show.
pub fn shown_name(name: &str, if_blank: &str) -> String {
    let name = String::from_iter(name.trim().chars().take(MAX_PLAYER_NAME_CHARS));
    if name.is_empty() { if_blank.into() } else { printable(&name) }
}
