//! Works the screens as the main loop does, and draws them where their text can be checked.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, mem, thread};

use sfml::cpp::FBox;
use sfml::graphics::RenderTexture;
use sfml::window::{ContextSettings, Event, Key, mouse};
use storage::{Bindings, KEYS, Store};
use tempfile::TempDir;

use crate::app::stack::Stack;
use crate::driver::{GameSpec, Harness};
use crate::menus::{Joining, Title};
use crate::net::Invitation;
use crate::ui::audio::Audio;
use crate::ui::paint::{Canvas, Contrast, Letterbox, Look, Motion, Painter, Proof};
use crate::ui::screen::{Pace, Screen};
use crate::ui::shell::Shell;

const SIZE: (u32, u32) = (1280, 720);
const FRAME: Duration = Duration::from_millis(50);
const HAS_DISPLAY: &str = "FLOCKOUT_TEST_DISPLAY";

/// SFML cannot measure text without a display. So the running test starts one, and runs again.
pub fn on_a_display_of_its_own(test: impl FnOnce()) {
    if env::var_os(HAS_DISPLAY).is_some() {
        return test();
    }
    let mut server = Command::new("Xvfb");
    server.args(["-displayfd", "1", "-noreset", "-screen", "0", "320x240x24"]);
    let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb");
    let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let mut again = Command::new(env::current_exe().unwrap());
    again.args(["--exact", thread::current().name().unwrap()]);
    let output = again.env(HAS_DISPLAY, "1").env("DISPLAY", format!(":{number}")).output();
    // Not `kill`, after which it would leave its socket behind.
    Command::new("sh").args(["-c", &format!("kill {}", server.id())]).status().unwrap();
    server.wait().unwrap();
    let said = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(said.contains(" 1 passed"), "{said}");
}

pub struct Proofreader {
    painter: Painter,
    target: FBox<RenderTexture>,
}

impl Proofreader {
    pub fn new() -> Self {
        // Only the layout matters, so next to nothing is filled in.
        let target = RenderTexture::new(16, 9).unwrap();
        Self { painter: Painter::new(&ContextSettings::default()).unwrap(), target }
    }

    /// A part of a screen, in a state that no tour reaches.
    pub fn read(&mut self, draw: impl Fn(&mut Canvas)) {
        let look =
            Look { style: storage::Style::Plain, motion: Motion::Full, contrast: Contrast::High };
        let letterbox = Letterbox::new(SIZE.0, SIZE.1);
        self.painter.paint(&mut *self.target, letterbox, look, draw).unwrap();
    }

    pub fn demand_gap(&mut self, gap: f32) {
        self.painter.proof.least_gap = gap;
    }

    pub fn take_proof(&mut self) -> Proof {
        mem::take(&mut self.painter.proof)
    }
}

struct Machine {
    screens: Stack,
    shell: Shell,
    home: TempDir,
}

impl Machine {
    /// It starts with these samples of stored files, each named as in `format-1/records.json`.
    fn new(first: impl FnOnce(&mut Shell) -> Box<dyn Screen>, samples: &[&str]) -> Self {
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

    fn update(&mut self) {
        self.screens.update(FRAME, &mut self.shell);
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        let (letterbox, keys) = (Letterbox::new(SIZE.0, SIZE.1), Bindings::default());
        for event in events {
            if let Some(signal) = self.shell.controls.note(event, letterbox, &keys) {
                self.screens.handle(&signal, &mut self.shell);
            }
        }
    }

    /// A `^` before the key's name holds Control.
    fn press(&mut self, name: &str) {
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

    fn is_playing(&self) -> bool {
        self.screens.window_needs(&self.shell).pace == Pace::Playing
    }
}

/// Each step ends by drawing the screen.
pub struct Tour<'a> {
    reader: &'a mut Proofreader,
    here: Machine,
    guest: Option<Machine>,
}

impl<'a> Tour<'a> {
    pub fn new(reader: &'a mut Proofreader, samples: &[&str]) -> Self {
        Self {
            reader,
            here: Machine::new(|shell| Box::new(Title::new(shell)), samples),
            guest: None,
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
        let (button, x, y) = (mouse::Button::Left, x as i32, y as i32);
        self.here.send([Event::MouseMoved { x, y }, Event::MouseButtonPressed { button, x, y }]);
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
                self.here.press("Space")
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
        self.guest =
            Some(Machine::new(|shell| Box::new(Joining::invited(&invitation, shell)), &[]));
        self.wait(5.0);
        assert!(self.here.is_playing());
        self
    }

    /// With no goodbye.
    pub fn lose_guest(&mut self) -> &mut Self {
        mem::forget(self.guest.take().map(|guest| guest.screens));
        self
    }

    fn draw(&mut self) -> &mut Self {
        let (Proofreader { painter, target }, Machine { screens, shell, .. }) =
            (&mut *self.reader, &self.here);
        // That leaves out the scenery, which is slow to draw.
        let look = Look { contrast: Contrast::High, ..shell.look() };
        let letterbox = Letterbox::new(SIZE.0, SIZE.1);
        painter
            .paint(&mut **target, letterbox, look, |canvas| screens.draw(canvas, shell))
            .unwrap();
        self
    }
}
