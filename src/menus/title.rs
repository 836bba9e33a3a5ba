//! The main menu, with the bot playing the campaign beside it.

use std::sync::Arc;
use std::time::Duration;

use formats::folder::name_of;
use language::tr;
use physics::geometry::{Bounds, vec2};
use rules::game::AnyGame;
use rules::game::aviary::{Setup, Show};
use rules::game::birds::Presence;
use rules::level::{Origin, Pack};
use sfml::graphics::{Color, FloatRect};
use storage::{SaveSlot, SavedGame};

use super::demo::Demo;
use super::levels::{LevelPicker, Party};
use super::migration::MigrationMenu;
use super::more_levels::MoreLevels;
use super::pong_setup::PongSetup;
use super::records::RecordsScreen;
use super::together::Together;
use crate::driver::{GameKind, GameSpec};
use crate::editor::Editor;
use crate::pages::help::Help;
use crate::pages::settings::SettingsScreen;
use crate::play;
use crate::ui::controls::{Nav, Signal};
use crate::ui::paint::{Art, Canvas};
use crate::ui::screen::{Pace, Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{Focus, Item, column, row};

const SET_ASIDE_BUTTON: FloatRect = FloatRect::new(480.0, 560.0, 740.0, 52.0);
const FIRST_BUTTON: FloatRect = FloatRect::new(52.0, 176.0, 330.0, 52.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Continue(SaveSlot),
    Breakout,
    Migration,
    Packs,
    Pong,
    Together,
    Aviary,
    Editor,
    Records,
    Help,
    Settings,
    Quit,
    SetAside,
}

pub struct Title {
    campaign: Arc<Pack>,
    demo: Demo,
    /// The games of Breakout that can be continued.
    saved: Vec<(SaveSlot, SavedGame)>,
    focus: Focus,
}

impl Title {
    pub fn new(shell: &mut Shell) -> Self {
        let campaign = Arc::new(formats::campaign());
        Self {
            demo: Demo::new(&campaign),
            campaign,
            saved: saved_games(shell),
            focus: Focus::default(),
        }
    }

    fn items(&self, shell: &Shell) -> Vec<Item<Action>> {
        let resume = Vec::from_iter(self.saved.iter().filter_map(|(slot, saved)| {
            let AnyGame::Breakout(run) = &saved.game else { return None };
            let label = match run.pack().origin {
                _ if *slot == SaveSlot::Coop => tr!("menu-continue-coop", level = run.index() + 1),
                Origin::Campaign => tr!("menu-continue-level", level = run.index() + 1),
                _ => tr!("menu-continue-pack", pack = &run.pack().name),
            };
            Some([(Action::Continue(*slot), label)])
        }));
        let rows: [&[(Action, String)]; 7] = [
            &[(Action::Breakout, tr!("breakout")), (Action::Migration, tr!("migration"))],
            &[(Action::Pong, tr!("pong")), (Action::Together, tr!("together"))],
            &[(Action::Aviary, tr!("aviary"))],
            &[(Action::Packs, tr!("packs-title"))],
            &[(Action::Editor, tr!("menu-editor"))],
            &[(Action::Records, tr!("records")), (Action::Help, tr!("help"))],
            &[(Action::Settings, tr!("settings")), (Action::Quit, tr!("quit"))],
        ];
        // Two saved games need a row more than fits at the full height.
        let first = FloatRect {
            height: if resume.len() > 1 { 46.0 } else { FIRST_BUTTON.height },
            ..FIRST_BUTTON
        };
        let mut items = Vec::new();
        for (line, buttons) in resume.iter().map(|it| it.as_slice()).chain(rows).enumerate() {
            for (index, (action, label)) in buttons.iter().enumerate() {
                items.push(Item::button(
                    *action,
                    row(column(first, line), index, buttons.len()),
                    label,
                ));
            }
        }
        let damaged = shell.store.damaged_files().map(|file| name_of(file));
        if let Some(files) = damaged.reduce(|one, other| tr!("both", one, other)) {
            let label = tr!("menu-set-aside", files);
            items.push(Item::button(Action::SetAside, SET_ASIDE_BUTTON, label));
        }
        items
    }
}

impl Screen for Title {
    fn window_needs(&self, shell: &Shell) -> WindowNeeds {
        let moves = shell.controls.has_focus && !shell.settings().reduced_motion;
        WindowNeeds {
            pace: if moves { Pace::Animated } else { Pace::Still },
            ..WindowNeeds::menu("")
        }
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        let items = self.items(shell);
        if signal.nav() == Some(Nav::Back) {
            self.focus = Focus::on(&items, Action::Quit);
        }
        let Some((action, _)) = self.focus.respond(&items, signal, shell) else {
            return Transition::Stay;
        };
        match action {
            Action::Continue(slot) => {
                let screen =
                    shell.store.saved_game(slot).and_then(|saved| play::resume(saved, shell));
                self.uncover(shell);
                screen.map_or(Transition::Stay, Transition::Open)
            }
            Action::Breakout => {
                Transition::open(LevelPicker::new(self.campaign.clone(), Party::Alone, shell))
            }
            Action::Migration => Transition::open(MigrationMenu::new(shell)),
            Action::Together => Transition::open(Together::new(self.campaign.clone())),
            Action::Packs => Transition::open(MoreLevels::new(Party::Alone, shell)),
            Action::Pong => Transition::open(PongSetup::new(shell)),
            Action::Aviary => play::open(
                GameSpec::new(
                    GameKind::Aviary(Setup::of(Show::Glasshouse)),
                    &[],
                    Presence::Invited,
                ),
                shell,
            ),
            Action::Editor => Transition::open(Editor::new(None, shell)),
            Action::Records => Transition::open(RecordsScreen::new(&self.campaign, shell)),
            Action::Help => Transition::open(Help::new()),
            Action::Settings => Transition::open(SettingsScreen::new()),
            Action::Quit => Transition::Exit,
            Action::SetAside => {
                shell.store.set_damaged_files_aside();
                self.uncover(shell);
                Transition::Stay
            }
        }
    }

    fn update(&mut self, elapsed: Duration, shell: &mut Shell) -> Transition {
        if self.window_needs(shell).pace == Pace::Animated {
            self.demo.run(elapsed);
            if self.demo.is_spent() {
                self.demo = Demo::new(&self.campaign);
                shell.curtain.lower();
            }
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        self.demo.draw(canvas);
        let items = self.items(shell);
        let quit = items.iter().find(|item| item.action == Action::Quit);
        let bottom = quit.map_or(0.0, |item| item.area.bottom());
        canvas.panel(FloatRect { height: bottom - FIRST_BUTTON.top, ..FIRST_BUTTON }.grown(14.0));
        canvas.icon(Art("ui", "logo"), vec2(FIRST_BUTTON.centre().x, 84.0), 0.72, Color::WHITE);
        self.focus.draw(canvas, &items);
    }

    fn uncover(&mut self, shell: &mut Shell) {
        let action = self.focus.action(&self.items(shell));
        self.saved = saved_games(shell);
        self.focus =
            Focus::on(&self.items(shell), action.unwrap_or(Action::Continue(SaveSlot::Solo)));
    }
}

fn saved_games(shell: &mut Shell) -> Vec<(SaveSlot, SavedGame)> {
    let slots = [SaveSlot::Solo, SaveSlot::Coop].into_iter();
    slots.filter_map(|slot| Some((slot, shell.store.saved_game(slot)?))).collect()
}
