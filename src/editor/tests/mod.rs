//! The editor without a window: events go in, and levels and files come out.

mod bumpers;
mod files;
mod history;
mod large;
mod managing;
mod motion;
mod painting;
mod reach;
mod selecting;

use std::path::PathBuf;
use std::time::Duration;

use physics::geometry::{Bounds, Vec2, vec2};
use physics::random::Seed;
use rules::level::{Level, Tile};
use sfml::window::mouse::Button;
use sfml::window::{Event, Key, Scancode};
use storage::{Bindings, Project, Store};
use tempfile::TempDir;

use super::Editor;
use super::command::Command;
use super::panels::items;
use crate::driver::Harness;
use crate::ui::audio::Audio;
use crate::ui::paint::Letterbox;
use crate::ui::screen::{Screen, Transition};
use crate::ui::shell::Shell;

/// Each key that the tests press.
const KEYS: [(&str, Scancode, Key); 38] = [
    ("A", Scancode::A, Key::A),
    ("C", Scancode::C, Key::C),
    ("H", Scancode::H, Key::H),
    ("I", Scancode::I, Key::I),
    ("V", Scancode::V, Key::V),
    ("Home", Scancode::Home, Key::Home),
    ("End", Scancode::End, Key::End),
    ("F7", Scancode::F7, Key::F7),
    ("6", Scancode::Num6, Key::Num6),
    ("Left", Scancode::Left, Key::Left),
    ("Right", Scancode::Right, Key::Right),
    ("Up", Scancode::Up, Key::Up),
    ("Down", Scancode::Down, Key::Down),
    ("Space", Scancode::Space, Key::Space),
    ("Enter", Scancode::Enter, Key::Enter),
    ("Tab", Scancode::Tab, Key::Tab),
    ("Esc", Scancode::Escape, Key::Escape),
    ("Delete", Scancode::Delete, Key::Delete),
    ("Shift", Scancode::LShift, Key::LShift),
    ("PageUp", Scancode::PageUp, Key::PageUp),
    ("F2", Scancode::F2, Key::F2),
    ("F6", Scancode::F6, Key::F6),
    ("1", Scancode::Num1, Key::Num1),
    ("2", Scancode::Num2, Key::Num2),
    ("3", Scancode::Num3, Key::Num3),
    ("D", Scancode::D, Key::D),
    ("E", Scancode::E, Key::E),
    ("F", Scancode::F, Key::F),
    ("L", Scancode::L, Key::L),
    ("N", Scancode::N, Key::N),
    ("O", Scancode::O, Key::O),
    ("P", Scancode::P, Key::P),
    ("Q", Scancode::Q, Key::Q),
    ("S", Scancode::S, Key::S),
    ("W", Scancode::W, Key::W),
    ("X", Scancode::X, Key::X),
    ("Y", Scancode::Y, Key::Y),
    ("Z", Scancode::Z, Key::Z),
];

/// A player at the editor, with a home folder of their own.
struct Maker {
    editor: Editor,
    shell: Shell,
    has_left: bool,
    home: TempDir,
}

impl Maker {
    fn new() -> Self {
        Self::at(TempDir::new().unwrap(), None)
    }

    fn at(home: TempDir, project: Option<Project>) -> Self {
        let (store, (audio, _)) = (Store::within(home.path()), Audio::without_a_thread());
        let mut shell = Shell::new(store, audio, Harness::default());
        Self { editor: Editor::new(project, &mut shell), shell, has_left: false, home }
    }

    /// Closes the window, and opens the editor again.
    fn reopen(self, project: Option<Project>) -> Self {
        let Self { mut editor, mut shell, home, .. } = self;
        editor.close(&mut shell);
        drop(editor);
        Self::at(home, project)
    }

    fn send(&mut self, event: Event) {
        let (letterbox, keys) = (Letterbox::new(1280, 720), Bindings::default());
        if let Some(signal) = self.shell.controls.note(event, letterbox, &keys) {
            let transition = self.editor.handle(&signal, &mut self.shell);
            self.has_left |= matches!(transition, Transition::Back);
        }
    }

    fn update(&mut self) {
        self.editor.update(Duration::ZERO, &mut self.shell);
    }

    /// A `^` before a key's name holds Control.
    fn key(&mut self, name: &str, is_down: bool) {
        let (ctrl, alt, shift, system) = (name.starts_with('^'), false, false, false);
        let &(_, scan, code) = KEYS.iter().find(|key| key.0 == name.trim_matches('^')).unwrap();
        self.send(if is_down {
            Event::KeyPressed { code, scan, alt, ctrl, shift, system }
        } else {
            Event::KeyReleased { code, scan, alt, ctrl, shift, system }
        });
    }

    fn press(&mut self, names: &str) {
        for name in names.split_whitespace() {
            self.key(name, true);
            self.key(name, false);
        }
    }

    fn type_in(&mut self, text: &str) {
        text.chars().for_each(|unicode| self.send(Event::TextEntered { unicode }));
    }

    /// The points are on the canvas.
    fn drag_through(&mut self, button: Button, points: &[Vec2]) {
        for (index, point) in points.iter().enumerate() {
            let (x, y) = (point.x as i32, point.y as i32);
            self.send(Event::MouseMoved { x, y });
            if index == 0 {
                self.send(Event::MouseButtonPressed { button, x, y });
            }
            if index + 1 == points.len() {
                self.send(Event::MouseButtonReleased { button, x, y });
            }
        }
    }

    /// The places are in columns and rows, so the first cell's middle is (0.5, 0.5).
    fn drag(&mut self, button: Button, places: &[(f32, f32)]) {
        let cell = self.level().tiling().cell_size;
        let camera = self.editor.workspace.board.view.camera();
        let points = places.iter().map(|&(x, y)| camera.project(vec2(x, y).cwise_mul(cell)));
        self.drag_through(button, &Vec::from_iter(points));
    }

    /// With the left button, through the middles of these columns and rows.
    fn paint(&mut self, cells: &[(u8, u8)]) {
        let middles = cells.iter().map(|&(x, y)| (f32::from(x) + 0.5, f32::from(y) + 0.5));
        self.drag(Button::Left, &Vec::from_iter(middles));
    }

    fn click(&mut self, command: Command) {
        let item = items(&self.editor.workspace).into_iter().find(|item| item.action == command);
        self.drag_through(Button::Left, &[item.unwrap().area.centre()]);
    }

    fn level(&self) -> &Level {
        self.editor.workspace.level()
    }

    fn levels(&self) -> Vec<Level> {
        self.editor.workspace.document.snapshot().to_levels()
    }

    fn names(&self) -> Vec<String> {
        self.levels().into_iter().map(|level| level.name).collect()
    }

    /// As the title bar has it.
    fn screen(&self) -> String {
        self.editor.window_needs(&self.shell).title
    }

    fn pack_folder(&self, name: &str) -> PathBuf {
        self.shell.store.packs_folder().join(name)
    }

    fn saved(&self, name: &str) -> Vec<Level> {
        let pack = formats::open_pack(&self.pack_folder(name)).unwrap();
        pack.entries.into_iter().map(|entry| entry.level).collect()
    }

    fn bricks(&self) -> String {
        self.drawing(|tile| Some(tile.brick?.spec().symbol))
    }

    fn drops(&self) -> String {
        self.drawing(|tile| Some(tile.drop?.spec().symbol))
    }

    /// The rows with `/` between them, less the empty cells and rows at their ends.
    fn drawing(&self, symbol: fn(&Tile) -> Option<char>) -> String {
        let tiles = &self.level().tiles;
        let symbols = Vec::from_iter(tiles.iter().map(|(_, tile)| symbol(tile).unwrap_or('.')));
        let row = |row: &[char]| String::from_iter(row).trim_end_matches('.').to_owned();
        let rows = Vec::from_iter(symbols.chunks(tiles.columns()).map(row));
        rows.join("/").trim_end_matches('/').into()
    }
}
