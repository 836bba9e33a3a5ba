//! The picker without a window: signals go in, and picks come out.

use std::fs;

use physics::geometry::Bounds;
use rules::game::breakout::Difficulty;
use rules::game::medal::Medals;
use rules::game::{Terms, Ticks};
use sfml::window::Scancode;
use storage::Store;
use tempfile::TempDir;

use super::*;
use crate::driver::Harness;
use crate::ui::audio::Audio;
use crate::ui::controls::{Keystroke, Nav, Press};

const SAMPLER: &str = include_str!("../../../tests/fixtures/levels/Sampler");

/// Has the packs Nest (Egg, Twig) and Roost (Perch), and the sets Abc and Classique installed.
struct Player {
    packs: Packs,
    shell: Shell,
    _home: TempDir,
}

impl Player {
    fn new() -> Self {
        let home = TempDir::new().unwrap();
        let (store, (audio, _)) = (Store::within(home.path()), Audio::without_a_thread());
        for level in ["Nest/Egg.toml", "Nest/Twig.toml", "Roost/Perch.toml"] {
            let file = store.packs_folder().join(level);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, "bricks = 'rrrr....'").unwrap();
        }
        let sets = ["Abc", "Classique"].map(|name| home.path().join(name));
        sets.iter().for_each(|set| fs::write(set, SAMPLER).unwrap());
        let shell = Shell::new(store, audio, Harness::default());
        let installed = Source::installed(sets.into()).into_iter();
        Self { packs: Packs::listing(installed, Purpose::Playing, &shell), shell, _home: home }
    }

    /// Gives the name of the pack that is picked, or of the level.
    fn send(&mut self, signal: Signal) -> Option<String> {
        Some(match self.packs.respond(&signal, &mut self.shell)? {
            Pick::Pack(pack) => pack.name,
            Pick::Level(pack, index) => pack.entries[index].level.name.clone(),
            Pick::Salvage(_) | Pick::Import => unreachable!(),
            Pick::Upkeep(pack) => format!("upkeep of {}", stem_of(&pack)),
            Pick::Nothing => "nothing".into(),
        })
    }

    /// As a gamepad does.
    fn steer(&mut self, navs: &[Nav]) -> Option<String> {
        let press = |&nav| Signal::Press(Press { nav: Some(nav), ..Press::default() });
        navs.iter().fold(None, |_, nav| self.send(press(nav)))
    }

    fn strike(&mut self, code: Key, command: bool) {
        let key =
            Keystroke { scan: Scancode::Unknown, code, command, shift: false, is_repeat: false };
        self.send(Signal::Press(Press { key: Some(key), ..Press::default() }));
    }

    fn type_in(&mut self, text: &str) {
        text.chars().for_each(|letter| _ = self.send(Signal::Typed(letter)));
    }

    fn click(&mut self, action: Action) -> Option<String> {
        let item = self.packs.items().into_iter().find(|item| item.action == action).unwrap();
        self.shell.controls.pointer = item.area.centre();
        self.send(Signal::Click(Button::Left))
    }

    fn clear(&mut self, place: usize, index: usize) {
        let storage::Contents { pack, levels } =
            storage::Contents::of(&self.packs.catalogue.listing(place).source.open().unwrap());
        let (points, time, medals) = (1, Ticks(1), Medals::default());
        let (difficulty, terms) = (Difficulty::Easy, Terms::Standard);
        self.shell.store.record(Achievement::LevelCleared {
            splits: None,
            pack,
            index,
            // One past the end is a level that the pack has lost.
            level: levels
                .into_iter()
                .chain(storage::Contents::of(&formats::campaign()).levels)
                .nth(index)
                .unwrap(),
            difficulty,
            terms,
            points,
            time,
            medals,
        });
    }

    fn look_at_folder(&mut self) {
        if let Some(arrival) = self.packs.watch_folder(watch::PERIOD, &self.shell) {
            self.packs.welcome(&arrival, &mut self.shell);
        }
    }

    fn shown(&self) -> String {
        let catalogue = &self.packs.catalogue;
        Vec::from_iter((0..catalogue.len()).map(|at| &*catalogue.listing(at).name)).join(" ")
    }
}

#[test]
fn the_players_own_packs_come_first_and_then_the_suggested() {
    let mut player = Player::new();
    assert_eq!(player.shown(), "Nest Roost Classique Abc");
    player.click(Action::Filter(Filter::Suggested));
    assert_eq!(player.shown(), "Classique");
    player.click(Action::Filter(Filter::Own));
    assert_eq!(player.shown(), "Nest Roost");
}

#[test]
fn typing_narrows_the_list_and_escape_clears_it_before_it_leaves() {
    let mut player = Player::new();
    player.type_in("ROOSZ");
    assert_eq!(player.shown(), "");
    player.strike(Key::Backspace, false);
    assert_eq!(player.steer(&[Nav::Choose]).unwrap(), "Roost");
    assert_eq!(player.steer(&[Nav::Back]), None);
    assert_eq!(player.shown(), "Nest Roost Classique Abc");
    assert_eq!(player.steer(&[Nav::Back]).unwrap(), "nothing");
}

#[test]
fn a_level_that_is_found_by_its_name_is_the_one_played() {
    let mut player = Player::new();
    player.type_in("twig");
    assert_eq!(player.steer(&[Nav::Choose]).unwrap(), "Twig");
}

#[test]
fn a_gamepad_spells_a_search() {
    use Nav::{Back, Choose, Left, Right, Up};
    let mut player = Player::new();
    player.steer(&[Up]);
    while player.packs.focus.action(&player.packs.items()) != Some(Action::Search) {
        player.steer(&[Left]);
    }
    player.steer(&[Choose, Choose, Right, Choose, Right, Choose, Back]);
    assert_eq!(player.packs.query.text(), "ABC");
    assert_eq!(player.steer(&[Choose]).unwrap(), "Abc");
}

#[test]
fn a_star_is_given_and_taken_by_key_mouse_and_gamepad() {
    let mut player = Player::new();
    player.strike(Key::D, true);
    player.shell.controls.pointer = star(tile(3)).centre();
    assert_eq!(player.send(Signal::Click(Button::Left)), None);
    player.click(Action::Filter(Filter::Favourites));
    assert_eq!(player.shown(), "Nest Abc");
    for left in ["Abc", "", ""] {
        player.send(Signal::Press(Press {
            button: Some(storage::Button::PadNorth),
            ..Press::default()
        }));
        assert_eq!(player.shown(), left);
    }
}

#[test]
fn progress_counts_only_the_levels_that_a_pack_still_has() {
    let mut player = Player::new();
    player.clear(0, 1);
    player.clear(0, 7);
    player.click(Action::Filter(Filter::Played));
    assert_eq!(player.shown(), "Nest");
    let progress = player.packs.catalogue.listing(0).progress(player.shell.store.records());
    assert_eq!(progress, Some(listing::Progress { cleared: 1, levels: 2 }));
}

#[test]
fn a_surprise_is_a_level_not_yet_cleared_while_there_is_one() {
    let mut player = Player::new();
    player.click(Action::Filter(Filter::Own));
    player.clear(0, 0);
    player.clear(1, 0);
    (0..10).for_each(|_| assert_eq!(player.click(Action::Surprise).unwrap(), "Twig"));
    player.clear(0, 1);
    assert!(player.click(Action::Surprise).is_some());
    player.type_in("zzz");
    assert_eq!(player.click(Action::Surprise), None);
}

#[test]
fn a_zip_that_is_dropped_in_the_folder_is_shown_once_it_is_whole() {
    let mut player = Player::new();
    let folder = player.shell.store.packs_folder();
    let zip = player.shell.store.library().export(&folder.join("Nest")).unwrap();
    fs::write(folder.join("Sent.zip"), "PK").unwrap();
    player.look_at_folder();
    fs::copy(zip, folder.join("Sent.zip")).unwrap();
    player.look_at_folder();
    assert_eq!(player.shown(), "Nest Roost Classique Abc");
    player.look_at_folder();
    assert_eq!(player.steer(&[Nav::Choose]).unwrap(), "Sent");

    fs::remove_dir_all(folder.join("Nest")).unwrap();
    (0..2).for_each(|_| player.look_at_folder());
    assert_eq!(player.shown(), "Roost Sent Classique Abc");
    assert_eq!(player.steer(&[Nav::Choose]).unwrap(), "Sent");
}

#[test]
fn only_ones_own_packs_are_offered_for_removal() {
    let mut player = Player::new();
    let mut click_the_dots = |place| {
        player.shell.controls.pointer = more(tile(place)).centre();
        player.send(Signal::Click(Button::Left)).unwrap()
    };
    assert_eq!([click_the_dots(1), click_the_dots(2)], ["upkeep of Roost", "Classique"]);
    let west = Signal::Press(Press { button: Some(storage::Button::PadWest), ..Press::default() });
    assert_eq!(player.send(west.clone()), None);
    player.steer(&[Nav::Up, Nav::Up]);
    assert_eq!(player.send(west).unwrap(), "upkeep of Nest");
}
