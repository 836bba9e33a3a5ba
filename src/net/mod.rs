//! Play on two machines. No socket is opened until a `Room`, a `Guest` or a `Search` is made, and
//! time passes only as the caller says. Each module imports only those above it.

mod trouble;

mod code;

mod offer;

mod packet;

mod handshake;
mod message;

mod delivery;
mod link;

mod addresses;
mod host;

mod room;

mod guest;

mod event_gate;
mod rollback;

mod netplay;

mod stand_in;

mod discovery;
mod gateways;

mod router;

#[cfg(test)]
mod tests;

pub use addresses::own_addresses;
pub use code::{Code, Invitation, parse_address};
pub use discovery::{Announcement, Listing, Search};
pub use gateways::bypass_proxies;
pub use guest::Guest;
pub use host::HostOptions;
pub use netplay::Netplay;
pub use offer::Offer;
pub use room::{Partner, Room};
pub use router::PortRequest;
pub use stand_in::while_blocked;
pub use trouble::Trouble;
