//! Play on two machines. No socket is opened until a `Host`, a `Guest` or a `Search` is made, and
//! time passes only as the caller says. Each module imports only those above it.

mod trouble;

mod code;

mod offer;

mod packet;

mod handshake;
mod message;

mod link;

mod guest;
mod host;

mod event_gate;
mod rollback;

mod netplay;

mod discovery;
mod router;

#[cfg(test)]
mod tests;

pub use code::{Code, Invitation, parse_address};
pub use discovery::{Announcement, Listing, Search};
pub use guest::Guest;
pub use host::{Host, HostOptions};
pub use link::Connection;
pub use netplay::Netplay;
pub use offer::Offer;
pub use router::PortRequest;
pub use trouble::Trouble;
