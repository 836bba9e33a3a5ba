//! A bad line on loopback: it delays, drops, doubles and reorders, on a clock that the test turns.

use std::net::{SocketAddr, UdpSocket};
use std::time::Duration;

use physics::random::{Random, Seed};

use crate::net::packet::MOST_PACKET_BYTES;

#[derive(Clone, Copy)]
pub struct Weather {
    /// Each way, in seconds. Every packet takes the one, give or take up to the other.
    pub delay: f32,
    pub jitter: f32,
    /// Chances, for each packet.
    pub loss: f32,
    pub doubling: f32,
    pub damage: f32,
}

pub const FAIR: Weather =
    Weather { delay: 0.0, jitter: 0.0, loss: 0.0, doubling: 0.0, damage: 0.0 };
pub const FOUL: Weather =
    Weather { delay: 0.075, jitter: 0.03, loss: 0.05, doubling: 0.02, damage: 0.0 };
pub const DEAD: Weather = Weather { loss: 1.0, ..FAIR };

pub struct Relay {
    pub weather: Weather,
    socket: UdpSocket,
    pub host: SocketAddr,
    guest: Option<SocketAddr>,
    random: Random,
    now: Duration,
    /// With when each is due, and where.
    in_flight: Vec<(Duration, SocketAddr, Vec<u8>)>,
}

impl Relay {
    pub fn to(host: SocketAddr, weather: Weather, seed: Seed) -> Self {
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        socket.set_nonblocking(true).unwrap();
        let (random, now) = (Random::new(seed), Duration::ZERO);
        Self { weather, socket, host, guest: None, random, now, in_flight: Vec::new() }
    }

    pub fn address(&self) -> SocketAddr {
        self.socket.local_addr().unwrap()
    }

    /// What is waiting was sent before this time passed.
    pub fn pass(&mut self, elapsed: Duration) {
        let mut buffer = [0; 2 * MOST_PACKET_BYTES];
        while let Ok((size, from)) = self.socket.recv_from(&mut buffer) {
            assert!(size <= MOST_PACKET_BYTES, "a packet of {size} bytes");
            if from != self.host {
                self.guest = Some(from);
            }
            if let Some(to) = if from == self.host { self.guest } else { Some(self.host) } {
                self.take(&buffer[..size], to);
            }
        }
        self.now += elapsed;
        for (_, to, bytes) in self.in_flight.extract_if(.., |(due, ..)| *due <= self.now) {
            self.socket.send_to(&bytes, to).unwrap();
        }
    }

    fn take(&mut self, bytes: &[u8], to: SocketAddr) {
        let (Weather { delay, jitter, loss, doubling, damage }, random) =
            (self.weather, &mut self.random);
        let copies = if random.chance(loss) { 0 } else { 1 + u8::from(random.chance(doubling)) };
        for _ in 0..copies {
            let due = self.now + Duration::from_secs_f32(delay + random.spread(jitter));
            let bytes = if random.chance(damage) { mutated(bytes, random) } else { bytes.into() };
            self.in_flight.push((due, to, bytes));
        }
    }
}

/// With a few bytes changed, added or taken away. Runs of 255 make huge lengths and counts.
pub fn mutated(bytes: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..random.pick(&[1, 1, 2, 4]) {
        let (at, byte) = (random.seed().0 as usize % (bytes.len() + 1), random.seed().0 as u8);
        let end = (at + 1).min(bytes.len());
        match random.pick(&[0, 0, 0, 1, 2, 3, 4]) {
            0 => drop(bytes.splice(at..end, [byte])),
            1 => bytes.insert(at, byte),
            2 => drop(bytes.drain(at..end)),
            3 => drop(bytes.splice(at..at, vec![255; usize::from(byte % 10)])),
            _ => bytes.truncate(at),
        }
    }
    bytes
}
