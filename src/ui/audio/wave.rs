//! The workbench on which effects are made: sources, shapes and filters over a mono wave.
//! Times are in seconds and frequencies in hertz.

use std::f32::consts::{PI, TAU};

use physics::random::{Random, Seed};

use super::instrument::{Instrument, Pitch, RATE, samples_in};

/// The fades that keep the ends of a clip from clicking.
const EDGES: (f32, f32) = (0.0005, 0.008);

#[derive(Clone, Default)]
pub struct Wave(Vec<f32>);

impl Wave {
    pub fn note(instrument: Instrument, pitch: Pitch, seconds: f32) -> Self {
        Self(instrument.strike(pitch, seconds).collect())
    }

    /// Notes that start `apart` from each other, given in semitones above middle C.
    pub fn run(instrument: Instrument, pitches: &[i32], apart: f32, seconds: f32) -> Self {
        pitches.iter().enumerate().fold(Self::default(), |run, (index, &pitch)| {
            run.with(index as f32 * apart, 1.0, Self::note(instrument, Pitch(pitch), seconds))
        })
    }

    /// A tone that slides through evenly spaced frequencies, two at least. Each harmonic is
    /// `brightness` times as strong as the one below: 0 is a whistle and 0.9 a buzz.
    pub fn glide(contour: &[f32], brightness: f32, seconds: f32) -> Self {
        let mut phase = 0.0_f32;
        Self::from_fn(seconds, |time| {
            let place = time / seconds * (contour.len() - 1) as f32;
            let leg = (place as usize).min(contour.len() - 2);
            let hertz = contour[leg] + (contour[leg + 1] - contour[leg]) * (place - leg as f32);
            phase = (phase + hertz / RATE as f32).fract();
            let (sine, cosine) = (TAU * phase).sin_cos();
            // The sum of the whole series of harmonics, scaled to a peak of 1.
            let square = brightness * brightness;
            (1.0 - square) * sine / (1.0 - 2.0 * brightness * cosine + square)
        })
    }

    pub fn noise(seconds: f32) -> Self {
        let mut random = Random::new(Seed(0));
        Self::from_fn(seconds, |_| random.spread(1.0))
    }

    fn from_fn(seconds: f32, mut sample: impl FnMut(f32) -> f32) -> Self {
        Self((0..samples_in(seconds)).map(|index| sample(index as f32 / RATE as f32)).collect())
    }

    /// Mixes in `other`, starting at `start`.
    pub fn with(mut self, start: f32, gain: f32, other: Self) -> Self {
        let start = samples_in(start);
        self.0.resize(self.0.len().max(start + other.0.len()), 0.0);
        for (sample, added) in self.0[start..].iter_mut().zip(other.0) {
            *sample += gain * added;
        }
        self
    }

    /// Dies away over its length, like something struck.
    pub fn dying(self) -> Self {
        let length = self.seconds();
        self.shaped(|time| (1.0 - time / length).powi(4))
    }

    /// Swells over `rise` and fades over `fall`, like a breath.
    pub fn breathed(self, rise: f32, fall: f32) -> Self {
        let length = self.seconds();
        self.shaped(|time| {
            let level = (time / rise).min((length - time) / fall).min(1.0);
            level * level * (3.0 - 2.0 * level)
        })
    }

    /// Dips by `depth`, `hertz` times a second: a flutter when slow, a rasp when fast.
    pub fn pulsed(self, hertz: f32, depth: f32) -> Self {
        self.shaped(|time| 1.0 - depth * (PI * hertz * time).cos().powi(2))
    }

    fn shaped(mut self, level: impl Fn(f32) -> f32) -> Self {
        for (index, sample) in self.0.iter_mut().enumerate() {
            *sample *= level(index as f32 / RATE as f32);
        }
        self
    }

    /// Keeps the frequencies round `centre`; the higher the `sharpness` (Q), the fewer.
    pub fn band(mut self, centre: f32, sharpness: f32) -> Self {
        // A state-variable filter, integrated by the trapezoid rule.
        let gain = (PI * centre / RATE as f32).tan();
        let (mut band_state, mut low_state) = (0.0, 0.0);
        let scale = 1.0 / (1.0 + gain * (gain + 1.0 / sharpness));
        for sample in &mut self.0 {
            let band = (band_state + gain * (*sample - low_state)) * scale;
            band_state = 2.0 * band - band_state;
            low_state += 2.0 * gain * band;
            *sample = band;
        }
        self.scaled_to(1.0)
    }

    /// Passes through a throat that resonates at `formants`, which give a voice its vowel.
    pub fn voiced(self, formants: [f32; 3]) -> Self {
        const STRENGTHS: [f32; 3] = [1.0, 0.7, 0.3];
        const SHARPNESS: f32 = 6.0;
        let resonances = formants.map(|formant| self.clone().band(formant, SHARPNESS));
        (resonances.into_iter().zip(STRENGTHS))
            .fold(Self::default(), |voice, (resonance, gain)| voice.with(0.0, gain, resonance))
            .scaled_to(1.0)
    }

    /// The finished samples, whose greatest is `peak` of full scale.
    pub fn finish(self, peak: f32) -> Vec<i16> {
        let wave = self.breathed(EDGES.0, EDGES.1).scaled_to(peak * f32::from(i16::MAX));
        wave.0.into_iter().map(|sample| sample as i16).collect()
    }

    fn scaled_to(self, peak: f32) -> Self {
        let greatest = self.0.iter().fold(f32::EPSILON, |most, sample| most.max(sample.abs()));
        self.shaped(|_| peak / greatest)
    }

    fn seconds(&self) -> f32 {
        self.0.len() as f32 / RATE as f32
    }
}
