//! Calls a host, proves that it has the code, and takes delivery of the offer.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use rules::game::SeatId;

use super::code::{Invitation, secret_bytes};
use super::handshake::Greeting;
use super::link::{Connection, Link, PATIENCE, Repeater};
use super::message::{Message, PIECE_BYTES};
use super::offer::{MOST_OFFER_BYTES, Offer};
use super::packet::{Packet, Port, Refusal, Release, Ticket};
use super::trouble::Trouble;

const CALL_PERIOD: Duration = Duration::from_millis(200);

pub struct Guest {
    port: Port,
    host: SocketAddr,
    ticket: Ticket,
    name: String,
    /// The hello, and later the proof. It is repeated until it is answered.
    call: Packet,
    repeater: Repeater,
    /// The one until the host's challenge, and the other after it.
    greeting: Option<Greeting>,
    link: Option<Link>,
    pieces: BTreeMap<usize, Vec<u8>>,
    without_progress: Duration,
    /// What to say if patience runs out.
    obstacle: Trouble,
}

impl Guest {
    pub fn call(invitation: &Invitation, name: &str) -> Result<Self, Trouble> {
        let host = invitation.address;
        let own: IpAddr = match host.ip() {
            IpAddr::V4(ip) if ip.is_loopback() => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(ip) if ip.is_loopback() => ip.into(),
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let (ticket, (greeting, share)) = (Ticket(secret_bytes()), Greeting::new(&invitation.code));
        Ok(Self {
            port: Port::open((own, 0).into())?,
            host,
            ticket,
            name: name.into(),
            call: Packet::Hello { ticket, release: Release::ours(), share },
            repeater: Repeater::default(),
            greeting: Some(greeting),
            link: None,
            pieces: BTreeMap::new(),
            without_progress: Duration::ZERO,
            obstacle: Trouble::NoAnswer,
        })
    }

    /// Call it until it gives the connection, or trouble.
    pub fn update(&mut self, elapsed: Duration) -> Result<Option<Connection>, Trouble> {
        self.without_progress += elapsed;
        let connection = match self.link.take() {
            None => self.hear_answer().map(|()| None)?,
            Some(link) => self.take_delivery(link, elapsed)?,
        };
        if connection.is_some() {
            return Ok(connection);
        }
        if self.repeater.is_due(elapsed, CALL_PERIOD) && self.pieces.is_empty() {
            self.port.send(&self.call, self.host);
        }
        if self.without_progress > PATIENCE { Err(self.obstacle.clone()) } else { Ok(None) }
    }

    fn hear_answer(&mut self) -> Result<(), Trouble> {
        for (packet, _) in self.port.receive() {
            match packet {
                Packet::Refused { ticket, why } if ticket == self.ticket => match why {
                    Refusal::OtherRelease => return Err(Trouble::OtherRelease),
                    Refusal::Full => return Err(Trouble::Full),
                    Refusal::NotYet => self.obstacle = Trouble::TooManyGuesses,
                },
                Packet::Challenge { ticket, share, opening } if ticket == self.ticket => {
                    let answer = |greeting: Greeting| greeting.answer(&share, &opening, &self.name);
                    let (cipher, reply) =
                        self.greeting.take().and_then(answer).ok_or(Trouble::WrongCode)?;
                    self.link = Some(Link::new(self.port.clone(), self.host, ticket, cipher));
                    self.call = Packet::Proof { ticket, reply };
                    (self.repeater, self.without_progress) = Default::default();
                    self.obstacle = Trouble::Silent;
                    break;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn take_delivery(
        &mut self,
        mut link: Link,
        elapsed: Duration,
    ) -> Result<Option<Connection>, Trouble> {
        let mut has_news = false;
        for message in link.receive(elapsed) {
            let Message::Piece { index, count, bytes } = message else { continue };
            if index >= count || count > MOST_OFFER_BYTES / PIECE_BYTES {
                return Err(Trouble::Garbled);
            }
            has_news = true;
            if self.pieces.insert(index, bytes).is_none() {
                self.without_progress = Duration::ZERO;
            }
            if self.pieces.len() == count {
                let bytes = Vec::from_iter(std::mem::take(&mut self.pieces).into_values());
                let offer = Offer::decode(&bytes.concat())?;
                return Ok(Some(Connection { offer, seat: SeatId(1), link }));
            }
        }
        if has_news {
            let had = (0..).take_while(|index| self.pieces.contains_key(index));
            link.post(Message::Wanted(had.count()));
        }
        link.flush();
        self.link.insert(link).trouble().cloned().map_or(Ok(None), Err)
    }
}
