//! A private desktop for one test: an X server, an empty home folder, and the game on it.
//!
//! Every test that needs a window is a module of this one test program, so a helper that only
//! some of them use is not dead code. Tests wait for conditions and never for a length of time.
//! Input reaches the game in order, so several keys may be pressed before one wait.

mod game;
mod picture;
mod server;
mod sound_card;
mod trace;

use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

pub use game::Game;
pub use picture::Picture;
use server::Server;
pub use sound_card::SoundCard;
use tempfile::TempDir;
pub use trace::Trace;

pub const SETTINGS: &str = "config/flockout/settings.toml";
/// Stands for all of ALSA's configuration, so that no test is heard in the room.
pub const ALSA_SETUP: &str = "alsa.conf";

const ERRORS: &str = "errors.txt";
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const POLL_PERIOD: Duration = Duration::from_millis(15);
/// Half of the canvas each way, because drawing in software is most of a test's work.
const SMALL_SCREEN: (u32, u32) = (640, 360);
const ADVICE: &str = "scripts/test installs what the tests need";

pub struct Desk {
    server: Server,
    home: TempDir,
}

impl Desk {
    pub fn new() -> Self {
        Self::with_screen(SMALL_SCREEN)
    }

    pub fn with_screen(size: (u32, u32)) -> Self {
        Self { server: Server::start(size), home: TempDir::new().unwrap() }
    }

    /// The game's own files are in `config/flockout` and `data/flockout`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Empty if there is no such file.
    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap_or_default()).into()
    }

    /// Standard error of the last game so far, which has every warning that it has shown.
    pub fn errors(&self) -> String {
        self.read(ERRORS)
    }

    /// Starts the game in the home folder, and gives its window the focus.
    pub fn launch(&self, arguments: &str) -> Game<'_> {
        Game::start(self, self.flockout(arguments))
    }

    /// As `launch`, for one of the three games, with its trace from the starting state on.
    pub fn play(&self, arguments: &str) -> (Game<'_>, Trace) {
        let file = self.path("trace.jsonl");
        _ = fs::remove_file(&file);
        (self.launch(&format!("{arguments} --seed 1 --trace trace.jsonl")), Trace::follow(&file))
    }

    /// The command that `launch` runs, for a test to change and give to `Game::start`.
    pub fn flockout(&self, arguments: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_flockout"));
        command.args(arguments.split_whitespace()).env("ALSA_CONFIG_PATH", self.path(ALSA_SETUP));
        command.env("XDG_RUNTIME_DIR", self.path("run"));
        command
    }

    /// Until what it gives is dropped.
    pub fn offer_on_clipboard(&self, bytes: &[u8]) -> Owner {
        fs::write(self.path("clipboard"), bytes).unwrap();
        let mut xclip = self.command("xclip");
        xclip.args(["-quiet", "-selection", "clipboard", "clipboard"]).stderr(Stdio::null());
        let owner = Owner(xclip.spawn().expect(ADVICE));
        wait_until("the clipboard", || self.try_run("xclip -out -selection clipboard").is_ok());
        owner
    }

    /// Asks a window to close, as a window manager does. It may have gone already.
    pub fn ask_to_close(&self, window: u64) {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/desk/close_window.py");
        self.command("python3").args([script, &window.to_string()]).status().expect(ADVICE);
    }

    /// Runs an X client such as xdotool, which must succeed, and gives its output.
    #[track_caller]
    pub fn run(&self, line: &str) -> Vec<u8> {
        self.try_run(line).unwrap_or_else(|complaint| panic!("{line}: {complaint}"))
    }

    fn try_run(&self, line: &str) -> Result<Vec<u8>, String> {
        let words = Vec::from_iter(line.split_whitespace());
        let output = self.command(words[0]).args(&words[1..]).output();
        let output = output.unwrap_or_else(|error| panic!("{}: {error}; {ADVICE}", words[0]));
        let complaint = String::from_utf8_lossy(&output.stderr).into();
        output.status.success().then_some(output.stdout).ok_or(complaint)
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        (command.current_dir(self.home.path()))
            .env("DISPLAY", &self.server.display)
            .env("HOME", self.home.path())
            .env("XDG_CONFIG_HOME", self.path("config"))
            .env("XDG_DATA_HOME", self.path("data"))
            // Shared, so that Mesa compiles its shaders once for all the tests.
            .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"))
            .env("LANGUAGE", "en")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("XMODIFIERS");
        command
    }
}

/// The program that holds the clipboard.
pub struct Owner(Child);

impl Drop for Owner {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Looks until there is something to give.
#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(POLL_PERIOD);
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}
