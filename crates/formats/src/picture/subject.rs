//! Tells what a picture shows from what lies behind it.

use physics::collision::Cell;
use rules::level::{Grid, Rgb};

use super::Picture;

/// How far a pixel of the background may be from the next. Like all here, it is in levels of each channel.
const GRAIN: u32 = 12;
/// Light and shade leave its hue alone, to within this. So a face stays before a wall that is as light.
const TINT: u32 = 8;
/// There is a background only if this share of the border is near to one colour.
const LEAST_BORDER: f32 = 0.55;
/// With this share it is sure. With less, no more than the second share of its edge may fade into the subject, as in a shaded scene.
const SURE_BORDER: f32 = 0.9;
const MOST_FADING: f32 = 0.25;
/// With a smaller share of the picture than this left, what was taken for the background was the subject.
const LEAST_SUBJECT: f32 = 0.002;

/// A kind of background.
struct Ground {
    /// Of the channels of its usual colour.
    darkest: u8,
    /// How far it strays from that colour: along the border, and anywhere.
    at_border: u32,
    shading: u32,
}

const PLAIN: Ground = Ground { darkest: 0, at_border: 18, shading: 40 };
/// Under a lamp.
const PAPER: Ground = Ground { darkest: 110, at_border: 70, shading: 90 };

/// Clears a background, as far as it can be reached from the border. So the white of an eye stays.
pub fn clear_background(picture: &mut Picture) {
    if let Some(cleared) = [PLAIN, PAPER].iter().find_map(|ground| ground.cleared_from(picture)) {
        *picture = cleared;
    }
}

impl Ground {
    /// `None` if that is not what the `picture` has.
    fn cleared_from(&self, picture: &Picture) -> Option<Picture> {
        let (columns, rows) = picture.size();
        let is_on_border = |cell: Cell| {
            [0, rows - 1].contains(&cell.row) || [0, columns - 1].contains(&cell.column)
        };
        let border = Vec::from_iter(picture.iter().filter(|&(cell, _)| is_on_border(cell)));
        let usual = median(border.iter().filter_map(|(_, pixel)| **pixel).collect())?;
        let seeds = border.iter().filter_map(|&(cell, &pixel)| Some((cell, pixel?)));
        let mut pending =
            Vec::from_iter(seeds.filter(|&(_, it)| are_within(self.at_border, it, usual)));
        let share = pending.len() as f32 / border.len() as f32;
        if share < LEAST_BORDER || usual.0.iter().any(|&channel| channel < self.darkest) {
            return None;
        }
        let (mut cleared, mut edges, mut fadings) = (picture.clone(), 0, 0);
        pending.iter().for_each(|&(cell, _)| cleared[cell] = None);
        while let Some((cell, here)) = pending.pop() {
            for next in cleared.beside(cell) {
                let Some(pixel) = cleared[next] else { continue };
                let is_smooth = are_within(GRAIN, pixel, here);
                let is_shade = are_within(self.shading, pixel, usual) && have_one_hue(pixel, usual);
                if are_within(GRAIN, pixel, usual) || (is_smooth && is_shade) {
                    cleared[next] = None;
                    pending.push((next, pixel));
                } else if !is_shade {
                    edges += 1;
                    fadings += usize::from(is_smooth);
                }
            }
        }
        let is_distinct = share >= SURE_BORDER || fadings as f32 <= MOST_FADING * edges as f32;
        let has_subject =
            cleared.values().flatten().count() as f32 >= LEAST_SUBJECT * (columns * rows) as f32;
        (is_distinct && has_subject).then_some(cleared)
    }
}

/// No further apart than two greys that differ by so many `levels`.
fn are_within(levels: u32, one: Rgb, other: Rgb) -> bool {
    one.distance(other) <= levels * levels * Rgb([0; 3]).distance(Rgb([1; 3]))
}

fn have_one_hue(one: Rgb, other: Rgb) -> bool {
    let apart = [0, 1, 2].map(|at| i32::from(one.0[at]) - i32::from(other.0[at]));
    let lighter = apart.iter().sum::<i32>() / 3;
    apart.iter().all(|channel| channel.abs_diff(lighter) <= TINT)
}

/// The least part that holds all there is to see. `None` if there is nothing.
pub fn cropped(picture: &Picture) -> Option<Picture> {
    let seen = || picture.iter().filter(|(_, pixel)| pixel.is_some()).map(|(cell, _)| cell);
    let (left, right) = (seen().map(|it| it.column).min()?, seen().map(|it| it.column).max()?);
    let (top, bottom) = (seen().next()?.row, seen().last()?.row);
    Some(Grid::from_fn(right + 1 - left, bottom + 1 - top, |Cell { row, column }| {
        picture[Cell { row: top + row, column: left + column }]
    }))
}

/// Channel by channel.
fn median(mut colours: Vec<Rgb>) -> Option<Rgb> {
    let middle = colours.len().checked_sub(1)? / 2;
    Some(Rgb([0, 1, 2].map(|at| colours.select_nth_unstable_by_key(middle, |it| it.0[at]).1.0[at])))
}
