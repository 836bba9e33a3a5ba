//! Waiting for a second player: the code, the invitation, and the router.

use std::time::Duration;

use language::tr;
use physics::geometry::{Bounds, vec2};
use sfml::graphics::{Color, FloatRect};

use crate::driver::GameSpec;
use crate::net::{Announcement, Host, HostOptions, Invitation, Offer, PortRequest, Trouble};
use crate::play;
use crate::terminal::complain;
use crate::ui::clipboard;
use crate::ui::controls::Signal;
use crate::ui::paint::palette::{CORAL, GOLD, MINT, MIST};
use crate::ui::paint::{Canvas, Size, Type};
use crate::ui::screen::{Pace, Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Focus, Item, column, draw_page};

const PANEL: FloatRect = FloatRect::new(240.0, 110.0, 800.0, 516.0);
const FIRST_BUTTON: FloatRect = FloatRect::new(380.0, 404.0, 520.0, 50.0);
const ROOM: f32 = PANEL.width - 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Copy,
    AskRouter,
    Back,
}

pub struct Hosting {
    title: String,
    stage: Stage,
    /// Kept through the game, for which this screen stays underneath.
    request: Option<PortRequest>,
    /// The last word on the router.
    remark: (String, Color),
    focus: Focus,
}

enum Stage {
    Waiting { host: Box<Host>, invitation: Invitation, _announcement: Option<Announcement> },
    Failed(Trouble),
    Played,
}

impl Hosting {
    /// Opens the port and announces the game. If it cannot, the screen says why.
    pub fn new(spec: GameSpec, options: &HostOptions, shell: &mut Shell) -> Self {
        let offer = Offer::new(spec, &shell.harness, &shell.settings().player_name);
        let title = tr!("host-title", game = offer.title());
        let stage = Host::open(options, offer).map_or_else(Stage::Failed, |host| {
            let (invitation, _announcement) = (host.invitation(), Announcement::of(&host));
            complain(format!("Waiting for a second player: {invitation}"));
            Stage::Waiting { host: host.into(), invitation, _announcement }
        });
        let advice = tr!("router-advice");
        let remark = (advice, MIST);
        let mut hosting = Self { title, stage, request: None, remark, focus: Focus::default() };
        if options.asks_router {
            hosting.ask_router();
        }
        hosting
    }

    fn ask_router(&mut self) {
        if let Stage::Waiting { host, .. } = &self.stage {
            self.request = Some(PortRequest::start(host.address()));
            self.remark = (tr!("router-asking"), MIST);
        }
    }

    fn items(&self) -> Vec<Item<Action>> {
        let is_waiting = matches!(self.stage, Stage::Waiting { .. });
        let button = |action, row, label| Item::button(action, column(FIRST_BUTTON, row), label);
        let buttons = [
            is_waiting.then(|| button(Action::Copy, 0, tr!("host-copy"))),
            (is_waiting && self.request.is_none())
                .then(|| button(Action::AskRouter, 1, tr!("router-ask"))),
            Some(Item::button(Action::Back, BACK_BUTTON, tr!("back"))),
        ];
        buttons.into_iter().flatten().collect()
    }
}

impl Screen for Hosting {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        WindowNeeds { pace: Pace::Animated, ..WindowNeeds::menu(tr!("host-window")) }
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        match (self.focus.respond_or(Action::Back, &self.items(), signal, shell), &self.stage) {
            (Some((Action::Back, _)), _) => return Transition::Back,
            (Some((Action::Copy, _)), Stage::Waiting { invitation, .. }) => {
                clipboard::copy(&invitation.to_string());
                shell.notices.tell(tr!("host-copied"));
            }
            (Some((Action::AskRouter, _)), _) => {
                self.ask_router();
                self.focus = Focus::default();
            }
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, elapsed: Duration, shell: &mut Shell) -> Transition {
        let (host, invitation) = match &mut self.stage {
            Stage::Waiting { host, invitation, .. } => (host, invitation),
            Stage::Failed(_) => return Transition::Stay,
            Stage::Played => return Transition::Back,
        };
        match self.request.as_mut().and_then(PortRequest::take_answer) {
            Some(Ok(address)) => {
                invitation.address = address;
                self.remark = (tr!("router-open"), MINT);
            }
            Some(Err(why_not)) => {
                (self.request, self.remark) = (None, (why_not.message().translated(), CORAL))
            }
            None => {}
        }
        let connection = host.update(elapsed).transpose();
        match connection.map(|connection| play::online(connection?, shell)) {
            Some(Ok(game)) => {
                self.stage = Stage::Played;
                return Transition::Open(game);
            }
            Some(Err(trouble)) => shell.notices.warn(&trouble),
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _shell: &Shell) {
        draw_page(canvas, "court", &self.title);
        canvas.panel(PANEL);
        let line = |y: f32| vec2(PANEL.centre().x, y);
        let (body, quiet) = (Type::new(Size::Body).centred().within(ROOM), Type::QUIET.centred());
        match &self.stage {
            Stage::Waiting { invitation, .. } => {
                let code = invitation.code.as_str();
                let large = Type::new(canvas.size_for(code, ROOM, [Size::Huge, Size::Body]));
                canvas.text(&tr!("host-waiting"), line(150.0), body);
                canvas.text(code, line(226.0), large.coloured(GOLD).centred().within(ROOM));
                let advice = tr!("host-advice");
                canvas.text(&advice, line(316.0), quiet.within(ROOM));
                canvas.text(&invitation.to_string(), line(356.0), body);
                let (remark, colour) = &self.remark;
                canvas.paragraph(remark, line(546.0), quiet.coloured(*colour).within(ROOM));
            }
            Stage::Failed(trouble) => {
                canvas.paragraph(&trouble.translated(), line(330.0), body.coloured(CORAL));
            }
            Stage::Played => {}
        }
        self.focus.draw(canvas, &self.items());
    }
}
