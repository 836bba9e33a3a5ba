//! The sound thread: it owns the device, and sleeps until a request comes or a fade is due.

use std::cell::OnceCell;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use sfml::audio::{Sound, SoundBuffer, SoundSource, SoundStreamPlayer};
use sfml::cpp::FBox;

use super::cue::Cue;
use super::device::Device;
use super::effects::synthesise;
use super::instrument::RATE;
use super::music::Music;
use super::request::{Activity, Request};
use super::voices::{Grant, Outline, Take, VOICES, Voices};
use crate::random::{Random, Seed};

/// A cue that has waited longer, as while the device opens, no longer matches the picture.
const STALE: Duration = Duration::from_millis(150);
/// How far to one side a cue at the edge of the field sounds, in degrees.
const WIDEST: f32 = 22.0;
/// How long the music takes to come or go, and how often its volume moves meanwhile.
const FADE: Duration = Duration::from_millis(600);
const FADE_STEP: Duration = Duration::from_millis(20);

/// Returns when asked to quit, or at once if there is no device.
pub fn serve(requests: &Receiver<Request>) {
    let Some(_device) = Device::open() else { return };
    let clips = Clips::new();
    let mut effects = Effects::new(&clips);
    // The stream reads the music on a thread of its own.
    let (tunes, wishes) = mpsc::channel();
    let mut music = Music::new(Seed::fresh(), wishes);
    let mut band = Band::new(&mut music);
    loop {
        let request = if band.is_fading() {
            requests.recv_timeout(FADE_STEP)
        } else {
            requests.recv().map_err(RecvTimeoutError::from)
        };
        band.fade();
        match request {
            Ok(Request::Play { cue, pan, asked }) if asked.elapsed() < STALE => {
                effects.play(cue, pan);
            }
            Ok(Request::Volumes(volumes)) => {
                effects.set_volume(volumes.effects);
                band.set_volume(volumes.music);
            }
            Ok(Request::Tune(tune)) => _ = tunes.send(tune),
            Ok(Request::Activity(activity)) => band.activity = activity,
            Ok(Request::Play { .. }) | Err(RecvTimeoutError::Timeout) => {}
            Ok(Request::Quit) | Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// SFML's volume for a setting from 0 to 1, curved so that its steps sound about even.
fn percent(volume: f32) -> f32 {
    100.0 * volume.clamp(0.0, 1.0).powf(1.5)
}

struct Clip {
    outline: Outline,
    buffer: FBox<SoundBuffer>,
}

impl Clip {
    fn new(cue: Cue) -> Option<Self> {
        let samples = synthesise(cue);
        let buffer = SoundBuffer::from_samples(&samples, 1, RATE).ok()?;
        Some(Self { outline: Outline::of(&samples), buffer })
    }
}

/// Each is synthesised when it is first played, as most games need only a few.
struct Clips(Vec<(Cue, OnceCell<Option<Clip>>)>);

impl Clips {
    fn new() -> Self {
        Self(Cue::all().map(|cue| (cue, OnceCell::new())).collect())
    }

    fn get(&self, cue: Cue) -> Option<&Clip> {
        let (cue, clip) = self.0.iter().find(|(other, _)| other.sounds_like(cue))?;
        clip.get_or_init(|| Clip::new(*cue)).as_ref()
    }
}

/// Each cue is a sound of its own: a stream would add its queue to their delay.
struct Effects<'a> {
    clips: &'a Clips,
    sounds: [Sound<'a>; VOICES],
    voices: Voices<'a>,
    volume: f32,
    random: Random,
}

impl<'a> Effects<'a> {
    fn new(clips: &'a Clips) -> Self {
        Self {
            clips,
            sounds: std::array::from_fn(|_| Sound::new()),
            voices: Voices::default(),
            volume: 0.0,
            random: Random::new(Seed::fresh()),
        }
    }

    fn play(&mut self, cue: Cue, pan: f32) {
        let Some(clip) = self.clips.get(cue) else { return };
        let speed = cue.speed(&mut self.random);
        let take = Take { cue, outline: &clip.outline, speed, start: Instant::now() };
        let Some(Grant { voice, gain }) = self.voices.admit(take) else { return };
        // On a circle round the listener, who faces -z, so that only the direction changes.
        let (side, ahead) = (pan.clamp(-1.0, 1.0) * WIDEST).to_radians().sin_cos();
        let sound = &mut self.sounds[voice];
        sound.set_buffer(&clip.buffer);
        sound.set_position((side, 0.0, -ahead));
        sound.set_pitch(speed);
        sound.set_volume(gain * percent(self.volume));
        sound.play();
    }

    fn set_volume(&mut self, volume: f32) {
        self.volume = volume;
        for (voice, sound) in self.sounds.iter_mut().enumerate() {
            sound.set_volume(self.voices.gain(voice) * percent(volume));
        }
    }
}

/// Plays the music while it is wanted. Otherwise the stream is stopped, and has no thread.
struct Band<'a> {
    stream: SoundStreamPlayer<'a, Music>,
    activity: Activity,
    volume: f32,
    /// From 0, faded out and stopped, to 1.
    presence: f32,
    faded: Instant,
}

impl<'a> Band<'a> {
    fn new(music: &'a mut Music) -> Self {
        Self {
            stream: SoundStreamPlayer::new(music),
            activity: Activity::Resting,
            volume: 0.0,
            presence: 0.0,
            faded: Instant::now(),
        }
    }

    fn goal(&self) -> f32 {
        if self.activity == Activity::Playing && self.volume > 0.0 { 1.0 } else { 0.0 }
    }

    fn is_fading(&self) -> bool {
        self.presence != self.goal()
    }

    fn fade(&mut self) {
        let elapsed = std::mem::replace(&mut self.faded, Instant::now()).elapsed();
        if !self.is_fading() {
            return;
        }
        let (before, most) = (self.presence, elapsed.div_duration_f32(FADE));
        self.presence = self.goal().clamp(before - most, before + most);
        self.set_volume(self.volume);
        if self.presence == 0.0 {
            self.stream.stop();
        } else if before == 0.0 {
            self.stream.play();
        }
    }

    fn set_volume(&mut self, volume: f32) {
        self.volume = volume;
        self.stream.set_volume(percent(volume * self.presence));
    }
}
