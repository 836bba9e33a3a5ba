//! Two seats that last an evening: who has them, what is on offer, and when a game begins and ends.
//!
//! Each end repeats its `Stance`. The host begins a game when both are ready, and the guest follows.
//! A guest who comes back in the middle of one is sent it as a new offer, already begun.

use std::net::SocketAddr;
use std::time::Duration;

use rules::game::SeatId;

use super::addresses::own_addresses;
use super::code::{Code, Invitation};
use super::delivery::{Receiving, Sending};
use super::host::{Host, HostOptions};
use super::link::{Link, Repeater, SILENCE};
use super::message::{Message, Play, Stance};
use super::offer::{Offer, shown_name};
use super::packet::{Packet, Port};
use super::trouble::Trouble;

/// An unchanged stance is sent again after this long.
const STANCE_PERIOD: Duration = Duration::from_millis(200);

/// Call `update` in every frame. Dropping it tells the other end.
pub struct Room {
    port: Port,
    side: Side,
    link: Option<Link>,
    /// How long a silent partner is waited for.
    wait: Duration,
    /// Why the last link ended, until there is another.
    trouble: Option<Trouble>,
    offer: Option<Offer>,
    ours: Stance,
    theirs: Option<Stance>,
    stance_sent: Stance,
    repeater: Repeater,
    /// The guest in the seat has not got the game that is being played.
    owes_state: bool,
    /// For the game, from the last update.
    inbox: Vec<Play>,
    /// The time that the last update let pass, and any that has passed ahead of its update.
    elapsed: Duration,
    passed_early: Duration,
}

enum Side {
    Host(Box<Host>, Sending),
    Guest(Receiving),
}

/// The other player, as far as is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Partner {
    /// It may be blank.
    pub name: String,
    pub is_ready: bool,
    pub ping: Option<Duration>,
    /// While they are silent: how much longer they will be waited for.
    pub awaited: Option<Duration>,
}

impl Room {
    /// Opens the port. It will `wait` so long for a guest who falls silent.
    pub fn host(options: &HostOptions, wait: Duration, offer: &Offer) -> Result<Self, Trouble> {
        let host = Host::open(options)?;
        let port = host.port.clone();
        let mut room = Self::new(port, Side::Host(host.into(), Sending::default()), None, wait);
        room.propose(offer).map(|()| room)
    }

    pub(super) fn joined(port: Port, link: Link, wait: Duration) -> Self {
        Self::new(port, Side::Guest(Receiving::default()), Some(link), wait)
    }

    fn new(port: Port, side: Side, link: Option<Link>, wait: Duration) -> Self {
        Self {
            port,
            side,
            link,
            wait,
            trouble: None,
            offer: None,
            ours: Stance::default(),
            theirs: None,
            stance_sent: Stance::default(),
            repeater: Repeater::default(),
            owes_state: false,
            inbox: Vec::new(),
            elapsed: Duration::ZERO,
            passed_early: Duration::ZERO,
        }
    }

    /// This machine's.
    pub fn seat(&self) -> SeatId {
        if self.code().is_some() { SeatId::FIRST } else { SeatId::SECOND }
    }

    /// As it is bound, which may be to every address at once.
    pub fn address(&self) -> SocketAddr {
        self.port.address
    }

    /// Only the host keeps it.
    pub fn code(&self) -> Option<&Code> {
        if let Side::Host(host, _) = &self.side { Some(&host.code) } else { None }
    }

    /// The host's, for a guest on the same network.
    pub fn invitation(&self) -> Option<Invitation> {
        Some(Invitation { code: self.code()?.clone(), address: own_addresses(self.address())[0] })
    }

    /// `None` while it is on its way.
    pub fn offer(&self) -> Option<&Offer> {
        let is_stale = self.theirs.as_ref().is_some_and(|theirs| theirs.offer > self.ours.offer);
        self.offer.as_ref().filter(|_| !is_stale || self.code().is_some())
    }

    pub fn partner(&self) -> Option<Partner> {
        let (link, theirs) = self.link.as_ref().zip(self.theirs.as_ref())?;
        Some(Partner {
            name: theirs.name.clone(),
            is_ready: theirs.is_ready,
            ping: link.ping(),
            awaited: self.is_silent().then(|| self.wait.saturating_sub(link.silence())),
        })
    }

    /// Whether both seats are taken, which is known a moment before who the `partner` is.
    pub fn is_full(&self) -> bool {
        self.link.is_some()
    }

    /// Whether the seat is being held for a partner who says nothing.
    pub fn is_silent(&self) -> bool {
        self.link.as_ref().is_some_and(|link| link.silence() >= SILENCE)
    }

    /// Why the partner has gone. A host may yet get another.
    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    /// The time that the last `update` let pass.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    pub fn set_name(&mut self, name: &str) {
        name.clone_into(&mut self.ours.name);
    }

    pub fn is_ready(&self) -> bool {
        self.ours.is_ready
    }

    /// It lasts until a game begins, or another guest comes.
    pub fn set_ready(&mut self, is_ready: bool) {
        self.ours.is_ready = is_ready;
    }

    /// Only the host's counts. If it is refused, the earlier one stands.
    pub fn propose(&mut self, offer: &Offer) -> Result<(), Trouble> {
        if let Side::Host(_, sending) = &mut self.side {
            let (bytes, offer) = offer.encode()?;
            self.ours.offer += 1;
            (*sending, self.offer) = (Sending::new(self.ours.offer, bytes), Some(offer));
            self.ours.is_ready = false;
        }
        Ok(())
    }

    /// Gives the offer, once, when it is time to play it.
    pub fn take_start(&mut self) -> Option<Offer> {
        let (ours, theirs) = (&self.ours, self.theirs.as_ref()?);
        let is_agreed = match self.side {
            Side::Host(..) => ours.is_ready && theirs.is_ready && theirs.offer == ours.offer,
            Side::Guest(_) => theirs.started == ours.offer && theirs.finished < ours.offer,
        };
        if !is_agreed || ours.started == ours.offer || self.is_silent() {
            return None;
        }
        (self.ours.started, self.ours.is_ready) = (self.ours.offer, false);
        self.offer.clone()
    }

    /// Back to the lobby, and the other player with it.
    pub fn leave_game(&mut self) {
        (self.ours.finished, self.owes_state) = (self.ours.started, false);
    }

    /// Lets time pass, hears what has arrived, and says where this end stands.
    pub fn update(&mut self, elapsed: Duration) {
        let covered = self.passed_early.min(elapsed);
        self.passed_early -= covered;
        self.pass(elapsed - covered);
    }

    /// As `update`, for time that a later one will report again.
    pub(super) fn update_early(&mut self, elapsed: Duration) {
        self.passed_early += elapsed;
        self.pass(elapsed);
    }

    pub(super) fn wait(&self) -> Duration {
        self.wait
    }

    /// Why the game that was begun cannot go on.
    pub(super) fn game_trouble(&self) -> Option<Trouble> {
        let is_left = |stance: &Stance| stance.finished >= self.ours.started;
        let has_withdrawn = is_left(&self.ours) || self.theirs.as_ref().is_some_and(is_left);
        self.trouble.clone().or(has_withdrawn.then_some(Trouble::Withdrew))
    }

    pub(super) fn owes_state(&self) -> bool {
        self.owes_state
    }

    /// The game goes on from this `offer`, which it gives as the guest will read it.
    pub(super) fn resume(&mut self, offer: &Offer) -> Result<&Offer, Trouble> {
        self.propose(offer)?;
        (self.ours.started, self.owes_state) = (self.ours.offer, false);
        self.offer.as_ref().ok_or(Trouble::Garbled)
    }

    pub(super) fn take_play(&mut self) -> Vec<Play> {
        std::mem::take(&mut self.inbox)
    }

    pub(super) fn send_play(&mut self, messages: impl IntoIterator<Item = Play>) {
        if let Some(link) = &mut self.link {
            messages.into_iter().for_each(|play| link.post(Message::Play(self.ours.started, play)));
            link.flush();
        }
    }

    /// Tells the other end, and frees the seat.
    pub(super) fn hang_up(&mut self, trouble: Trouble) {
        if let Some(mut link) = self.link.take() {
            link.end(trouble);
            (self.trouble, self.theirs) = (link.trouble().cloned(), None);
            self.ours.is_ready = false;
            self.leave_game();
        }
    }

    fn pass(&mut self, elapsed: Duration) {
        self.elapsed = elapsed;
        self.inbox.clear();
        self.link.iter_mut().for_each(|link| link.pass(elapsed));
        if let Side::Host(host, _) = &mut self.side {
            host.pass(elapsed);
        }
        // The guest is heard first, so that a host who was stopped does not take them for silent.
        let mut packets = self.port.receive();
        packets.sort_by_key(|(packet, _)| !matches!(packet, Packet::Sealed { .. }));
        for (packet, from) in packets {
            self.receive(packet, from);
        }
        let end = self.link.as_ref().and_then(|link| {
            let is_given_up = link.silence() > self.wait.max(SILENCE);
            link.trouble().cloned().or(is_given_up.then_some(Trouble::Silent))
        });
        end.into_iter().for_each(|trouble| self.hang_up(trouble));
        self.speak(elapsed);
    }

    fn receive(&mut self, packet: Packet, from: SocketAddr) {
        match (packet, &mut self.link, &mut self.side) {
            (Packet::Sealed { number, bytes }, Some(link), _) => {
                for message in link.open(number, &bytes, from) {
                    if let (Err(trouble), Some(link)) = (self.hear(message), &mut self.link) {
                        link.end(trouble);
                    }
                }
            }
            (call, seated, Side::Host(host, sending)) => {
                let Some(link) = host.answer(call, from, seated.as_ref()) else { return };
                sending.start_again();
                (self.link, self.theirs, self.trouble) = (Some(link), None, None);
                self.owes_state = self.ours.started > self.ours.finished;
                self.ours.is_ready = false;
            }
            _ => {}
        }
    }

    fn hear(&mut self, message: Message) -> Result<(), Trouble> {
        match (message, &mut self.side) {
            (Message::Stance(stance), _)
                if self.theirs.as_ref().is_none_or(|known| stance.serial > known.serial) =>
            {
                self.theirs = Some(Stance { name: shown_name(&stance.name), ..stance });
            }
            (Message::Piece { offer, index, count, bytes }, Side::Guest(receiving))
                if offer > self.ours.offer =>
            {
                if let Some(whole) = receiving.add(offer, (index, count), bytes)? {
                    (self.offer, self.ours.offer) = (Some(Offer::decode(&whole)?), offer);
                }
            }
            (Message::Wanted { offer, index }, Side::Host(_, sending)) => {
                sending.note_wanted(offer, index);
            }
            (Message::Play(offer, play), _) if offer == self.ours.started => self.inbox.push(play),
            _ => {}
        }
        Ok(())
    }

    fn speak(&mut self, elapsed: Duration) {
        let lacks_offer = self.theirs.as_ref().is_some_and(|it| it.offer != self.ours.offer);
        let is_sending = lacks_offer && !self.owes_state && !self.is_silent();
        let Some(link) = &mut self.link else { return };
        let has_changed = self.ours != self.stance_sent;
        if self.repeater.is_due(elapsed, STANCE_PERIOD) || has_changed {
            self.ours.serial += 1;
            self.stance_sent.clone_from(&self.ours);
            link.post(Message::Stance(self.ours.clone()));
        }
        match &mut self.side {
            Side::Host(_, sending) if is_sending => {
                sending.pieces_due(elapsed).for_each(|piece| link.post(piece));
            }
            Side::Host(..) => {}
            Side::Guest(receiving) => {
                receiving.take_receipt().into_iter().for_each(|it| link.post(it))
            }
        }
        link.flush();
    }
}
