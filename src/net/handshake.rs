//! From a short code to a cipher that only the two ends have.
//!
//! SPAKE2 turns the code into a strong key, in such a way that a recording gives nothing to test
//! guesses against. That key is the pre-shared key of a Noise handshake, which fails unless both
//! ends have the same one, and gives the cipher.
//!
//! ```text
//! guest ── Hello: SPAKE2 share ──────────────────▶ host
//!       ◀─ Challenge: SPAKE2 share, Noise opening ─
//!       ── Proof: Noise reply ───────────────────▶
//! ```

use snow::{Builder, HandshakeState, StatelessTransportState};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::code::Code;
use super::packet::MOST_PACKET_BYTES;

const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";

/// The guest's side, until the host answers.
pub struct Greeting(Spake2<Ed25519Group>);

impl Greeting {
    /// With the share to send.
    pub fn new(code: &Code) -> (Self, Vec<u8>) {
        let (password, guest, host) = parties(code);
        let (exchange, share) = Spake2::start_a(&password, &guest, &host);
        (Self(exchange), share)
    }

    /// Gives the reply to send too, or `None` if the host has another code.
    pub fn answer(self, share: &[u8], opening: &[u8]) -> Option<(Cipher, Vec<u8>)> {
        let key = self.0.finish(share).ok()?.try_into().ok()?;
        let mut noise = keyed(&key)?.build_responder().ok()?;
        written(|out| noise.read_message(opening, out))?;
        let reply = written(|out| noise.write_message(&[], out))?;
        Some((Cipher(noise.into_stateless_transport_mode().ok()?), reply))
    }
}

/// The host's side. Each lets a guest test one guess at the code.
pub struct Challenge {
    noise: HandshakeState,
    pub share: Vec<u8>,
    pub opening: Vec<u8>,
}

impl Challenge {
    pub fn new(code: &Code, guest_share: &[u8]) -> Option<Self> {
        let (password, guest, host) = parties(code);
        let (exchange, share) = Spake2::<Ed25519Group>::start_b(&password, &guest, &host);
        let key = exchange.finish(guest_share).ok()?.try_into().ok()?;
        let mut noise = keyed(&key)?.build_initiator().ok()?;
        let opening = written(|out| noise.write_message(&[], out))?;
        Some(Self { noise, share, opening })
    }

    /// `None` unless `reply` proves that they have the code.
    pub fn check(mut self, reply: &[u8]) -> Option<Cipher> {
        written(|out| self.noise.read_message(reply, out))?;
        Some(Cipher(self.noise.into_stateless_transport_mode().ok()?))
    }
}

pub struct Cipher(StatelessTransportState);

impl Cipher {
    /// No `number` may be used twice.
    pub fn seal(&self, number: u64, bytes: &[u8]) -> Option<Vec<u8>> {
        written(|out| self.0.write_message(number, bytes, out))
    }

    /// `None` unless the other end sealed exactly this.
    pub fn open(&self, number: u64, bytes: &[u8]) -> Option<Vec<u8>> {
        written(|out| self.0.read_message(number, bytes, out))
    }
}

fn parties(code: &Code) -> (Password, Identity, Identity) {
    let (guest, host) = (Identity::new(b"flockout guest"), Identity::new(b"flockout host"));
    (Password::new(code.as_str()), guest, host)
}

fn keyed(key: &[u8; 32]) -> Option<Builder<'_>> {
    Builder::new(NOISE.parse().ok()?).psk(0, key).ok()
}

fn written(write: impl FnOnce(&mut [u8]) -> Result<usize, snow::Error>) -> Option<Vec<u8>> {
    let mut buffer = [0; MOST_PACKET_BYTES];
    let size = write(&mut buffer).ok()?;
    Some(buffer[..size].to_vec())
}
