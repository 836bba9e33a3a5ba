//! Takes a machine from screen to screen, and has each one read.

use std::collections::BTreeSet;
use std::{fs, mem};

use physics::geometry::vec2;
use sfml::window::{Event, mouse};

use super::machine::{FRAME, Machine};
use super::proofreader::Proofreader;
use crate::app::stack::Stack;
use crate::driver::GameSpec;
use crate::menus::{Joining, Title, USUAL_WAIT};
use crate::net::Invitation;
use crate::ui::controls::Hardware;
use crate::ui::screen::Screen;
use crate::ui::shell::Shell;

/// Each step ends by drawing the screen.
pub struct Tour<'a> {
    pub reader: &'a mut Proofreader,
    pub here: Machine,
    pub guest: Option<Machine>,
    /// What it finds its way with.
    pub hands: Hardware,
    /// The names of the screens that it has drawn.
    pub seen: BTreeSet<&'static str>,
}

impl<'a> Tour<'a> {
    pub fn new(reader: &'a mut Proofreader, samples: &[&str]) -> Self {
        Self {
            reader,
            here: Machine::new(|shell| Box::new(Title::new(shell)), samples),
            guest: None,
            hands: Hardware::Keys,
            seen: BTreeSet::new(),
        }
    }

    pub fn start(&mut self, spec: GameSpec) -> &mut Self {
        self.show(|shell| {
            crate::play::start(GameSpec { seed: physics::random::Seed(1), ..spec }, shell).unwrap()
        })
    }

    pub fn resume(&mut self, game: rules::game::AnyGame) -> &mut Self {
        self.show(|shell| crate::play::resume(storage::SavedGame::new(game), shell).unwrap())
    }

    pub fn menu(&mut self) -> &mut Self {
        self.show(|shell| Box::new(Title::new(shell)))
    }

    pub fn show(&mut self, screen: impl FnOnce(&mut Shell) -> Box<dyn Screen>) -> &mut Self {
        self.here.screens = Stack::of(screen(&mut self.here.shell));
        self.here.shell.controls.change_screen();
        self.draw()
    }

    pub fn forget_saved_game(&mut self) {
        self.here.shell.store.wait_for_writes();
        for name in ["saved-game.json", "saved-coop.json"] {
            _ = fs::remove_file(self.here.home.path().join("flockout").join(name));
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            self.here.press(key);
            self.draw();
        }
        self
    }

    pub fn repeat(&mut self, key: &str, times: usize) -> &mut Self {
        self.press(&vec![key; times].join(" "))
    }

    pub fn click(&mut self, x: f32, y: f32) -> &mut Self {
        self.here.click(mouse::Button::Left, vec2(x, y));
        self.wait(0.2)
    }

    /// Over the editor's toolbar and its two side panels.
    pub fn hover_everywhere(&mut self) -> &mut Self {
        let toolbar = (20..1280).step_by(60).map(|x| (x, 26));
        let sides = (70..680).step_by(36).flat_map(|y| [(50, y), (1230, y)]);
        for (x, y) in toolbar.chain(sides) {
            self.here.send([Event::MouseMoved { x, y }]);
            self.draw();
        }
        self
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        for _ in 0..(seconds / FRAME.as_secs_f32()) as u32 {
            self.here.update();
            self.guest.iter_mut().for_each(Machine::update);
        }
        self.draw()
    }

    /// Only serves, until the game is over.
    pub fn play_out(&mut self) -> &mut Self {
        for frame in 0..40_000 {
            if !self.here.is_playing() {
                return self.wait(3.0);
            }
            if frame % 10 == 0 {
                self.confirm()
            } else {
                self.here.update()
            }
            if frame % 50 == 0 {
                self.draw();
            }
        }
        panic!("the game does not end");
    }

    pub fn receive_guest(&mut self, invitation: Invitation) -> &mut Self {
        self.guest = Some(Machine::new(
            |shell| Box::new(Joining::invited(&invitation, USUAL_WAIT, shell)),
            &[],
        ));
        self.wait(1.0)
    }

    /// Both say that they are ready, and the countdown runs out.
    pub fn begin_together(&mut self) -> &mut Self {
        self.guest.iter_mut().for_each(|guest| guest.press("Enter"));
        self.wait(0.5).choose("lobby-be-ready").wait(3.0);
        assert!(self.here.is_playing());
        self
    }

    /// With no goodbye.
    pub fn lose_guest(&mut self) -> &mut Self {
        mem::forget(self.guest.take().map(|mut guest| guest.shell.room.take()));
        self
    }

    pub fn draw(&mut self) -> &mut Self {
        let Machine { screens, shell, .. } = &self.here;
        self.reader.read(|canvas| screens.draw(canvas, shell));
        self.seen.insert(screens.top().name());
        self
    }
}
