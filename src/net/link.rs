//! The encrypted line between two machines: its ping, its silences and its end.

use std::net::SocketAddr;
use std::time::Duration;

use super::handshake::Cipher;
use super::message::{Farewell, Message, bundle, unbundle};
use super::packet::{Packet, Port, Ticket};
use super::trouble::Trouble;

/// After this long without a word, play pauses, and the seat may be taken again.
pub const SILENCE: Duration = Duration::from_millis(2_500);
const PING_PERIOD: Duration = Duration::from_millis(200);
/// The ping that is shown is a running mean of about so many.
const PINGS_AVERAGED: u32 = 8;
/// A packet that is so far behind the newest is a replay.
const MOST_OVERTAKEN: u64 = 256;
/// Nothing answers a farewell, so it is said several times.
const FAREWELLS: usize = 3;

/// Dropping it tells the other end.
pub struct Link {
    port: Port,
    peer: SocketAddr,
    /// Of the call that made it.
    pub ticket: Ticket,
    cipher: Cipher,
    outbox: Vec<Message>,
    /// Packets are numbered from 1.
    last_sent: u64,
    newest_received: u64,
    /// Since the link was made, as are the next two.
    age: Duration,
    heard_at: Duration,
    next_ping: Duration,
    ping: Option<Duration>,
    trouble: Option<Trouble>,
}

impl Link {
    pub fn new(port: Port, peer: SocketAddr, ticket: Ticket, cipher: Cipher) -> Self {
        Self {
            port,
            peer,
            ticket,
            cipher,
            outbox: Vec::new(),
            last_sent: 0,
            newest_received: 0,
            age: Duration::ZERO,
            heard_at: Duration::ZERO,
            next_ping: Duration::ZERO,
            ping: None,
            trouble: None,
        }
    }

    /// There and back.
    pub fn ping(&self) -> Option<Duration> {
        self.ping
    }

    pub fn has_heard(&self) -> bool {
        self.newest_received > 0
    }

    pub fn silence(&self) -> Duration {
        self.age - self.heard_at
    }

    /// Why it has ended, if it has.
    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    pub fn pass(&mut self, elapsed: Duration) {
        self.age += elapsed;
    }

    /// Gives what a sealed packet holds for those who use the link.
    pub fn open(&mut self, number: u64, bytes: &[u8], from: SocketAddr) -> Vec<Message> {
        let messages = self.unseal(number, bytes, from);
        messages.into_iter().filter_map(|message| self.handle_or_pass_on(message)).collect()
    }

    /// It leaves with the next `flush`.
    pub fn post(&mut self, message: Message) {
        if self.trouble.is_none() {
            self.outbox.push(message);
        }
    }

    pub fn flush(&mut self) {
        if self.age >= self.next_ping {
            self.next_ping = self.age + PING_PERIOD;
            self.post(Message::Ping(self.age.as_millis() as u64));
        }
        for bytes in bundle(&std::mem::take(&mut self.outbox)) {
            self.last_sent += 1;
            if let Some(bytes) = self.cipher.seal(self.last_sent, &bytes) {
                self.port.send(&Packet::Sealed { number: self.last_sent, bytes }, self.peer);
            }
        }
    }

    /// Tells the other end. Only the first trouble counts.
    pub fn end(&mut self, trouble: Trouble) {
        let why = if trouble == Trouble::Diverged { Farewell::Diverged } else { Farewell::Leaving };
        for _ in 0..FAREWELLS {
            self.post(Message::Farewell(why));
            self.flush();
        }
        self.trouble.get_or_insert(trouble);
    }

    fn unseal(&mut self, number: u64, bytes: &[u8], from: SocketAddr) -> Vec<Message> {
        let is_recent = number >= self.newest_received.saturating_sub(MOST_OVERTAKEN);
        let Some(bytes) = self.cipher.open(number, bytes).filter(|_| is_recent) else {
            return Vec::new();
        };
        // Only a new packet is a sign of life. A line that has dropped may return at a new address.
        if number > self.newest_received {
            (self.newest_received, self.heard_at, self.peer) = (number, self.age, from);
        }
        unbundle(&bytes).unwrap_or_else(|| {
            self.end(Trouble::Garbled);
            Vec::new()
        })
    }

    fn handle_or_pass_on(&mut self, message: Message) -> Option<Message> {
        match message {
            Message::Ping(time) => self.post(Message::Pong(time)),
            Message::Pong(time) => {
                let sample = self.age.saturating_sub(Duration::from_millis(time));
                // A slower answer has waited for a machine that was stopped.
                if sample < SILENCE {
                    let earlier = self.ping.unwrap_or(sample) * (PINGS_AVERAGED - 1);
                    self.ping = Some((earlier + sample) / PINGS_AVERAGED);
                }
            }
            Message::Farewell(Farewell::Leaving) => self.end(Trouble::Left),
            Message::Farewell(Farewell::Diverged) => self.end(Trouble::Diverged),
            _ => return Some(message),
        }
        None
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.end(Trouble::Left);
    }
}

/// Says when to send something again.
#[derive(Default)]
pub struct Repeater {
    wait: Duration,
}

impl Repeater {
    /// True the first time, and then once in each `period`.
    pub fn is_due(&mut self, elapsed: Duration, period: Duration) -> bool {
        let left = self.wait.checked_sub(elapsed).filter(|left| !left.is_zero());
        self.wait = left.unwrap_or(period);
        left.is_none()
    }
}
