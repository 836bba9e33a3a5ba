//! Finding games on the same network, by multicast DNS. The code is never announced.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use formats::printable;
use mdns_sd::{IfKind, Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::code::secret_bytes;
use super::offer::shown_name;
use super::trouble::Trouble;

const SERVICE: &str = "_flockout._udp.local.";
const MOST_TITLE_CHARS: usize = 40;
const MOST_LISTED: usize = 32;
/// For the message that takes a game off the lists to go out.
const GOODBYE_WAIT: Duration = Duration::from_millis(100);

/// Lists a game until it is dropped.
pub struct Announcement {
    daemon: Daemon,
    name: String,
}

impl Announcement {
    /// `None` on a loopback address, or if the network will not have it. An invitation still works.
    pub fn of(address: SocketAddr, player: &str, game: &str) -> Option<Self> {
        if address.ip().to_canonical().is_loopback() {
            return None;
        }
        let daemon = Daemon::start().ok()?;
        let id = format!("flockout-{:08x}", u32::from_le_bytes(secret_bytes()));
        let facts = [("player", player), ("game", game)];
        let machine = format!("{id}.local.");
        let service = ServiceInfo::new(SERVICE, &id, &machine, (), address.port(), &facts[..]);
        let mut service = service.ok()?.enable_addr_auto();
        if !address.ip().is_unspecified() {
            service.set_interfaces(vec![IfKind::Addr(address.ip())]);
        }
        let name = service.get_fullname().into();
        daemon.0.register(service).ok()?;
        Some(Self { daemon, name })
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        _ = self.daemon.0.unregister(&self.name).map(|done| done.recv_timeout(GOODBYE_WAIT));
    }
}

/// A game that somebody has announced.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Listing {
    pub player: String,
    pub game: String,
    pub address: SocketAddr,
}

impl Listing {
    fn of(service: &ResolvedService) -> Option<Self> {
        let fact = |key| service.get_property_val_str(key).unwrap_or_default();
        let ip = service.get_addresses_v4().into_iter().min_by_key(|ip| (ip.is_loopback(), *ip))?;
        Some(Self::shown(fact("player"), fact("game"), (ip, service.get_port()).into()))
    }

    /// Anyone may have sent the words.
    pub(super) fn shown(player: &str, game: &str, address: SocketAddr) -> Self {
        let player = shown_name(if player.trim().is_empty() { "Host" } else { player });
        let game = printable(&String::from_iter(game.chars().take(MOST_TITLE_CHARS)));
        Self { player, game, address }
    }
}

pub struct Search {
    /// Dropped first: the daemon would wait for room in it.
    news: Receiver<ServiceEvent>,
    _daemon: Daemon,
    found: BTreeMap<String, Listing>,
}

impl Search {
    pub fn start() -> Result<Self, Trouble> {
        let search = Daemon::start().and_then(|daemon| {
            Ok(Self { news: daemon.0.browse(SERVICE)?, _daemon: daemon, found: BTreeMap::new() })
        });
        search.map_err(|error| Trouble::Socket(error.to_string()))
    }

    /// The games that are on offer now.
    pub fn update(&mut self) -> Vec<Listing> {
        for news in self.news.try_iter() {
            match news {
                ServiceEvent::ServiceResolved(service) if self.found.len() < MOST_LISTED => {
                    let name = service.get_fullname().to_owned();
                    self.found.extend(Listing::of(&service).map(|listing| (name, listing)));
                }
                ServiceEvent::ServiceRemoved(_, name) => _ = self.found.remove(&name),
                _ => {}
            }
        }
        self.found.values().cloned().collect()
    }
}

/// The library's thread and sockets, which end when it is dropped.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn start() -> mdns_sd::Result<Self> {
        let daemon = Self(ServiceDaemon::new()?);
        daemon.0.disable_interface(IfKind::IPv6)?;
        Ok(daemon)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        _ = self.0.shutdown();
    }
}
