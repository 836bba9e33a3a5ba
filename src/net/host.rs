//! The host's door: it lets in a guest who has the code, and slows down anyone who guesses.

use std::collections::VecDeque;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use super::code::Code;
use super::handshake::Challenge;
use super::link::{Link, SILENCE};
use super::packet::{Packet, Port, Refusal, Release, Ticket};
use super::trouble::Trouble;

const USUAL_PORT: u16 = 47_474;
/// After the first few, the code can be tried once in this time, by all comers together.
pub const GUESS_PERIOD: Duration = Duration::from_secs(2);
pub const QUICK_GUESSES: u32 = 3;
/// As many as can be set while one guest is still trying.
const CHALLENGES_KEPT: usize = 8;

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
    pub port: Port,
    pub code: Code,
    /// Each guess adds `GUESS_PERIOD`, and time wears it off.
    suspicion: Duration,
    challenges: VecDeque<(Ticket, Challenge)>,
}

impl Host {
    pub fn open(options: &HostOptions) -> Result<Self, Trouble> {
        let anywhere = |port| Port::open((Ipv4Addr::UNSPECIFIED, port).into());
        let usual = || anywhere(USUAL_PORT).or_else(|_| anywhere(0));
        Ok(Self {
            port: options.address.map_or_else(usual, Port::open)?,
            code: options.code.clone().unwrap_or_else(Code::fresh),
            suspicion: Duration::ZERO,
            challenges: VecDeque::new(),
        })
    }

    pub fn pass(&mut self, elapsed: Duration) {
        self.suspicion = self.suspicion.saturating_sub(elapsed);
    }

    /// Gives the line to a caller who has proved that they have the code. `seated` is the line to
    /// any guest who has the seat.
    pub fn answer(
        &mut self,
        call: Packet,
        from: SocketAddr,
        seated: Option<&Link>,
    ) -> Option<Link> {
        let answer = match (call, seated) {
            (Packet::Hello { ticket, .. } | Packet::Proof { ticket, .. }, Some(link))
                if link.silence() < SILENCE =>
            {
                (ticket != link.ticket).then_some(Packet::Refused { ticket, why: Refusal::Full })
            }
            (Packet::Hello { ticket, release, share }, _) => {
                self.answer_hello(ticket, release, &share)
            }
            (Packet::Proof { ticket, reply }, _) => return self.admit(ticket, &reply, from),
            _ => None,
        };
        answer.iter().for_each(|answer| self.port.send(answer, from));
        None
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
        Some(Link::new(self.port.clone(), from, ticket, challenge.check(reply)?))
    }

    fn place_of(&self, ticket: Ticket) -> Option<usize> {
        self.challenges.iter().position(|(its, _)| *its == ticket)
    }
}
