//! The birds' storage: an array for each property, rather than an array of birds.
//!
//! A loop then reads only the properties that it needs, and neighbours' values lie side by
//! side, ready for a vector instruction. A bird's index changes with every sort; its id does not.

use std::iter::zip;
use std::mem;
use std::ops::Range;

use fearless_simd::Simd;

use super::bird::{Bird, Identity};
use super::column::{Column, Vectors, load};
use super::lanes::{CircleLanes, Vec2Lanes};
use super::threads::{BATCH, batches, share};
use crate::collision::Body;
use crate::geometry::{Circle, vec2};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Columns {
    pub centre: Vectors,
    pub velocity: Vectors,
    pub radius: Column,
    pub identity: Vec<Identity>,
}

/// The birds' outlines, for an inner loop. The compiler can see that these columns stay put and
/// are of one length, so it checks an index once for all three.
#[derive(Clone, Copy)]
pub struct Circles<'a> {
    x: &'a [f32],
    y: &'a [f32],
    radius: &'a [f32],
}

impl Circles<'_> {
    #[inline(always)]
    pub fn get(self, index: usize) -> Circle {
        Circle::new(vec2(self.x[index], self.y[index]), self.radius[index])
    }

    #[inline(always)]
    pub fn lanes<S: Simd>(self, simd: S, first: usize) -> CircleLanes<S> {
        let centre = Vec2Lanes { x: load(simd, self.x, first), y: load(simd, self.y, first) };
        CircleLanes { centre, radius: load(simd, self.radius, first) }
    }

    /// Only those of the `run`, numbered from its start.
    #[inline(always)]
    pub fn part(self, run: Range<usize>) -> Self {
        Self { x: &self.x[run.clone()], y: &self.y[run.clone()], radius: &self.radius[run] }
    }
}

/// Room to write new columns while the old are being read. It holds nothing of lasting value,
/// and is kept only to save allocating it for every step.
#[derive(Clone, Debug, Default)]
pub struct Spare {
    vectors: Vectors,
    identity: Vec<Identity>,
}

impl Columns {
    pub fn len(&self) -> usize {
        self.identity.len()
    }

    #[inline(always)]
    pub fn circles(&self) -> Circles<'_> {
        let radius = self.radius.padded();
        let [x, y] = [&self.centre.x, &self.centre.y].map(|it| &it.padded()[..radius.len()]);
        Circles { x, y, radius }
    }

    #[inline(always)]
    pub fn body(&self, index: usize) -> Body {
        let (centre, velocity) = (self.centre.get(index), self.velocity.get(index));
        Body { centre, velocity, radius: self.radius.padded()[index] }
    }

    #[inline(always)]
    pub fn bird(&self, index: usize) -> Bird {
        let (id, species) = self.identity[index];
        Bird { id, species, body: self.body(index) }
    }

    /// About one in `period` of the `run`, picked by id. A branch on each could not be guessed, so
    /// a bit is noted for each instead.
    #[inline]
    pub fn one_in(&self, period: u32, run: Range<usize>) -> impl Iterator<Item = usize> {
        const STRETCH: usize = u64::BITS as usize;

        let limit = u32::MAX / period;
        let stretches = zip((run.start..).step_by(STRETCH), self.identity[run].chunks(STRETCH));
        stretches.flat_map(move |(first, birds)| {
            let note =
                |bits: u64, (id, _): &Identity| 2 * bits + u64::from(id.scrambled() <= limit);
            let mut picked = birds.iter().rev().fold(0, note);
            (0..picked.count_ones()).map(move |_| {
                let index = first + picked.trailing_zeros() as usize;
                picked &= picked - 1;
                index
            })
        })
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.centre.copy_from(&other.centre);
        self.velocity.copy_from(&other.velocity);
        self.radius.copy_from(&other.radius);
        self.identity.clone_from(&other.identity);
    }

    pub fn push(&mut self, bird: Bird) {
        self.centre.push(bird.body.centre);
        self.velocity.push(bird.body.velocity);
        self.radius.push(bird.body.radius);
        self.identity.push((bird.id, bird.species));
    }

    pub fn remove(&mut self, index: usize) -> Bird {
        let bird = self.bird(index);
        self.centre.remove(index);
        self.velocity.remove(index);
        self.radius.remove(index);
        self.identity.remove(index);
        bird
    }

    /// Moves every bird in a straight line.
    pub fn advance(&mut self, seconds: f32) {
        let Self { centre, velocity, identity, .. } = self;
        let axes = [(&mut centre.x, &velocity.x), (&mut centre.y, &velocity.y)].into_iter();
        let jobs =
            axes.flat_map(|(places, speeds)| zip(places.chunks_mut(BATCH), speeds.chunks(BATCH)));
        share(identity.len(), jobs, |(places, speeds)| {
            zip(places, speeds).for_each(|(place, speed)| *place += speed * seconds);
        });
    }

    /// Puts the bird that was at `order[i]` at `i`.
    pub fn reorder(&mut self, order: &[u32], spare: &mut Spare) {
        let Self { centre, velocity, radius, identity } = self;
        let Spare { vectors: room, identity: identity_room } = spare;
        // As it often is in a small flock.
        if order.is_sorted() {
            return;
        }
        room.resize(order.len());
        identity_room.resize(order.len(), identity[0]);
        for vectors in [centre, velocity] {
            gather(order, (&vectors.x, &vectors.y), (&mut room.x, &mut room.y));
            mem::swap(vectors, room);
        }
        gather(order, (radius, identity), (&mut room.x, identity_room));
        mem::swap(radius, &mut room.x);
        mem::swap(identity, identity_room);
    }
}

/// Copies two columns in their new order. Two at a time share the cost of reading and checking
/// each index.
fn gather<T: Copy + Send + Sync>(order: &[u32], old: (&[f32], &[T]), new: (&mut [f32], &mut [T])) {
    let len = order.len();
    share(len, zip(batches(new.0), new.1.chunks_mut(BATCH)), |((first, new_a), new_b)| {
        let (old_a, old_b) = (&old.0[..len], &old.1[..len]);
        for ((a, b), &from) in zip(zip(new_a, new_b), &order[first..]) {
            (*a, *b) = (old_a[from as usize], old_b[from as usize]);
        }
    });
}
