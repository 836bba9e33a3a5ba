//! Makes a clip into a GIF. All of it, the drawing too, is done off the window's thread.

use std::io;

use language::tr;
use rules::game::Ticks;
use sfml::SfResult;
use sfml::cpp::FBox;
use sfml::graphics::{Image, RenderTexture};
use sfml::window::ContextSettings;

use super::animation::{Animation, Census};
use super::replay::{Clip, Replay};
use crate::ui::clock::Between;
use crate::ui::paint::{Letterbox, Look, Painter};
use crate::ui::shell::Shell;

/// What most places that take a GIF allow.
const MOST_BYTES: usize = 10_000_000;
/// The palette is chosen from a picture this often.
const CENSUS_PERIOD: Ticks = Ticks::from_seconds(0.5);

#[derive(Clone, Copy)]
struct Quality {
    /// In pixels.
    size: (u16, u16),
    /// From one picture to the next, in hundredths of a second.
    delay: u16,
}

/// Each is tried in turn. The last would fit even if nothing in it could be compressed.
const QUALITIES: [Quality; 4] = [
    Quality { size: (768, 432), delay: 4 },
    Quality { size: (640, 360), delay: 5 },
    Quality { size: (480, 270), delay: 5 },
    Quality { size: (320, 180), delay: 10 },
];

/// Returns at once. The store has news of how it went.
pub fn save(clip: Clip, shell: &mut Shell) {
    let (look, language) = (shell.look(), shell.language().cloned());
    shell.notices.tell(tr!("clip-saving"));
    shell.store.save_clip(move || {
        give_way_to_the_window();
        let languages = storage::languages();
        // The window has told of any faults in them.
        language::speak(&languages, &languages.best(language.as_ref()));
        for quality in QUALITIES {
            if let Some(bytes) = encode(&clip, quality, look)? {
                return Ok(bytes);
            }
        }
        Err(io::ErrorKind::FileTooLarge.into())
    });
}

/// With few cores and no graphics card, a frame needs all of them. Linux lowers only this thread.
fn give_way_to_the_window() {
    #[cfg(target_os = "linux")]
    {
        unsafe extern "C" {
            safe fn nice(by: std::ffi::c_int) -> std::ffi::c_int;
        }
        /// About a tenth of an ordinary thread's share, when both want a core.
        const NICENESS: std::ffi::c_int = 10;
        nice(NICENESS);
    }
}

/// `None` as soon as it is too large.
fn encode(clip: &Clip, quality: Quality, look: Look) -> io::Result<Option<Vec<u8>>> {
    let mut studio = Studio::new(quality.size, look).map_err(io::Error::other)?;
    let (mut replay, mut census) = (Replay::of(clip), Census::new());
    loop {
        census.count(studio.shoot(&replay)?.pixel_data());
        if !(0..CENSUS_PERIOD.0).all(|_| replay.advance().is_some()) {
            break;
        }
    }
    let (mut replay, mut animation) = (Replay::of(clip), Animation::new(quality.size, &census)?);
    let tick_of = |picture: u32| picture * u32::from(quality.delay) * Ticks::PER_SECOND / 100;
    for picture in 0.. {
        animation.add(studio.shoot(&replay)?.pixel_data(), quality.delay)?;
        if animation.bytes() >= MOST_BYTES {
            return Ok(None);
        }
        if !(tick_of(picture)..tick_of(picture + 1)).all(|_| replay.advance().is_some()) {
            break;
        }
    }
    animation.finish().map(Some)
}

/// Somewhere to draw that is not the window.
struct Studio {
    // Dropped first: its textures need the target's context.
    painter: Painter,
    target: FBox<RenderTexture>,
    letterbox: Letterbox,
    look: Look,
}

impl Studio {
    fn new((width, height): (u16, u16), look: Look) -> SfResult<Self> {
        let target = RenderTexture::new(width.into(), height.into())?;
        let letterbox = Letterbox::new(width.into(), height.into());
        Ok(Self { painter: Painter::new(&ContextSettings::default())?, target, letterbox, look })
    }

    fn shoot(&mut self, replay: &Replay) -> io::Result<FBox<Image>> {
        let Self { painter, target, letterbox, look } = self;
        let painted = painter
            .paint(&mut **target, *letterbox, *look, |canvas| replay.draw(canvas, Between::LATEST));
        target.display();
        painted.and_then(|()| target.texture().copy_to_image()).map_err(io::Error::other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::driver::LONGEST_FILM;

    #[test]
    fn the_lowest_quality_fits_at_the_longest_code_for_every_pixel() {
        let Quality { size: (width, height), delay } = QUALITIES[QUALITIES.len() - 1];
        let pictures = (LONGEST_FILM.seconds() * 100.0) as usize / usize::from(delay) + 1;
        // A code is at most 12 bits, and the framing adds far less than a thirteenth.
        assert!(pictures * usize::from(width) * usize::from(height) * 13 / 8 < MOST_BYTES);
    }
}
