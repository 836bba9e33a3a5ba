//! An offer on its way to the guest, in pieces that each fit a packet.

use std::collections::BTreeMap;
use std::time::Duration;

use super::link::Repeater;
use super::message::{Message, PIECE_BYTES};
use super::offer::MOST_OFFER_BYTES;
use super::trouble::Trouble;

/// So many pieces go out in each period.
const PIECES_AT_ONCE: usize = 48;
const PIECE_PERIOD: Duration = Duration::from_millis(100);

/// The host's end.
#[derive(Default)]
pub struct Sending {
    offer: u32,
    bytes: Vec<u8>,
    wanted: usize,
    repeater: Repeater,
}

impl Sending {
    /// Of the offer with this number.
    pub fn new(offer: u32, bytes: Vec<u8>) -> Self {
        Self { offer, bytes, ..Self::default() }
    }

    /// For another guest.
    pub fn start_again(&mut self) {
        self.wanted = 0;
    }

    pub fn note_wanted(&mut self, offer: u32, index: usize) {
        if offer == self.offer {
            self.wanted = self.wanted.max(index);
        }
    }

    pub fn pieces_due(&mut self, elapsed: Duration) -> impl Iterator<Item = Message> {
        let most = if self.repeater.is_due(elapsed, PIECE_PERIOD) { PIECES_AT_ONCE } else { 0 };
        let (offer, count) = (self.offer, self.bytes.len().div_ceil(PIECE_BYTES));
        let pieces = self.bytes.chunks(PIECE_BYTES).enumerate().skip(self.wanted).take(most);
        pieces.map(move |(index, bytes)| Message::Piece {
            offer,
            index,
            count,
            bytes: bytes.into(),
        })
    }
}

/// The guest's end. It keeps the pieces of only the newest offer.
#[derive(Default)]
pub struct Receiving {
    offer: u32,
    pieces: BTreeMap<usize, Vec<u8>>,
    has_news: bool,
}

impl Receiving {
    /// Gives the whole offer with its last piece.
    pub fn add(
        &mut self,
        offer: u32,
        (index, count): (usize, usize),
        bytes: Vec<u8>,
    ) -> Result<Option<Vec<u8>>, Trouble> {
        if index >= count || count > MOST_OFFER_BYTES / PIECE_BYTES || bytes.len() > PIECE_BYTES {
            return Err(Trouble::Garbled);
        }
        if offer > self.offer {
            *self = Self { offer, ..Self::default() };
        } else if offer < self.offer {
            return Ok(None);
        }
        self.pieces.insert(index, bytes);
        self.has_news = self.pieces.len() != count;
        let whole = || std::mem::take(&mut self.pieces).into_values().flatten().collect();
        Ok((!self.has_news).then(whole))
    }

    /// What to tell the host, if pieces have come since the last call.
    pub fn take_receipt(&mut self) -> Option<Message> {
        let had = (0..).take_while(|index| self.pieces.contains_key(index));
        std::mem::take(&mut self.has_news)
            .then(|| Message::Wanted { offer: self.offer, index: had.count() })
    }
}
