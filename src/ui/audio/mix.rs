//! Adds the effects to the music, as the endless stereo stream that a device reads.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};

use super::instrument::{Frame, RATE};
use super::music::Music;
use super::request::{Activity, Swell, Tune, Volumes};
use super::voices::VOICES;
use super::wings::Wings;

/// Frames that are mixed at a time, between two looks at the orders.
const BLOCK: usize = 64;
/// How long the music takes to come or go, in seconds.
const FADE: f32 = 0.6;

/// What the sound thread tells the device's.
pub enum Order {
    Play { voice: usize, sound: Sound },
    Follow(Wishes),
}

/// All that a new device must be told, to carry on from the last.
#[derive(Clone, Copy)]
pub struct Wishes {
    pub volumes: Volumes,
    pub activity: Activity,
    pub tune: Tune,
    pub swell: Swell,
}

impl Wishes {
    pub const SILENCE: Self = Self {
        volumes: Volumes::SILENT,
        activity: Activity::Resting,
        tune: Tune::Calm,
        swell: Swell::STILL,
    };
}

/// A mono clip that is being played.
pub struct Sound {
    samples: Arc<[i16]>,
    speed: f32,
    gains: Frame,
    frames_played: u32,
}

impl Sound {
    pub fn new(samples: Arc<[i16]>, speed: f32, gains: Frame) -> Self {
        Self { samples, speed, gains, frames_played: 0 }
    }
}

impl Iterator for Sound {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        let place = self.frames_played as f32 * self.speed;
        let &[before, after] = self.samples.get(place as usize..)?.first_chunk()?;
        self.frames_played += 1;
        let level = share(before) + (share(after) - share(before)) * place.fract();
        Some(self.gains.map(|gain| gain * level))
    }
}

pub struct Mix {
    orders: Receiver<Order>,
    wishes: Wishes,
    sounds: [Option<Sound>; VOICES],
    wings: Wings,
    music: Music,
    /// The music's, from 0, faded out and stopped, to 1.
    presence: f32,
    block: [Frame; BLOCK],
    /// Samples of the block that the device has had.
    samples_read: usize,
}

impl Mix {
    pub fn new(orders: Receiver<Order>) -> Self {
        Self {
            orders,
            wishes: Wishes::SILENCE,
            sounds: Default::default(),
            wings: Wings::new(),
            music: Music::new(Wishes::SILENCE.tune),
            presence: 0.0,
            block: [[0.0; 2]; BLOCK],
            samples_read: 0,
        }
    }

    fn mix_block(&mut self) {
        self.block.fill([0.0; 2]);
        self.take_orders();
        self.add_effects();
        self.fade_music();
        self.add_music();
    }

    fn take_orders(&mut self) {
        for order in self.orders.try_iter() {
            match order {
                Order::Play { voice, sound } => self.sounds[voice] = Some(sound),
                Order::Follow(wishes) => {
                    if wishes.tune != self.wishes.tune {
                        self.music.change_to(wishes.tune);
                    }
                    self.music.layer = wishes.swell.layer;
                    let is_playing = wishes.activity == Activity::Playing;
                    self.wings.wanted = if is_playing { wishes.swell.wings.share() } else { 0.0 };
                    self.wishes = wishes;
                }
            }
        }
    }

    fn add_effects(&mut self) {
        for sound in self.sounds.iter_mut().flatten() {
            add(&mut self.block, sound, self.wishes.volumes.effects);
        }
        if !self.wings.is_silent() {
            let frames = std::iter::repeat_with(|| self.wings.next_frame());
            add(&mut self.block, frames, self.wishes.volumes.effects);
        }
    }

    fn fade_music(&mut self) {
        let is_wanted =
            self.wishes.activity == Activity::Playing && self.wishes.volumes.music > 0.0;
        let step = BLOCK as f32 / (FADE * RATE as f32);
        self.presence = (self.presence + if is_wanted { step } else { -step }).clamp(0.0, 1.0);
    }

    /// Music that has faded out is not performed, and carries on from where it was.
    fn add_music(&mut self) {
        if self.presence > 0.0 {
            let frames = std::iter::repeat_with(|| self.music.next_frame().map(share));
            add(&mut self.block, frames, self.wishes.volumes.music * self.presence);
        }
    }
}

/// `volume` is a setting from 0 to 1, and is curved so that its steps sound about even.
fn add(block: &mut [Frame], frames: impl Iterator<Item = Frame>, volume: f32) {
    let gain = volume.clamp(0.0, 1.0).powf(1.5);
    for (sum, [left, right]) in block.iter_mut().zip(frames) {
        *sum = [sum[0] + gain * left, sum[1] + gain * right];
    }
}

/// Of full scale.
fn share(sample: i16) -> f32 {
    f32::from(sample) / f32::from(i16::MAX)
}

impl Iterator for Mix {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.samples_read == self.block.as_flattened().len() {
            self.mix_block();
            self.samples_read = 0;
        }
        self.samples_read += 1;
        Some(self.block.as_flattened()[self.samples_read - 1])
    }
}

impl Source for Mix {
    fn channels(&self) -> ChannelCount {
        const { NonZero::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(RATE).unwrap() }
    }

    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::ui::audio::instrument::samples_in;

    const LOUD: Wishes =
        Wishes { volumes: Volumes { effects: 1.0, music: 1.0 }, ..Wishes::SILENCE };

    /// The greatest level on each side, over the next `seconds`.
    fn peaks(mix: &mut Mix, seconds: f32) -> Frame {
        (0..samples_in(seconds))
            .fold([0.0; 2], |peaks: Frame, _| peaks.map(|peak| peak.max(mix.next().unwrap().abs())))
    }

    #[test]
    fn a_sound_at_half_speed_is_drawn_out_between_its_samples() {
        let sound = Sound::new([0, i16::MAX, 0].into(), 0.5, [1.0, 0.5]);
        assert_eq!(Vec::from_iter(sound), [[0.0, 0.0], [0.5, 0.25], [1.0, 0.5], [0.5, 0.25]]);
    }

    #[test]
    fn sounds_add_up_on_their_own_sides_until_they_are_muted() {
        let (orders, inbox) = mpsc::channel();
        let mut mix = Mix::new(inbox);
        orders.send(Order::Follow(LOUD)).unwrap();
        for (voice, gains) in [[0.5, 0.0], [0.25, 0.125]].into_iter().enumerate() {
            let sound = Sound::new(vec![i16::MAX; samples_in(1.0)].into(), 1.0, gains);
            orders.send(Order::Play { voice, sound }).unwrap();
        }
        assert_eq!(peaks(&mut mix, 0.1), [0.75, 0.125]);
        orders.send(Order::Follow(Wishes::SILENCE)).unwrap();
        peaks(&mut mix, 0.01);
        assert_eq!(peaks(&mut mix, 0.1), [0.0; 2]);
    }

    #[test]
    fn the_music_plays_with_the_game_and_fades_out_after_it() {
        let (orders, inbox) = mpsc::channel();
        let mut mix = Mix::new(inbox);
        orders.send(Order::Follow(LOUD)).unwrap();
        assert_eq!(peaks(&mut mix, FADE), [0.0; 2]);
        orders.send(Order::Follow(Wishes { activity: Activity::Playing, ..LOUD })).unwrap();
        assert!(peaks(&mut mix, FADE)[0] > 0.0);
        orders.send(Order::Follow(LOUD)).unwrap();
        peaks(&mut mix, 0.01);
        assert!(peaks(&mut mix, FADE)[0] > 0.0);
        assert_eq!(peaks(&mut mix, FADE), [0.0; 2]);
    }
}
