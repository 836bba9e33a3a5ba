//! An evening on two machines, by the keys: the lobby, the saves, and hands that never stop.

use std::mem;
use std::sync::Arc;

use physics::random::{Random, Seed};
use rules::bot::PlayerKind::Human;
use rules::game::birds::Presence;
use rules::game::breakout::{Difficulty, Setup};
use rules::game::pong::{Format, Layout};
use rules::game::{AnyGame, Game, Terms};
use sfml::window::Event;
use storage::{Contents, PackKey, SaveSlot, SavedGame, Sport};

use super::machine::{FRAME, Machine};
use crate::app::stack::Stack;
use crate::driver::{GameKind, GameSpec, Levels};
use crate::menus::{Joining, Lobby, USUAL_WAIT};
use crate::net::Room;

const HOST: usize = 0;
const GUEST: usize = 1;

/// The host first.
struct Pair([Machine; 2]);

fn spec(kind: GameKind) -> GameSpec {
    GameSpec { seed: Seed(1), ..GameSpec::new(kind, &[Human; 2], Presence::Away) }
}

fn short_pong() -> GameSpec {
    spec(GameKind::Pong(Layout::Open, Format { points: 1, handicap: 0 }))
}

fn coop() -> GameSpec {
    spec(GameKind::Breakout(
        Levels { pack: formats::campaign().into(), index: 0 },
        Setup::default(),
    ))
}

/// The campaign, but its first level is one row, which the first return clears.
fn quick_coop() -> GameSpec {
    let mut pack = formats::campaign();
    pack.entries[0].level =
        formats::from_toml("bricks = '**************'", "row".as_ref()).unwrap();
    spec(GameKind::Breakout(Levels { pack: Arc::new(pack), index: 0 }, Setup::default()))
}

impl Pair {
    fn meet(spec: GameSpec, names: [&str; 2]) -> Self {
        let host = Machine::new(|shell| Machine::host(spec, shell), &[]);
        let invitation = host.invitation();
        let guest =
            Machine::new(|shell| Box::new(Joining::invited(&invitation, USUAL_WAIT, shell)), &[]);
        let mut pair = Self([host, guest]);
        for (machine, name) in pair.0.iter_mut().zip(names) {
            machine.shell.store.change_settings(|it| it.player_name = name.into());
        }
        pair.wait(1.0);
        pair
    }

    fn playing(spec: GameSpec, names: [&str; 2]) -> Self {
        let mut pair = Self::meet(spec, names);
        pair.press(HOST, "Enter").press(GUEST, "Enter").wait(2.5);
        assert!(pair.0.iter().all(Machine::is_playing));
        pair
    }

    fn wait(&mut self, seconds: f32) -> &mut Self {
        for _ in 0..(seconds / FRAME.as_secs_f32()) as u32 {
            self.0.iter_mut().for_each(Machine::update);
        }
        self
    }

    fn press(&mut self, who: usize, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            self.0[who].press(key);
            self.0[1 - who].update();
        }
        self
    }

    fn titles(&self) -> [String; 2] {
        self.0.each_ref().map(|it| it.screens.window_needs(&it.shell).title)
    }

    /// Both only serve.
    fn play_out(&mut self) -> &mut Self {
        for _ in 0..600 {
            if !self.0.iter().any(Machine::is_playing) {
                return self.wait(1.0);
            }
            self.press(HOST, "Space").press(GUEST, "Space").wait(0.2);
        }
        panic!("the game does not end");
    }

    fn saved(&mut self, who: usize) -> Option<SavedGame> {
        self.0[who].shell.store.saved_game(SaveSlot::Coop)
    }

    fn confirmed(&mut self, who: usize) -> AnyGame {
        self.0[who].screens.netplay().unwrap().confirmed().clone()
    }

    /// With no goodbye.
    fn crash_guest(&mut self) {
        let guest = &mut self.0[GUEST];
        mem::forget(guest.shell.room.take());
        guest.screens = Stack::of(Box::new(Joining::blank(USUAL_WAIT)));
    }

    fn rejoin(&mut self) -> &mut Self {
        let (invitation, guest) = (self.0[HOST].invitation(), &mut self.0[GUEST]);
        guest.screens =
            Stack::of(Box::new(Joining::invited(&invitation, USUAL_WAIT, &mut guest.shell)));
        self.wait(2.0)
    }
}

#[test]
fn nothing_starts_until_both_are_ready_and_each_is_called() {
    let mut pair = Pair::meet(short_pong(), ["Ada", "Bo"]);
    assert!(mem::take(&mut pair.0[HOST].shell.wants_attention));
    assert_eq!(pair.press(GUEST, "Enter").wait(5.0).titles(), ["Hosting", "Lobby"]);
    assert!(pair.0[HOST].shell.wants_attention);
    assert_eq!(pair.press(HOST, "Enter").wait(0.5).titles(), ["Pong", "Pong"]);
}

#[test]
fn another_game_takes_four_presses_at_the_host_and_one_at_the_guest() {
    let mut pair = Pair::playing(short_pong(), ["Ada", "Bo"]);
    for title in ["Versus", "Breakout"] {
        pair.play_out().press(HOST, "Escape").wait(1.0).press(HOST, "Right Down Enter");
        assert_eq!(pair.press(GUEST, "Enter").wait(3.0).titles(), [title; 2]);
    }
}

#[test]
fn a_cleared_level_counts_at_both_ends_and_the_game_continues_another_day() {
    let mut pair = Pair::playing(quick_coop(), ["Ada", "Bo"]);
    let own = SavedGame::new(coop().start().unwrap().game().clone());
    pair.0[GUEST].shell.store.save_game(&own);
    let AnyGame::Breakout(run) = pair.play_out().confirmed(HOST) else { unreachable!() };
    for machine in &pair.0 {
        let bests = machine.shell.store.records().bests(&Contents::of(run.pack()));
        assert!(bests.unlocked() == 2 && bests.get(0, Difficulty::Normal, Terms::Coop).is_some());
    }
    pair.0.iter_mut().for_each(|it| it.screens.close(&mut it.shell));
    let saved = pair.saved(HOST).unwrap();

    let host = &mut pair.0[HOST];
    host.screens = Stack::of(Machine::host(short_pong(), &mut host.shell));
    pair.rejoin().press(HOST, "Up Left Down Enter").press(GUEST, "Enter").wait(3.0);
    let AnyGame::Breakout(next) = pair.confirmed(GUEST) else { unreachable!() };
    assert_eq!((next.index(), next.board().points()), (1, run.board().points()));
    pair.press(HOST, "Space").wait(0.5).press(GUEST, "P").wait(0.5);
    let later = pair.saved(HOST).unwrap();
    assert!(later.id == saved.id && later.played > saved.played);
    assert_eq!(pair.saved(GUEST).map(|it| (it.id, it.played)), Some((own.id, own.played)));
}

#[test]
fn a_finished_run_is_a_high_score_at_both_ends() {
    let mut spec = quick_coop();
    let GameKind::Breakout(Levels { pack, .. }, _) = &mut spec.kind else { unreachable!() };
    Arc::make_mut(pack).entries.truncate(1);
    let key = PackKey::of(pack);
    let mut pair = Pair::playing(spec, ["Ada", "Bo"]);
    let names = pair.play_out().0.each_ref().map(|machine| {
        let scores = machine.shell.store.records().high_scores(&key, Terms::Coop);
        Vec::from_iter(scores.map(|it| it.name.clone()))
    });
    assert_eq!(names, [["Ada"], ["Bo"]]);
}

#[test]
fn a_crashed_guest_is_waited_for_and_comes_back_to_the_same_tick() {
    let mut pair = Pair::playing(coop(), ["Ada", "Bo"]);
    pair.press(HOST, "Space").wait(1.0).crash_guest();
    assert_eq!(pair.wait(60.0).press(HOST, "Enter").wait(1.0).titles()[HOST], "Paused");
    let stopped = pair.confirmed(HOST).checksum();
    assert_eq!(pair.saved(HOST).unwrap().game.board(), pair.confirmed(HOST).board());
    assert_eq!(pair.rejoin().titles(), ["Paused"; 2]);
    assert_eq!(pair.confirmed(GUEST).checksum(), stopped);
    pair.press(GUEST, "Enter").wait(2.0);
    assert!(pair.0.iter().all(Machine::is_playing) && pair.confirmed(HOST).checksum() != stopped);
}

#[test]
fn a_card_that_the_other_opened_ignores_the_keys_of_play() {
    let mut pair = Pair::playing(coop(), ["Ada", "Bo"]);
    pair.press(GUEST, "P").wait(0.2).press(HOST, "P");
    for _ in 0..3 {
        assert_eq!(pair.wait(1.0).press(HOST, "Down Space").titles(), ["Paused"; 2]);
    }
    assert_eq!(pair.wait(1.0).press(HOST, "Enter").wait(1.0).titles(), ["Paused"; 2]);
    assert_eq!(pair.press(HOST, "Down Enter").wait(1.0).titles(), ["Hosting", "Lobby"]);
}

#[test]
fn a_name_is_asked_for_once_and_the_other_player_sees_it() {
    let mut pair = Pair::meet(short_pong(), ["Ada", ""]);
    for expected in ["Name", "Lobby"] {
        let guest = &mut pair.0[GUEST];
        let lobby = Lobby::new(guest.shell.room.take().unwrap(), &mut guest.shell);
        guest.screens = Stack::of(Box::new(lobby.asking_name()));
        assert_eq!(pair.wait(0.2).titles()[GUEST], expected);
        pair.0[GUEST].send([Event::TextEntered { unicode: 'B' }]);
        pair.press(GUEST, "Enter").wait(0.5);
        assert_eq!(pair.0[HOST].shell.room.as_ref().and_then(Room::partner).unwrap().name, "B");
    }
}

#[test]
fn a_tally_is_between_people() {
    for (names, at_each_end) in [
        (["Ada", "Bo"], [vec![["Ada", "Bo"]], vec![["Ada", "Bo"]]]),
        (["Sam", "sam"], [vec![["Sam", "sam 2"]], vec![["Sam 2", "sam"]]]),
        (["", ""], [vec![], vec![]]),
    ] {
        let mut pair = Pair::playing(short_pong(), names);
        for (machine, expected) in pair.play_out().0.iter().zip(at_each_end) {
            let tallies = machine.shell.store.records().rivalries();
            assert!(tallies.iter().all(|it| it.sport == Sport::Pong));
            assert_eq!(Vec::from_iter(tallies.iter().map(|it| it.names.clone())), expected);
        }
    }
}

/// Ten keys a second at each end, in co-op. Every so often one player pauses, and later resumes.
#[test]
fn ten_minutes_of_random_keys_end_no_connection_and_lose_no_save() {
    const KEYS: [&str; 10] = ["Left", "Right", "Up", "Down", "Space", "A", "D", "W", "S", "B"];
    let mut spec = coop();
    let GameKind::Breakout(_, setup) = &mut spec.kind else { unreachable!() };
    setup.lives = rules::game::breakout::Lives::Endless;
    let (mut pair, mut random) = (Pair::playing(spec, ["Ada", "Bo"]), Random::new(Seed(1)));
    let run = pair.press(HOST, "Space").wait(4.0).saved(HOST).unwrap().id;
    let mut rounds = 0;
    while pair.0[HOST].shell.harness.played().seconds() < 600.0 {
        for _ in 0..100 {
            pair.press(HOST, random.pick(&KEYS)).press(GUEST, random.pick(&KEYS));
        }
        rounds += 1;
        if pair.titles() == ["Result"; 2] {
            pair.wait(1.0).press(HOST, "Enter").press(GUEST, "Enter");
        } else if rounds % 4 == 0 || pair.titles() == ["Paused"; 2] {
            pair.press(random.pick(&[HOST, GUEST]), "P");
        }
        assert!(pair.0.iter().all(|it| it.shell.room.as_ref().and_then(Room::partner).is_some()));
        assert!(rounds < 200, "play has stopped at {:?}", pair.titles());
        assert_eq!(pair.saved(HOST).map(|saved| saved.id), Some(run));
    }
}
