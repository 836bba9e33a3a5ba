//! What reaches the sound device, through OpenAL's driver that writes a WAV file.

use std::fs;
use std::process::Command;

use crate::desk::{Desk, Game, SETTINGS, Trace, wait_until};

/// OpenAL's own limiter would hide clipping, and floats show how far a sample goes over.
const CAPTURE: &str = "[general]\nsample-type = float32\nchannels = stereo\n\
                       output-limiter = false\n[wave]\nfile = capture.wav\n";
/// Of full scale.
const AUDIBLE: f32 = 0.05;

/// With no `alsoft.conf` to name a file, the driver has no device.
fn with_wave_driver(desk: &Desk, arguments: &str) -> Command {
    let mut command = desk.flockout(arguments);
    command.env("ALSOFT_DRIVERS", "wave").env("ALSOFT_CONF", desk.path("alsoft.conf"));
    command
}

/// The loudest sample so far.
fn peak(desk: &Desk) -> f32 {
    let file = fs::read(desk.path("capture.wav")).unwrap_or_default();
    // The samples follow the name and length of the data chunk.
    let samples = file.as_chunks().0.iter().skip_while(|&word| word != b"data").skip(2);
    samples.map(|&word| f32::from_le_bytes(word).abs()).fold(0.0, f32::max)
}

#[test]
fn with_no_sound_device_the_game_plays_in_silence() {
    let desk = Desk::new();
    let command = with_wave_driver(&desk, "breakout --autoplay --birds --seconds 2");
    Game::spawn(&desk, command).wait_for_clean_exit();
    let errors = desk.errors();
    assert!(errors.contains("audio device") && errors.lines().count() <= 4, "{errors}");
}

#[test]
fn a_chain_of_explosions_at_full_volume_is_heard_and_does_not_clip() {
    let desk = Desk::new();
    desk.write("alsoft.conf", CAPTURE);
    desk.write(SETTINGS, "format = 1\neffects_volume = 100\nmusic_volume = 100");
    desk.write("keg.toml", &format!("bricks = '''\n{}'''", "**************\n".repeat(12)));
    let command = with_wave_driver(&desk, "breakout keg.toml --birds --seed 1 --trace trace");
    let game = Game::start(&desk, command);
    wait_until("the music", || peak(&desk) > 0.0);
    game.press("space");
    Trace::follow(&desk.path("trace")).wait_for("the last brick", |now| now.has("level_cleared"));
    game.wait_for_screen("High score");
    assert!((AUDIBLE..1.0).contains(&peak(&desk)), "{}", peak(&desk));
}

#[test]
fn the_menus_are_heard_without_the_music() {
    let desk = Desk::new();
    desk.write("alsoft.conf", CAPTURE);
    desk.write(SETTINGS, "format = 1\neffects_volume = 100\nmusic_volume = 0");
    let game = Game::start(&desk, with_wave_driver(&desk, ""));
    assert_eq!(peak(&desk), 0.0);
    wait_until("a sound", || {
        game.press("Down");
        peak(&desk) > 0.0
    });
}
