//! Choosing a game for two or more: at this machine, or with another.

use std::sync::Arc;

use language::tr;
use physics::geometry::{Bounds, vec2};
use rules::bot::PlayerKind;
use rules::game::birds::Presence;
use rules::game::turns::MOST_PLAYERS;
use rules::level::Pack;
use sfml::graphics::FloatRect;
use storage::Control;
use strum::VariantArray;

use super::host::Hosting;
use super::join::Joining;
use super::levels::{LevelPicker, Party};
use super::more_levels::MoreLevels;
use super::names::Name;
use super::pong_setup::PongSetup;
use crate::driver::{GameKind, GameSpec, Levels};
use crate::net::HostOptions;
use crate::play;
use crate::ui::controls::Signal;
use crate::ui::paint::palette::GOLD;
use crate::ui::paint::{Canvas, Size, Type};
use crate::ui::screen::{Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Focus, Item, SHEET, column, draw_page, on_off, row};
use crate::view::level::draw_thumbnail;
use crate::view::theme::Theme;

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
            Self::Versus => {
                tr!("together-versus")
            }
            Self::Coop => {
                tr!("together-coop")
            }
            Self::Turns => {
                tr!("together-turns")
            }
            Self::Pong => {
                tr!("together-pong")
            }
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
    Birds,
    Players,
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
    focus: Focus,
}

impl Together {
    pub fn new(campaign: Arc<Pack>) -> Self {
        Self {
            campaign,
            arenas: formats::arenas().into(),
            kind: Kind::Versus,
            place: Where::Here,
            opponent: PlayerKind::Human,
            arena: 0,
            players: 2,
            focus: Focus::default(),
        }
    }

    fn items(&self, shell: &Shell) -> Vec<Item<Action>> {
        let (settings, is_versus, is_here) =
            (shell.settings(), self.kind == Kind::Versus, self.place == Where::Here);
        let arena = format!("{}. {}", self.arena + 1, self.arenas.entries[self.arena].level.name);
        let choices = [
            (true, Action::Kind, tr!("together-game"), self.kind.name()),
            (
                is_versus || self.kind == Kind::Coop,
                Action::Where,
                tr!("together-where"),
                if is_here { tr!("together-here") } else { tr!("together-hosted") },
            ),
            (
                is_versus && is_here,
                Action::Opponent,
                tr!("together-top"),
                self.opponent.skill().map_or(tr!("person"), |skill| skill.title().translated()),
            ),
            (is_versus, Action::Arena, tr!("together-arena"), arena),
            (is_versus, Action::Birds, tr!("birds"), on_off(settings.birds == Presence::Invited)),
            (
                self.kind == Kind::Turns,
                Action::Players,
                tr!("together-players"),
                self.players.to_string(),
            ),
        ];
        let shown = choices.into_iter().filter(|choice| choice.0).enumerate();
        let mut items = Vec::from_iter(shown.map(|(line, (_, action, label, value))| {
            Item::choice(action, column(FIRST_ROW, line), label, value)
        }));
        let mut next = column(FIRST_ROW, items.len());
        if is_versus && is_here && self.opponent == PlayerKind::Human {
            let names =
                [(Name::First, tr!("blue")), (Name::Second, tr!("red"))].into_iter().enumerate();
            items.extend(names.map(|(index, (name, label))| {
                name.button(Action::Name(name), row(next, index, 2), label, settings)
            }));
            next = column(next, 1);
        }
        let ways: &[(Action, String)] = match self.kind {
            Kind::Versus => {
                &[(Action::Play, if is_here { tr!("play") } else { tr!("together-host") })]
            }
            Kind::Coop | Kind::Turns => {
                &[(Action::Play, tr!("packs-campaign")), (Action::MoreLevels, tr!("packs-title"))]
            }
            Kind::Pong => &[(Action::Play, tr!("together-set-up"))],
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
            (_, Where::Here) => Party::Coop,
            (_, Where::Hosted) => Party::Hosted,
        }
    }

    fn play(&self, shell: &mut Shell) -> Transition {
        let kind = GameKind::Versus(Levels { pack: self.arenas.clone(), index: self.arena });
        let versus =
            GameSpec::new(kind, &[PlayerKind::Human, self.opponent], shell.settings().birds);
        match (self.kind, self.place) {
            (Kind::Versus, Where::Here) => play::open(versus, shell),
            (Kind::Versus, Where::Hosted) => {
                Transition::open(Hosting::new(versus, &HostOptions::default(), shell))
            }
            (Kind::Coop | Kind::Turns, _) => {
                Transition::open(LevelPicker::new(self.campaign.clone(), self.party(), shell))
            }
            (Kind::Pong, _) => Transition::open(PongSetup::for_two_people(shell)),
        }
    }

    fn draw_about(&self, canvas: &mut Canvas, shell: &Shell) {
        let inner = ABOUT.grown(-MARGIN);
        let (level, picture) = (
            if self.kind == Kind::Versus {
                &self.arenas.entries[self.arena]
            } else {
                &self.campaign.entries[0]
            },
            FloatRect { height: 270.0, ..inner },
        );
        let mut pen = inner.position() + vec2(0.0, 16.0);
        if self.kind != Kind::Pong {
            draw_thumbnail(canvas, &level.level, Theme::of(&level.level, 0), picture);
            pen.y += picture.height + 10.0;
        }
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
            Action::Join => return Transition::open(Joining::new()),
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
            Action::Birds => shell.store.change_settings(|it| {
                it.birds = gesture.cycle(&[Presence::Away, Presence::Invited], it.birds)
            }),
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        draw_page(canvas, "harbour", &tr!("together"));
        [CHOICES, ABOUT].into_iter().for_each(|area| canvas.panel(area));
        self.focus.draw(canvas, &self.items(shell));
        self.draw_about(canvas, shell);
    }
}
