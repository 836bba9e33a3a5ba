//! Where two machines meet, before and after every game: who is there, what is on offer, and
//! whether both are ready.

mod drawing;

use std::time::Duration;

use language::tr;
use sfml::graphics::FloatRect;

use super::doorway::Doorway;
use super::names::Name;
use super::proposals::{Change, Proposals, propose};
use crate::net::{HostOptions, Offer, Partner, Room};
use crate::play::{self, Tapping};
use crate::terminal::complain;
use crate::ui::audio::Cue;
use crate::ui::clipboard;
use crate::ui::controls::Signal;
use crate::ui::paint::Canvas;
use crate::ui::screen::{Pace, Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Card, Dialog, Focus, Item, SHEET, column};

/// How long a window waits for a silent partner.
pub const USUAL_WAIT: Duration = Duration::from_secs(600);

const MARGIN: f32 = 20.0;
const GAME_PANEL: FloatRect = FloatRect { width: 560.0, ..SHEET };
const PEOPLE_PANEL: FloatRect = FloatRect { left: 636.0, width: 584.0, ..SHEET };
const GAME_ROW: FloatRect = FloatRect::new(80.0, 120.0, 520.0, 50.0);
const FIRST_OPTION: FloatRect = FloatRect::new(80.0, 412.0, 520.0, 44.0);
const FIRST_DOOR_ROW: FloatRect = FloatRect::new(656.0, 384.0, 544.0, 42.0);
const NAME_BUTTON: FloatRect = FloatRect { left: 900.0, width: 320.0, ..BACK_BUTTON };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Change(Change),
    Ready,
    Copy,
    Address,
    AskRouter,
    Name,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Answer {
    Stay,
    Leave,
}

/// The `Room` is in the `Shell` for as long as this is open.
pub struct Lobby {
    /// Only the host has these.
    host: Option<(Doorway, Proposals)>,
    /// What the game that covers this screen began from.
    playing: Option<Offer>,
    /// As last seen, to notice news.
    partner: Option<Partner>,
    asks_name: bool,
    question: Option<Dialog<Answer>>,
    tapping: Tapping,
    focus: Focus,
}

/// Puts the `offer` to the guest; or, if no lobby is open, hosts one.
pub fn host(offer: &Offer, shell: &mut Shell) -> Transition {
    if shell.room.is_some() {
        return if propose(offer, shell) { Transition::Lobby } else { Transition::Stay };
    }
    match Room::host(&HostOptions::default(), USUAL_WAIT, offer) {
        Ok(room) => return Transition::open(Lobby::new(room, shell).asking_name()),
        Err(trouble) => shell.notices.warn(&trouble),
    }
    Transition::Stay
}

impl Lobby {
    pub fn new(room: Room, shell: &mut Shell) -> Self {
        let host = Doorway::of(&room).map(|doorway| {
            complain(format!("Waiting for a second player: {}", doorway.invitation()));
            (doorway, Proposals::new(shell))
        });
        shell.room = Some(room);
        let (playing, partner, question, tapping, focus) = Default::default();
        let mut lobby = Self { host, playing, partner, asks_name: false, question, tapping, focus };
        lobby.focus_on(Action::Copy, shell);
        lobby
    }

    /// First, if the player has none.
    pub fn asking_name(self) -> Self {
        Self { asks_name: true, ..self }
    }

    pub fn with_router(mut self, is_asked: bool) -> Self {
        self.host.iter_mut().filter(|_| is_asked).for_each(|(doorway, _)| doorway.ask_router());
        self
    }

    fn focus_on(&mut self, action: Action, shell: &Shell) {
        self.focus = Focus::on(&self.items(shell), action);
    }

    /// Those that come and go are last, so that the focus stays where it is.
    fn items(&self, shell: &Shell) -> Vec<Item<Action>> {
        let Some(room) = &shell.room else { return Vec::new() };
        let ready = if room.is_ready() { tr!("lobby-not-yet") } else { tr!("lobby-be-ready") };
        let mut items = vec![
            Item::button(Action::Ready, column(GAME_ROW, 1), ready),
            Item::button(Action::Leave, BACK_BUTTON, tr!("lobby-leave")),
            Name::Own.button(Action::Name, NAME_BUTTON, tr!("you"), shell.settings()),
        ];
        let Some(((doorway, proposals), offer)) = self.host.as_ref().zip(room.offer()) else {
            return items;
        };
        let game = Action::Change(Change::Game);
        items.push(Item::choice(game, GAME_ROW, tr!("together-game"), offer.title().translated()));
        items.push(Item::button(Action::Copy, FIRST_DOOR_ROW, tr!("host-copy")));
        items.extend(proposals.items(offer, FIRST_OPTION, Action::Change, shell.settings()));
        let mut next = column(FIRST_DOOR_ROW, 1);
        if doorway.has_several_addresses() {
            let address = doorway.invitation().address.ip().to_string();
            items.push(Item::choice(Action::Address, next, tr!("lobby-address"), address));
            next = column(next, 1);
        }
        items.extend(
            doorway
                .may_ask_router()
                .then(|| Item::button(Action::AskRouter, next, tr!("router-ask"))),
        );
        items
    }

    fn keep_room(&mut self, elapsed: Duration, shell: &mut Shell) {
        let Shell { room: Some(room), store, .. } = shell else { return };
        room.set_name(store.settings().own_name());
        room.update(elapsed);
        if let Some((doorway, _)) = &mut self.host {
            doorway.update(room, store.settings().own_name());
        }
    }

    /// Calls the player when somebody comes or is ready, and tells them when somebody goes.
    fn follow_partner(&mut self, shell: &mut Shell) {
        let Some(room) = &shell.room else { return };
        let earlier = std::mem::replace(&mut self.partner, room.partner());
        let is_ready = |partner: &Option<Partner>| partner.as_ref().map(|it| it.is_ready);
        match (is_ready(&earlier), is_ready(&self.partner), room.trouble()) {
            (Some(_), None, Some(trouble)) => {
                complain(trouble);
                shell.notices.tell(trouble.translated());
            }
            (None, Some(_), _) | (Some(false), Some(true), _) => {
                shell.wants_attention = true;
                shell.sound(Cue::Whistle);
                if earlier.is_none() && self.focus.action(&self.items(shell)) == Some(Action::Copy)
                {
                    self.focus_on(Action::Ready, shell);
                }
            }
            _ => {}
        }
    }

    fn ask_to_leave(&mut self) {
        let card = Card::new(tr!("lobby-sure"))
            .remark(tr!("lobby-sure-about"))
            .button(Answer::Stay, tr!("lobby-stay"))
            .button(Answer::Leave, tr!("lobby-leave"));
        self.question = Some(Dialog::new(card));
    }
}

impl Screen for Lobby {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        let title = if self.host.is_some() { tr!("host-window") } else { tr!("lobby-title") };
        WindowNeeds { pace: Pace::Animated, ..WindowNeeds::menu(title) }
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        if !self.tapping.admits_from_play(signal, true) {
            return Transition::Stay;
        }
        if let Some(question) = &mut self.question {
            // No key of play can end the evening.
            let answer = if signal.is_space() { None } else { question.respond(signal, shell) };
            self.question.take_if(|_| answer.is_some() || signal.is_back());
            return if answer == Some(Answer::Leave) { Transition::Back } else { Transition::Stay };
        }
        let response = self.focus.respond_or(Action::Leave, &self.items(shell), signal, shell);
        let Some(((action, gesture), room)) = response.zip(shell.room.as_mut()) else {
            return Transition::Stay;
        };
        match (action, &mut self.host) {
            (Action::Leave, _) if room.is_full() => self.ask_to_leave(),
            (Action::Leave, _) => return Transition::Back,
            (Action::Ready, _) if !room.is_full() => shell.notices.tell(tr!("lobby-alone")),
            (Action::Ready, _) => room.set_ready(!room.is_ready()),
            (Action::Name, _) => {
                room.set_ready(false);
                return Name::Own.ask(shell);
            }
            (Action::Change(change), Some((_, proposals))) => {
                room.set_ready(false);
                if let Some(spec) = room.offer().map(|offer| offer.spec.clone()) {
                    return proposals.change(change, gesture, spec, shell);
                }
            }
            (Action::Copy, Some((doorway, _))) => {
                clipboard::copy(&doorway.invitation().to_string());
                shell.notices.tell(tr!("host-copied"));
            }
            (Action::Address, Some((doorway, _))) => doorway.change_address(gesture),
            (Action::AskRouter, Some((doorway, _))) => {
                doorway.ask_router();
                self.focus_on(Action::Copy, shell);
            }
            (_, None) => {}
        }
        Transition::Stay
    }

    fn update(&mut self, elapsed: Duration, shell: &mut Shell) -> Transition {
        self.tapping.pass(elapsed);
        self.keep_room(elapsed, shell);
        self.follow_partner(shell);
        if std::mem::take(&mut self.asks_name) && shell.settings().own_name().is_empty() {
            return Name::Own.ask(shell);
        }
        let is_alone = |room: &&mut Room| self.host.is_none() && room.trouble().is_some();
        let Some(room) = shell.room.as_mut().filter(|room| !is_alone(room)) else {
            return Transition::Back;
        };
        let (Some(offer), seat) = (room.take_start(), room.seat()) else { return Transition::Stay };
        match play::online(&offer, seat, shell) {
            Ok(game) => {
                (self.playing, self.question, shell.wants_attention) = (Some(offer), None, true);
                Transition::Open(game)
            }
            Err(trouble) => {
                shell.notices.warn(&trouble);
                Transition::Back
            }
        }
    }

    fn update_covered(&mut self, elapsed: Duration, shell: &mut Shell) {
        self.keep_room(elapsed, shell);
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let Some(room) = &shell.room else { return };
        drawing::draw(canvas, room, self.host.as_ref().map(|(doorway, _)| doorway), shell);
        self.focus.draw(canvas, &self.items(shell));
        self.question.iter().for_each(|question| question.draw(canvas));
    }

    fn uncover(&mut self, shell: &mut Shell) {
        if let Some(played) = self.playing.take() {
            // The game has said what became of the other player.
            self.partner = shell.room.as_ref().and_then(Room::partner);
            self.tapping = Tapping::under_way();
            self.host.iter_mut().for_each(|(_, proposals)| proposals.after(&played, shell));
            self.focus_on(Action::Change(Change::Game), shell);
        } else if shell.room.as_ref().and_then(Room::partner).is_some() {
            self.focus_on(Action::Ready, shell);
        }
    }

    fn close(&mut self, shell: &mut Shell) {
        shell.room = None;
    }

    fn is_lobby(&self) -> bool {
        true
    }
}
