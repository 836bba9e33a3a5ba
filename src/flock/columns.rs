//! The birds' storage: an array for each property, rather than an array of birds.
//!
//! A loop then reads only the properties that it needs, and four neighbours' values lie side by
//! side, ready for a vector instruction. A bird's index changes with every sort; its id does not.

use std::iter::zip;
use std::mem;
use std::ops::Range;

use super::bird::{Bird, Identity};
use super::lanes::{CircleLanes, Vec2Lanes, load};
use super::threads::{BATCH, batches, share};
use crate::collision::Body;
use crate::geometry::{Circle, Vec2, vec2};

/// A vector for each bird.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Vectors {
    pub x: Vec<f32>,
    pub y: Vec<f32>,
}

impl Vectors {
    pub fn get(&self, index: usize) -> Vec2 {
        vec2(self.x[index], self.y[index])
    }

    pub fn set(&mut self, index: usize, vector: Vec2) {
        (self.x[index], self.y[index]) = (vector.x, vector.y);
    }

    #[inline]
    pub fn lanes(&self, first: usize) -> Vec2Lanes {
        Vec2Lanes { x: load(&self.x, first), y: load(&self.y, first) }
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.x.clone_from(&other.x);
        self.y.clone_from(&other.y);
    }

    fn push(&mut self, vector: Vec2) {
        self.x.push(vector.x);
        self.y.push(vector.y);
    }

    fn remove(&mut self, index: usize) {
        self.x.remove(index);
        self.y.remove(index);
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Columns {
    pub centre: Vectors,
    pub velocity: Vectors,
    pub radius: Vec<f32>,
    pub identity: Vec<Identity>,
}

/// Room to write new columns while the old are being read. It holds nothing of lasting value,
/// and is kept only to save allocating it for every step.
#[derive(Clone, Debug, Default)]
pub struct Spare {
    pub vectors: Vectors,
    identity: Vec<Identity>,
}

impl Columns {
    pub fn len(&self) -> usize {
        self.radius.len()
    }

    pub fn circle(&self, index: usize) -> Circle {
        Circle::new(self.centre.get(index), self.radius[index])
    }

    #[inline(always)]
    pub fn circle_lanes(&self, first: usize) -> CircleLanes {
        CircleLanes { centre: self.centre.lanes(first), radius: load(&self.radius, first) }
    }

    #[inline]
    pub fn circles(&self, run: Range<usize>) -> impl Iterator<Item = Circle> {
        let centres = zip(&self.centre.x[run.clone()], &self.centre.y[run.clone()]);
        zip(centres, &self.radius[run]).map(|((&x, &y), &radius)| Circle::new(vec2(x, y), radius))
    }

    #[inline]
    pub fn body(&self, index: usize) -> Body {
        let (centre, velocity) = (self.centre.get(index), self.velocity.get(index));
        Body { centre, velocity, radius: self.radius[index] }
    }

    #[inline]
    pub fn bird(&self, index: usize) -> Bird {
        let (id, species) = self.identity[index];
        Bird { id, species, body: self.body(index) }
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
        let Self { centre, velocity, .. } = self;
        for (places, speeds) in [(&mut centre.x, &velocity.x), (&mut centre.y, &velocity.y)] {
            share(speeds.len(), batches(places), |(first, places)| {
                zip(places, &speeds[first..]).for_each(|(place, speed)| *place += speed * seconds);
            });
        }
    }

    /// Puts the bird that was at `order[i]` at `i`.
    pub fn reorder(&mut self, order: &[u32], spare: &mut Spare) {
        let Self { centre, velocity, radius, identity } = self;
        let Spare { vectors: room, identity: identity_room } = spare;
        for Vectors { x, y } in [centre, velocity] {
            reorder(order, (x, y), (&mut room.x, &mut room.y));
        }
        reorder(order, (radius, identity), (&mut room.x, identity_room));
    }
}

/// Copies two columns into `room` in their new order, then trades places with it. Two at a time
/// share the cost of reading and checking each index.
fn reorder<A: Copy + Send + Sync, B: Copy + Send + Sync>(
    order: &[u32],
    columns: (&mut Vec<A>, &mut Vec<B>),
    room: (&mut Vec<A>, &mut Vec<B>),
) {
    let len = order.len();
    if len == 0 {
        return;
    }
    room.0.resize(len, columns.0[0]);
    room.1.resize(len, columns.1[0]);
    share(len, zip(batches(room.0), room.1.chunks_mut(BATCH)), |((first, new_a), new_b)| {
        let (old_a, old_b) = (&columns.0[..len], &columns.1[..len]);
        for ((a, b), &from) in zip(zip(new_a, new_b), &order[first..]) {
            (*a, *b) = (old_a[from as usize], old_b[from as usize]);
        }
    });
    mem::swap(columns.0, room.0);
    mem::swap(columns.1, room.1);
}
