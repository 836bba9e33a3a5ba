//! How far each text can be enlarged. Screens are laid out for text of the usual size, so a larger
//! one takes only the room that is free: inside its box, and clear of all else.
//!
//! What will be drawn after a text is known from the last frame. If that turns out to have been
//! laid out otherwise, the frame is drawn again.

use physics::geometry::Bounds;
use sfml::graphics::FloatRect;

use super::camera::WHOLE_CANVAS;
use super::loupe::Loupe;

/// On the canvas: what is left free between a text and its box, and beside it.
const INSET: f32 = 3.0;
const GAP: f32 = 11.0;
/// A thing that has moved less than this since the last frame has stayed where it was.
const SLACK: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    /// A panel, a button or a key cap. It hides what was drawn under it.
    Box,
    Picture,
    /// At its usual size.
    Text,
}

#[derive(Default)]
pub struct Growth {
    /// In the order of drawing.
    last_frame: Vec<(Thing, FloatRect)>,
    so_far: Vec<(Thing, FloatRect)>,
    /// For each of those, what it really covers.
    covered: Vec<(Thing, FloatRect)>,
    pub loupe: Loupe,
}

impl Growth {
    /// Says whether the frame was laid out as it was expected to be.
    pub fn end_frame(&mut self) -> bool {
        let mut pairs = self.last_frame.iter().zip(&self.so_far);
        let is_as_expected = self.last_frame.len() == self.so_far.len()
            && pairs.all(|(old, new)| old.0 == new.0 && is_near(old.1, new.1));
        self.last_frame = std::mem::take(&mut self.so_far);
        self.covered.clear();
        is_as_expected
    }

    pub fn note(&mut self, thing: Thing, usual: FloatRect, covered: FloatRect) {
        self.so_far.push((thing, usual));
        self.covered.push((thing, covered));
    }

    /// Whether the next text, which would have the `usual` place, can have the `grown` one.
    pub fn has_room(&self, usual: FloatRect, grown: FloatRect) -> bool {
        let holds = |&(thing, area): &(Thing, FloatRect)| {
            thing == Thing::Box && area.contains(usual.centre()) && area.height > usual.height
        };
        let holder = self.so_far.iter().rposition(holds);
        let bounds = holder.map_or(WHOLE_CANVAS, |index| self.so_far[index].1).grown(-INSET);
        let is_inside = grown.left >= bounds.left.min(usual.left)
            && grown.top >= bounds.top.min(usual.top)
            && grown.right() <= bounds.right().max(usual.right())
            && grown.bottom() <= bounds.bottom().max(usual.bottom());
        let is_clear = |reach: FloatRect, (thing, other): (Thing, FloatRect)| {
            let left = reach.left - if reach.left < usual.left { GAP } else { 0.0 };
            let right = reach.right() + if reach.right() > usual.right() + 0.5 { GAP } else { 0.0 };
            let spaced = FloatRect { left, width: right - left, ..reach };
            // A box or a picture that it overlaps even at its usual size is behind it, or hides it.
            other.intersection(&spaced).is_none()
                || (thing != Thing::Text && other.intersection(&usual).is_some())
        };
        let earlier = &self.covered[holder.map_or(0, |index| index + 1)..];
        // Not by its index: a panel may have come or gone before it.
        let is_another =
            |&(thing, area): &(Thing, FloatRect)| thing != Thing::Text || !is_near(area, usual);
        let mut later = self.last_frame.iter().copied().skip_while(is_another).skip(1);
        is_inside
            && earlier.iter().all(|&other| is_clear(grown, other))
            && later.all(|other| {
                // A text that is still to come is left half of the room between the two.
                is_clear(if other.0 == Thing::Text { doubled(usual, grown) } else { grown }, other)
            })
    }
}

fn is_near(a: FloatRect, b: FloatRect) -> bool {
    let offsets = [a.left - b.left, a.top - b.top, a.width - b.width, a.height - b.height];
    offsets.iter().all(|offset| offset.abs() < SLACK)
}

/// As if it had grown twice as much on each side. A paragraph may well have become narrower.
fn doubled(usual: FloatRect, grown: FloatRect) -> FloatRect {
    let (left, top) = (grown.left.min(2.0 * grown.left - usual.left), 2.0 * grown.top - usual.top);
    let right = grown.right().max(2.0 * grown.right() - usual.right());
    FloatRect::new(left, top, right - left, 2.0 * grown.height - usual.height)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PANEL: FloatRect = FloatRect::new(0.0, 0.0, 400.0, 100.0);

    fn line(width: f32) -> FloatRect {
        FloatRect::new(20.0, 40.0, width, 20.0)
    }

    #[test]
    fn a_text_grows_as_far_as_the_edge_of_its_box() {
        let mut growth = Growth::default();
        growth.note(Thing::Box, PANEL, PANEL);
        assert_eq!([370.0, 390.0].map(|it| growth.has_room(line(100.0), line(it))), [true, false]);
    }

    #[test]
    fn it_leaves_half_of_the_room_to_a_text_that_comes_after_it() {
        let (mut growth, value) = (Growth::default(), FloatRect { left: 240.0, ..line(100.0) });
        for area in [line(100.0), value] {
            growth.note(Thing::Text, area, area);
        }
        assert!(!growth.end_frame());
        assert_eq!([150.0, 170.0].map(|it| growth.has_room(line(100.0), line(it))), [true, false]);
    }
}
