//! Deals out a new flock at random, with no bird on top of another.
//!
//! The field is cut into more plots than there are birds, and each bird stands somewhere in a
//! plot of its own. That needs no overlap test and no retry, however many birds there are.

use sfml::graphics::FloatRect;

use super::bird::{Bird, BirdId, RADIUS, Species};
use crate::collision::Body;
use crate::geometry::{Bounds, vec2};
use crate::random::Random;

/// Empty plots hide the lattice.
const PLOTS_PER_BIRD: f32 = 1.6;
/// On each axis, in units per second.
const TOP_SPEED: f32 = 200.0;

pub fn scatter(bounds: FloatRect, count: usize, random: &mut Random) -> impl Iterator<Item = Bird> {
    let (columns, rows) = plots(bounds, count);
    let size = bounds.size().cwise_div(vec2(columns as f32, rows as f32));
    let mut placed = 0;
    (0..columns * rows).filter_map(move |plot| {
        // Birds left over plots left: every choice of plots is as likely, and the count is exact.
        if !random.chance((count - placed) as f32 / (columns * rows - plot) as f32) {
            return None;
        }
        let corner = vec2((plot % columns) as f32, (plot / columns) as f32).cwise_mul(size);
        let radius = random.within(RADIUS);
        let room = FloatRect::from_vecs(bounds.position() + corner, size).grown(-radius);
        let centre = random.point_in(room);
        let velocity = vec2(random.spread(TOP_SPEED), random.spread(TOP_SPEED));
        let id = BirdId(placed as u32);
        placed += 1;
        Some(Bird {
            id,
            species: random.pick(&Species::ALL),
            body: Body { centre, velocity, radius },
        })
    })
}

/// Columns and rows. A plot is smaller than the biggest bird only if the field is overfull.
fn plots(bounds: FloatRect, count: usize) -> (usize, usize) {
    const SHRINK: f32 = 0.99;

    let roomy = (bounds.width * bounds.height / (count.max(1) as f32 * PLOTS_PER_BIRD)).sqrt();
    let mut side = roomy.max(2.0 * RADIUS.end);
    loop {
        let along = |length: f32| ((length / side) as usize).max(1);
        let (columns, rows) = (along(bounds.width), along(bounds.height));
        if columns * rows >= count {
            return (columns, rows);
        }
        side *= SHRINK;
    }
}
