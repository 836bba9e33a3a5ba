//! Deals out a new flock at random, with no bird on top of another.
//!
//! The field is cut into more plots than there are birds, and each bird stands somewhere in a
//! plot of its own. That needs no overlap test and no retry, however many birds there are.

use sfml::graphics::FloatRect;

use super::bird::{Bird, BirdId, RADIUS, Species};
use crate::collision::Body;
use crate::geometry::{Bounds, Vec2, vec2};
use crate::random::Random;

/// Empty plots hide the lattice.
const PLOTS_PER_BIRD: f32 = 1.6;
/// On each axis, in units per second.
const TOP_SPEED: f32 = 200.0;

pub fn evenly(bounds: FloatRect, count: usize, random: &mut Random) -> impl Iterator<Item = Bird> {
    let roomy = (bounds.width * bounds.height / (count.max(1) as f32 * PLOTS_PER_BIRD)).sqrt();
    let plots = Plots::new(bounds, count, roomy);
    let mut placed = 0;
    (0..plots.len()).filter_map(move |plot| {
        // Birds left over plots left: every choice of plots is as likely, and the count is exact.
        if !random.chance((count - placed) as f32 / (plots.len() - plot) as f32) {
            return None;
        }
        placed += 1;
        Some(hatch(BirdId(placed as u32 - 1), plots.area(plot), random))
    })
}

/// In proportion to the `density` at each place. Birds that find no room there spill over.
pub fn unevenly(
    bounds: FloatRect,
    count: usize,
    density: impl Fn(Vec2) -> f32,
    random: &mut Random,
) -> impl Iterator<Item = Bird> {
    let plots = Plots::new(bounds, count, 0.0);
    let weight = move |plot| f64::from(density(plots.area(plot).centre()));
    let birds_per_weight = count as f64 / (0..plots.len()).map(&weight).sum::<f64>();
    let (mut placed, mut due, mut lag) = (0, 0.0, random.within(0.0..1.0));
    (0..plots.len()).filter_map(move |plot| {
        due += weight(plot) * birds_per_weight;
        let left = count - placed;
        let is_due = due > placed as f64 + f64::from(lag) || left == plots.len() - plot;
        (left > 0 && is_due).then(|| {
            (placed, lag) = (placed + 1, random.within(0.0..1.0));
            hatch(BirdId(placed as u32 - 1), plots.area(plot), random)
        })
    })
}

fn hatch(id: BirdId, plot: FloatRect, random: &mut Random) -> Bird {
    let radius = random.within(RADIUS);
    let centre = random.point_in(plot.grown(-radius));
    let velocity = vec2(random.spread(TOP_SPEED), random.spread(TOP_SPEED));
    Bird { id, species: random.pick(&Species::ALL), body: Body { centre, velocity, radius } }
}

#[derive(Clone, Copy)]
struct Plots {
    origin: Vec2,
    size: Vec2,
    columns: usize,
    rows: usize,
}

impl Plots {
    /// At least `count`, of about this `side`. A plot is smaller than the biggest bird only if the
    /// field is overfull.
    fn new(bounds: FloatRect, count: usize, side: f32) -> Self {
        const SHRINK: f32 = 0.99;

        let mut side = side.max(2.0 * RADIUS.end);
        loop {
            let along = |length: f32| ((length / side) as usize).max(1);
            let (columns, rows) = (along(bounds.width), along(bounds.height));
            if columns * rows >= count {
                let size = bounds.size().cwise_div(vec2(columns as f32, rows as f32));
                return Self { origin: bounds.position(), size, columns, rows };
            }
            side *= SHRINK;
        }
    }

    fn len(self) -> usize {
        self.columns * self.rows
    }

    fn area(self, plot: usize) -> FloatRect {
        let cell = vec2((plot % self.columns) as f32, (plot / self.columns) as f32);
        FloatRect::from_vecs(self.origin + cell.cwise_mul(self.size), self.size)
    }
}
