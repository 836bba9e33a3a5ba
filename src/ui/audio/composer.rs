//! Writes the music as it goes: slow verses in C major, no two alike.
//!
//! A verse is four chords of two bars each, under one short tune that is stated, repeated,
//! answered and brought home. The parts come and go from verse to verse, and leave silences.

use physics::random::{Random, Seed};

use super::instrument::{Instrument, Pitch};

/// Seconds to a step, which is half a beat: 75 beats a minute.
pub const STEP: f32 = 0.4;
const STEPS_PER_BAR: usize = 8;
const STEPS_PER_CHORD: usize = 2 * STEPS_PER_BAR;
pub const STEPS_PER_VERSE: usize = 4 * STEPS_PER_CHORD;

/// In semitones above middle C. No chord holds a note that rubs against the tune's scale.
#[derive(Clone, Copy)]
struct Chord {
    bass: i32,
    tones: [i32; 4],
}

const C: Chord = Chord { bass: -12, tones: [-5, 0, 4, 7] };
const D_MINOR: Chord = Chord { bass: -10, tones: [-7, -3, 0, 2] };
const C_OVER_E: Chord = Chord { bass: -20, tones: [-5, 0, 2, 7] };
const F: Chord = Chord { bass: -19, tones: [-7, -3, 0, 7] };
const G: Chord = Chord { bass: -17, tones: [-5, 0, 2, 9] };
const A_MINOR: Chord = Chord { bass: -15, tones: [-3, 0, 4, 7] };

const PROGRESSIONS: [[Chord; 4]; 6] = [
    [C, A_MINOR, F, G],
    [F, C_OVER_E, D_MINOR, G],
    [A_MINOR, F, C, G],
    [C, C_OVER_E, F, F],
    [F, G, A_MINOR, C],
    [D_MINOR, A_MINOR, F, C],
];

/// The steps of a chord on which the tune has a note.
const RHYTHMS: [&[usize]; 6] = [
    &[0, 3, 4, 6, 8],
    &[2, 3, 4, 8, 10],
    &[0, 2, 3, 6, 8, 12],
    &[1, 2, 4, 7, 8],
    &[0, 4, 6, 7, 10],
    &[0, 3, 6, 8],
];

/// Which tone of the chord the harp plucks on each step of a bar.
const FIGURES: [[Option<usize>; STEPS_PER_BAR]; 4] = [
    [Some(0), Some(1), Some(2), Some(3), None, Some(2), None, None],
    [Some(0), None, Some(2), Some(1), None, Some(3), Some(2), None],
    [None, Some(1), Some(3), None, Some(2), None, Some(1), None],
    [Some(0), None, None, Some(2), None, None, Some(3), None],
];

/// The steps of the scale that the tune keeps to.
const TUNE_RANGE: (u32, u32) = (3, 10);

/// Who plays over the chords and the bass.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Parts {
    Harp,
    Tune,
    Both,
    Neither,
}

const FORM: [Parts; 7] =
    [Parts::Harp, Parts::Both, Parts::Both, Parts::Tune, Parts::Harp, Parts::Both, Parts::Neither];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// From the start of the verse.
    pub step: usize,
    pub instrument: Instrument,
    pub pitch: Pitch,
    pub seconds: f32,
    pub gain: f32,
    /// From -1, on the left, to 1.
    pub pan: f32,
}

pub struct Composer {
    random: Random,
    verses: usize,
}

impl Composer {
    pub fn new(seed: Seed) -> Self {
        Self { random: Random::new(seed), verses: 0 }
    }

    pub fn verse(&mut self) -> Vec<Note> {
        let parts = FORM[self.verses % FORM.len()];
        self.verses += 1;
        let chords = self.random.pick(&PROGRESSIONS);
        let mut notes = ground(chords);
        if matches!(parts, Parts::Harp | Parts::Both) {
            notes.extend(self.harp(chords));
        }
        if matches!(parts, Parts::Tune | Parts::Both) {
            notes.extend(self.tune(chords));
        }
        notes
    }

    fn harp(&mut self, chords: [Chord; 4]) -> impl Iterator<Item = Note> {
        let figures = [self.random.pick(&FIGURES), self.random.pick(&FIGURES)];
        (0..STEPS_PER_VERSE).filter_map(move |step| {
            let tone = figures[step / STEPS_PER_BAR % 2][step % STEPS_PER_BAR]?;
            Some(Note {
                step,
                instrument: Instrument::HARP,
                pitch: Pitch(chords[step / STEPS_PER_CHORD].tones[tone]),
                seconds: 2.4,
                gain: self.random.within(0.14..0.22),
                pan: -0.6 + 0.25 * tone as f32,
            })
        })
    }

    fn tune(&mut self, chords: [Chord; 4]) -> Vec<Note> {
        let instrument = self.random.pick(&[Instrument::CHIME, Instrument::HARP]);
        let (theme, answer) = (self.phrase(), self.phrase());
        let mut notes = Vec::new();
        for (index, phrase) in [&theme, &theme, &answer, &theme].into_iter().enumerate() {
            notes.extend(phrase.iter().map(|&(step, degree)| Note {
                step: index * STEPS_PER_CHORD + step,
                instrument,
                pitch: Pitch::of_scale(degree),
                seconds: 3.0,
                gain: self.random.within(0.2..0.27),
                pan: 0.3,
            }));
            if let Some(last) = notes.last_mut() {
                last.pitch = chords[index].nearest(last.pitch);
            }
        }
        notes
    }

    /// Steps in time, each with a step of the scale; it mostly moves to a neighbour.
    fn phrase(&mut self) -> Vec<(usize, u32)> {
        let (lowest, highest) = TUNE_RANGE;
        let mut degree = self.random.pick(&[5_u32, 7, 8]);
        let rhythm = self.random.pick(&RHYTHMS);
        let wander = |&step| {
            let leap = self.random.pick(&[-2, -1, -1, 1, 1, 2]);
            degree = degree.saturating_add_signed(leap).clamp(lowest, highest);
            (step, degree)
        };
        rhythm.iter().map(wander).collect()
    }
}

impl Chord {
    /// The note of this chord on which a phrase comes to rest.
    fn nearest(self, pitch: Pitch) -> Pitch {
        let octave_up = self.tones.map(|tone| tone + 12);
        Pitch(octave_up.into_iter().min_by_key(|tone| tone.abs_diff(pitch.0)).unwrap_or(pitch.0))
    }
}

/// The held chords and the bass.
fn ground(chords: [Chord; 4]) -> Vec<Note> {
    let mut notes = Vec::new();
    for step in (0..STEPS_PER_VERSE).step_by(STEPS_PER_BAR) {
        let chord = chords[step / STEPS_PER_CHORD];
        let (instrument, pitch) = (Instrument::HARP, Pitch(chord.bass));
        notes.push(Note { step, instrument, pitch, seconds: 5.5, gain: 0.24, pan: 0.0 });
        // Half of the chord swells in each bar, so that it never stands still.
        let half = chord.tones.into_iter().skip(step / STEPS_PER_BAR % 2).step_by(2);
        notes.extend(half.zip([0.6, -0.6]).map(|(tone, pan)| {
            let (instrument, pitch) = (Instrument::PAD, Pitch(tone));
            Note { step, instrument, pitch, seconds: 9.0, gain: 0.26, pan }
        }));
    }
    notes
}

#[cfg(test)]
mod tests {
    use super::*;

    fn an_hour() -> Vec<Vec<Note>> {
        let mut composer = Composer::new(Seed(3));
        (0..(3600.0 / STEP) as usize / STEPS_PER_VERSE).map(|_| composer.verse()).collect()
    }

    #[test]
    fn every_note_is_in_the_key_and_inside_its_verse() {
        for note in an_hour().concat() {
            assert!([0, 2, 4, 5, 7, 9].contains(&note.pitch.0.rem_euclid(12)), "{note:?}");
            assert!(note.step < STEPS_PER_VERSE);
        }
    }

    #[test]
    fn an_hour_holds_over_a_hundred_different_verses() {
        let score = |verse: &Vec<Note>| -> Vec<_> {
            verse.iter().map(|note| (note.step, note.pitch.0)).collect()
        };
        let different: std::collections::BTreeSet<_> = an_hour().iter().map(score).collect();
        assert!(different.len() > 100, "{}", different.len());
    }
}
