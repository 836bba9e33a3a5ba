//! What the host offers to play: a new game, or one that is under way. Both ends start from it.

use formats::printable;
use language::{Message, message};
use rules::bot::PlayerKind;
use rules::game::{AnyGame, SeatId, State, Ticks};
use serde::{Deserialize, Serialize};
use storage::{EntryId, MAX_PLAYER_NAME_CHARS, SavedGame};

use super::trouble::Trouble;
use crate::driver::{GameKind, GameSpec, Harness, Levels, PackText};

/// On the wire. It is room for `MAX_LEVELS` levels of 4 KiB.
pub const MOST_OFFER_BYTES: usize = 4 << 20;
/// Several times the largest board that the rules allow.
pub const MOST_STATE_BYTES: usize = 1 << 20;

/// The host has the first seat, and the guest the second.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub spec: GameSpec,
    /// Game time after which both ends stop.
    pub limit: Option<Ticks>,
    /// Game time that a returning guest has missed.
    pub played: Ticks,
    /// The `State` of a game that is under way. It stays packed until its size has been checked.
    pub(super) state: Option<Vec<u8>>,
    /// The id and the age of the save that it continues, which stay with the host.
    #[serde(skip)]
    pub save: Option<(EntryId, Ticks)>,
}

impl Offer {
    /// With the time that the host's `harness` has left.
    pub fn new(spec: GameSpec, harness: &Harness) -> Self {
        Self { spec, limit: harness.time_left(), played: Ticks::ZERO, state: None, save: None }
    }

    /// To go on with a `game` that began from `spec`.
    pub fn under_way(spec: &GameSpec, game: &AnyGame, harness: &Harness) -> Self {
        let kind = GameSpec::of_saved(game).map_or_else(|| spec.kind.clone(), |now| now.kind);
        let state = State::of(game).and_then(|state| postcard::to_allocvec(&state).ok());
        let mut offer = Self::new(GameSpec { kind, ..spec.clone() }, harness);
        (offer.played, offer.state) = (harness.played(), state);
        offer
    }

    pub fn of_saved(saved: &SavedGame, harness: &Harness) -> Option<Self> {
        let offer = Self::under_way(&GameSpec::of_saved(&saved.game)?, &saved.game, harness);
        Some(Self { played: Ticks::ZERO, save: Some((saved.id, saved.played)), ..offer })
    }

    pub fn is_under_way(&self) -> bool {
        self.state.is_some()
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

    /// As it stands before the first tick. A state passes the checks of a saved game.
    pub fn game(&self) -> Result<AnyGame, Trouble> {
        self.levels()?;
        let spec = GameSpec { seats: vec![PlayerKind::Remote; 2], ..self.spec.clone() };
        let fresh = spec.start().map_err(|_| Trouble::Garbled)?.game().clone();
        let Some(bytes) = &self.state else { return Ok(fresh) };
        let state = (bytes.len() <= MOST_STATE_BYTES).then(|| postcard::from_bytes::<State>(bytes));
        state.and_then(|state| state.ok()?.resumed(fresh).ok()).ok_or(Trouble::Garbled)
    }

    /// Gives it as the guest will read it too, so that both ends start from the same words. It
    /// refuses, with the cause, what the guest would not take.
    pub fn encode(&self) -> Result<(Vec<u8>, Self), Trouble> {
        let levels = self.levels()?;
        let too_large = || message!("unsent-too-large", mib = MOST_OFFER_BYTES >> 20);
        let bytes = postcard::to_allocvec(self).ok().filter(|it| it.len() <= MOST_OFFER_BYTES);
        let bytes = bytes.ok_or_else(|| Trouble::Levels(too_large()))?;
        let offer = Self::decode(&bytes).map_err(|trouble| {
            let cause = levels.and_then(|levels| PackText::of(&levels.pack).open().err());
            cause.map_or(trouble, Trouble::Levels)
        })?;
        Ok((bytes, Self { save: self.save, ..offer }))
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Trouble> {
        let offer: Self = postcard::from_bytes(bytes).map_err(|_| Trouble::Garbled)?;
        offer.game().map(|_| offer)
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
pub fn shown_name(name: &str) -> String {
    printable(String::from_iter(name.trim().chars().take(MAX_PLAYER_NAME_CHARS)).trim_end())
}
