//! The main menu: three games that are each one press away, and the rest beneath them.

mod layout;

use std::sync::Arc;
use std::time::Duration;

use formats::folder::name_of;
use language::tr;
use physics::geometry::{Bounds, vec2};
use rules::game::aviary::{Setup, Show};
use rules::game::birds::Presence;
use rules::level::Pack;
use sfml::graphics::Color;
use storage::SaveSlot;
use strum::VariantArray;

use self::layout::{DRAWER, LOGO, SET_ASIDE, drawer_row, options, picture, small, tile};
use super::breakout;
use super::levels::{LevelPicker, Party};
use super::migration::{self, MigrationMenu};
use super::more_levels::MoreLevels;
use super::names::Name;
use super::pong_options::{self, PongOption};
use super::records::RecordsScreen;
use super::together::Together;
use crate::driver::{GameKind, GameSpec};
use crate::editor::Editor;
use crate::pages::help::Help;
use crate::pages::settings::SettingsScreen;
use crate::play;
use crate::ui::controls::{Nav, Signal};
use crate::ui::paint::palette::{CREAM, GOLD, INK};
use crate::ui::paint::{Art, Canvas, Scenery, Size, Type, WHOLE_CANVAS};
use crate::ui::screen::{Pace, Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{Focus, Gesture, Item, row};
use crate::view::vignette::{Vignette, posters};

/// A button with a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
enum Door {
    Breakout,
    Migration,
    Pong,
    Together,
    Aviary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Enter(Door),
    Levels,
    MoreLevels,
    MigrationOptions,
    /// Opens or shuts the drawer of Pong's options.
    Fold,
    Pong(PongOption),
    Name(Name),
    Editor,
    Records,
    Help,
    Settings,
    Quit,
    SetAside,
}

pub struct Title {
    campaign: Arc<Pack>,
    /// What each door leads to, and how many seconds its picture has moved for.
    captions: [String; Door::VARIANTS.len()],
    ages: [f32; Door::VARIANTS.len()],
    /// It lies over the first two doors.
    is_drawer_open: bool,
    focus: Focus,
}

impl Door {
    fn name(self) -> String {
        match self {
            Self::Breakout => tr!("breakout"),
            Self::Migration => tr!("migration"),
            Self::Pong => tr!("pong"),
            Self::Together => tr!("together"),
            Self::Aviary => tr!("aviary"),
        }
    }

    fn poster(self) -> Vignette {
        match self {
            Self::Breakout => posters::BREAKOUT,
            Self::Migration => posters::MIGRATION,
            Self::Pong => posters::PONG,
            Self::Together => posters::TOGETHER,
            Self::Aviary => posters::AVIARY,
        }
    }
}

impl Title {
    pub fn new(shell: &mut Shell) -> Self {
        let (campaign, (captions, ages, focus)) = (formats::campaign().into(), Default::default());
        let mut title = Self { campaign, captions, ages, is_drawer_open: false, focus };
        title.uncover(shell);
        title
    }

    fn items(&self, shell: &Shell) -> Vec<Item<Action>> {
        let door = |door| Item::tile(Action::Enter(door), tile(door));
        let mut items = if self.is_drawer_open {
            let mut items = drawer_items(shell);
            items.push(door(Door::Pong));
            items
        } else {
            let levels = options(Door::Breakout);
            vec![
                door(Door::Breakout),
                door(Door::Migration),
                door(Door::Pong),
                Item::button(Action::Levels, row(levels, 0, 2), tr!("levels-title")),
                Item::button(Action::MoreLevels, row(levels, 1, 2), tr!("packs-title")),
                Item::button(
                    Action::MigrationOptions,
                    options(Door::Migration),
                    tr!("menu-options"),
                ),
            ]
        };
        items.push(Item::button(Action::Fold, options(Door::Pong), tr!("menu-options")));
        items.extend([Door::Together, Door::Aviary].map(door));
        let rest = [
            (Action::Editor, tr!("menu-editor")),
            (Action::Records, tr!("records")),
            (Action::Help, tr!("help")),
            (Action::Settings, tr!("settings")),
            (Action::Quit, tr!("quit")),
        ];
        let count = rest.len();
        for (index, (action, label)) in rest.into_iter().enumerate() {
            items.push(Item::button(action, small(index, count), label));
        }
        let damaged = shell.store.damaged_files().map(|file| name_of(file));
        if let Some(files) = damaged.reduce(|one, other| tr!("both", one, other)) {
            items.push(Item::button(Action::SetAside, SET_ASIDE, tr!("menu-set-aside", files)));
        }
        items
    }

    fn enter(&self, door: Door, shell: &mut Shell) -> Transition {
        match door {
            Door::Breakout => breakout::quick_start(&self.campaign, shell),
            Door::Migration => migration::quick_start(shell),
            Door::Pong => {
                let settings = shell.settings();
                play::open(pong_options::match_of(settings.pong_players, settings), shell)
            }
            Door::Together => Transition::open(Together::new(self.campaign.clone(), shell)),
            Door::Aviary => {
                let kind = GameKind::Aviary(Setup::of(Show::Murmuration));
                play::open(GameSpec::new(kind, &[], Presence::Invited), shell)
            }
        }
    }

    fn act(&mut self, action: Action, gesture: Gesture, shell: &mut Shell) -> Transition {
        match action {
            Action::Enter(door) => self.enter(door, shell),
            Action::Levels => {
                Transition::open(LevelPicker::new(self.campaign.clone(), Party::Alone, shell))
            }
            Action::MoreLevels => Transition::open(MoreLevels::new(Party::Alone, shell)),
            Action::MigrationOptions => Transition::open(MigrationMenu::new(shell)),
            Action::Name(name) => name.ask(shell),
            Action::Editor => Transition::open(Editor::new(None, shell)),
            Action::Records => Transition::open(RecordsScreen::new(shell)),
            Action::Help => Transition::open(Help::new()),
            Action::Settings => Transition::open(SettingsScreen::new()),
            Action::Quit => Transition::Exit,
            Action::Fold => {
                self.is_drawer_open ^= true;
                let first = Action::Pong(PongOption::PLAYERS[0]);
                let goal = if self.is_drawer_open { first } else { Action::Enter(Door::Pong) };
                self.focus = Focus::on(&self.items(shell), goal);
                Transition::Stay
            }
            Action::Pong(option) => {
                shell.store.change_settings(|it| option.change(gesture, it));
                self.captions[Door::Pong as usize] = pong_options::caption(shell.settings());
                Transition::Stay
            }
            Action::SetAside => {
                shell.store.set_damaged_files_aside();
                self.focus = Focus::default();
                self.uncover(shell);
                Transition::Stay
            }
        }
    }

    fn draw_door(&self, canvas: &mut Canvas, door: Door, is_focused: bool) {
        let (tile, picture) = (tile(door), picture(door));
        door.poster().draw(canvas, picture, self.ages[door as usize]);
        let words = layout::words(door);
        let line = |share: f32| vec2(words.left, words.top + words.height * share);
        let name = Type::new(Size::Heading).coloured(if is_focused { GOLD } else { CREAM });
        canvas.text(&door.name(), line(0.32), name.within(words.width));
        canvas.text(&self.captions[door as usize], line(0.76), Type::QUIET.within(words.width));
        if is_focused {
            let badge = vec2(tile.right() - 30.0, words.centre().y);
            canvas.icon(Art::DISC, badge, 0.62, GOLD);
            canvas.icon(Art("ui", "play"), badge + vec2(1.0, 0.0), 0.9, INK);
        }
    }
}

impl Screen for Title {
    fn window_needs(&self, shell: &Shell) -> WindowNeeds {
        let is_at_door = matches!(self.focus.action(&self.items(shell)), Some(Action::Enter(_)));
        let moves = is_at_door && shell.controls.has_focus && !shell.settings().reduced_motion;
        WindowNeeds {
            pace: if moves { Pace::Animated } else { Pace::Still },
            ..WindowNeeds::menu(if self.is_drawer_open { tr!("pong-setup") } else { String::new() })
        }
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        let items = self.items(shell);
        let answer = if self.is_drawer_open {
            self.focus.respond_or(Action::Fold, &items, signal, shell)
        } else {
            if signal.nav() == Some(Nav::Back) {
                self.focus = Focus::on(&items, Action::Quit);
            }
            self.focus.respond(&items, signal, shell)
        };
        answer.map_or(Transition::Stay, |(action, gesture)| self.act(action, gesture, shell))
    }

    fn update(&mut self, elapsed: Duration, shell: &mut Shell) -> Transition {
        if let Some(Action::Enter(door)) = self.focus.action(&self.items(shell))
            && self.window_needs(shell).pace == Pace::Animated
        {
            self.ages[door as usize] += elapsed.as_secs_f32();
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        canvas.backdrop(Scenery { name: "meadow", dimmed: WHOLE_CANVAS });
        canvas.icon(Art("ui", "logo"), LOGO, 0.68, Color::WHITE);
        if self.is_drawer_open {
            canvas.panel(DRAWER);
        }
        let items = self.items(shell);
        self.focus.draw(canvas, &items);
        for item in &items {
            if let Action::Enter(door) = item.action {
                self.draw_door(canvas, door, self.focus.action(&items) == Some(item.action));
            }
        }
    }

    fn uncover(&mut self, shell: &mut Shell) {
        self.captions = [
            breakout::quick_caption(&self.campaign, shell),
            migration::quick_caption(shell),
            pong_options::caption(shell.settings()),
            breakout::saved_caption(SaveSlot::Coop, shell).unwrap_or_else(|| tr!("menu-together")),
            tr!("menu-aviary"),
        ];
    }
}

fn drawer_items(shell: &Shell) -> Vec<Item<Action>> {
    let settings = shell.settings();
    let choices = PongOption::PLAYERS.into_iter().chain(PongOption::RULES).enumerate();
    let mut items = Vec::from_iter(choices.map(|(line, it)| {
        Item::choice(Action::Pong(it), drawer_row(line), it.label(), it.value(settings))
    }));
    let [names, foot] = [0, 1].map(|line| drawer_row(items.len() + line));
    for (index, (name, label)) in
        [(Name::First, tr!("left")), (Name::Second, tr!("right"))].into_iter().enumerate()
    {
        items.push(name.button(Action::Name(name), row(names, index, 2), label, settings));
    }
    items.push(Item::button(Action::Fold, foot, tr!("back")));
    items
}
