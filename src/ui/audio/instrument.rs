//! Pitches, and the struck instruments that both the effects and the music play them on.

use std::array;
use std::f32::consts::{FRAC_PI_4, TAU};

/// Samples a second.
pub const RATE: u32 = 44_100;

/// A note has ended when it has fallen by this many factors of e: 52 dB.
const DECAY: f32 = 6.0;

pub fn samples_in(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// Left, then right.
pub type Frame = [f32; 2];

/// The gain on either side, at the same power for any `pan` from -1, on the left, to 1.
pub fn panned(gain: f32, pan: f32) -> Frame {
    let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
    [left * gain, right * gain]
}

/// In semitones above middle C.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pitch(pub i32);

impl Pitch {
    /// Counts up C major pentatonic from middle C. No two of its notes clash, so any effect
    /// may fall on any bar of the music.
    pub fn of_scale(step: u32) -> Self {
        Self(12 * (step / 5) as i32 + [0, 2, 4, 7, 9][step as usize % 5])
    }

    pub fn hertz(self) -> f32 {
        261.626 * (self.0 as f32 / 12.0).exp2()
    }
}

/// Four sine waves that die away, each at its own rate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Instrument {
    /// Multiples of the note's frequency.
    partials: [f32; 4],
    strengths: [f32; 4],
    /// How many times faster than the note each partial dies.
    damping: [f32; 4],
    /// Seconds to swell to about two thirds of full strength.
    attack: f32,
}

impl Instrument {
    pub const MARIMBA: Self = Self {
        partials: [1.0, 2.0, 4.0, 9.2],
        strengths: [1.0, 0.15, 0.3, 0.04],
        damping: [1.0, 2.0, 3.5, 8.0],
        attack: 0.001,
    };
    pub const WOOD: Self = Self {
        partials: [1.0, 1.58, 2.76, 4.3],
        strengths: [1.0, 0.5, 0.4, 0.2],
        damping: [1.0, 1.8, 2.5, 4.0],
        attack: 0.0004,
    };
    pub const METAL: Self = Self {
        partials: [1.0, 1.49, 2.76, 5.4],
        strengths: [1.0, 0.7, 0.7, 0.35],
        damping: [1.0, 1.2, 1.5, 2.5],
        attack: 0.0003,
    };
    pub const CHIME: Self = Self {
        partials: [1.0, 2.0, 3.0, 5.04],
        strengths: [1.0, 0.35, 0.14, 0.05],
        damping: [1.0, 1.6, 2.5, 5.0],
        attack: 0.003,
    };
    pub const HARP: Self = Self {
        partials: [1.0, 2.0, 3.0, 4.0],
        strengths: [1.0, 0.4, 0.16, 0.07],
        damping: [1.0, 1.5, 2.2, 3.0],
        attack: 0.008,
    };
    /// Its pairs are slightly out of tune, so that a held chord shimmers.
    pub const PAD: Self = Self {
        partials: [1.0, 1.003, 2.0, 1.997],
        strengths: [1.0, 0.4, 0.22, 0.12],
        damping: [1.0, 1.0, 1.2, 1.2],
        attack: 1.2,
    };

    /// A note that rings for `seconds`.
    pub fn strike(self, pitch: Pitch, seconds: f32) -> Ringing {
        let turn = self.partials.map(|partial| partial * TAU * pitch.hertz() / RATE as f32);
        let shrink = self.damping.map(|damping| (-damping * DECAY / (seconds * RATE as f32)).exp());
        let step = |part: fn(f32) -> f32| array::from_fn(|it| part(turn[it]) * shrink[it]);
        Ringing {
            real: self.strengths,
            imaginary: [0.0; 4],
            step: (step(f32::cos), step(f32::sin)),
            muffle: 1.0,
            opening: (-1.0 / (self.attack * RATE as f32)).exp(),
            remaining: samples_in(seconds),
        }
    }
}

/// The samples of one note. Each partial is a point that spirals in on the complex plane, so a
/// sample costs one multiplication and no trigonometry.
pub struct Ringing {
    real: [f32; 4],
    imaginary: [f32; 4],
    step: ([f32; 4], [f32; 4]),
    /// The share of the sound that the attack still holds back.
    muffle: f32,
    opening: f32,
    remaining: usize,
}

impl Ringing {
    pub fn has_ended(&self) -> bool {
        self.remaining == 0
    }
}

impl Iterator for Ringing {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.remaining = self.remaining.checked_sub(1)?;
        let Self { real, imaginary, step: (cosine, sine), .. } = *self;
        self.real = array::from_fn(|it| real[it] * cosine[it] - imaginary[it] * sine[it]);
        self.imaginary = array::from_fn(|it| real[it] * sine[it] + imaginary[it] * cosine[it]);
        // Left to shrink for ever it would turn subnormal, and slow.
        if self.muffle > f32::EPSILON {
            self.muffle *= self.opening;
        }
        Some(self.imaginary.iter().sum::<f32>() * (1.0 - self.muffle))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn concert_a_rings_at_440_hertz_and_dies_away() {
        let note: Vec<f32> = Instrument::HARP.strike(Pitch(9), 1.0).collect();
        let cycles = note.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!(cycles.abs_diff(440) <= 1, "{cycles}");
        assert!(note[note.len() - 200..].iter().all(|sample| sample.abs() < 0.003));
    }
}
