//! How a guest finds the host: the invitation, the list of games on the network, and the router.

use std::net::SocketAddr;

use language::{Message, message};
use sfml::graphics::Color;

use crate::net::{Announcement, Code, Invitation, PortRequest, Room, own_addresses};
use crate::ui::paint::palette::{CORAL, MINT, MIST};
use crate::ui::widget::Gesture;

pub struct Doorway {
    code: Code,
    bound: SocketAddr,
    /// That an invitation could hold. The first is the one that it does.
    addresses: Vec<SocketAddr>,
    /// With the player and the game that it names.
    announcement: Option<([String; 2], Option<Announcement>)>,
    request: Option<PortRequest>,
    /// The last word on the router.
    pub remark: (Message, Color),
}

impl Doorway {
    /// `None` for a guest.
    pub fn of(room: &Room) -> Option<Self> {
        Some(Self {
            code: room.code()?.clone(),
            bound: room.address(),
            addresses: own_addresses(room.address()),
            announcement: None,
            request: None,
            remark: (message!("router-advice"), MIST),
        })
    }

    pub fn invitation(&self) -> Invitation {
        Invitation { address: self.addresses[0], code: self.code.clone() }
    }

    pub fn has_several_addresses(&self) -> bool {
        self.addresses.len() > 1
    }

    pub fn change_address(&mut self, gesture: Gesture) {
        let next = gesture.cycle_index(0, self.addresses.len());
        self.addresses.rotate_left(next);
    }

    pub fn may_ask_router(&self) -> bool {
        self.request.is_none()
    }

    pub fn ask_router(&mut self) {
        self.request = Some(PortRequest::start(self.bound));
        self.remark = (message!("router-asking"), MIST);
    }

    /// The game is listed whenever a guest could get in, so that one who has crashed finds it again.
    pub fn update(&mut self, room: &Room, name: &str) {
        let is_open = room.partner().is_none_or(|partner| partner.awaited.is_some());
        let facts =
            room.offer().filter(|_| is_open).map(|it| [name.into(), it.title().to_string()]);
        if self.announcement.as_ref().map(|(facts, _)| facts) != facts.as_ref() {
            self.announcement = facts.map(|facts| {
                let announcement = Announcement::of(self.bound, &facts[0], &facts[1]);
                (facts, announcement)
            });
        }
        match self.request.as_mut().and_then(PortRequest::take_answer) {
            Some(Ok(address)) => {
                self.addresses.insert(0, address);
                self.remark = (message!("router-open"), MINT);
            }
            Some(Err(why_not)) => (self.request, self.remark) = (None, (why_not.message(), CORAL)),
            None => {}
        }
    }
}
