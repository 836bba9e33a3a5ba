//! Joining a game: one that is found on this network, with its code, or any by invitation.

use std::net::SocketAddr;
use std::time::Duration;

use language::tr;
use physics::geometry::{Bounds, vec2};
use sfml::graphics::{Color, FloatRect};

use super::lobby::Lobby;
use crate::net::{Guest, Invitation, Listing, Search, Trouble};
use crate::ui::clipboard;
use crate::ui::controls::Signal;
use crate::ui::paint::palette::{CORAL, MIST};
use crate::ui::paint::{Canvas, Size, Type};
use crate::ui::screen::{Keyboard, Pace, Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Field, Focus, Item, column, draw_page, row};

const PANEL: FloatRect = FloatRect::new(240.0, 110.0, 800.0, 516.0);
const GAME_ROW: FloatRect = FloatRect::new(290.0, 186.0, 700.0, 54.0);
const TEXT_BOX: FloatRect = FloatRect::new(290.0, 330.0, 700.0, 54.0);
const BUTTONS: FloatRect = FloatRect::new(290.0, 410.0, 700.0, 50.0);
/// Room for an invitation, and for the message that it came in.
const MOST_LETTERS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Join,
    Paste,
    Spell,
    Back,
    Game,
}

pub struct Joining {
    stage: Stage,
    /// For a host who falls silent.
    wait: Duration,
    search: Option<Search>,
    listings: Vec<Listing>,
    /// Kept by its address, so that a game that turns up later does not take its place.
    chosen: Option<SocketAddr>,
    field: Field,
    remark: (String, Color),
    focus: Focus,
}

enum Stage {
    Choosing,
    Calling(Box<Guest>),
    /// From the command line: if this fails, so does the program.
    Invited(Box<Guest>),
    Played,
}

impl Joining {
    /// Starts to search the network.
    pub fn new(wait: Duration) -> Self {
        let mut joining = Self::blank(wait);
        match Search::start() {
            Ok(search) => joining.search = Some(search),
            Err(trouble) => joining.remark = (trouble.translated(), CORAL),
        }
        joining
    }

    /// Calls the host at once, and searches nowhere.
    pub fn invited(invitation: &Invitation, wait: Duration, shell: &mut Shell) -> Self {
        let mut joining = Self::blank(wait);
        joining.field = Field::new(&invitation.to_string(), MOST_LETTERS);
        match joining.call(invitation) {
            Ok(guest) => joining.stage = Stage::Invited(guest),
            Err(trouble) => shell.ending = Some(Err(trouble.into())),
        }
        joining
    }

    /// It searches nowhere.
    pub fn blank(wait: Duration) -> Self {
        Self {
            wait,
            stage: Stage::Choosing,
            search: None,
            listings: Vec::new(),
            chosen: None,
            field: Field::new("", MOST_LETTERS),
            remark: (String::new(), MIST),
            focus: Focus::default(),
        }
    }

    fn call(&mut self, invitation: &Invitation) -> Result<Box<Guest>, Trouble> {
        self.remark = (tr!("join-calling", address = invitation.address.to_string()), MIST);
        Guest::call(invitation, self.wait).map(Box::new)
    }

    fn join(&mut self) -> Result<(), String> {
        let text = self.field.text();
        let invitation = match (Invitation::find_in(&text), self.chosen, text.parse()) {
            (Some(invitation), ..) => invitation,
            (None, Some(address), Ok(code)) => Invitation { address, code },
            (None, Some(_), Err(_)) => return Err(tr!("join-needs-code")),
            (None, None, _) => {
                return Err(tr!("join-needs-invitation"));
            }
        };
        self.stage = Stage::Calling(self.call(&invitation).map_err(|it| it.translated())?);
        Ok(())
    }

    fn chosen_place(&self) -> Option<usize> {
        self.listings.iter().position(|listing| Some(listing.address) == self.chosen)
    }

    fn items(&self) -> Vec<Item<Action>> {
        let game = self.chosen_place().map(|place| {
            let Listing { player, game, address } = &self.listings[place];
            let count = self.listings.len();
            let label = tr!(
                "join-listing",
                player,
                game,
                address = address.ip().to_string(),
                number = place + 1,
                count
            );
            Item::choice(Action::Game, GAME_ROW, "", label)
        });
        let buttons = [
            Item::button(Action::Join, row(BUTTONS, 0, 3), tr!("join-button")),
            Item::button(Action::Paste, row(BUTTONS, 1, 3), tr!("import-paste")),
            Item::button(Action::Spell, row(BUTTONS, 2, 3), tr!("speller-open")),
            Item::button(Action::Back, BACK_BUTTON, tr!("back")),
        ];
        buttons.into_iter().chain(game).collect()
    }
}

impl Screen for Joining {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        let menu = WindowNeeds::menu(tr!("join-window"));
        WindowNeeds { pace: Pace::Animated, keyboard: Keyboard::Typing, ..menu }
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        let items = self.items();
        // Left and right step through the games while those have the focus.
        let is_stepping = self.focus.action(&items) == Some(Action::Game) && signal.nav().is_some();
        if !is_stepping && self.field.respond(signal) {
            self.focus = Focus::on(&items, Action::Join);
            return Transition::Stay;
        }
        match self.focus.respond_or(Action::Back, &items, signal, shell) {
            Some((Action::Back, _)) => return Transition::Back,
            Some((Action::Join, _)) if matches!(self.stage, Stage::Choosing) => {
                _ = self.join().map_err(|why_not| self.remark = (why_not, CORAL));
            }
            Some((Action::Paste, _)) => {
                self.field = Field::new("", MOST_LETTERS);
                self.field.paste(&clipboard::paste());
                self.focus = Focus::on(&items, Action::Join);
            }
            Some((Action::Spell, _)) => shell.field_to_spell = Some(TEXT_BOX),
            Some((Action::Game, gesture)) => {
                let step = |place| gesture.cycle_index(place, self.listings.len());
                self.chosen = self.chosen_place().map(|place| self.listings[step(place)].address);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, elapsed: Duration, shell: &mut Shell) -> Transition {
        self.listings = self.search.as_mut().map(Search::update).unwrap_or_default();
        self.chosen = self.listings.get(self.chosen_place().unwrap_or(0)).map(|it| it.address);
        let room = match &mut self.stage {
            Stage::Calling(guest) | Stage::Invited(guest) => guest.update(elapsed).transpose(),
            Stage::Choosing => None,
            Stage::Played => return Transition::Back,
        };
        match room {
            Some(Ok(room)) => {
                let (lobby, is_invited) =
                    (Lobby::new(room, shell), matches!(self.stage, Stage::Invited(_)));
                (self.stage, self.search) = (Stage::Played, None);
                return Transition::open(if is_invited { lobby } else { lobby.asking_name() });
            }
            Some(Err(trouble)) if matches!(self.stage, Stage::Invited(_)) => {
                shell.ending = Some(Err(trouble.into()));
            }
            Some(Err(trouble)) => {
                (self.stage, self.remark) = (Stage::Choosing, (trouble.translated(), CORAL));
                self.field = Field::new(&self.field.text(), MOST_LETTERS);
            }
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _shell: &Shell) {
        draw_page(canvas, "court", &tr!("join-title"));
        canvas.panel(PANEL);
        let line = |y: f32| vec2(PANEL.centre().x, y);
        let body = Type::new(Size::Body).centred().within(TEXT_BOX.width);
        if self.search.is_some() {
            canvas.text(&tr!("join-found"), line(152.0), body);
            if self.listings.is_empty() {
                canvas.text(&tr!("join-none-found"), GAME_ROW.centre(), Type::QUIET.centred());
            }
        }
        let prompt = match self.chosen {
            Some(_) => tr!("join-code-or-invitation"),
            None => tr!("join-invitation"),
        };
        canvas.text(&prompt, line(296.0), body);
        self.field.draw(canvas, TEXT_BOX, Size::Body);
        let (remark, colour) = &self.remark;
        canvas.paragraph(
            remark,
            line(column(BUTTONS, 1).centre().y + 20.0),
            body.coloured(*colour),
        );
        self.focus.draw(canvas, &self.items());
    }
}
