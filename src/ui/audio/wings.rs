//! The rush of a great many wings: one endless sound, however many birds there are.

use std::f32::consts::PI;

use physics::random::{Random, Seed};

use super::instrument::{Frame, RATE};

/// It never passes this share of full scale.
pub const PEAK: f32 = 0.06;

/// Wingbeats a second on either side. No two keep in step, so the flutter never repeats.
const BEATS: [[f32; 3]; 2] = [[7.3, 10.9, 16.1], [8.3, 12.7, 14.9]];
/// Seconds in which it goes about two thirds of the way to a new level.
const EASING: f32 = 0.25;
/// Noise is smoothed by each of these shares a sample. What lies between the two is left: about
/// 300 to 1,800 hertz.
const SMOOTHING: (f32, f32) = (0.04, 0.23);
/// Brings that band up to about full scale.
const DRIVE: f32 = 4.0;

pub struct Wings {
    /// From 0 to 1.
    pub wanted: f32,
    level: f32,
    sides: [Side; 2],
    random: Random,
}

struct Side {
    beats: [f32; 3],
    /// For each, from 0 to 1.
    phases: [f32; 3],
    dull: f32,
    bright: f32,
}

impl Wings {
    pub fn new() -> Self {
        let side = |beats| Side { beats, phases: [0.0; 3], dull: 0.0, bright: 0.0 };
        Self { wanted: 0.0, level: 0.0, sides: BEATS.map(side), random: Random::new(Seed(0)) }
    }

    pub fn is_silent(&self) -> bool {
        self.wanted == 0.0 && self.level < 0.001
    }

    pub fn next_frame(&mut self) -> Frame {
        self.level += (self.wanted - self.level) / (EASING * RATE as f32);
        self.sides.each_mut().map(|side| PEAK * self.level * side.next(self.random.spread(1.0)))
    }
}

impl Side {
    /// From -1 to 1.
    fn next(&mut self, noise: f32) -> f32 {
        self.dull += (noise - self.dull) * SMOOTHING.0;
        self.bright += (noise - self.bright) * SMOOTHING.1;
        let mut flutter = 0.0;
        for (phase, beats) in self.phases.iter_mut().zip(self.beats) {
            *phase = (*phase + beats / RATE as f32).fract();
            flutter += (PI * *phase).sin().powi(4);
        }
        (DRIVE * (self.bright - self.dull) * (0.25 + 0.6 * flutter)).tanh()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::audio::instrument::samples_in;

    #[test]
    fn it_swells_without_passing_its_peak_and_dies_away() {
        let mut wings = Wings { wanted: 1.0, ..Wings::new() };
        let mut greatest = |seconds| {
            let frames = (0..samples_in(seconds)).flat_map(|_| wings.next_frame());
            frames.map(f32::abs).fold(0.0, f32::max)
        };
        assert!(greatest(0.005) < PEAK / 20.0);
        assert!((0.8 * PEAK..=PEAK).contains(&greatest(3.0)));
        wings.wanted = 0.0;
        (0..samples_in(2.0)).for_each(|_| _ = wings.next_frame());
        assert!(wings.is_silent());
    }
}
