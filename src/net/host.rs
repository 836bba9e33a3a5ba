//! Waits for a guest who has the code, and sends them the offer.

use std::collections::VecDeque;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use rules::game::SeatId;

use super::code::{Code, Invitation};
use super::handshake::Challenge;
use super::link::{Connection, Link, PATIENCE, Repeater};
use super::message::{Message, PIECE_BYTES};
use super::offer::{Offer, shown_name};
use super::packet::{Packet, Port, Refusal, Release, Ticket};
use super::trouble::Trouble;

const USUAL_PORT: u16 = 47_474;
/// After the first few, the code can be tried once in this time, by all comers together.
pub const GUESS_PERIOD: Duration = Duration::from_secs(2);
pub const QUICK_GUESSES: u32 = 3;
/// As many as can be set while one guest is still trying.
const CHALLENGES_KEPT: usize = 8;
/// So many pieces of the offer go out in each period.
const PIECES_AT_ONCE: usize = 48;
const PIECE_PERIOD: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, Default)]
pub struct HostOptions {
    /// `None` for every IPv4 address of this machine, on the usual port if that is free.
    pub address: Option<SocketAddr>,
    /// `None` makes one up.
    pub code: Option<Code>,
    /// Whether the player has already said that the router may be asked for a port.
    pub asks_router: bool,
}

pub struct Host {
    port: Port,
    code: Code,
    offer: Offer,
    /// Each guess adds `GUESS_PERIOD`, and time wears it off.
    suspicion: Duration,
    challenges: VecDeque<(Ticket, Challenge)>,
    delivery: Option<Delivery>,
}

/// A guest has been let in, and is being sent the offer.
struct Delivery {
    link: Link,
    bytes: Vec<u8>,
    wanted: usize,
    without_progress: Duration,
    repeater: Repeater,
}

impl Host {
    /// The guest's name is filled in when they come.
    pub fn open(options: &HostOptions, offer: Offer) -> Result<Self, Trouble> {
        offer.encode()?;
        let anywhere = |port| Port::open((Ipv4Addr::UNSPECIFIED, port).into());
        let usual = || anywhere(USUAL_PORT).or_else(|_| anywhere(0));
        Ok(Self {
            port: options.address.map_or_else(usual, Port::open)?,
            code: options.code.clone().unwrap_or_else(Code::fresh),
            offer,
            suspicion: Duration::ZERO,
            challenges: VecDeque::new(),
            delivery: None,
        })
    }

    /// As it is bound, which may be to every address at once.
    pub fn address(&self) -> SocketAddr {
        self.port.address
    }

    pub fn offer(&self) -> &Offer {
        &self.offer
    }

    /// For a guest on the same network.
    pub fn invitation(&self) -> Invitation {
        let mut address = self.address();
        if address.ip().is_unspecified() {
            address.set_ip(likeliest_own_address().into());
        }
        Invitation { address, code: self.code.clone() }
    }

    /// Gives the connection once a guest is ready. Trouble concerns one guest, and the host may
    /// go on to wait for another.
    pub fn update(&mut self, elapsed: Duration) -> Result<Option<Connection>, Trouble> {
        self.suspicion = self.suspicion.saturating_sub(elapsed);
        let Some(mut delivery) = self.delivery.take() else {
            return self.answer_callers().map(|()| None);
        };
        if !delivery.is_done(elapsed)? {
            self.delivery = Some(delivery);
            return Ok(None);
        }
        // Read back, so that both ends start from the same words.
        let offer = Offer::decode(&delivery.bytes)?;
        Ok(Some(Connection { offer, seat: SeatId::FIRST, link: delivery.link }))
    }

    fn answer_callers(&mut self) -> Result<(), Trouble> {
        for (packet, from) in self.port.receive() {
            match packet {
                Packet::Hello { ticket, release, share } => {
                    let answer = self.answer_hello(ticket, release, &share);
                    answer.iter().for_each(|answer| self.port.send(answer, from));
                }
                Packet::Proof { ticket, reply } => {
                    if let Some(link) = self.admit(ticket, &reply, from) {
                        self.delivery = Some(Delivery::new(link, self.offer.encode()?));
                        break;
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// A hello that is repeated gets the same challenge, which is no new guess.
    fn answer_hello(&mut self, ticket: Ticket, release: Release, share: &[u8]) -> Option<Packet> {
        if release != Release::ours() {
            return Some(Packet::Refused { ticket, why: Refusal::OtherRelease });
        }
        if self.place_of(ticket).is_none() {
            if self.suspicion > GUESS_PERIOD * (QUICK_GUESSES - 1) {
                return Some(Packet::Refused { ticket, why: Refusal::NotYet });
            }
            self.suspicion += GUESS_PERIOD;
            self.challenges.push_front((ticket, Challenge::new(&self.code, share)?));
            self.challenges.truncate(CHALLENGES_KEPT);
        }
        let (_, Challenge { share, opening, .. }) = &self.challenges[self.place_of(ticket)?];
        Some(Packet::Challenge { ticket, share: share.clone(), opening: opening.clone() })
    }

    fn admit(&mut self, ticket: Ticket, reply: &[u8], from: SocketAddr) -> Option<Link> {
        let (_, challenge) = self.challenges.remove(self.place_of(ticket)?)?;
        let (cipher, name) = challenge.check(reply)?;
        self.offer.names[1] = shown_name(&name, "");
        Some(Link::new(self.port.clone(), from, ticket, cipher))
    }

    fn place_of(&self, ticket: Ticket) -> Option<usize> {
        self.challenges.iter().position(|(its, _)| *its == ticket)
    }
}

impl Delivery {
    fn new(link: Link, bytes: Vec<u8>) -> Self {
        let (without_progress, repeater) = Default::default();
        Self { link, bytes, wanted: 0, without_progress, repeater }
    }

    /// It is done when the guest has begun to play.
    fn is_done(&mut self, elapsed: Duration) -> Result<bool, Trouble> {
        let count = self.bytes.len().div_ceil(PIECE_BYTES);
        self.without_progress += elapsed;
        for message in self.link.receive(elapsed) {
            match message {
                Message::Status(_) | Message::Rollback { .. } => return Ok(true),
                Message::Wanted(index) if index > self.wanted && index <= count => {
                    (self.wanted, self.without_progress) = (index, Duration::ZERO);
                }
                _ => {}
            }
        }
        if self.without_progress > PATIENCE {
            self.link.end(Trouble::Silent);
        }
        if self.repeater.is_due(elapsed, PIECE_PERIOD) {
            let pieces = self.bytes.chunks(PIECE_BYTES).enumerate();
            for (index, bytes) in pieces.skip(self.wanted).take(PIECES_AT_ONCE) {
                self.link.post(Message::Piece { index, count, bytes: bytes.into() });
            }
        }
        self.link.flush();
        self.link.trouble().cloned().map_or(Ok(false), Err)
    }
}

/// Home routers hand out 192.168 and 10. Other private addresses are more often a container's.
fn likeliest_own_address() -> Ipv4Addr {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let addresses = interfaces.into_iter().filter_map(|interface| match interface.addr {
        if_addrs::IfAddr::V4(address) => Some(address.ip),
        if_addrs::IfAddr::V6(_) => None,
    });
    let rank = |ip: &Ipv4Addr| match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        [127, ..] => 3,
        _ => 2,
    };
    addresses.min_by_key(rank).unwrap_or(Ipv4Addr::LOCALHOST)
}
