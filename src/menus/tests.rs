//! The main menu, with no window: how few presses lead to play, and to which game.

use std::fs;
use std::time::Duration;

use physics::geometry::{Vec2, vec2};
use sfml::window::{Event, Key, Scancode, mouse};
use storage::{SaveSlot, Store};
use tempfile::TempDir;

use super::Title;
use crate::driver::{Harness, Options};
use crate::ui::audio::Audio;
use crate::ui::paint::Letterbox;
use crate::ui::screen::{Screen, Transition};
use crate::ui::shell::Shell;

const FRAME: Duration = Duration::from_millis(20);
/// The middle of each game's picture.
const DOORS: [(&str, Vec2); 3] = [
    ("Breakout", vec2(248.0, 266.0)),
    ("Migration", vec2(640.0, 266.0)),
    ("Pong", vec2(1032.0, 266.0)),
];

/// Someone with a clean profile, at the main menu.
struct Newcomer {
    screen: Box<dyn Screen>,
    shell: Shell,
    home: TempDir,
}

impl Newcomer {
    fn new() -> Self {
        let home = TempDir::new().unwrap();
        let options = Options { trace: Some(home.path().join("trace")), limit: None };
        let (audio, harness) = (Audio::without_a_thread().0, Harness::new(options).unwrap());
        let mut shell = Shell::new(Store::within(home.path()), audio, harness);
        Self { screen: Box::new(Title::new(&mut shell)), shell, home }
    }

    /// A second passes after it.
    fn send(&mut self, events: [Event; 2]) {
        for event in events {
            let Shell { controls, store, .. } = &mut self.shell;
            let signal = controls.note(event, Letterbox::new(1280, 720), &store.settings().keys);
            let transition = signal.map(|it| self.screen.handle(&it, &mut self.shell));
            if let Some(Transition::Open(screen)) = transition {
                self.screen = screen;
                self.shell.change_scene();
            }
            self.wait(25);
        }
    }

    fn wait(&mut self, frames: u32) {
        (0..frames).for_each(|_| _ = self.screen.update(FRAME, &mut self.shell));
    }

    fn click(&mut self, at: Vec2) {
        let (button, x, y) = (mouse::Button::Left, at.x as i32, at.y as i32);
        self.send([
            Event::MouseButtonPressed { button, x, y },
            Event::MouseButtonReleased { button, x, y },
        ]);
    }

    fn press(&mut self, scan: Scancode) {
        let (code, alt, ctrl, shift, system) = (Key::Unknown, false, false, false, false);
        self.send([
            Event::KeyPressed { code, scan, alt, ctrl, shift, system },
            Event::KeyReleased { code, scan, alt, ctrl, shift, system },
        ]);
    }

    fn title(&self) -> String {
        self.screen.window_needs(&self.shell).title
    }

    #[track_caller]
    fn assert_has_ball_in_play(&mut self, game: &str) {
        self.wait(150);
        let trace = fs::read_to_string(self.home.path().join("trace")).unwrap();
        assert_eq!((&self.title()[..], trace.contains("\"served\"")), (game, true));
    }
}

#[test]
fn from_a_clean_profile_two_clicks_put_a_ball_in_play_in_each_game() {
    for (game, door) in DOORS {
        let mut player = Newcomer::new();
        player.click(door);
        player.click(vec2(640.0, 360.0));
        player.assert_has_ball_in_play(game);
    }
}

#[test]
fn so_do_two_presses_of_the_space_bar_on_its_picture() {
    for (steps, (game, _)) in DOORS.into_iter().enumerate() {
        let mut player = Newcomer::new();
        (0..steps).for_each(|_| player.press(Scancode::Right));
        player.press(Scancode::Space);
        player.press(Scancode::Space);
        player.assert_has_ball_in_play(game);
    }
}

#[test]
fn with_games_saved_each_picture_is_where_it_was_and_continues_its_game() {
    for ((game, door), slot) in DOORS.into_iter().zip([SaveSlot::Solo, SaveSlot::Migration]) {
        let mut player = Newcomer::new();
        let mut visit = || {
            player.screen = Box::new(Title::new(&mut player.shell));
            player.click(door);
            (0..3).for_each(|_| player.press(Scancode::Space));
            assert_eq!(player.title(), game);
            player.screen.close(&mut player.shell);
            player.shell.store.saved_game(slot).unwrap()
        };
        let (first, second) = (visit(), visit());
        assert!(first.id == second.id && first.played < second.played, "{game}");
    }
}

#[test]
fn pongs_options_fold_out_and_are_those_of_the_next_press() {
    use Scancode::{Down, Enter, Escape, Right};
    let mut player = Newcomer::new();
    player.click(vec2(1032.0, 504.0));
    assert_eq!(player.title(), "Pong set-up");
    [Down, Down, Right, Escape].into_iter().for_each(|key| player.press(key));
    assert_eq!((&player.title()[..], player.shell.settings().pong_format.points), ("", 15));
    player.press(Enter);
    player.assert_has_ball_in_play("Pong");
}
