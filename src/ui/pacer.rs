//! When to draw the next frame, and for what moment.
//!
//! Where showing a frame waits for the screen's refresh, a sleep of our own would only make
//! frames miss one. SFML cannot say whether it does, so the pacer finds out: with vertical sync,
//! a short delay in each frame leaves the frame rate as it was.

use std::time::{Duration, Instant};

/// Frames that are timed before anything is concluded from them.
const SAMPLE: usize = 12;
/// Without vertical sync, frames come this often...
const UNSYNCED_PERIOD: Duration = Duration::from_micros(16_667);
/// ...and it is looked for again after this many samples, as the window may have moved.
const SAMPLES_BETWEEN_TRIALS: u32 = 50;
/// The delay of a trial, as a share of the frame time. Half of it tells two rates apart.
const DELAY: f32 = 0.3;
/// The share of the time that evening out owes the game, which each frame pays back.
const PAYBACK: f32 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Sync {
    Timing,
    Trying { period: Duration },
    Present { period: Duration },
    Absent { samples: u32 },
}

/// What to do once a frame has been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    For(Duration),
    /// Until this long after the last frame was due.
    Period(Duration),
}

impl Wait {
    /// Deadlines follow one another, so that oversleeping does not lower the frame rate.
    pub fn ends(self, last_deadline: Instant) -> Instant {
        match self {
            Self::For(delay) => Instant::now() + delay,
            Self::Period(period) => (last_deadline + period).max(Instant::now()),
        }
    }
}

pub struct Pacer {
    sync: Sync,
    intervals: Vec<Duration>,
    /// In seconds.
    owed: f32,
}

impl Pacer {
    pub fn new() -> Self {
        Self { sync: Sync::Timing, intervals: Vec::new(), owed: 0.0 }
    }

    pub fn wait(&self) -> Wait {
        match self.sync {
            Sync::Timing | Sync::Present { .. } => Wait::For(Duration::ZERO),
            Sync::Trying { period } => Wait::For(period.mul_f32(DELAY)),
            Sync::Absent { .. } => Wait::Period(UNSYNCED_PERIOD),
        }
    }

    /// Takes the time between two frames in a row, and gives the time between their showings.
    /// A screen shows frames whole refreshes apart, however unevenly the program wakes.
    pub fn note_frame(&mut self, interval: Duration) -> Duration {
        self.intervals.push(interval);
        if self.intervals.len() == SAMPLE {
            self.conclude();
        }
        let Sync::Present { period } = self.sync else { return interval };
        let refreshes = interval.div_duration_f32(period).round();
        let shown = (period.as_secs_f32() * refreshes + self.owed * PAYBACK).max(0.0);
        self.owed += interval.as_secs_f32() - shown;
        Duration::from_secs_f32(shown)
    }

    fn conclude(&mut self) {
        self.intervals.sort();
        // The mean of the middle half, which neither a stall nor jitter moves much.
        let middle = &self.intervals[SAMPLE / 4..SAMPLE * 3 / 4];
        let typical = middle.iter().sum::<Duration>() / middle.len() as u32;
        let is_like = |period: Duration| typical.abs_diff(period) < period.mul_f32(DELAY / 2.0);
        self.sync = match self.sync {
            Sync::Timing => Sync::Trying { period: typical },
            Sync::Trying { period } | Sync::Present { period } if is_like(period) => {
                Sync::Present { period: (period * 7 + typical) / 8 }
            }
            Sync::Trying { .. } => Sync::Absent { samples: 0 },
            Sync::Absent { samples } if samples < SAMPLES_BETWEEN_TRIALS => {
                Sync::Absent { samples: samples + 1 }
            }
            Sync::Present { .. } | Sync::Absent { .. } => Sync::Timing,
        };
        self.intervals.clear();
    }
}

#[cfg(test)]
mod tests {
    use physics::random::{Random, Seed};

    use super::*;

    /// In seconds, as is all of the simulated clock.
    const WORK: f64 = 0.002;
    const JITTER: f32 = 0.0008;

    /// For each frame after the first hundred: how long the last was on show, and how far it
    /// moved the game. With no `hertz`, showing a frame does not wait.
    fn frames(hertz: Option<f64>) -> Vec<(f64, f64)> {
        let (mut pacer, mut random) = (Pacer::new(), Random::new(Seed(1)));
        let (mut start, mut shown) = (0.0, 0.0);
        let frame = |_| {
            let earlier = shown;
            shown = hertz.map_or(start + WORK, |hertz| ((start + WORK) * hertz).ceil() / hertz);
            let next = match pacer.wait() {
                Wait::For(delay) => shown + delay.as_secs_f64(),
                Wait::Period(period) => shown.max(start + period.as_secs_f64()),
            } + f64::from(random.within(0.0..JITTER)) * f64::from(hertz.is_some());
            let moved = pacer.note_frame(Duration::from_secs_f64(next - start));
            start = next;
            (shown - earlier, moved.as_secs_f64())
        };
        Vec::from_iter((0..600).map(frame)).split_off(100)
    }

    #[test]
    fn every_refresh_gets_one_frame_drawn_for_the_time_that_it_is_shown() {
        for hertz in [60.0, 75.0, 144.0, 165.0] {
            for (on_show, moved) in frames(Some(hertz)) {
                assert!((on_show * hertz - 1.0).abs() < 1e-6, "{hertz}: {on_show}");
                assert!((moved * hertz - 1.0).abs() < 0.02, "{hertz}: {moved}");
            }
        }
    }

    #[test]
    fn without_vertical_sync_it_keeps_to_60_frames_a_second() {
        assert!(frames(None).iter().all(|(on_show, _)| (on_show * 60.0 - 1.0).abs() < 0.001));
    }
}
