//! What the two ends tell each other under the cipher. Any message may be lost, doubled or late,
//! so each says how things stand, and is repeated for as long as it matters.

use serde::{Deserialize, Serialize};

use super::packet::MOST_PACKET_BYTES;

/// What a packet has room for beside its mark, number and seal.
const MOST_BUNDLE_BYTES: usize = MOST_PACKET_BYTES - 40;
pub const PIECE_BYTES: usize = 1_024;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// The sender's clock, in milliseconds. `Pong` brings it back.
    Ping(u64),
    Pong(u64),
    Farewell(Farewell),
    Stance(Stance),
    /// Part of the offer with this number, counted from 0.
    Piece {
        offer: u32,
        index: usize,
        count: usize,
        bytes: Vec<u8>,
    },
    /// The guest has every piece before this one.
    Wanted {
        offer: u32,
        index: usize,
    },
    /// For the game that began from the offer with this number.
    Play(u32, Play),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Play {
    Status(Status),
    /// From one rollback session to the other.
    Rollback {
        round: u32,
        bytes: Vec<u8>,
    },
}

/// Where one player stands in the lobby. Offers are numbered from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stance {
    /// Rises with every change, so that a late stance does no harm.
    pub serial: u64,
    pub name: String,
    pub is_ready: bool,
    /// The newest offer that the sender has, the last that they began to play, and the last that they left.
    pub offer: u32,
    pub started: u32,
    pub finished: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Farewell {
    Leaving,
    Diverged,
}

/// The numbers only rise, so a late status does no harm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    /// How often either player has paused or resumed. While it is odd, play is paused.
    pub pauses: u32,
    /// The last round that the sender has asked to play, from 0.
    pub round_wanted: u32,
    pub check: Check,
}

/// The state after the last confirmed tick. The count runs on from round to round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    pub tick: u32,
    pub checksum: u64,
}

/// One after another, in as few bundles as will each fit a packet.
pub fn bundle(messages: &[Message]) -> Vec<Vec<u8>> {
    let mut bundles: Vec<Vec<u8>> = Vec::new();
    for message in messages {
        let bytes = postcard::to_allocvec(message).expect("a Vec has room");
        match bundles.last_mut() {
            Some(last) if last.len() + bytes.len() <= MOST_BUNDLE_BYTES => last.extend(bytes),
            _ => bundles.push(bytes),
        }
    }
    bundles
}

pub fn unbundle(mut bytes: &[u8]) -> Option<Vec<Message>> {
    let mut messages = Vec::new();
    while !bytes.is_empty() {
        let (message, rest) = postcard::take_from_bytes(bytes).ok()?;
        messages.push(message);
        bytes = rest;
    }
    Some(messages)
}
