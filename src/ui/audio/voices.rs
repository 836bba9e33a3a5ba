//! Decides which cues sound, on which voice and how loudly, so that the mix cannot clip.
//!
//! The mix adds the voices up. For each we know the most that it has still to reach, and a
//! new cue gets only a share of the room that those levels leave. Needs no device or clock.

use std::time::{Duration, Instant};

use super::cue::{Cue, Rank};
use super::instrument::RATE;
use super::{music, wings};

pub const VOICES: usize = 24;

/// The most that the effects add up to, as a share of full scale.
const HEADROOM: f32 = 0.98 - music::PEAK - wings::PEAK;
/// A cue takes at most this share of the room that is left, so there is some for the next.
const SHARE: f32 = 0.75;
/// A cue that would be turned down further than this is left out.
const FAINTEST: f32 = 0.2;
/// The device starts a voice with its next batch of samples, up to this much later than asked.
const LAG: Duration = Duration::from_millis(25);
/// Samples to a step of an outline.
const STEP: usize = 256;

/// For each step of a clip, the greatest level from there to its end.
pub struct Outline(Vec<f32>);

impl Outline {
    pub fn of(samples: &[i16]) -> Self {
        let mut greatest = 0;
        let backwards = samples.chunks(STEP).rev().map(|step| {
            greatest = step.iter().map(|sample| sample.unsigned_abs()).fold(greatest, u16::max);
            f32::from(greatest) / f32::from(i16::MAX)
        });
        let mut levels: Vec<_> = backwards.collect();
        levels.reverse();
        Self(levels)
    }

    /// `None` past the end.
    fn level_from(&self, seconds: f32) -> Option<f32> {
        self.0.get((seconds * RATE as f32) as usize / STEP).copied()
    }
}

/// A cue, and how it is to be played.
#[derive(Clone, Copy)]
pub struct Take<'a> {
    pub cue: Cue,
    pub outline: &'a Outline,
    pub speed: f32,
    pub start: Instant,
}

/// Leave to play a take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grant {
    /// Below `VOICES`.
    pub voice: usize,
    pub gain: f32,
}

#[derive(Clone, Copy)]
struct Voice<'a> {
    take: Take<'a>,
    gain: f32,
}

impl Voice<'_> {
    /// The most that it reaches from `now` on; `None` once it has ended.
    fn level(&self, now: Instant) -> Option<f32> {
        let played = now.duration_since(self.take.start + LAG).as_secs_f32() * self.take.speed;
        Some(self.gain * self.take.outline.level_from(played)?)
    }
}

/// How full the mix may be once a cue of `rank` has joined it: the level, and the voices.
fn allowance(rank: Rank) -> (f32, usize) {
    match rank {
        Rank::Background => (0.45 * HEADROOM, VOICES / 3),
        Rank::Action => (0.78 * HEADROOM, VOICES * 3 / 4),
        Rank::Signal => (HEADROOM, VOICES),
    }
}

#[derive(Default)]
pub struct Voices<'a>([Option<Voice<'a>>; VOICES]);

impl<'a> Voices<'a> {
    /// `None` if the take is better left out. A voice that is sounding is never cut short.
    pub fn admit(&mut self, take: Take<'a>) -> Option<Grant> {
        let now = take.start;
        for slot in &mut self.0 {
            slot.take_if(|voice| voice.level(now).is_none());
        }
        let sounding = || self.0.iter().flatten();
        let (most_level, most_voices) = allowance(take.cue.rank());
        let too_soon = sounding().any(|Voice { take: earlier, .. }| {
            earlier.cue.sounds_like(take.cue) && now < earlier.start + take.cue.spacing()
        });
        let room = most_level - sounding().filter_map(|voice| voice.level(now)).sum::<f32>();
        let gain = (SHARE * room / take.outline.level_from(0.0)?).min(1.0);
        if too_soon || gain < FAINTEST || sounding().count() >= most_voices {
            return None;
        }
        let voice = self.0.iter().position(Option::is_none)?;
        self.0[voice] = Some(Voice { take, gain });
        Some(Grant { voice, gain })
    }
}

#[cfg(test)]
mod tests {
    use physics::random::{Random, Seed};

    use super::*;
    use crate::ui::audio::effects::synthesise;
    use crate::ui::audio::instrument::samples_in;

    /// What became of one cue.
    struct Heard {
        cue: Cue,
        gain: Option<f32>,
    }

    /// Plays cues, each at its millisecond, as a device would. Also returns the most that the
    /// voices could add up to, were their waves all in step.
    fn perform(cues: impl IntoIterator<Item = (u64, Cue)>) -> (Vec<Heard>, f32) {
        const BATCH: usize = 1024;
        let clips: Vec<_> = Cue::all()
            .map(|cue| (cue, synthesise(cue)))
            .map(|(cue, samples)| (cue, Outline::of(&samples), samples))
            .collect();
        let (mut voices, mut random) = (Voices::default(), Random::new(Seed(1)));
        let (opening, mut mix) = (Instant::now(), Vec::<f32>::new());
        let (mut heard, mut busy_until) = (Vec::new(), [0; VOICES]);
        for (millisecond, cue) in cues {
            let (_, outline, samples) = clips.iter().find(|clip| clip.0.sounds_like(cue)).unwrap();
            let (time, speed) = (Duration::from_millis(millisecond), cue.speed(&mut random));
            let grant = voices.admit(Take { cue, outline, speed, start: opening + time });
            heard.push(Heard { cue, gain: grant.map(|grant| grant.gain) });
            let Some(Grant { voice, gain }) = grant else { continue };
            let first = samples_in(time.as_secs_f32()).next_multiple_of(BATCH);
            assert!(busy_until[voice] <= first, "{cue:?} cut another short");
            busy_until[voice] = first + (samples.len() as f32 / speed) as usize;
            mix.resize(mix.len().max(busy_until[voice]), 0.0);
            for (index, sum) in mix[first..busy_until[voice]].iter_mut().enumerate() {
                let sample = samples[(index as f32 * speed) as usize];
                *sum += gain * f32::from(sample).abs() / f32::from(i16::MAX);
            }
        }
        (heard, mix.into_iter().fold(0.0, f32::max))
    }

    fn storm(keep: impl Fn(&Cue) -> bool) -> impl Iterator<Item = (u64, Cue)> {
        let cues: Vec<_> = Cue::all().filter(keep).collect();
        let mut random = Random::new(Seed(2));
        (0..20_000).map(move |millisecond| (millisecond, random.pick(&cues)))
    }

    #[test]
    fn a_cue_on_its_own_plays_in_full() {
        let (heard, _) = perform((0..).step_by(3000).zip(Cue::all()));
        for Heard { cue, gain } in heard {
            assert_eq!(gain, Some(1.0), "{cue:?}");
        }
    }

    #[test]
    fn a_thousand_cues_a_second_do_not_clip() {
        let (_, level) = perform(storm(|_| true));
        assert!((0.3..=HEADROOM).contains(&level), "{level}");
    }

    #[test]
    fn a_chain_of_explosions_keeps_rolling() {
        let (heard, level) = perform((0..40).map(|link| (link * 100, Cue::Explosion)));
        assert!(heard.iter().all(|link| link.gain.is_some()));
        assert!(level <= HEADROOM);
    }

    #[test]
    fn the_paddle_is_heard_through_any_storm() {
        let cues = storm(|cue| cue.rank() != Rank::Signal)
            .map(|(time, cue)| (time, if time % 500 == 0 { Cue::Paddle } else { cue }));
        let (heard, _) = perform(cues);
        let mut paddles = heard.iter().filter(|heard| heard.cue == Cue::Paddle);
        assert!(paddles.all(|paddle| paddle.gain >= Some(0.3)));
    }

    #[test]
    fn bricks_that_break_together_make_one_note() {
        let (heard, _) = perform((1..=5).map(|combo| (0, Cue::Break { combo })));
        assert_eq!(heard.iter().filter(|heard| heard.gain.is_some()).count(), 1);
    }
}
