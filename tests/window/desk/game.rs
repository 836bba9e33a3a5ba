//! The running program: its window, and the keyboard and mouse in front of it.

use std::fs::File;
use std::process::{Child, Command};

use super::{Desk, ERRORS, Picture, wait_for, wait_until};

/// Screens are laid out at this size, whatever the window's.
const CANVAS: (f32, f32) = (1280.0, 720.0);
/// Looked up for every command, because fullscreen makes a new window.
const FIND_WINDOW: &str = "xdotool search --onlyvisible --name ^Flockout";

/// Dropping it kills the program, which has no chance to save.
pub struct Game<'a> {
    desk: &'a Desk,
    process: Child,
}

impl<'a> Game<'a> {
    /// Returns at once, and leaves the window to itself.
    pub fn spawn(desk: &'a Desk, mut command: Command) -> Self {
        let process = command.stderr(File::create(desk.path(ERRORS)).unwrap()).spawn().unwrap();
        Self { desk, process }
    }

    /// Waits for the window, and gives it the focus.
    #[track_caller]
    pub fn start(desk: &'a Desk, command: Command) -> Self {
        let mut game = Self::spawn(desk, command);
        wait_until("the window", || {
            assert_eq!(game.process.try_wait().unwrap(), None, "the game has ended");
            game.title().is_some()
        });
        game.focus();
        game
    }

    /// `name` is what follows "Flockout: " in the title bar, and is empty for the main menu.
    #[track_caller]
    pub fn wait_for_screen(&self, name: &str) {
        let title = if name.is_empty() { "Flockout".into() } else { format!("Flockout: {name}") };
        wait_until(&format!("the title {title:?}"), || self.title().as_ref() == Some(&title));
    }

    /// Taps each key in turn. The names are xdotool's, such as "Down Return ctrl+s".
    pub fn press(&self, keys: &str) {
        // One at a time: a release and a press in the same millisecond look like a held key.
        for key in keys.split_whitespace() {
            self.desk.run(&format!("xdotool key --delay 0 {key}"));
        }
    }

    pub fn hold(&self, keys: &str) {
        self.desk.run(&format!("xdotool keydown --delay 0 {keys}"));
    }

    pub fn release(&self, keys: &str) {
        self.desk.run(&format!("xdotool keyup --delay 0 {keys}"));
    }

    /// Moves the pointer to a place on the 1280 by 720 canvas.
    pub fn point(&self, x: f32, y: f32) {
        let (width, height) = self.size();
        let (width, height) = (width as f32, height as f32);
        let zoom = (width / CANVAS.0).min(height / CANVAS.1);
        let x = width / 2.0 + (x - CANVAS.0 / 2.0) * zoom;
        let y = height / 2.0 + (y - CANVAS.1 / 2.0) * zoom;
        self.tell_window(&format!("mousemove --window %1 {x:.0} {y:.0}"));
    }

    /// With the left button, at a place on the canvas.
    pub fn click(&self, x: f32, y: f32) {
        self.point(x, y);
        self.desk.run("xdotool mousedown 1 mouseup 1");
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// X's number for the window that is on show.
    pub fn window_id(&self) -> u64 {
        self.tell_window("").parse().unwrap()
    }

    /// Of its top left corner, in pixels.
    pub fn place(&self) -> String {
        let geometry = self.tell_window("getwindowgeometry %1");
        geometry.split_whitespace().nth(3).unwrap().into()
    }

    pub fn focus(&self) {
        self.tell_window("windowfocus %1");
    }

    /// Gives the focus to the desktop.
    pub fn unfocus(&self) {
        self.desk.run("xdotool search --maxdepth 0 --name ^ windowfocus");
    }

    /// In pixels.
    pub fn size(&self) -> (u32, u32) {
        let geometry = self.tell_window("getwindowgeometry %1");
        let (width, height) = geometry.split_whitespace().last().unwrap().split_once('x').unwrap();
        (width.parse().unwrap(), height.parse().unwrap())
    }

    /// Also moves the window to the corner, so that all of it is on the screen.
    pub fn resize(&self, (width, height): (u32, u32)) {
        self.tell_window(&format!("windowmove %1 0 0 windowsize %1 {width} {height}"));
    }

    /// What the window shows now.
    pub fn picture(&self) -> Picture {
        let window = self.tell_window("");
        Picture::decode(&self.desk.run(&format!("import -silent -window {window} bmp3:-")))
    }

    /// It must be both on standard error and in the window.
    #[track_caller]
    pub fn wait_for_warning(&self, text: &str) {
        wait_until(&format!("the warning {text:?}"), || self.desk.errors().contains(text));
        wait_until("a warning in the window", || self.picture().has_warning());
    }

    #[track_caller]
    pub fn quit_from_main_menu(self) {
        self.wait_for_screen("");
        self.press("Escape Return");
        self.wait_for_clean_exit();
    }

    #[track_caller]
    pub fn wait_for_clean_exit(mut self) {
        let status = wait_for("the game to end", || self.process.try_wait().unwrap());
        assert!(status.success(), "{status}");
    }

    fn title(&self) -> Option<String> {
        self.try_window("getwindowname %1")
    }

    fn tell_window(&self, command: &str) -> String {
        wait_for(&format!("a window for {command:?}"), || self.try_window(command))
    }

    fn try_window(&self, command: &str) -> Option<String> {
        let output = self.desk.try_run(&format!("{FIND_WINDOW} {command}")).ok()?;
        Some(String::from_utf8_lossy(&output).trim().into())
    }
}

impl Drop for Game<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("Title: {:?}\nStandard error:\n{}", self.title(), self.desk.errors());
        }
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
