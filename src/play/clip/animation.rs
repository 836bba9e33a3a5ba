//! Writes pictures as a GIF that loops. They share one palette, and each holds only what changed.

use std::io;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

/// The last place in the palette is no colour: it lets the picture before show through.
const UNCHANGED: u8 = u8::MAX;
/// Colours that agree in this many bits of each channel count as one.
const BITS: u32 = 6;

/// How often each colour has been seen.
pub struct Census(Vec<u32>);

impl Census {
    pub fn new() -> Self {
        Self(vec![0; 1 << (3 * BITS)])
    }

    /// `pixels` are red, green, blue and alpha, as they are below.
    pub fn count(&mut self, pixels: &[u8]) {
        pixels.as_chunks().0.iter().for_each(|&pixel| self.0[bin_of(pixel)] += 1);
    }

    /// Counts go by their square roots, or the sky would take every colour from the birds.
    fn palette(&self) -> NeuQuant {
        const LEAST_SAMPLES: usize = 100_000;
        let weighed = |(bin, count): (usize, &u32)| {
            std::iter::repeat_n(colour_of(bin), count.isqrt() as usize)
        };
        let samples = Vec::from_iter(self.0.iter().enumerate().flat_map(weighed));
        // It learns a little from each sample, so a plain picture is shown to it many times.
        let lessons = samples.repeat(LEAST_SAMPLES.div_ceil(samples.len().max(1)));
        NeuQuant::new(1, UNCHANGED.into(), lessons.as_flattened())
    }
}

fn bin_of([red, green, blue, _]: [u8; 4]) -> usize {
    const SPARE: u32 = u8::BITS - BITS;
    (red as usize >> SPARE) << (2 * BITS)
        | (green as usize >> SPARE) << BITS
        | blue as usize >> SPARE
}

fn colour_of(bin: usize) -> [u8; 4] {
    const MOST: usize = (1 << BITS) - 1;
    let channel = |place: u32| ((bin >> (place * BITS) & MOST) * 255 / MOST) as u8;
    [channel(2), channel(1), channel(0), u8::MAX]
}

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    size: (u16, u16),
    palette: NeuQuant,
    /// For each bin, its place in the palette, or `UNCHANGED` until that is needed.
    nearest: Vec<u8>,
    /// What a viewer has on show by now.
    shown: Vec<u8>,
}

impl Animation {
    pub fn new(size: (u16, u16), census: &Census) -> io::Result<Self> {
        let palette = census.palette();
        let colours = [palette.color_map_rgb(), vec![0; 3]].concat();
        let mut encoder =
            Encoder::new(Vec::new(), size.0, size.1, &colours).map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        let (nearest, shown) =
            (vec![UNCHANGED; census.0.len()], vec![UNCHANGED; size.0 as usize * size.1 as usize]);
        Ok(Self { encoder, size, palette, nearest, shown })
    }

    /// It stays for `delay` hundredths of a second.
    pub fn add(&mut self, pixels: &[u8], delay: u16) -> io::Result<()> {
        let change = |(&pixel, shown): (&[u8; 4], &mut u8)| {
            let bin = bin_of(pixel);
            let nearest = &mut self.nearest[bin];
            if *nearest == UNCHANGED {
                *nearest = self.palette.index_of(&colour_of(bin)) as u8;
            }
            if std::mem::replace(shown, *nearest) == *nearest { UNCHANGED } else { *nearest }
        };
        let frame = Frame {
            buffer: pixels.as_chunks().0.iter().zip(&mut self.shown).map(change).collect(),
            width: self.size.0,
            height: self.size.1,
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    /// So far.
    pub fn bytes(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        self.encoder.into_inner().map_err(io::Error::other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_picture_holds_only_what_changed_and_colours_stay_close() {
        let (sky, bird) = ([20, 40, 90, 255], [255, 220, 60, 255]);
        let pictures = [[sky, bird, sky], [sky, sky, bird]];
        let mut census = Census::new();
        census.count(pictures[0].as_flattened());
        let mut animation = Animation::new((3, 1), &census).unwrap();
        pictures.iter().for_each(|picture| animation.add(picture.as_flattened(), 4).unwrap());

        let (bytes, mut options) = (animation.finish().unwrap(), gif::DecodeOptions::new());
        options.set_color_output(gif::ColorOutput::RGBA);
        let frames = Vec::from_iter(options.read_info(&bytes[..]).unwrap());
        let second: &[[u8; 4]] = frames[1].as_ref().unwrap().buffer.as_chunks().0;
        assert_eq!((frames.len(), second[0][3]), (2, 0));
        for (got, wanted) in second[1..].as_flattened().iter().zip([sky, bird].as_flattened()) {
            assert!(got.abs_diff(*wanted) <= 4, "{second:?}");
        }
    }
}
