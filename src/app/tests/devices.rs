//! Every screen is reached, worked and left with only the keys, only the mouse, or only a gamepad.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use language::tr;
use rules::bot::PlayerKind::Human;
use rules::game::AnyGame;
use rules::game::birds::Presence::Invited;
use rules::game::breakout::Difficulty;
use rules::game::latch::ButtonMode;
use rules::game::pong::{Format, Layout};
use storage::{Button, Control, SaveSlot};

use super::fit::a_tick_from_the_end;
use super::machine::Machine;
use super::proofreader::{Proofreader, on_a_display_of_its_own};
use super::tour::Tour;
use crate::driver::{GameKind, GameSpec};
use crate::menus::{Joining, USUAL_WAIT};
use crate::ui::controls::{Hardware, Nav};

#[test]
fn the_keys_alone_work_every_screen() {
    tour_with(Hardware::Keys);
}

#[test]
fn the_mouse_alone_works_every_screen() {
    tour_with(Hardware::Mouse);
}

#[test]
fn a_gamepad_alone_works_every_screen() {
    tour_with(Hardware::Pad);
}

fn tour_with(hands: Hardware) {
    on_a_display_of_its_own(|| {
        let mut reader = Proofreader::at(&[100]);
        let tour = &mut Tour::new(&mut reader, &[]);
        tour.hands = hands;
        tour.draw();
        for leg in
            [pages, settings, breakout, migration, pong, aviary, editor, ending, two_machines]
        {
            leg(tour);
            assert_at(tour, "Title");
        }
        let seen = BTreeSet::from_iter(tour.seen.iter().map(ToString::to_string));
        assert_eq!(seen, screens_in(Path::new("src")));
        tour.choose("quit");
        assert!(tour.here.shell.ending.is_some());
    });
}

/// The name of every type that is a screen.
fn screens_in(path: &Path) -> BTreeSet<String> {
    let Ok(folder) = fs::read_dir(path) else {
        let source = fs::read_to_string(path).unwrap();
        let names = source.lines().filter_map(|line| line.strip_prefix("impl Screen for "));
        return names.map(|name| name.trim_end_matches([' ', '{']).into()).collect();
    };
    folder.flat_map(|entry| screens_in(&entry.unwrap().path())).collect()
}

#[track_caller]
fn assert_at(tour: &Tour, screen: &str) {
    assert_eq!(tour.here.screens.top().name(), screen);
}

#[track_caller]
fn assert_shows(tour: &Tour, text: &str) {
    let lines = Vec::from_iter(tour.reader.proof().lines.iter().map(|(line, _)| line));
    assert!(lines.iter().any(|line| line.contains(text)), "no `{text}` among {lines:?}");
}

fn pages(tour: &mut Tour) {
    tour.choose("help back records back levels-title back");
    tour.choose("packs-title packs-import speller-open").spell("MY.ZIP");
    assert_shows(tour, "MY.ZIP");
    tour.choose("back back together").choose_text(&tr!("you")).spell("ZOE 2");
    assert_eq!(tour.here.shell.settings().player_name, "ZOE 2");
    tour.choose("back");
}

fn settings(tour: &mut Tour) {
    tour.choose("settings settings-senses setting-whistle setting-keys");
    tour.choose("keys-for-one keys-for-two cap-wheel keys-mouse").choose_text("LB");
    let settings = tour.here.shell.settings();
    assert_eq!(settings.button_modes.whistle, ButtonMode::Toggle);
    let work =
        [Button::MouseMiddle, Button::PadLeftShoulder].map(|it| settings.keys.buttons.control(it));
    assert_eq!(work, [Some(Control::Pause), Some(Control::Fire)]);
    tour.choose("keys-reset back back");
}

fn breakout(tour: &mut Tour) {
    tour.choose("breakout").confirm();
    tour.wait(1.0).pause().choose("help back settings back");
    tour.choose_text(&tr!("pause-ease", difficulty = Difficulty::Easy.name())).confirm();
    tour.wait(0.2).pause().choose("pause-save-and-quit");
    let board =
        tour.here.shell.store.saved_game(SaveSlot::Solo).unwrap().game.board().cloned().unwrap();
    assert_eq!((board.setup.difficulty, board.tally.lives_lost), (Difficulty::Easy, 0));
    assert!(board.tally.time_in_play.seconds() > 0.1);
}

fn migration(tour: &mut Tour) {
    tour.choose("menu-options back migration").wait(1.0).choose_item(1);
    tour.wait(2.5).pause().choose("pause-save-and-quit");
}

fn pong(tour: &mut Tour) {
    tour.choose("pong").pause().choose("pause-resume").play_out();
    assert_shows(tour, &tr!("result-rematch"));
    tour.choose("quit");
}

fn aviary(tour: &mut Tour) {
    tour.choose("aviary");
    match tour.hands {
        Hardware::Mouse => _ = tour.click_on(&tr!("aviary-show")),
        Hardware::Keys | Hardware::Pad => tour.confirm(),
    }
    tour.draw().choose("aviary-tuning aviary-flocking aviary-hide").pause().choose("quit");
}

fn editor(tour: &mut Tour) {
    // The grid keeps the arrows to itself, and the page keys go from panel to panel.
    let leave_grid = |tour: &mut Tour, panels| {
        if tour.hands != Hardware::Mouse {
            (0..panels).for_each(|_| tour.navigate(Nav::PageDown));
        }
        tour.draw();
    };
    tour.choose("menu-editor");
    match tour.hands {
        Hardware::Mouse => _ = tour.choose_item(0),
        Hardware::Keys | Hardware::Pad => tour.confirm(),
    }
    leave_grid(tour, 7);
    tour.choose("editor-save speller-open").spell("NEST").choose("editor-save packs-done");
    assert!(tour.here.shell.store.packs_folder().join("NEST").exists());
    leave_grid(tour, 7);
    tour.choose("editor-help back editor-menu");
}

fn ending(tour: &mut Tour) {
    tour.resume(AnyGame::Breakout(a_tick_from_the_end(39))).play_out();
    tour.spell("ANN").wait(1.0);
    assert_at(tour, "Ending");
    tour.choose("back").wait(2.0);
    tour.choose_text("Watch best volley").wait(6.0).choose("clip-save back quit");
    tour.here.shell.store.close();
    let clip = fs::read(tour.here.home.path().join("flockout/clips/flockout-0001.gif")).unwrap();
    assert!(gif::DecodeOptions::new().read_info(&clip[..]).unwrap().into_iter().count() > 25);
}

/// From the menus these two would reach out to the network, so the tour opens them itself.
fn two_machines(tour: &mut Tour) {
    let spec = GameSpec::new(GameKind::Pong(Layout::Open, Format::USUAL), &[Human; 2], Invited);
    let invitation = tour.show(|shell| Machine::host(spec.clone(), shell)).here.invitation();
    tour.receive_guest(invitation).choose("together-game together-game packs-campaign back");
    tour.begin_together().pause().choose("online-to-lobby online-to-lobby").wait(1.0);
    tour.choose("lobby-leave lobby-leave");

    let host = Machine::new(|shell| Machine::host(spec, shell), &[]);
    let address = host.invitation().address;
    tour.guest = Some(host);
    tour.show(|_| Box::new(Joining::blank(USUAL_WAIT))).choose("speller-open");
    tour.spell(&format!("{address} AB2")).choose("join-button").wait(1.0);
    tour.begin_together();
    tour.pause().choose("online-to-lobby online-to-lobby").wait(1.0);
    tour.choose("lobby-leave lobby-leave").wait(0.2);
}
