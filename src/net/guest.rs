//! Calls a host, and proves that it has the code.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use super::code::{Invitation, secret_bytes};
use super::handshake::Greeting;
use super::link::{Link, Repeater, SILENCE};
use super::packet::{Packet, Port, Refusal, Release, Ticket};
use super::room::Room;
use super::trouble::Trouble;

const CALL_PERIOD: Duration = Duration::from_millis(200);
/// A call that gets no further in this time is given up.
const PATIENCE: Duration = Duration::from_secs(10);
/// A seat that seems taken may be this player's own, from before a crash that the host has yet to notice.
const PATIENCE_WHEN_FULL: Duration = SILENCE.saturating_add(Duration::from_secs(1));

pub struct Guest {
    port: Port,
    host: SocketAddr,
    ticket: Ticket,
    /// For the room.
    wait: Duration,
    /// The hello, and later the proof. It is repeated until it is answered.
    call: Packet,
    repeater: Repeater,
    /// The one until the host's challenge, and the other after it.
    greeting: Option<Greeting>,
    link: Option<Link>,
    without_progress: Duration,
    /// What to say if patience runs out.
    obstacle: Trouble,
}

impl Guest {
    /// Once in, it will `wait` so long for a host who falls silent.
    pub fn call(invitation: &Invitation, wait: Duration) -> Result<Self, Trouble> {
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
            wait,
            call: Packet::Hello { ticket, release: Release::ours(), share },
            repeater: Repeater::default(),
            greeting: Some(greeting),
            link: None,
            without_progress: Duration::ZERO,
            obstacle: Trouble::NoAnswer,
        })
    }

    /// Call it until it gives the room, or trouble.
    pub fn update(&mut self, elapsed: Duration) -> Result<Option<Room>, Trouble> {
        self.without_progress += elapsed;
        for (packet, from) in self.port.receive() {
            self.hear(packet, from)?;
        }
        if let Some(link) = self.link.take_if(|link| link.has_heard()) {
            return Ok(Some(Room::joined(self.port.clone(), link, self.wait)));
        }
        if self.repeater.is_due(elapsed, CALL_PERIOD) {
            self.port.send(&self.call, self.host);
        }
        let patience = if self.obstacle == Trouble::Full { PATIENCE_WHEN_FULL } else { PATIENCE };
        if self.without_progress > patience { Err(self.obstacle.clone()) } else { Ok(None) }
    }

    fn hear(&mut self, packet: Packet, from: SocketAddr) -> Result<(), Trouble> {
        match (packet, &mut self.link) {
            (Packet::Refused { ticket, why }, _) if ticket == self.ticket => match why {
                Refusal::OtherRelease => return Err(Trouble::OtherRelease),
                Refusal::Full => self.obstacle = Trouble::Full,
                Refusal::NotYet => self.obstacle = Trouble::TooManyGuesses,
            },
            (Packet::Challenge { ticket, share, opening }, None) if ticket == self.ticket => {
                let answer = |greeting: Greeting| greeting.answer(&share, &opening);
                let (cipher, reply) =
                    self.greeting.take().and_then(answer).ok_or(Trouble::WrongCode)?;
                self.link = Some(Link::new(self.port.clone(), self.host, ticket, cipher));
                self.call = Packet::Proof { ticket, reply };
                (self.repeater, self.without_progress) = Default::default();
                self.obstacle = Trouble::Silent;
            }
            // What it says is said again.
            (Packet::Sealed { number, bytes }, Some(link)) => _ = link.open(number, &bytes, from),
            _ => {}
        }
        Ok(())
    }
}
