//! The recipe and the loudness of every cue.

use super::calls;
use super::cue::Cue;
use super::instrument::{Instrument, Pitch};
use super::wave::Wave;

/// Mono samples.
pub fn synthesise(cue: Cue) -> Vec<i16> {
    recipe(cue).finish(peak(cue))
}

/// As a share of full scale. What is heard often, or rings long, is quieter.
fn peak(cue: Cue) -> f32 {
    use Cue::*;
    match cue {
        Explosion => 0.42,
        Paddle | Win | Roar | Thud => 0.4,
        Break { .. } | Bowl { .. } | Callout { .. } | Crack | Point | BallLost | Lose => 0.32,
        Rush { .. } | Warning | Bumper | Steel | Peck | GoodDrop | BadDrop => 0.28,
        Wall | Freed | Serve | Countdown | MenuChoose | MenuBack => 0.22,
        Grow | Shot | Call(_) | Flutter | Whistle | Winded => 0.17,
        MenuMove | Knock => 0.13,
    }
}

fn recipe(cue: Cue) -> Wave {
    use Instrument as I;
    match cue {
        Cue::Paddle => Wave::note(I::MARIMBA, Pitch(7), 0.22)
            .with(0.0, 0.7, Wave::glide(&[230.0, 130.0], 0.2, 0.09).dying())
            .with(0.0, 0.3, tick(2200.0, 0.015)),
        Cue::Wall => Wave::note(I::WOOD, Pitch(0), 0.13).with(0.0, 0.2, tick(1200.0, 0.012)),
        Cue::Bumper => Wave::glide(&[200.0, 520.0, 440.0, 560.0, 500.0, 530.0, 520.0], 0.35, 0.32)
            .dying()
            .with(0.0, 0.4, Wave::note(I::CHIME, Pitch(19), 0.25)),
        Cue::Steel => Wave::note(I::METAL, Pitch(21), 0.42).with(0.0, 0.8, tick(5000.0, 0.015)),
        Cue::Crack => Wave::note(I::WOOD, Pitch(9), 0.09).with(0.0, 1.2, tick(2600.0, 0.03)).with(
            0.022,
            0.8,
            tick(3600.0, 0.04),
        ),
        Cue::Break { .. } => {
            Wave::note(I::MARIMBA, Pitch(12), 0.5).with(0.0, 0.22, tick(2400.0, 0.07))
        }
        Cue::Explosion => Wave::glide(&[130.0, 60.0, 45.0, 40.0], 0.3, 0.5)
            .dying()
            .with(0.0, 1.5, Wave::noise(0.75).band(220.0, 0.7).band(300.0, 0.5).dying())
            .with(0.0, 0.7, Wave::noise(0.25).band(1100.0, 0.8).dying()),
        Cue::Grow => {
            Wave::glide(&[190.0, 250.0, 392.0], 0.3, 0.2).pulsed(24.0, 0.5).breathed(0.1, 0.05)
        }
        Cue::Shot => Wave::glide(&[1700.0, 800.0, 480.0, 350.0], 0.35, 0.15).dying(),
        Cue::GoodDrop => Wave::run(I::CHIME, &[16, 19, 24, 28], 0.05, 0.35),
        Cue::BadDrop => sigh(311.0, 294.0, 0.11).with(0.11, 1.0, sigh(220.0, 185.0, 0.22)),
        Cue::Serve => Wave::glide(&[392.0, 700.0, 784.0, 784.0], 0.2, 0.2)
            .breathed(0.01, 0.17)
            .with(0.0, 0.25, Wave::noise(0.14).band(1800.0, 2.0).breathed(0.04, 0.1)),
        Cue::Countdown => Wave::note(I::CHIME, Pitch(12), 0.3),
        Cue::Point => Wave::run(I::CHIME, &[19, 24], 0.1, 0.6),
        Cue::BallLost => Wave::glide(&[440.0, 300.0, 200.0, 140.0, 110.0], 0.4, 0.6)
            .pulsed(13.0, 0.4)
            .breathed(0.01, 0.45),
        Cue::Win => Wave::run(I::CHIME, &[7, 12, 16, 19, 16, 19], 0.105, 0.45).with(
            0.63,
            0.8,
            Wave::run(I::CHIME, &[0, 12, 16, 19, 24], 0.012, 1.4),
        ),
        Cue::Lose => Wave::run(I::HARP, &[16, 12, 9], 0.22, 0.7).with(
            0.66,
            0.7,
            Wave::run(I::HARP, &[4, 0, -3, -15], 0.02, 1.4),
        ),
        Cue::Peck => Wave::run(I::WOOD, &[23, 22, 23], 0.048, 0.045),
        Cue::Call(species) => calls::call(species),
        Cue::Bowl { .. } => Wave::note(I::WOOD, Pitch(0), 0.2)
            .with(0.0, 0.8, Wave::glide(&[170.0, 90.0], 0.2, 0.1).dying())
            .with(0.0, 0.3, tick(1800.0, 0.02)),
        Cue::Callout { .. } => Wave::run(I::HARP, &[7, 12, 16, 19], 0.04, 0.4),
        Cue::Rush { .. } => Wave::noise(0.4)
            .band(900.0, 0.8)
            .pulsed(26.0, 0.5)
            .breathed(0.03, 0.3)
            .with(0.0, 0.6, Wave::glide(&[150.0, 70.0], 0.2, 0.2).dying()),
        Cue::Thud => {
            Wave::glide(&[120.0, 70.0], 0.6, 0.14).dying().with(0.0, 0.3, tick(700.0, 0.03))
        }
        // "Fwee-oo-weet", as to a dog.
        Cue::Whistle => Wave::glide(&[1175.0, 1568.0, 1568.0, 1319.0, 1568.0, 1976.0], 0.02, 0.42)
            .with(0.0, 0.05, Wave::noise(0.42).band(1600.0, 4.0))
            .breathed(0.04, 0.1),
        Cue::Winded => Wave::noise(0.25).band(1300.0, 1.5).breathed(0.02, 0.2),
        Cue::Warning => Wave::run(I::METAL, &[16, 10, 16, 10], 0.1, 0.15),
        Cue::Roar => Wave::glide(&[110.0, 170.0, 150.0, 80.0], 0.8, 0.55)
            .with(0.0, 0.8, Wave::noise(0.55).band(420.0, 1.0))
            .pulsed(31.0, 0.6)
            .breathed(0.04, 0.3),
        Cue::Freed => Wave::note(I::METAL, Pitch(28), 0.1).with(
            0.05,
            1.0,
            Wave::run(I::CHIME, &[19, 28], 0.06, 0.25),
        ),
        Cue::Flutter => Wave::noise(0.5)
            .band(700.0, 1.2)
            .band(1000.0, 0.7)
            .pulsed(17.0, 0.95)
            .breathed(0.06, 0.35),
        Cue::Knock => Wave::glide(&[420.0, 240.0], 0.1, 0.07).dying(),
        Cue::MenuMove => Wave::note(I::MARIMBA, Pitch(19), 0.08),
        Cue::MenuChoose => Wave::run(I::MARIMBA, &[16, 24], 0.06, 0.25),
        Cue::MenuBack => Wave::run(I::MARIMBA, &[14, 7], 0.06, 0.22),
    }
}

/// The noise of two things touching.
fn tick(hertz: f32, seconds: f32) -> Wave {
    Wave::noise(seconds).band(hertz, 1.5).dying()
}

/// A reedy note that sags.
fn sigh(from: f32, to: f32, seconds: f32) -> Wave {
    Wave::glide(&[from, to], 0.6, seconds).breathed(0.01, seconds / 2.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::audio::instrument::samples_in;

    #[test]
    fn every_clip_reaches_its_peak_and_starts_and_ends_without_a_click() {
        for cue in Cue::all() {
            let clip = synthesise(cue);
            let level = |sample: &i16| f32::from(*sample).abs() / f32::from(i16::MAX);
            let greatest = clip.iter().map(level).fold(0.0, f32::max);
            assert!((greatest - peak(cue)).abs() < 0.001, "{cue:?}");
            assert_eq!((clip[0], clip[clip.len() - 1]), (0, 0), "{cue:?}");
        }
    }

    #[test]
    fn a_hit_is_heard_within_five_milliseconds() {
        use Cue::*;
        for cue in [Paddle, Wall, Bumper, Steel, Crack, Break { combo: 1 }, Explosion, Shot] {
            let half = (peak(cue) / 2.0 * f32::from(i16::MAX)) as i16;
            let onset = &synthesise(cue)[..samples_in(0.005)];
            assert!(onset.iter().any(|sample| sample.abs() > half), "{cue:?}");
        }
    }

    #[test]
    fn the_clips_all_differ_and_are_small() {
        let clips: std::collections::BTreeSet<_> = Cue::all().map(synthesise).collect();
        assert_eq!(clips.len(), Cue::all().count());
        assert!(clips.iter().map(|clip| size_of_val(&clip[..])).sum::<usize>() < 1_600_000);
    }
}
