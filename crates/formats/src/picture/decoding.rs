//! Reads a PNG or a JPEG as a small picture that is the right way up.

use std::io::Cursor;
use std::path::Path;

use image::metadata::Orientation;
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageReader, RgbaImage};
use language::{Message, message};
use rules::level::{Grid, Rgb};

use super::Picture;
use crate::limits::{MAX_MEGAPIXELS, MAX_PICTURE_KIB};
use crate::problem::Problem;
use crate::text::read_bytes;

/// A longer side is sampled. It leaves several pixels to a brick, even of a subject that fills little of the picture.
const LONGEST_SIDE: u32 = 1_000;
/// A pixel that is less opaque than this is left open.
const LEAST_ALPHA: u8 = 128;

pub fn read(file: &Path) -> Result<Picture, Problem> {
    decode(&read_bytes(file, MAX_PICTURE_KIB)?).map_err(|cause| Problem::of(file, cause))
}

fn decode(bytes: &[u8]) -> Result<Picture, Message> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let mut decoder =
        reader.map_err(ImageError::from).and_then(ImageReader::into_decoder).map_err(explain)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 {
        return Err(message!("picture-too-large", most = MAX_MEGAPIXELS));
    }
    if is_unfinished_jpeg(bytes) {
        return Err(message!("picture-damaged"));
    }
    // A faulty note of which way is up leaves the picture as good as one with none.
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut small = sampled(&DynamicImage::from_decoder(decoder).map_err(explain)?);
    small.apply_orientation(orientation);
    Ok(Grid::from_fn(small.width() as usize, small.height() as usize, |cell| {
        let [channels @ .., alpha] = small.get_pixel(cell.column as u32, cell.row as u32).0;
        (alpha >= LEAST_ALPHA).then_some(Rgb(channels))
    }))
}

/// The decoder would fill in the rest of one with grey. An end marker in its first quarter is only its thumbnail's.
fn is_unfinished_jpeg(bytes: &[u8]) -> bool {
    const START: [u8; 2] = [0xff, 0xd8];
    const END: [u8; 2] = [0xff, 0xd9];
    bytes.starts_with(&START) && !bytes[bytes.len() / 4..].windows(2).rev().any(|pair| pair == END)
}

/// It mixes no pixels, as the colour of a transparent one would bleed into its neighbours.
fn sampled(whole: &DynamicImage) -> DynamicImage {
    let stride = whole.width().max(whole.height()).div_ceil(LONGEST_SIDE).max(1);
    let (width, height) = (whole.width().div_ceil(stride), whole.height().div_ceil(stride));
    RgbaImage::from_fn(width, height, |x, y| whole.get_pixel(x * stride, y * stride)).into()
}

fn explain(error: ImageError) -> Message {
    match error {
        ImageError::Unsupported(_) => message!("picture-not-a-picture"),
        ImageError::Limits(_) => message!("picture-too-large", most = MAX_MEGAPIXELS),
        _ => message!("picture-damaged"),
    }
}
