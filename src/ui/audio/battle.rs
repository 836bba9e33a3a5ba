//! Each boss's tune: a riff over a driving bass. All keep to the white notes, as the effects do.

use rules::level::BossKind;

use super::instrument::Instrument;
use super::note::{Note, Part, STEPS_PER_VERSE, upper_layers};

const STEPS_PER_PHRASE: usize = 16;
/// In a riff: no note.
const R: i32 = i32::MIN;

pub struct Battle {
    pub step_seconds: f32,
    lead: Instrument,
    /// Degrees of the scale above the root, step by step. The second ends each pair of phrases.
    riffs: [[i32; STEPS_PER_PHRASE]; 2],
    /// Degrees of C major, for each phrase of a verse.
    roots: [i32; 4],
    /// The steps of a half phrase on which the bass plays.
    pulse: &'static [usize],
}

impl Battle {
    pub fn with(boss: BossKind) -> Self {
        match boss {
            // On tiptoe.
            BossKind::Fox => Self {
                step_seconds: 0.17,
                lead: Instrument::MARIMBA,
                riffs: [
                    [0, R, 1, 2, R, 0, 4, R, 3, R, 1, R, 2, R, R, R],
                    [0, R, 1, 2, R, 4, 7, R, 6, 4, 2, 1, 0, R, R, R],
                ],
                roots: [-2, -2, 1, 2],
                pulse: &[0, 4],
            },
            // A shanty.
            BossKind::Octopus => Self {
                step_seconds: 0.2,
                lead: Instrument::HARP,
                riffs: [
                    [4, R, 4, 4, R, 4, 4, R, 0, R, 2, 4, R, 2, 0, R],
                    [4, R, 5, 6, R, 7, 6, R, 4, R, 2, 1, R, 0, R, R],
                ],
                roots: [1, 0, 1, -2],
                pulse: &[0, 3, 6],
            },
            // A gallop.
            BossKind::Vulture => Self {
                step_seconds: 0.15,
                lead: Instrument::HARP,
                riffs: [
                    [4, 7, 4, 7, 4, R, R, R, 0, R, 1, R, 0, R, R, R],
                    [4, 7, 4, 7, 8, R, 7, R, 6, 5, 4, R, 1, R, 0, R],
                ],
                roots: [2, 3, 2, 1],
                pulse: &[0, 2, 3, 4, 6, 7],
            },
            // Heavy feet under ice.
            BossKind::Bear => Self {
                step_seconds: 0.24,
                lead: Instrument::CHIME,
                riffs: [
                    [7, R, R, 6, 4, R, R, R, 7, R, 8, R, 9, R, R, R],
                    [9, R, 8, 7, 6, R, 4, R, 2, R, 1, R, 0, R, R, R],
                ],
                roots: [-2, -4, -3, -2],
                pulse: &[0, 1, 4],
            },
            // Always climbing.
            BossKind::Dragon => Self {
                step_seconds: 0.13,
                lead: Instrument::CHIME,
                riffs: [
                    [0, 2, 4, 7, 4, 2, 0, 2, 4, 7, 9, 7, 4, R, 7, R],
                    [0, 4, 7, 9, 11, R, 9, R, 8, 7, 6, 4, 7, R, R, R],
                ],
                roots: [-2, 3, 0, 2],
                pulse: &[0, 2, 4, 6, 7],
            },
        }
    }

    pub fn verse(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        for step in 0..STEPS_PER_VERSE {
            let (phrase, beat) = (step / STEPS_PER_PHRASE, step % STEPS_PER_PHRASE);
            let root = self.roots[phrase];
            let riff = Some(self.riffs[phrase % 2][beat]).filter(|&degree| degree != R);
            notes.extend(upper_layers(step, root, riff.map(|degree| root + degree), self.pulse));
            let mut play = |instrument, degree: i32, seconds, gain, pan| {
                notes.push(Part::new(instrument, seconds, gain, pan).plays(root + degree, step));
            };
            if let Some(degree) = riff {
                play(self.lead, degree, 1.1, 0.3, 0.3);
            }
            if self.pulse.contains(&(beat % (STEPS_PER_PHRASE / 2))) {
                play(Instrument::HARP, -7, 0.7, 0.4, 0.0);
            }
            if beat % 4 == 2 {
                play(Instrument::WOOD, 7, 0.15, 0.12, -0.5);
            }
            if beat == 0 {
                [0, 4].into_iter().for_each(|degree| play(Instrument::PAD, degree, 5.0, 0.2, -0.3));
            }
        }
        notes
    }
}
