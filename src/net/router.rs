//! Asks the router, by UPnP, to let a guest in from the internet.

use std::net::{IpAddr, SocketAddr, UdpSocket};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use igd_next::PortMappingProtocol::UDP;
use igd_next::{AddPortError, Gateway, SearchOptions, search_gateway};
use language::{Message, message};

const SEARCH_TIME: Duration = Duration::from_secs(4);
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
        let mut options = SearchOptions::default();
        options.timeout = Some(SEARCH_TIME);
        if address.is_ipv4() {
            options.bind_addr.set_ip(address.ip());
        }
        let own = options.bind_addr;
        let router = search_gateway(options).map_err(|_| NoPort::NoRouter(port))?;
        let public_ip = router.get_external_ip().map_err(|_| NoPort::Refused(port))?;
        if is_private(public_ip) {
            return Err(NoPort::BehindAnother);
        }
        let private_ip = own_ip_towards(own, router.addr).map_err(|_| NoPort::NoRouter(port))?;
        let mapping =
            Self { router, private: (private_ip, port).into(), public: (public_ip, port).into() };
        mapping.renew().map_err(|_| NoPort::Refused(port))?;
        Ok(mapping)
    }

    fn renew(&self) -> Result<(), AddPortError> {
        let add = |seconds| {
            self.router.add_port(UDP, self.public.port(), self.private, seconds, "Flockout")
        };
        match add(LEASE.as_secs() as u32) {
            Err(AddPortError::OnlyPermanentLeasesSupported) => add(0),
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

/// Connecting a UDP socket picks a route, and sends nothing.
fn own_ip_towards(own: SocketAddr, router: SocketAddr) -> std::io::Result<IpAddr> {
    let socket = UdpSocket::bind(own)?;
    socket.connect(router)?;
    Ok(socket.local_addr()?.ip())
}

/// With the range that providers share among their customers.
fn is_private(ip: IpAddr) -> bool {
    let IpAddr::V4(ip) = ip else { return false };
    ip.is_private() || ip.is_unspecified() || matches!(ip.octets(), [100, 64..128, ..])
}
