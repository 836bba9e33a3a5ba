//! Resolves a step's collisions, until nothing overlaps.
//!
//! Pushing two birds apart can push one of them into a third. Rather than test the whole flock
//! again, each further pass tests only the birds that the last one moved. In open flight they
//! are a few in a hundred, and after a pass or two there are none.

use std::iter::zip;
use std::mem;

use sfml::graphics::FloatRect;

use super::bird::{Bird, RADIUS};
use super::columns::{Columns, Vectors};
use super::enclosure::Enclosure;
use super::grid::Grid;
use super::knocks::Knocks;
use super::nearby::Nearby;
use super::pairs::{self, Pair};
use super::rules::Bounce;
use crate::collision::{Manifold, Shape, circle_circle};
use crate::geometry::{Circle, Degrees, Vec2};

/// Overlap between birds that counts as touching, in units.
const TOUCHING: f32 = 0.1;
/// Bounds the time that a crush can take. What is left of it waits for the next step.
const MAX_PASSES: usize = 48;
/// How far a bird can be pushed from where it was sorted and still be found, in units.
pub const SLACK: f32 = 10.0;

/// Whether the grid still finds every bird.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sorting {
    Holds,
    Stale,
}

/// What settling reads and never changes.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub bounds: FloatRect,
    pub bounce: Bounce,
    pub obstacles: &'a [Shape],
    pub grid: &'a Grid,
    /// With a margin of at least [`SLACK`].
    pub nearby: &'a Nearby,
    /// Where each bird was when it was sorted.
    pub sorted_at: &'a Vectors,
}

/// The birds must not have moved since the sort.
pub fn settle(birds: &mut Columns, knocks: &mut Knocks, setting: Setting) -> Sorting {
    let pairs = pairs::overlapping(birds, setting.grid);
    let mut settling =
        Settling { birds, knocks, setting, moved: Vec::new(), sorting: Sorting::Holds };

    for (index, _) in setting.nearby.by_bird() {
        settling.place(index, settling.birds.bird(index));
    }
    for pair in pairs {
        settling.collide(pair);
    }
    for _ in 0..MAX_PASSES {
        if settling.moved.is_empty() {
            break;
        }
        for pair in settling.new_overlaps() {
            settling.collide(pair);
        }
    }
    settling.sorting
}

struct Settling<'a> {
    birds: &'a mut Columns,
    knocks: &'a mut Knocks,
    setting: Setting<'a>,
    /// The birds that have been pushed since they were last tested.
    moved: Vec<usize>,
    sorting: Sorting,
}

impl Settling<'_> {
    fn collide(&mut self, pair: Pair) {
        let (mut one, mut other) = (self.birds.bird(pair.0), self.birds.bird(pair.1));
        let Some(manifold) = contact(&one, &other) else { return };
        let closing_speed = (other.body.velocity - one.body.velocity).dot(manifold.normal);
        self.setting.bounce.resolve(&mut one.body, &mut other.body, manifold);
        self.knocks.record(&one, manifold.normal, closing_speed);
        self.knocks.record(&other, -manifold.normal, closing_speed);
        self.place(pair.0, one);
        self.place(pair.1, other);
    }

    /// Stores a bird, once the walls and obstacles have had their say. Every push ends here, so
    /// however hard birds press on each other, none is left inside anything else.
    fn place(&mut self, index: usize, mut bird: Bird) {
        let Setting { bounds, obstacles, nearby, sorted_at, .. } = self.setting;
        let has_strayed =
            |centre: Vec2| (centre - sorted_at.get(index)).length_sq() > SLACK * SLACK;

        let is_clear =
            Enclosure { bounds, obstacles: nearby.of(index) }.bounce(&mut bird, self.knocks);
        if !is_clear || has_strayed(bird.body.centre) {
            let whole = Enclosure { bounds, obstacles: obstacles.iter().copied() };
            if !whole.bounce(&mut bird, self.knocks) {
                whole.release(&mut bird);
            }
            if has_strayed(bird.body.centre) {
                self.sorting = Sorting::Stale;
            }
        }

        if bird.body.centre != self.birds.centre.get(index) {
            self.moved.push(index);
        }
        self.birds.centre.set(index, bird.body.centre);
        self.birds.velocity.set(index, bird.body.velocity);
    }

    /// The overlaps of the birds that have moved.
    fn new_overlaps(&mut self) -> Vec<Pair> {
        let mut moved = mem::take(&mut self.moved);
        moved.sort_unstable();
        moved.dedup();

        let birds = &*self.birds;
        let mut pairs = Vec::new();
        for index in moved {
            let bird = Circle::new(birds.centre.get(index), birds.radius[index] - TOUCHING);
            for run in self.setting.grid.runs_in(bird.grown(RADIUS.end + SLACK).bounds()) {
                let others = zip(birds.centre.run(run.clone()), &birds.radius[run.clone()]);
                for (other, (centre, &radius)) in zip(run, others) {
                    if bird.grown(radius).contains(centre) && other != index {
                        pairs.push((index.min(other), index.max(other)));
                    }
                }
            }
        }
        pairs
    }
}

fn contact(one: &Bird, other: &Bird) -> Option<Manifold> {
    /// In whole degrees. Its multiples spread evenly round a circle.
    const GOLDEN_ANGLE: u32 = 137;

    let mut manifold = circle_circle(one.body.circle(), other.body.circle())?;
    if one.body.centre == other.body.centre {
        // With one fixed normal, a heap of birds on one spot would jam in a single file.
        let turn = other.id.0.wrapping_mul(GOLDEN_ANGLE) % 360;
        manifold.normal = Degrees(turn as f32 - 180.0).direction();
    }
    (manifold.penetration > TOUCHING).then_some(manifold)
}
