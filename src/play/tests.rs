//! Play without a window, on a clock that the test turns.

use std::fs;
use std::time::Duration;

use physics::random::Seed;
use rules::game::Game;
use rules::game::birds::Presence;
use rules::game::breakout::{Difficulty, Help};
use rules::game::run::Terms;
use rules::level::Pack;
use sfml::window::{Event, Key, Scancode};
use storage::{Bindings, PackKey, Percent, Settings, Store};
use tempfile::TempDir;

use super::breakout::BreakoutMode;
use super::mode::GameMode;
use super::session::Session;
use super::start::BreakoutStart;
use crate::driver::{Driver, Options};
use crate::ui::audio::Audio;
use crate::ui::paint::Letterbox;
use crate::ui::screen::Screen;
use crate::ui::shell::Shell;

const FRAME: Duration = Duration::from_millis(10);

struct Room {
    shell: Shell,
    home: TempDir,
}

impl Room {
    fn new() -> Self {
        let home = TempDir::new().unwrap();
        let options = Options { trace: Some(home.path().join("trace")), ..Options::plain(Seed(1)) };
        let (audio, driver) = (Audio::without_a_thread().0, Driver::new(options).unwrap());
        Self { shell: Shell::new(Store::within(home.path()), audio, driver), home }
    }

    fn write_level(&self, row: &str) -> Pack {
        let file = self.home.path().join("mine.toml");
        fs::write(&file, format!("bricks = '{row}'")).unwrap();
        formats::open_pack(&file).unwrap()
    }

    fn mode(&mut self, pack: Pack) -> BreakoutMode {
        BreakoutMode::new(BreakoutStart::new(pack.into(), 0, Presence::Away), &mut self.shell)
    }

    fn play(&mut self, pack: Pack) -> Session<BreakoutMode> {
        Session::new(self.mode(pack), &mut self.shell)
    }

    fn press(&mut self, screen: &mut impl Screen, scan: Scancode) {
        let (code, alt, ctrl, shift, system) = (Key::Unknown, false, false, false, false);
        let down = Event::KeyPressed { code, scan, alt, ctrl, shift, system };
        for event in [down, Event::KeyReleased { code, scan, alt, ctrl, shift, system }] {
            let (letterbox, keys) = (Letterbox::new(1280, 720), Bindings::default());
            if let Some(signal) = self.shell.controls.note(event, letterbox, &keys) {
                screen.handle(&signal, &mut self.shell);
            }
        }
    }

    fn wait(&mut self, screen: &mut impl Screen, frames: u32) {
        for _ in 0..frames {
            screen.update(FRAME, &mut self.shell);
        }
    }

    fn ticks(&self) -> usize {
        fs::read_to_string(self.home.path().join("trace")).unwrap().lines().count() - 1
    }

    fn leave_a_saved_game(&mut self, pack: Pack) {
        let mut play = self.play(pack);
        self.press(&mut play, Scancode::Space);
        self.wait(&mut play, 10);
        play.close(&mut self.shell);
    }
}

#[test]
fn resuming_counts_down_for_a_second_and_a_half() {
    let mut room = Room::new();
    let mut play = room.play(formats::campaign());
    room.press(&mut play, Scancode::P);
    room.wait(&mut play, 500);
    room.press(&mut play, Scancode::P);
    room.wait(&mut play, 150);
    assert_eq!(room.ticks(), 0);
    room.wait(&mut play, 1);
    assert_eq!(room.ticks(), 1);
}

#[test]
fn under_the_overlay_each_press_of_the_step_key_plays_one_tick() {
    let mut room = Room::new();
    let mut play = room.play(formats::campaign());
    room.press(&mut play, Scancode::F4);
    room.press(&mut play, Scancode::F3);
    for presses in 1..=3 {
        room.press(&mut play, Scancode::F4);
        room.wait(&mut play, 20);
        assert_eq!(room.ticks(), presses);
    }
    room.press(&mut play, Scancode::F3);
    room.wait(&mut play, 20);
    assert!(room.ticks() > 3);
}

#[test]
fn only_a_serve_replaces_the_saved_game() {
    let mut room = Room::new();
    room.leave_a_saved_game(formats::campaign());
    let saved = room.shell.store.saved_game().unwrap();
    // The second has nothing to break, and so ends before any serve.
    for row in ["rrrrrrrr", "########"] {
        let mut play = room.play(room.write_level(row));
        room.wait(&mut play, 300);
        play.close(&mut room.shell);
        assert_eq!(room.shell.store.saved_game().as_ref(), Some(&saved), "{row}");
    }
    room.leave_a_saved_game(room.write_level("rrrrrrrr"));
    assert_eq!(room.shell.store.saved_game().unwrap().pack().name, "mine");
}

#[test]
fn a_level_begins_as_its_file_is_now_but_continues_as_it_was_saved() {
    let mut room = Room::new();
    let opened_earlier = room.write_level("rrrrrrrr");
    room.leave_a_saved_game(opened_earlier.clone());
    room.write_level("rrr.....");
    let continued = BreakoutMode::continued(room.shell.store.saved_game().unwrap(), &room.shell);
    for (mut mode, bricks) in [(room.mode(opened_earlier), 3), (continued, 8)] {
        mode.watch_files(FRAME, &mut room.shell);
        assert_eq!(mode.game().scene().bricks.len(), bricks);
    }
}

#[test]
fn the_wait_for_a_serve_is_no_part_of_a_best_time() {
    let best_time = |waiting_frames| {
        let mut room = Room::new();
        let pack = room.write_level("********");
        let mut play = room.play(pack.clone());
        room.wait(&mut play, waiting_frames);
        room.press(&mut play, Scancode::Space);
        room.wait(&mut play, 500);
        room.shell
            .store
            .records()
            .best(&PackKey::of(&pack), 0, Difficulty::Normal, Terms::Standard)
            .unwrap()
            .time
    };
    assert_eq!(best_time(1_000), best_time(0));
}

#[test]
fn a_record_that_had_help_is_marked_as_assisted() {
    let helps: [fn(&mut Settings); 2] = [|it| it.aim_line = true, |it| it.game_speed = Percent(95)];
    for help in helps {
        let mut room = Room::new();
        room.shell.store.change_settings(help);
        let pack = room.write_level("********");
        let mut play = room.play(pack.clone());
        room.press(&mut play, Scancode::Space);
        room.wait(&mut play, 500);
        let (records, key) = (room.shell.store.records(), PackKey::of(&pack));
        let found = [Terms::Standard, Terms::Assisted].map(|terms| {
            (
                records.best(&key, 0, Difficulty::Normal, terms).is_some(),
                records.high_scores(&key, terms).count(),
            )
        });
        assert_eq!(found, [(false, 0), (true, 1)]);
    }
}

#[test]
fn a_level_with_nothing_to_break_sets_no_record() {
    let mut room = Room::new();
    let mut play = room.play(room.write_level("########"));
    room.wait(&mut play, 300);
    assert_eq!(play.window_needs(&room.shell).title, "Result");
    assert_eq!(*room.shell.store.records(), Default::default());
}

#[test]
fn play_is_saved_every_few_seconds() {
    let mut room = Room::new();
    let mut play = room.play(room.write_level("44444444"));
    room.press(&mut play, Scancode::Space);
    room.wait(&mut play, 320);
    assert_eq!(room.shell.store.saved_game().unwrap().board().tick.seconds(), 3.0);
}

#[test]
fn a_game_continues_with_its_own_woodpecker_until_the_setting_is_changed() {
    let mut room = Room::new();
    let start = BreakoutStart::new(formats::campaign().into(), 0, Presence::Away);
    let run =
        BreakoutMode::new(BreakoutStart { help: Some(Help::Nobody), ..start }, &mut room.shell)
            .game()
            .clone();
    let mut mode = BreakoutMode::continued(run, &room.shell);
    let helps = [Help::Woodpecker, Help::Nobody, Help::Woodpecker].map(|setting| {
        room.shell.store.change_settings(|it| it.help = setting);
        mode.inputs(&mut room.shell);
        mode.game().board().setup.help
    });
    assert_eq!(helps, [Help::Nobody, Help::Nobody, Help::Woodpecker]);
}
