//! What reaches the sound device, and what happens when there is none.

use crate::desk::{ALSA_SETUP, Desk, Game, SETTINGS, SoundCard, Trace, wait_for, wait_until};

/// Of full scale.
const AUDIBLE: f32 = 0.05;

#[track_caller]
fn assert_no_complaint(desk: &Desk) {
    // SFML says this of a display with no screen.
    let errors = desk.errors();
    assert!(errors.lines().all(|line| line.contains("vertical sync")), "{errors}");
}

#[test]
fn with_no_sound_device_the_game_plays_in_silence() {
    for setup in ["", "pcm.default { type hw card 99 }", "pcm.default { { a mistake"] {
        let desk = Desk::new();
        desk.write(ALSA_SETUP, setup);
        let command = desk.flockout("breakout --autoplay --birds --seconds 1");
        Game::spawn(&desk, command).wait_for_clean_exit();
        assert_no_complaint(&desk);
    }
}

#[test]
fn a_device_is_followed_as_it_is_plugged_in_and_out() {
    let desk = Desk::new();
    let card = SoundCard::new(&desk);
    desk.write(SETTINGS, "format = 1\neffects_volume = 0\nmusic_volume = 100");
    let _game = Game::start(&desk, card.flockout("breakout --autoplay --trace trace"));
    let mut trace = Trace::follow(&desk.path("trace"));
    for _ in 0..2 {
        trace.catch_up();
        trace.skip(30);
        card.plug_in();
        wait_until("the music", || card.peak() > Some(0.0));
        card.unplug();
    }
    assert_no_complaint(&desk);
}

#[test]
fn a_chain_of_explosions_at_full_volume_is_heard_and_does_not_clip() {
    let desk = Desk::new();
    let card = SoundCard::new(&desk);
    card.plug_in();
    desk.write(SETTINGS, "format = 1\neffects_volume = 100\nmusic_volume = 100");
    desk.write("keg.toml", &format!("bricks = '''\n{}'''", "**************\n".repeat(12)));
    let game =
        Game::start(&desk, card.flockout("breakout keg.toml --birds --seed 1 --trace trace"));
    wait_until("the music", || card.peak() > Some(0.0));
    game.press("space");
    Trace::follow(&desk.path("trace")).wait_for("the last brick", |now| now.has("level_cleared"));
    game.wait_for_screen("High score");
    let peak = card.peak().unwrap();
    assert!((AUDIBLE..1.0).contains(&peak), "{peak}");
}

#[test]
fn the_menus_are_heard_without_the_music() {
    let desk = Desk::new();
    let card = SoundCard::new(&desk);
    card.plug_in();
    desk.write(SETTINGS, "format = 1\neffects_volume = 100\nmusic_volume = 0");
    let game = Game::start(&desk, card.flockout(""));
    assert_eq!(wait_for("the first samples", || card.peak()), 0.0);
    wait_until("a sound", || {
        game.press("Down");
        card.peak() > Some(0.0)
    });
}

#[test]
fn the_stream_closes_when_paused_or_muted_and_opens_again() {
    let desk = Desk::new();
    let card = SoundCard::new(&desk);
    card.plug_in();
    let game = Game::start(&desk, card.flockout("breakout"));
    wait_until("sound", || card.is_streaming());
    for key in ["p", "m"] {
        game.press(key);
        wait_until("the stream to close", || (0..4).all(|_| !card.is_streaming()));
        game.press(key);
        wait_until("the stream to open", || card.is_streaming());
    }
}

#[test]
fn pipewire_without_its_bridge_gets_one_notice() {
    let desk = Desk::new();
    desk.write("run/pipewire-0", "");
    Game::spawn(&desk, desk.flockout("breakout --autoplay --seconds 3")).wait_for_clean_exit();
    assert_eq!(desk.errors().matches("pipewire-alsa").count(), 1);
}
