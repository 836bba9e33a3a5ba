//! Chooses a palette for a picture, by k-means.

use rules::level::{Paint, Palette, Rgb};
use strum::VariantArray;

use super::Picture;

/// Colours that are nearer than this, in the measure of `Rgb::distance`, need no brick each.
const ALIKE: u32 = 9 * 6 * 6;
const ROUNDS: usize = 10;
/// Ink has no channel brighter than this.
const INK: u8 = 90;
/// A picture is in ink if the first share of it is, and the second share of its outline is open:
/// as in a solid shape, or in lettering with some colour.
const INKINGS: [(f32, f32); 2] = [(0.8, 0.15), (0.5, 0.4)];

/// The field is dark, so a drawing or a logo in dark ink becomes a light one of the same hue.
pub fn chalk_if_ink(picture: &mut Picture) {
    let colours = || picture.values().flatten();
    let (whole, drawn) = (picture.values().count() as f32, colours().count() as f32);
    let inked = colours().filter(|it| it.0.iter().all(|&channel| channel <= INK)).count() as f32;
    if INKINGS.iter().any(|(ink, open)| inked >= ink * drawn && whole - drawn >= open * whole) {
        for Rgb(channels) in picture.values_mut().flatten() {
            let [red, green, blue] = *channels;
            let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
            let lift = (u8::MAX - most).saturating_sub(least);
            *channels = channels.map(|channel| channel + lift);
        }
    }
}

/// The palette, and the paints of it that serve for the `colours`. Each takes the place of the most
/// like usual one, so that the bricks' symbols and names still mean something.
pub fn palette_for(colours: &[Rgb]) -> (Palette, Vec<Paint>) {
    let (mut means, mut free) = (means_of(colours), Paint::VARIANTS.to_vec());
    let (mut palette, mut used) = (Palette::default(), Vec::new());
    while let Some((mean, paint)) = likest(&means, &free) {
        let paint = free.remove(paint);
        palette.set(paint, means.remove(mean));
        used.push(paint);
    }
    (palette, used)
}

/// The indices of the pair that is most alike.
fn likest(means: &[Rgb], paints: &[Paint]) -> Option<(usize, usize)> {
    let pairs = (0..means.len()).flat_map(|mean| (0..paints.len()).map(move |paint| (mean, paint)));
    pairs.min_by_key(|&(mean, paint)| means[mean].distance(paints[paint].usual()))
}

/// Each new mean starts at the colour that is served worst, so a small bright thing such as an eye keeps its own.
fn means_of(colours: &[Rgb]) -> Vec<Rgb> {
    let mut means = Vec::from_iter(colours.first().copied());
    while means.len() < Paint::VARIANTS.len() {
        let errors = colours.iter().map(|&it| (it.distance(means[nearest(&means, it)]), it));
        match errors.max_by_key(|&(error, _)| error) {
            Some((error, worst)) if error > ALIKE => means.push(worst),
            _ => break,
        }
    }
    for _ in 0..ROUNDS {
        let mut clusters = vec![Vec::new(); means.len()];
        colours.iter().for_each(|&colour| clusters[nearest(&means, colour)].push(colour));
        means = clusters.into_iter().filter_map(Rgb::mean).collect();
    }
    means
}

fn nearest(means: &[Rgb], colour: Rgb) -> usize {
    (0..means.len()).min_by_key(|&index| means[index].distance(colour)).unwrap_or(0)
}
