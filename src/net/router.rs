//! Asks the router, by UPnP, to let a guest in from the internet.

use std::net::{IpAddr, SocketAddr};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use igd_next::PortMappingProtocol::UDP;
use igd_next::{AddPortError, Gateway, GetExternalIpError, RequestError};
use language::{Message, message};

use super::addresses::own_addresses;
use super::gateways;

/// Outside, counting up from the one inside, when another machine has it.
const PORTS_TRIED: u16 = 16;
/// UPnP's errors. Some routers give the first for any lease that is not for ever.
const INVALID_ARGUMENTS: u16 = 402;
const ACTION_FAILED: u16 = 501;
/// A port that a crash has left open closes by itself after this long.
const LEASE: Duration = Duration::from_secs(3_600);
const RENEWAL_PERIOD: Duration = Duration::from_secs(1_200);
/// How long leaving waits for the router to take the port back.
const CLOSING_WAIT: Duration = Duration::from_millis(500);

/// Each says what to do instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum NoPort {
    Loopback,
    NoRouter(u16),
    Refused(u16),
    BehindAnother,
}

impl NoPort {
    pub fn message(self) -> Message {
        let by_hand = |port| message!("router-by-hand", port);
        match self {
            Self::Loopback => message!("router-loopback"),
            Self::NoRouter(port) => message!("router-silent", advice = by_hand(port)),
            Self::Refused(port) => message!("router-refused", advice = by_hand(port)),
            Self::BehindAnother => message!("router-behind-another"),
        }
    }
}

/// The port stays open until this is dropped. The router is spoken to on a thread of its own.
pub struct PortRequest {
    answers: Receiver<Result<SocketAddr, NoPort>>,
    /// Never used, but closed: that tells the thread to give the port back.
    hold: Option<Sender<()>>,
}

impl PortRequest {
    /// For the port that is bound to `address`.
    pub fn start(address: SocketAddr) -> Self {
        let ((answer, answers), (hold, released)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || match Mapping::ask_for(address) {
            Ok(mapping) => {
                _ = answer.send(Ok(mapping.public));
                mapping.keep_until(&released);
            }
            Err(why_not) => _ = answer.send(Err(why_not)),
        });
        Self { answers, hold: Some(hold) }
    }

    /// Once, when it is known: where the internet can reach the host.
    pub fn take_answer(&mut self) -> Option<Result<SocketAddr, NoPort>> {
        self.answers.try_recv().ok()
    }
}

impl Drop for PortRequest {
    fn drop(&mut self) {
        self.hold = None;
        // The channel closes when the thread ends.
        while self.answers.recv_timeout(CLOSING_WAIT).is_ok() {}
    }
}

struct Mapping {
    router: Gateway,
    private: SocketAddr,
    public: SocketAddr,
}

impl Mapping {
    fn ask_for(address: SocketAddr) -> Result<Self, NoPort> {
        let port = address.port();
        if address.ip().to_canonical().is_loopback() {
            return Err(NoPort::Loopback);
        }
        let (private, services) =
            gateways::find(&own_addresses(address)).ok_or(NoPort::NoRouter(port))?;
        let mut why_not = NoPort::Refused(port);
        for router in services {
            match public_ip(&router, port) {
                Ok(ip) => return Self { router, private, public: (ip, port).into() }.open(),
                Err(cause) => why_not = cause,
            }
        }
        Err(why_not)
    }

    fn open(mut self) -> Result<Self, NoPort> {
        let port = self.private.port();
        for outside in (port..=u16::MAX).take(PORTS_TRIED.into()) {
            self.public.set_port(outside);
            match self.renew() {
                Ok(()) => return Ok(self),
                Err(AddPortError::PortInUse) => {}
                Err(_) => break,
            }
        }
        Err(NoPort::Refused(port))
    }

    fn renew(&self) -> Result<(), AddPortError> {
        let add = |seconds| {
            self.router.add_port(UDP, self.public.port(), self.private, seconds, "Flockout")
        };
        match add(LEASE.as_secs() as u32) {
            Err(
                AddPortError::OnlyPermanentLeasesSupported
                | AddPortError::RequestError(RequestError::ErrorCode(INVALID_ARGUMENTS, _)),
            ) => add(0),
            outcome => outcome,
        }
    }

    fn keep_until(self, released: &Receiver<()>) {
        while released.recv_timeout(RENEWAL_PERIOD) == Err(RecvTimeoutError::Timeout) {
            _ = self.renew();
        }
        _ = self.router.remove_port(UDP, self.public.port());
    }
}

/// A router that has only a private address often gives none, or fails.
fn public_ip(router: &Gateway, port: u16) -> Result<IpAddr, NoPort> {
    match router.get_external_ip() {
        Ok(ip) if !is_private(ip) => Ok(ip),
        Ok(_)
        | Err(GetExternalIpError::RequestError(
            RequestError::InvalidResponse(_) | RequestError::ErrorCode(ACTION_FAILED, _),
        )) => Err(NoPort::BehindAnother),
        Err(_) => Err(NoPort::Refused(port)),
    }
}

/// With the ranges that providers share among their customers.
fn is_private(ip: IpAddr) -> bool {
    let IpAddr::V4(ip) = ip else { return false };
    let is_shared = matches!(ip.octets(), [100, 64..128, ..] | [192, 0, 0, _]);
    is_shared || ip.is_private() || ip.is_unspecified() || ip.is_loopback() || ip.is_link_local()
}
