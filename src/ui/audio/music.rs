//! Performs the composer's notes as an endless stereo stream, one step at a time.

use physics::random::Seed;

use super::battle::Battle;
use super::composer::{Composer, Note, STEP, STEPS_PER_VERSE};
use super::instrument::{Frame, Ringing, panned, samples_in};
use super::request::Tune;

/// The music never passes this share of full scale.
pub const PEAK: f32 = 0.2;

/// The echo comes this many steps after its note, from the other side.
const ECHO_STEPS: f32 = 1.5;
const ECHO_GAIN: f32 = 0.3;

pub struct Music {
    /// To be taken up at the next step.
    next_tune: Option<Tune>,
    /// While there is one, the composer rests.
    battle: Option<Battle>,
    composer: Composer,
    verse: Vec<Note>,
    step: usize,
    /// Each note, with its gain on either side.
    ringing: Vec<(Ringing, Frame)>,
    /// A ring of the latest frames, with the oldest at `echo_place`.
    echo: Vec<Frame>,
    echo_place: usize,
    mix: Vec<Frame>,
    samples: Vec<i16>,
    /// Of `samples`.
    frames_read: usize,
}

impl Music {
    pub fn new(seed: Seed) -> Self {
        Self {
            next_tune: None,
            battle: None,
            composer: Composer::new(seed),
            verse: Vec::new(),
            step: 0,
            ringing: Vec::new(),
            echo: vec![[0.0; 2]; samples_in(ECHO_STEPS * STEP)],
            echo_place: 0,
            mix: vec![[0.0; 2]; samples_in(STEP)],
            samples: Vec::new(),
            frames_read: 0,
        }
    }

    pub fn change_to(&mut self, tune: Tune) {
        self.next_tune = Some(tune);
    }

    pub fn next_frame(&mut self) -> [i16; 2] {
        if 2 * self.frames_read == self.samples.len() {
            self.perform();
            self.frames_read = 0;
        }
        self.frames_read += 1;
        self.samples.as_chunks().0[self.frames_read - 1]
    }

    /// The next step, as interleaved samples.
    fn perform(&mut self) -> &[i16] {
        if let Some(tune) = self.next_tune.take() {
            self.take_up(tune);
        }
        self.strike_notes();
        self.mix_notes();
        self.add_echo();
        self.samples.clear();
        self.samples.extend(self.mix.as_flattened().iter().map(|&level| limited(level)));
        &self.samples
    }

    fn take_up(&mut self, tune: Tune) {
        self.battle = match tune {
            Tune::Calm => None,
            Tune::Battle(boss) => Some(Battle::with(boss)),
        };
        self.step = 0;
        self.mix =
            vec![[0.0; 2]; samples_in(self.battle.as_ref().map_or(STEP, |it| it.step_seconds))];
    }

    fn strike_notes(&mut self) {
        if self.step == 0 {
            self.verse = self.battle.as_ref().map_or_else(|| self.composer.verse(), Battle::verse);
        }
        for note in self.verse.iter().filter(|note| note.step == self.step) {
            let gains = panned(note.gain, note.pan);
            self.ringing.push((note.instrument.strike(note.pitch, note.seconds), gains));
        }
        self.step = (self.step + 1) % STEPS_PER_VERSE;
    }

    fn mix_notes(&mut self) {
        self.mix.fill([0.0; 2]);
        for (note, [left, right]) in &mut self.ringing {
            for (frame, sample) in self.mix.iter_mut().zip(note) {
                *frame = [frame[0] + sample * *left, frame[1] + sample * *right];
            }
        }
        self.ringing.retain(|(note, _)| !note.has_ended());
    }

    fn add_echo(&mut self) {
        for frame in &mut self.mix {
            let [left, right] = self.echo[self.echo_place];
            *frame = [frame[0] + ECHO_GAIN * right, frame[1] + ECHO_GAIN * left];
            self.echo[self.echo_place] = *frame;
            self.echo_place += 1;
            if self.echo_place == self.echo.len() {
                self.echo_place = 0;
            }
        }
    }
}

/// Rounds off the rare high level, so that no sample passes `PEAK`.
fn limited(level: f32) -> i16 {
    let rounded = level / (1.0 + level.powi(4)).sqrt().sqrt();
    (rounded * PEAK * f32::from(i16::MAX)) as i16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_boss_has_a_tune_of_its_own_that_is_heard() {
        let mut heard = std::collections::BTreeSet::new();
        for &boss in rules::level::BossKind::ALL {
            let mut music = Music::new(Seed(4));
            music.change_to(Tune::Battle(boss));
            let samples =
                Vec::from_iter((0..STEPS_PER_VERSE).flat_map(|_| music.perform().to_vec()));
            assert!(
                samples.iter().any(|&sample| sample > 2_000) && heard.insert(samples),
                "{boss:?}"
            );
        }
    }

    #[test]
    fn the_music_is_quiet_smooth_and_never_silent() {
        let mut music = Music::new(Seed(4));
        let mut last = 0;
        for step in 0..7 * STEPS_PER_VERSE {
            let left: Vec<i16> = music.perform().iter().copied().step_by(2).collect();
            let peak = left.iter().map(|&sample| f32::from(sample).abs()).fold(0.0, f32::max);
            assert!((0.005..PEAK).contains(&(peak / f32::from(i16::MAX))), "step {step}: {peak}");
            for sample in left {
                assert!(sample.abs_diff(last) < 600, "a click in step {step}");
                last = sample;
            }
            assert!(music.ringing.len() < 24);
        }
    }
}
