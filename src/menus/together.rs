//! Choosing a game for two or more: at this machine, or with another.

use std::sync::Arc;

use language::tr;
use physics::geometry::{Bounds, vec2};
use rules::bot::PlayerKind;
use rules::game::turns::MOST_PLAYERS;
use rules::level::Pack;
use sfml::graphics::FloatRect;
use storage::{Control, SaveSlot, Settings};
use strum::VariantArray;

use super::breakout;
use super::join::Joining;
use super::levels::{LevelPicker, Party};
use super::lobby::{self, USUAL_WAIT};
use super::more_levels::MoreLevels;
use super::names::Name;
use super::pong_options::{self, PongOption, title_of};
use super::proposals::saved_offer;
use crate::net::Offer;
use crate::play;
use crate::ui::controls::Signal;
use crate::ui::paint::palette::GOLD;
use crate::ui::paint::{Canvas, Size, Type};
use crate::ui::screen::{Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Focus, Item, SHEET, column, draw_page, row};
use crate::view::credit::title;
use crate::view::level::draw_thumbnail;
use crate::view::theme::Theme;
use crate::view::vignette::posters;

const MARGIN: f32 = 20.0;
const CHOICES: FloatRect = FloatRect { width: 640.0, ..SHEET };
const FIRST_ROW: FloatRect =
    FloatRect::new(CHOICES.left + MARGIN, CHOICES.top + MARGIN, CHOICES.width - 2.0 * MARGIN, 54.0);
const ABOUT: FloatRect = FloatRect { left: 716.0, width: 504.0, ..SHEET };
const FOOT: FloatRect = FloatRect { left: ABOUT.left, width: ABOUT.width, ..BACK_BUTTON };

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
enum Kind {
    Versus,
    Coop,
    Turns,
    Pong,
}

impl Kind {
    fn name(self) -> String {
        match self {
            Self::Versus => tr!("versus"),
            Self::Coop => tr!("coop"),
            Self::Turns => tr!("turns"),
            Self::Pong => tr!("pong"),
        }
    }

    fn about(self) -> String {
        match self {
            Self::Versus => tr!("together-versus"),
            Self::Coop => tr!("together-coop"),
            Self::Turns => tr!("together-turns"),
            Self::Pong => tr!("together-pong"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Where {
    Here,
    Hosted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Kind,
    Where,
    Opponent,
    Arena,
    /// Its choice of birds serves Versus too.
    Pong(PongOption),
    Players,
    Continue,
    Name(Name),
    Play,
    MoreLevels,
    Join,
    Back,
}

pub struct Together {
    campaign: Arc<Pack>,
    arenas: Arc<Pack>,
    kind: Kind,
    place: Where,
    /// At the top, in Versus.
    opponent: PlayerKind,
    arena: usize,
    /// In turns.
    players: usize,
    /// The label of the button that continues a game of co-op.
    saved: Option<String>,
    focus: Focus,
}

impl Together {
    /// It opens on any game of co-op that can be continued.
    pub fn new(campaign: Arc<Pack>, shell: &mut Shell) -> Self {
        let saved = breakout::saved_caption(SaveSlot::Coop, shell);
        let mut together = Self {
            campaign,
            arenas: formats::arenas().into(),
            kind: if saved.is_some() { Kind::Coop } else { Kind::Versus },
            place: Where::Here,
            opponent: PlayerKind::Human,
            arena: 0,
            players: 2,
            saved,
            focus: Focus::default(),
        };
        together.focus = Focus::on(&together.items(shell), Action::Continue);
        together
    }

    /// Each with its label and its value.
    fn choices(&self, settings: &Settings) -> Vec<(Action, String, String)> {
        let is_here = self.place == Where::Here;
        let pong = |it: PongOption| (Action::Pong(it), it.label(), it.value(settings));
        let mut choices = vec![(Action::Kind, tr!("together-game"), self.kind.name())];
        if self.kind != Kind::Turns {
            let place = if is_here { tr!("together-here") } else { tr!("together-hosted") };
            choices.push((Action::Where, tr!("together-where"), place));
        }
        match self.kind {
            Kind::Versus => {
                let opponent = (Action::Opponent, tr!("together-top"), title_of(self.opponent));
                let arena = title(&self.arenas.entries[self.arena].level);
                choices.extend(is_here.then_some(opponent));
                choices.push((
                    Action::Arena,
                    tr!("together-arena"),
                    format!("{}. {arena}", self.arena + 1),
                ));
                choices.push(pong(PongOption::Birds));
            }
            Kind::Coop => {}
            Kind::Turns => {
                choices.push((Action::Players, tr!("together-players"), self.players.to_string()))
            }
            Kind::Pong => choices.extend(PongOption::RULES.map(pong)),
        }
        choices
    }

    fn items(&self, shell: &Shell) -> Vec<Item<Action>> {
        let (settings, is_here) = (shell.settings(), self.place == Where::Here);
        let choices = self.choices(settings).into_iter().enumerate();
        let mut items = Vec::from_iter(choices.map(|(line, (action, label, value))| {
            Item::choice(action, column(FIRST_ROW, line), label, value)
        }));
        let mut next = column(FIRST_ROW, items.len());
        if let Some(label) = self.saved.as_ref().filter(|_| self.kind == Kind::Coop) {
            items.push(Item::button(Action::Continue, next, label));
            next = column(next, 1);
        }
        let is_duel = self.kind == Kind::Pong
            || (self.kind == Kind::Versus && self.opponent == PlayerKind::Human);
        if is_here && is_duel {
            let names =
                [(Name::First, tr!("blue")), (Name::Second, tr!("red"))].into_iter().enumerate();
            items.extend(names.map(|(index, (name, label))| {
                name.button(Action::Name(name), row(next, index, 2), label, settings)
            }));
            next = column(next, 1);
        }
        let play = if is_here { tr!("play") } else { tr!("together-host") };
        let ways: &[(Action, String)] = match self.kind {
            Kind::Pong => &[(Action::Play, play)],
            Kind::Versus => &[(Action::Play, play), (Action::MoreLevels, tr!("packs-title"))],
            Kind::Coop | Kind::Turns => {
                &[(Action::Play, tr!("packs-campaign")), (Action::MoreLevels, tr!("packs-title"))]
            }
        };
        items.extend(ways.iter().enumerate().map(|(index, (action, label))| {
            Item::button(*action, row(next, index, ways.len()), label)
        }));
        items.extend([
            Item::button(Action::Back, BACK_BUTTON, tr!("back")),
            Name::Own.button(Action::Name(Name::Own), row(FOOT, 0, 2), tr!("you"), settings),
            Item::button(Action::Join, row(FOOT, 1, 2), tr!("join-title")),
        ]);
        items
    }

    fn party(&self) -> Party {
        match (self.kind, self.place) {
            (Kind::Turns, _) => Party::Turns(self.players),
            (Kind::Versus, Where::Here) => Party::Versus(self.opponent),
            (Kind::Versus, Where::Hosted) => Party::HostedVersus,
            (_, Where::Here) => Party::Coop,
            (_, Where::Hosted) => Party::Hosted,
        }
    }

    fn play(&self, shell: &mut Shell) -> Transition {
        let spec = match self.kind {
            Kind::Versus => self.party().spec(self.arenas.clone(), self.arena, shell.settings()),
            Kind::Pong => pong_options::match_of([PlayerKind::Human; 2], shell.settings()),
            Kind::Coop | Kind::Turns => {
                let picker = LevelPicker::new(self.campaign.clone(), self.party(), shell);
                return Transition::open(picker);
            }
        };
        match self.place {
            Where::Here => play::open(spec, shell),
            Where::Hosted => lobby::host(&Offer::new(spec, &shell.harness), shell),
        }
    }

    fn resume(&self, shell: &mut Shell) -> Option<Transition> {
        match self.place {
            Where::Here => breakout::resume(SaveSlot::Coop, shell),
            Where::Hosted => Some(lobby::host(&saved_offer(shell)?, shell)),
        }
    }

    fn draw_about(&self, canvas: &mut Canvas, shell: &Shell) {
        let inner = ABOUT.grown(-MARGIN);
        let (arena, picture) =
            (&self.arenas.entries[self.arena].level, FloatRect { height: 270.0, ..inner });
        match self.kind {
            Kind::Versus => draw_thumbnail(canvas, arena, Theme::of(arena, 0), picture),
            Kind::Coop | Kind::Turns => posters::BREAKOUT.draw(canvas, picture, 0.0),
            Kind::Pong => posters::PONG.draw(canvas, picture, 0.0),
        }
        let mut pen = vec2(inner.left, picture.bottom() + 26.0);
        canvas.text(&self.kind.name(), pen, Type::new(Size::Body).coloured(GOLD));
        pen.y += 34.0;
        pen.y +=
            canvas.paragraph(&self.kind.about(), pen, Type::new(Size::Small).within(inner.width))
                + 12.0;
        if matches!(self.kind, Kind::Versus | Kind::Coop) && self.place == Where::Here {
            let [blue_left, blue_right, red_left, red_right] = [
                Control::FirstLeft,
                Control::FirstRight,
                Control::SecondLeft,
                Control::SecondRight,
            ]
            .map(|it| shell.key_for(it));
            let keys = tr!("together-keys", blue_left, blue_right, red_left, red_right);
            canvas.paragraph(&keys, pen, Type::QUIET.within(inner.width));
        }
    }
}

impl Screen for Together {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        WindowNeeds::menu(tr!("together"))
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        let Some((action, gesture)) =
            self.focus.respond_or(Action::Back, &self.items(shell), signal, shell)
        else {
            return Transition::Stay;
        };
        match action {
            Action::Back => return Transition::Back,
            Action::Play => return self.play(shell),
            Action::MoreLevels => return Transition::open(MoreLevels::new(self.party(), shell)),
            Action::Join => return Transition::open(Joining::new(USUAL_WAIT)),
            Action::Name(name) => return name.ask(shell),
            Action::Kind => self.kind = gesture.cycle(Kind::VARIANTS, self.kind),
            Action::Where => self.place = gesture.cycle(&[Where::Here, Where::Hosted], self.place),
            Action::Opponent => self.opponent = gesture.cycle(PlayerKind::VARIANTS, self.opponent),
            Action::Arena => {
                self.arena = gesture.cycle_index(self.arena, self.arenas.entries.len())
            }
            Action::Players => {
                self.players = gesture.cycle(&Vec::from_iter(2..=MOST_PLAYERS), self.players)
            }
            Action::Pong(option) => shell.store.change_settings(|it| option.change(gesture, it)),
            Action::Continue => match self.resume(shell) {
                Some(game) => return game,
                None => self.uncover(shell),
            },
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        draw_page(canvas, "harbour", &tr!("together"));
        [CHOICES, ABOUT].into_iter().for_each(|area| canvas.panel(area));
        self.focus.draw(canvas, &self.items(shell));
        self.draw_about(canvas, shell);
    }

    fn uncover(&mut self, shell: &mut Shell) {
        self.saved = breakout::saved_caption(SaveSlot::Coop, shell);
    }
}
