//! Tells what a picture shows from what lies behind it.

use physics::collision::Cell;
use rules::level::{Grid, Rgb};

use super::Picture;

/// In the measure of `Rgb::distance`: how far a background may stray from its usual colour, as
/// paper does under a lamp, and how far from one pixel to the next.
const SHADING: u32 = 9 * 40 * 40;
const GRAIN: u32 = 9 * 12 * 12;
/// There is one only if this share of the border is this near to one colour. A shaded scene has none.
const LEAST_BORDER: f32 = 0.55;
const PLAIN: u32 = 9 * 18 * 18;
/// With a smaller share of the picture than this left, what was taken for the background was the subject.
const LEAST_SUBJECT: f32 = 0.002;

/// Clears a plain background, as far as it can be reached from the border. So the white of an eye stays.
pub fn clear_background(picture: &mut Picture) {
    let (columns, rows) = picture.size();
    let is_on_border =
        |cell: Cell| [0, rows - 1].contains(&cell.row) || [0, columns - 1].contains(&cell.column);
    let border = Vec::from_iter(picture.iter().filter(|&(cell, _)| is_on_border(cell)));
    let Some(usual) = median(border.iter().filter_map(|(_, pixel)| **pixel).collect()) else {
        return;
    };
    let is_like = |pixel: Rgb| pixel.distance(usual) <= SHADING;
    let mut pending = Vec::from_iter(
        border.iter().filter_map(|&(cell, &it)| Some((cell, it.filter(|&it| is_like(it))?))),
    );
    let plain = pending.iter().filter(|(_, pixel)| pixel.distance(usual) <= PLAIN).count();
    if (plain as f32) < LEAST_BORDER * border.len() as f32 {
        return;
    }
    let mut cleared = picture.clone();
    pending.iter().for_each(|&(cell, _)| cleared[cell] = None);
    while let Some((cell, here)) = pending.pop() {
        for next in cleared.beside(cell) {
            let goes_on = |it: &mut Rgb| {
                it.distance(usual) <= GRAIN || (is_like(*it) && it.distance(here) <= GRAIN)
            };
            pending.extend(cleared[next].take_if(goes_on).map(|pixel| (next, pixel)));
        }
    }
    if cleared.values().flatten().count() as f32 >= LEAST_SUBJECT * (columns * rows) as f32 {
        *picture = cleared;
    }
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
