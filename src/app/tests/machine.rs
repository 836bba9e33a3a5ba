//! A player's machine: its screens, its files in a temporary folder, and its three devices.

use std::fs;
use std::path::Path;
use std::time::Duration;

use physics::geometry::Vec2;
use sfml::window::{Event, Key, mouse};
use storage::{Button, KEYS, Store};
use tempfile::TempDir;

use super::proofreader::letterbox;
use crate::app::stack::Stack;
use crate::driver::{GameSpec, Harness};
use crate::menus::{Lobby, USUAL_WAIT};
use crate::net::{HostOptions, Invitation, Offer, Room};
use crate::ui::audio::Audio;
use crate::ui::controls::Reading;
use crate::ui::screen::{Pace, Screen};
use crate::ui::shell::Shell;

pub const FRAME: Duration = Duration::from_millis(50);

pub struct Machine {
    pub screens: Stack,
    pub shell: Shell,
    pub home: TempDir,
}

impl Machine {
    /// It starts with these samples of stored files, each named as in `format-1/records.json`.
    pub fn new(first: impl FnOnce(&mut Shell) -> Box<dyn Screen>, samples: &[&str]) -> Self {
        let (home, harness) = (TempDir::new().unwrap(), Harness::default());
        for sample in samples {
            let file = home.path().join("flockout").join(sample.split_once('/').unwrap().1);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::copy(Path::new("tests/fixtures/stored").join(sample), file).unwrap();
        }
        let mut shell =
            Shell::new(Store::within(home.path()), Audio::without_a_thread().0, harness);
        Self { screens: Stack::of(first(&mut shell)), shell, home }
    }

    /// In a lobby on loopback, with the code `AB2`.
    pub fn host(spec: GameSpec, shell: &mut Shell) -> Box<dyn Screen> {
        let (address, code) = ("127.0.0.1:0".parse().ok(), "AB2".parse().ok());
        let options = HostOptions { address, code, asks_router: false };
        let room = Room::host(&options, USUAL_WAIT, &Offer::new(spec, &shell.harness)).unwrap();
        Box::new(Lobby::new(room, shell))
    }

    pub fn invitation(&self) -> Invitation {
        self.shell.room.as_ref().and_then(Room::invitation).unwrap()
    }

    pub fn update(&mut self) {
        self.screens.update(FRAME, &mut self.shell);
    }

    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        let keys = self.shell.settings().keys.clone();
        for event in events {
            if let Some(signal) = self.shell.controls.note(event, letterbox(), &keys) {
                self.screens.handle(&signal, &mut self.shell);
            }
        }
    }

    /// A `^` before the key's name holds Control.
    pub fn press(&mut self, name: &str) {
        let scan =
            *KEYS.iter().find(|key| format!("{key:?}") == name.trim_matches('^')).expect(name);
        let (code, ctrl, alt, shift, system) =
            (Key::Unknown, name.starts_with('^'), false, false, false);
        self.send([
            Event::KeyPressed { code, scan, alt, ctrl, shift, system },
            Event::KeyReleased { code, scan, alt, ctrl, shift, system },
        ]);
        self.update();
    }

    /// The state of a gamepad, for one frame.
    pub fn feel_pad(&mut self, push: Vec2, pressed: &[Button]) {
        let (held, pressed) = (pressed.into(), pressed.into());
        let reading = Reading { id: 0, push, held, pressed, is_touched: true };
        let Shell { controls, store, .. } = &mut self.shell;
        for signal in controls.note_pads(vec![reading], FRAME, &store.settings().keys) {
            self.screens.handle(&signal, &mut self.shell);
        }
        self.update();
    }

    pub fn point(&mut self, place: Vec2) {
        self.send([Event::MouseMoved { x: place.x as i32, y: place.y as i32 }]);
    }

    pub fn click(&mut self, button: mouse::Button, place: Vec2) {
        let (x, y) = (place.x as i32, place.y as i32);
        self.point(place);
        self.send([
            Event::MouseButtonPressed { button, x, y },
            Event::MouseButtonReleased { button, x, y },
        ]);
        self.update();
    }

    pub fn is_playing(&self) -> bool {
        self.screens.window_needs(&self.shell).pace == Pace::Playing
    }
}
