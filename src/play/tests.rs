//! Play without a window, on a clock that the test turns.

use std::fs;
use std::time::Duration;

use physics::random::Seed;
use rules::bot::PlayerKind;
use rules::game::birds::Presence;
use rules::game::breakout::{Difficulty, Help, Setup};
use rules::game::latch::{ButtonMode, ButtonModes};
use rules::game::migration::{Plan, STAGES};
use rules::game::run::Run;
use rules::game::{AnyGame, Game, Terms};
use rules::level::Pack;
use sfml::window::{Event, Key, Scancode};
use storage::{
    Bindings, Contents, EntryId, PackKey, Percent, SaveSlot, SavedGame, Settings, Store,
};
use tempfile::TempDir;

use super::LiveGame;
use super::session::Session;
use crate::driver::{GameKind, GameSpec, Harness, Levels, Options};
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
        let options = Options { trace: Some(home.path().join("trace")), limit: None };
        let (audio, harness) = (Audio::without_a_thread().0, Harness::new(options).unwrap());
        Self { shell: Shell::new(Store::within(home.path()), audio, harness), home }
    }

    fn write_level(&self, row: &str) -> Pack {
        let file = self.home.path().join("mine.toml");
        fs::write(&file, format!("bricks = '{row}'")).unwrap();
        formats::open_pack(&file).unwrap()
    }

    fn live(&mut self, kind: GameKind) -> LiveGame {
        let spec =
            GameSpec { seed: Seed(1), ..GameSpec::new(kind, &[PlayerKind::Human], Presence::Away) };
        LiveGame::new(spec.clone(), spec.start().unwrap(), &mut self.shell)
    }

    fn saved(&mut self) -> Option<Run> {
        let AnyGame::Breakout(run) = self.shell.store.saved_game(SaveSlot::Solo)?.game else {
            return None;
        };
        Some(run)
    }

    fn title(&self, screen: &impl Screen) -> String {
        screen.window_needs(&self.shell).title
    }

    fn play(&mut self, pack: Pack) -> Session {
        Session::new(self.live(breakout(pack)), super::mode_for, &mut self.shell)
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
    let saved = room.saved().unwrap();
    // The second has nothing to break, and so ends before any serve.
    for row in ["rrrrrrrr", "########"] {
        let mut play = room.play(room.write_level(row));
        room.wait(&mut play, 300);
        play.close(&mut room.shell);
        assert_eq!(room.saved().as_ref(), Some(&saved), "{row}");
    }
    room.leave_a_saved_game(room.write_level("rrrrrrrr"));
    assert_eq!(room.saved().unwrap().pack().name, "mine");
}

#[test]
fn a_level_begins_as_its_file_is_now_but_continues_as_it_was_saved() {
    let mut room = Room::new();
    let opened_earlier = room.write_level("rrrrrrrr");
    room.leave_a_saved_game(opened_earlier.clone());
    room.write_level("rrr.....");
    let continued =
        LiveGame::resumed(room.shell.store.saved_game(SaveSlot::Solo).unwrap(), &mut room.shell)
            .unwrap();
    for (mut live, bricks) in [(room.live(breakout(opened_earlier)), 3), (continued, 8)] {
        live.watch_files(FRAME, &mut room.shell);
        assert_eq!(live.game().scene().bricks.len(), bricks);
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
            .bests(&Contents::of(&pack))
            .get(0, Difficulty::Normal, Terms::Standard)
            .unwrap()
            .time
    };
    assert_eq!(best_time(1_000), best_time(0));
}

#[test]
fn a_record_that_had_help_is_marked_as_assisted() {
    let helps: [fn(&mut Settings); 4] = [
        |it| it.aim_line = true,
        |it| it.game_speed = Percent(95),
        |it| it.button_modes.whistle = ButtonMode::Auto,
        |it| it.button_modes.fire = ButtonMode::Auto,
    ];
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
                records.bests(&Contents::of(&pack)).get(0, Difficulty::Normal, terms).is_some(),
                records.high_scores(&key, terms).count(),
            )
        });
        assert_eq!(found, [(false, 0), (true, 1)]);
    }
}

#[test]
fn toggling_is_no_aid() {
    let (mut room, toggle) = (Room::new(), ButtonMode::Toggle);
    let modes = ButtonModes { whistle: toggle, fire: toggle, hurry: toggle };
    room.shell.store.change_settings(|it| it.button_modes = modes);
    room.leave_a_saved_game(formats::campaign());
    assert_eq!(room.saved().unwrap().standing().run_terms, Terms::Standard);
}

#[test]
fn a_blast_shakes_the_gamepad_unless_that_is_turned_off() {
    for rumble in [true, false] {
        let mut room = Room::new();
        room.shell.store.change_settings(|it| it.rumble = rumble);
        let mut play = room.play(room.write_level("********"));
        room.press(&mut play, Scancode::Space);
        room.wait(&mut play, 500);
        assert_eq!(room.shell.controls.rumble.is_some(), rumble);
    }
}

#[test]
fn a_lost_run_can_try_its_level_again_at_a_lower_difficulty() {
    let mut room = Room::new();
    let mut live = room.live(breakout(formats::campaign()));
    let AnyGame::Breakout(mut run) = live.game().clone() else { unreachable!() };
    run.board_mut().phase = rules::game::breakout::Phase::GameOver;
    live.source.replace(live.spec.drive(AnyGame::Breakout(run)), &room.shell.harness);
    assert!(live.go_on(crate::driver::Onwards::Ease, &mut room.shell));
    let board = live.game().board().unwrap();
    assert_eq!((board.setup.difficulty, board.is_over()), (Difficulty::Easy, false));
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
    assert_eq!(room.saved().unwrap().board().tick.seconds(), 3.0);
}

#[test]
fn a_game_continues_with_its_own_woodpecker_until_the_setting_is_changed() {
    let mut room = Room::new();
    let setup = Setup { help: Help::Nobody, ..Setup::default() };
    let run = Run::new(formats::campaign().into(), 0, setup, Presence::Away, Seed(1));
    let mut live =
        LiveGame::resumed(SavedGame::new(AnyGame::Breakout(run)), &mut room.shell).unwrap();
    let helps = [Help::Woodpecker, Help::Nobody, Help::Woodpecker].map(|setting| {
        room.shell.store.change_settings(|it| it.help = setting);
        live.heed_settings(false, &room.shell);
        live.game().board().unwrap().setup.help
    });
    assert_eq!(helps, [Help::Nobody, Help::Nobody, Help::Woodpecker]);
}

fn breakout(pack: Pack) -> GameKind {
    GameKind::Breakout(Levels { pack: pack.into(), index: 0 }, Setup::default())
}

#[test]
fn a_pack_whose_last_level_has_nothing_to_break_is_won() {
    let mut room = Room::new();
    let mut pack = room.write_level("********");
    pack.entries.extend(Pack::of_level(rules::level::Level::sketch(&["########"])).entries);
    let mut play = room.play(pack.clone());
    for key in [Scancode::Space, Scancode::Enter] {
        room.press(&mut play, key);
        room.wait(&mut play, 600);
    }
    assert_eq!(
        room.shell.store.records().high_scores(&PackKey::of(&pack), Terms::Standard).count(),
        1
    );
    assert_eq!(room.saved(), None);
}

#[test]
fn a_card_takes_no_press_until_the_tapping_has_stopped() {
    let mut room = Room::new();
    let mut pack = room.write_level("********");
    pack.entries.push(pack.entries[0].clone());
    let mut play = room.play(pack);
    for _ in 0..40 {
        room.press(&mut play, Scancode::Space);
        room.wait(&mut play, 25);
    }
    assert_eq!(room.title(&play), "Result");
    room.wait(&mut play, 60);
    room.press(&mut play, Scancode::Space);
    assert_eq!(room.title(&play), "Breakout");
}

#[test]
fn a_mouse_alone_can_pause() {
    let mut room = Room::new();
    let mut play = room.play(formats::campaign());
    let click = crate::ui::controls::Signal::Click(sfml::window::mouse::Button::Left);
    for (x, y, title) in [(640.0, 5.0, "Breakout"), (1_279.0, 0.0, "Paused")] {
        room.shell.controls.pointer = physics::geometry::vec2(x, y);
        play.handle(&click, &mut room.shell);
        assert_eq!(room.title(&play), title);
    }
}

#[test]
fn under_the_overlay_a_key_runs_to_the_next_contact() {
    let mut room = Room::new();
    let mut play = room.play(room.write_level("44444444"));
    for key in [Scancode::F3, Scancode::Space, Scancode::F6] {
        room.press(&mut play, key);
    }
    room.wait(&mut play, 500);
    let trace = fs::read_to_string(room.home.path().join("trace")).unwrap();
    assert_eq!(trace.matches("_hit").count(), 1);
    assert!(trace.lines().last().unwrap().contains("_hit"));
}

#[test]
fn the_run_after_a_resumed_migration_is_of_the_same_kind() {
    use rules::game::migration::{Plan, Stages};
    let mut room = Room::new();
    let stages = Stages::At(room.write_level("rrrrrrrr").entries.remove(0).file);
    let plan = Plan::daily("2130-01-01".parse().unwrap(), Difficulty::Easy);
    let first = room.live(GameKind::Migration(stages.clone(), plan));
    room.shell.store.save_game(&SavedGame::new(first.game().clone()));
    let mut live = LiveGame::resumed(
        room.shell.store.saved_game(SaveSlot::Migration).unwrap(),
        &mut room.shell,
    )
    .unwrap();
    assert!(live.go_on(crate::driver::Onwards::Restart, &mut room.shell));
    let AnyGame::Migration(run) = live.game() else { panic!() };
    assert_eq!(
        (&run.route().stages, run.plan(), run.journey().terms),
        (&stages, plan, Terms::Practice)
    );
}

#[test]
fn a_win_is_recorded_at_once_and_flying_on_is_saved_as_a_run_of_its_own() {
    let (mut room, plan) = (Room::new(), Plan::open(Seed(1), Difficulty::Normal));
    let mut run = formats::start_migration(&Default::default(), plan).unwrap();
    (1..STAGES).for_each(|_| run.go_on_with(&[]));
    run.parts_mut().1.boss.as_mut().unwrap().health = 0;
    let saved = SavedGame {
        id: EntryId::fresh(),
        played: Default::default(),
        game: AnyGame::Migration(run),
    };
    let live = LiveGame::resumed(saved, &mut room.shell).unwrap();
    let mut play = Session::new(live, super::mode_for, &mut room.shell);
    room.wait(&mut play, 400);
    assert_eq!(
        room.shell.store.records().top_rung(rules::game::migration::Leader::FIRST).number(),
        2
    );
    room.press(&mut play, Scancode::Enter);
    play.close(&mut room.shell);
    let Some(SavedGame { game: AnyGame::Migration(flight), .. }) =
        room.shell.store.saved_game(SaveSlot::Migration)
    else {
        panic!()
    };
    assert!(flight.is_endless() && !flight.offers().is_empty());
    assert_eq!(room.shell.store.records().past_runs().len(), 1);
}

#[test]
fn a_legend_goes_for_good_once_it_is_learnt_but_only_on_that_device_and_in_that_game() {
    use super::legend::Learner;
    use crate::ui::controls::Hardware;
    let mut room = Room::new();
    let (live, shell) = (room.live(breakout(formats::campaign())), &mut room.shell);
    let paddle = &live.game().board().unwrap().seats[0].paddle;
    let (mut learner, hit) =
        (Learner::BREAKOUT, rules::game::Event::PaddleHit { at: paddle.centre() });
    for _ in 0..20 {
        assert!(learner.needs_legend(&live, shell));
        learner.follow(paddle, std::slice::from_ref(&hit), &live, shell);
    }
    shell.store.wait_for_writes();
    shell.store = Store::within(room.home.path());
    let needs =
        |shell: &Shell| [Learner::BREAKOUT, Learner::PONG].map(|it| it.needs_legend(&live, shell));
    assert_eq!(needs(shell), [false, true]);
    shell.controls.in_use = Hardware::Pad;
    assert_eq!(needs(shell), [true, true]);
}

#[test]
fn a_cleared_level_keeps_its_splits_and_adds_to_the_lifetime() {
    let mut room = Room::new();
    let pack = room.write_level("********");
    let mut play = room.play(pack.clone());
    room.press(&mut play, Scancode::Space);
    room.wait(&mut play, 500);
    let records = room.shell.store.records();
    let best = records.bests(&Contents::of(&pack)).get(0, Difficulty::Normal, Terms::Standard);
    let (time, splits) = best.map(|best| (best.time, best.splits.unwrap())).unwrap();
    assert!(splits.is_sorted() && splits[0].0 > 0 && splits[8] <= time);
    assert_eq!(records.lifetime.bricks_broken, 8);
    assert!(records.lifetime.ticks.abs_diff(time.0.into()) <= 1);
}
