//! A sound card that a test can plug in, listen to and unplug: see `sound_card.c`.

use std::fs;
use std::process::Command;

use super::{ADVICE, ALSA_SETUP, Desk};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/desk/sound_card.c");
/// The card is plugged in while this file exists.
const CAPTURE: &str = "capture.f32";

pub struct SoundCard<'a>(&'a Desk);

impl<'a> SoundCard<'a> {
    /// It starts unplugged.
    pub fn new(desk: &'a Desk) -> Self {
        let mut compiler = desk.command("cc");
        compiler.args(["-shared", "-fPIC", "-DPIC", SOURCE, "-o", "card.so", "-lasound"]);
        assert!(compiler.status().expect(ADVICE).success());
        let plugin = desk.path("card.so");
        desk.write(ALSA_SETUP, &format!("pcm_type.card.lib {plugin:?}\npcm.default.type card\n"));
        Self(desk)
    }

    /// As `Desk::flockout`, with this card as the default device.
    pub fn flockout(&self, arguments: &str) -> Command {
        let mut command = self.0.flockout(arguments);
        command.env("SOUND_CARD", self.0.path(CAPTURE));
        command
    }

    pub fn plug_in(&self) {
        self.0.write(CAPTURE, "");
    }

    pub fn unplug(&self) {
        fs::remove_file(self.0.path(CAPTURE)).unwrap();
    }

    /// Whether anything more reaches it in a quarter of a second.
    pub fn is_streaming(&self) -> bool {
        let length = || self.0.path(CAPTURE).metadata().unwrap().len();
        let before = length();
        std::thread::sleep(std::time::Duration::from_millis(250));
        length() > before
    }

    /// The loudest sample since it was plugged in, where full scale is 1. `None` before the first.
    pub fn peak(&self) -> Option<f32> {
        let samples = fs::read(self.0.path(CAPTURE)).unwrap();
        samples.as_chunks().0.iter().map(|&word| f32::from_le_bytes(word).abs()).reduce(f32::max)
    }
}
