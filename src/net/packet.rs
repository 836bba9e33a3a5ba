//! The datagrams, and the socket that carries them. Anyone may have sent what arrives here.

use std::hash::Hasher;
use std::io::ErrorKind;
use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;

use fnv::FnvHasher;
use formats::plain_cause;
use serde::{Deserialize, Serialize};

use super::trouble::Trouble;

/// Raise it with any change to what is sent, or to what that means.
const PROTOCOL: u8 = 3;
const MARK: &[u8] = b"Flok";
/// Small enough for any path to carry whole.
pub const MOST_PACKET_BYTES: usize = 1_200;
/// A hello is padded to outweigh its answer, so that a forged one cannot multiply a flood.
const HELLO_BYTES: usize = 128;
/// So that a flood cannot hold up a frame for ever.
const MOST_READ_AT_ONCE: usize = 512;

/// The protocol, the version and the rules. Two machines must have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Release(pub u64);

impl Release {
    pub fn ours() -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(&[PROTOCOL]);
        hasher.write(concat!(env!("CARGO_PKG_VERSION"), env!("FLOCKOUT_RULES")).as_bytes());
        Self(hasher.finish())
    }
}

/// Picked at random for one attempt to join. Answers repeat it, so a stranger cannot forge one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(pub [u8; 8]);

/// The first two must never change: they are how different releases tell each other so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Packet {
    Hello { ticket: Ticket, release: Release, share: Vec<u8> },
    Refused { ticket: Ticket, why: Refusal },
    Challenge { ticket: Ticket, share: Vec<u8>, opening: Vec<u8> },
    Proof { ticket: Ticket, reply: Vec<u8> },
    Sealed { number: u64, bytes: Vec<u8> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    OtherRelease,
    Full,
    NotYet,
}

impl Packet {
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = postcard::to_extend(self, MARK.to_vec()).expect("a Vec has room");
        bytes.resize(bytes.len().max(self.least_bytes()), 0);
        bytes
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let packet: Self = postcard::from_bytes(bytes.strip_prefix(MARK)?).ok()?;
        (bytes.len() >= packet.least_bytes()).then_some(packet)
    }

    fn least_bytes(&self) -> usize {
        if matches!(self, Self::Hello { .. }) { HELLO_BYTES } else { 0 }
    }
}

/// A UDP socket that never waits. It closes with its last clone.
#[derive(Clone)]
pub struct Port {
    socket: Arc<UdpSocket>,
    pub address: SocketAddr,
}

impl Port {
    pub fn open(address: SocketAddr) -> Result<Self, Trouble> {
        let port = UdpSocket::bind(address).and_then(|socket| {
            socket.set_nonblocking(true)?;
            Ok(Self { address: socket.local_addr()?, socket: socket.into() })
        });
        port.map_err(|error| Trouble::Socket(format!("{address}: {}", plain_cause(&error))))
    }

    /// A packet that cannot be sent is lost like any other: the line may come back.
    pub fn send(&self, packet: &Packet, to: SocketAddr) {
        _ = self.socket.send_to(&packet.encode(), to);
    }

    /// What has arrived, and from where.
    pub fn receive(&self) -> Vec<(Packet, SocketAddr)> {
        let (mut buffer, mut packets) = ([0; MOST_PACKET_BYTES], Vec::new());
        for _ in 0..MOST_READ_AT_ONCE {
            match self.socket.recv_from(&mut buffer) {
                Ok((size, from)) => packets.extend(Packet::decode(&buffer[..size]).zip(Some(from))),
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                // Windows reports an oversized packet here, and an earlier one that nobody took.
                Err(_) => {}
            }
        }
        packets
    }
}
