//! Performs a tune as an endless stereo stream, one step at a time.

use super::battle::Battle;
use super::instrument::{Frame, Ringing, panned, samples_in};
use super::note::{Layer, Note, STEPS_PER_VERSE};
use super::request::Tune;
use super::song::Song;
use super::songbook;

/// The music never passes this share of full scale.
pub const PEAK: f32 = 0.2;

/// Each note comes again this many seconds later, from the other side, as off a far wall.
const ECHO_SECONDS: f32 = 0.11;
const ECHO_GAIN: f32 = 0.3;

enum Score {
    Song(&'static Song),
    Battle(Box<Battle>),
}

impl Score {
    fn of(tune: Tune) -> Self {
        match tune {
            Tune::Calm => Self::Song(&songbook::CALM),
            Tune::Court => Self::Song(&songbook::COURT),
            Tune::World(world) => Self::Song(songbook::of_world(world)),
            Tune::Region(world) => Self::Song(songbook::of_region(world)),
            Tune::Battle(boss) => Self::Battle(Battle::with(boss).into()),
        }
    }

    fn step_seconds(&self) -> f32 {
        match self {
            Self::Song(song) => song.step_seconds,
            Self::Battle(battle) => battle.step_seconds,
        }
    }

    fn verse(&self, number: usize) -> Vec<Note> {
        match self {
            Self::Song(song) => song.verse(number),
            Self::Battle(battle) => battle.verse(),
        }
    }
}

pub struct Music {
    /// The highest that is playing.
    pub layer: Layer,
    score: Score,
    verse: Vec<Note>,
    /// Since the tune began.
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
    pub fn new(tune: Tune) -> Self {
        Self {
            layer: Layer::default(),
            score: Score::of(tune),
            verse: Vec::new(),
            step: 0,
            ringing: Vec::new(),
            echo: vec![[0.0; 2]; samples_in(ECHO_SECONDS)],
            echo_place: 0,
            mix: Vec::new(),
            samples: Vec::new(),
            frames_read: 0,
        }
    }

    /// It begins at the next step, while the last one's notes die away.
    pub fn change_to(&mut self, tune: Tune) {
        (self.score, self.step) = (Score::of(tune), 0);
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
        self.strike_notes();
        self.mix_notes();
        self.add_echo();
        self.samples.clear();
        self.samples.extend(self.mix.as_flattened().iter().map(|&level| limited(level)));
        &self.samples
    }

    fn strike_notes(&mut self) {
        let (verse, step) = (self.step / STEPS_PER_VERSE, self.step % STEPS_PER_VERSE);
        if step == 0 {
            self.verse = self.score.verse(verse);
        }
        let is_due = |note: &&Note| note.step == step && note.part.layer <= self.layer;
        for &Note { part, pitch, .. } in self.verse.iter().filter(is_due) {
            let gains = panned(part.gain, part.pan);
            self.ringing.push((part.instrument.strike(pitch, part.seconds), gains));
        }
        self.step += 1;
    }

    fn mix_notes(&mut self) {
        self.mix.clear();
        self.mix.resize(samples_in(self.score.step_seconds()), [0.0; 2]);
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
    use std::collections::BTreeSet;

    use rules::level::{BossKind, World};

    use super::*;

    fn all_tunes() -> Vec<Tune> {
        let regions = World::ALL.into_iter().filter(|&world| world != World::Glacier);
        let places = World::ALL.map(Tune::World).into_iter().chain(regions.map(Tune::Region));
        let battles = BossKind::ALL.iter().copied().map(Tune::Battle);
        places.chain(battles).chain([Tune::Calm, Tune::Court]).collect()
    }

    /// The left side of its first bar.
    fn opening(tune: Tune, layer: Layer) -> Vec<i16> {
        let mut music = Music { layer, ..Music::new(tune) };
        (0..8).flat_map(|_| music.perform().to_vec()).step_by(2).collect()
    }

    #[test]
    fn each_world_region_and_boss_has_a_tune_of_its_own_that_is_heard() {
        let mut heard = BTreeSet::new();
        for tune in all_tunes() {
            let samples = opening(tune, Layer::Tune);
            assert!(samples.iter().any(|&it| it > 1_500) && heard.insert(samples), "{tune:?}");
        }
    }

    #[test]
    fn each_layer_adds_to_those_before_it() {
        let energy = |layer| {
            let samples = opening(Tune::World(World::Meadow), layer);
            samples.into_iter().map(|sample| i64::from(sample).pow(2)).sum::<i64>()
        };
        assert!(Layer::ALL.map(energy).is_sorted_by(|less, more| less < more));
    }

    #[test]
    fn the_music_is_quiet_smooth_and_never_silent() {
        let (mut music, mut last) = (Music::new(Tune::Calm), 0);
        for step in 0..7 * STEPS_PER_VERSE {
            let left: Vec<i16> = music.perform().iter().copied().step_by(2).collect();
            let peak = left.iter().map(|&sample| f32::from(sample).abs()).fold(0.0, f32::max);
            assert!((0.003..PEAK).contains(&(peak / f32::from(i16::MAX))), "step {step}: {peak}");
            for sample in left {
                assert!(sample.abs_diff(last) < 900, "a click in step {step}");
                last = sample;
            }
            assert!(music.ringing.len() < 24);
        }
    }
}
