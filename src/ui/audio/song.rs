//! Arranges a written tune, verse after verse.

use super::instrument::Instrument;
use super::note::{Note, Part, STEPS_PER_VERSE, upper_layers};

pub const STEPS_PER_BAR: usize = 8;
/// Of the scale.
const OCTAVE: i32 = 7;

pub struct Song {
    pub step_seconds: f32,
    pub lead: Instrument,
    /// The steps of a bar on which the low drum falls.
    pub pulse: &'static [usize],
    pub theme: Strain,
    pub bridge: Strain,
}

/// Eight bars, in the white notes.
pub struct Strain {
    /// The root of each bar's chord.
    pub chords: &'static str,
    /// A letter or a `.` for each step, and `|` between bars. `c` to `b` go up from middle C, and
    /// capitals are the octave above.
    pub melody: &'static str,
}

/// Who has the melody in a verse.
#[derive(Clone, Copy)]
enum Singer {
    Lead,
    /// A harp, an octave down.
    Low,
    /// So that the tune is not worn out, only the first note of each bar is left.
    Outline,
}

type Choice = fn(&Song) -> &Strain;
const THEME: Choice = |song| &song.theme;
const BRIDGE: Choice = |song| &song.bridge;
const FORM: [(Choice, Singer); 7] = [
    (THEME, Singer::Lead),
    (THEME, Singer::Low),
    (BRIDGE, Singer::Lead),
    (THEME, Singer::Lead),
    (BRIDGE, Singer::Outline),
    (BRIDGE, Singer::Low),
    (THEME, Singer::Outline),
];

impl Song {
    /// `number` counts from 0.
    pub fn verse(&self, number: usize) -> Vec<Note> {
        let (strain, singer) = FORM[number % FORM.len()];
        let Strain { chords, melody } = strain(self);
        let bar_seconds = self.step_seconds * STEPS_PER_BAR as f32;
        let bass = Part::new(Instrument::HARP, 2.0 * bar_seconds, 0.26, 0.0);
        let pad = |pan| Part::new(Instrument::PAD, 2.0 * bar_seconds, 0.22, pan);
        let voice = |instrument| Part::new(instrument, bar_seconds, 0.3, 0.3);
        let letters = melody.bytes().filter(|&letter| letter != b'|');
        let mut notes = Vec::new();
        for (step, sung) in (0..STEPS_PER_VERSE).zip(letters.map(degree_of)) {
            let (root, is_downbeat) =
                (root_of(chords.as_bytes()[step / STEPS_PER_BAR]), step % STEPS_PER_BAR == 0);
            if is_downbeat {
                let chord = [(bass, root - OCTAVE), (pad(-0.6), root + 2), (pad(0.6), root + 4)];
                notes.extend(chord.map(|(part, degree)| part.plays(degree, step)));
            }
            notes.extend(sung.and_then(|degree| match singer {
                Singer::Lead => Some(voice(self.lead).plays(degree, step)),
                Singer::Low => Some(voice(Instrument::HARP).plays(degree - OCTAVE, step)),
                Singer::Outline => is_downbeat.then(|| voice(self.lead).plays(degree, step)),
            }));
            notes.extend(upper_layers(step, root, sung, self.pulse));
        }
        notes
    }
}

/// From middle C. `None` for a rest.
pub fn degree_of(letter: u8) -> Option<i32> {
    b"cdefgabCDEFGAB".iter().position(|&own| own == letter).map(|degree| degree as i32)
}

/// The nearest to middle C, from the F below it.
fn root_of(letter: u8) -> i32 {
    (degree_of(letter).unwrap_or(0) + 4) % OCTAVE - 4
}
