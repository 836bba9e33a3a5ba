//! What the music is made of: verses of notes, each in a layer that may or may not be playing.

use super::instrument::{Instrument, Pitch};

/// A step is half a beat.
pub const STEPS_PER_VERSE: usize = 64;

/// Each plays together with all those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// The melody, over held chords and a bass.
    #[default]
    Tune,
    /// The chords, broken on a harp.
    Ripple,
    Drums,
    /// The melody again, an octave up.
    Descant,
}

impl Layer {
    pub const ALL: [Self; 4] = [Self::Tune, Self::Ripple, Self::Drums, Self::Descant];
}

/// How one part of the band sounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub layer: Layer,
    pub instrument: Instrument,
    /// For which each note rings.
    pub seconds: f32,
    pub gain: f32,
    /// From -1, on the left, to 1.
    pub pan: f32,
}

impl Part {
    pub const fn new(instrument: Instrument, seconds: f32, gain: f32, pan: f32) -> Self {
        Self { layer: Layer::Tune, instrument, seconds, gain, pan }
    }

    const fn joining(self, layer: Layer) -> Self {
        Self { layer, ..self }
    }

    /// `degree` counts the white notes from middle C. The effects keep to those too.
    pub fn plays(self, degree: i32, step: usize) -> Note {
        let semitones = [0, 2, 4, 5, 7, 9, 11][degree.rem_euclid(7) as usize];
        Note { step, part: self, pitch: Pitch(12 * degree.div_euclid(7) + semitones) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// From the start of the verse.
    pub step: usize,
    pub part: Part,
    pub pitch: Pitch,
}

/// What the upper layers add to one `step` of any tune, given the `root` of its chord, its note of
/// the `melody`, and the steps of a bar that have the `pulse`.
pub fn upper_layers(
    step: usize,
    root: i32,
    melody: Option<i32>,
    pulse: &[usize],
) -> impl Iterator<Item = Note> {
    const RIPPLE: Part = Part::new(Instrument::HARP, 1.0, 0.13, -0.5).joining(Layer::Ripple);
    const KICK: Part = Part::new(Instrument::MARIMBA, 0.35, 0.42, 0.0).joining(Layer::Drums);
    const CLICK: Part = Part::new(Instrument::WOOD, 0.08, 0.14, 0.6).joining(Layer::Drums);
    const DESCANT: Part = Part::new(Instrument::CHIME, 0.9, 0.15, -0.3).joining(Layer::Descant);
    /// Above the root, for each step of a bar.
    const FIGURE: [i32; 8] = [0, 4, 7, 4, 2, 4, 9, 7];
    let beat = step % FIGURE.len();
    let (drum, pitch) = if pulse.contains(&beat) { (KICK, root - 7) } else { (CLICK, root + 14) };
    let descant = melody.map(|degree| DESCANT.plays(degree + 7, step));
    [RIPPLE.plays(root + FIGURE[beat], step), drum.plays(pitch, step)].into_iter().chain(descant)
}
