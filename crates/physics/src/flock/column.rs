//! A number for each bird, and a vector for each bird, laid out for [`Lanes`].

use std::fmt;
use std::iter::zip;
use std::ops::{Deref, DerefMut, Range};

use fearless_simd::prelude::*;

use super::lanes::{Lanes, MOST_LANES, Vec2Lanes};
use super::threads::{BATCH, batch_ranges};
use crate::geometry::{Vec2, vec2};

/// It ends in a vector's worth of padding, so that no loop needs a case for the last few birds.
/// What the padding holds means nothing, and a lane that is read from it must be ignored.
#[derive(Clone)]
pub struct Column(Vec<f32>);

impl Column {
    #[inline(always)]
    pub fn padded(&self) -> &[f32] {
        &self.0
    }

    pub fn resize(&mut self, len: usize) {
        self.0.resize(len + MOST_LANES, 0.0);
    }

    pub fn push(&mut self, value: f32) {
        let len = self.len();
        self.0[len] = value;
        self.0.push(0.0);
    }

    pub fn remove(&mut self, index: usize) {
        self.0.remove(index);
    }

    /// Unlike a derived `clone_from`, it reuses the memory.
    pub fn copy_from(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }

    /// Cut into jobs, the last with enough padding to fill a vector.
    fn padded_batches(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let len = self.len().next_multiple_of(MOST_LANES);
        self.0[..len].chunks_mut(BATCH)
    }
}

impl Default for Column {
    fn default() -> Self {
        Self(vec![0.0; MOST_LANES])
    }
}

impl Deref for Column {
    type Target = [f32];

    #[inline(always)]
    fn deref(&self) -> &[f32] {
        &self.0[..self.0.len().saturating_sub(MOST_LANES)]
    }
}

impl DerefMut for Column {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [f32] {
        let len = self.len();
        &mut self.0[..len]
    }
}

impl PartialEq for Column {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl fmt::Debug for Column {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        (**self).fmt(out)
    }
}

/// Entries of a padded column, from `first` on.
#[inline(always)]
pub fn load<S: Simd>(simd: S, padded: &[f32], first: usize) -> Lanes<S> {
    S::f32s::from_slice(simd, &padded[lanes_from::<S>(first)])
}

#[inline(always)]
fn lanes_from<S: Simd>(first: usize) -> Range<usize> {
    // With an index that is known to be small, the sum needs no check of its own.
    let first = first as u32 as usize;
    first..first + S::f32s::LEN
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Vectors {
    pub x: Column,
    pub y: Column,
}

impl Vectors {
    #[inline(always)]
    pub fn get(&self, index: usize) -> Vec2 {
        vec2(self.x.0[index], self.y.0[index])
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, vector: Vec2) {
        (self.x.0[index], self.y.0[index]) = (vector.x, vector.y);
    }

    #[inline(always)]
    pub fn iter(&self, run: Range<usize>) -> impl Iterator<Item = Vec2> {
        zip(&self.x.0[run.clone()], &self.y.0[run]).map(|(&x, &y)| vec2(x, y))
    }

    #[inline(always)]
    pub fn lanes<S: Simd>(&self, simd: S, first: usize) -> Vec2Lanes<S> {
        Vec2Lanes { x: load(simd, &self.x.0, first), y: load(simd, &self.y.0, first) }
    }

    /// Cut into jobs.
    pub fn batches(&mut self) -> impl Iterator<Item = Batch<'_>> {
        zip(batch_ranges(self.x.len()), zip(self.x.padded_batches(), self.y.padded_batches()))
            .map(|(birds, (x, y))| Batch { birds, x, y })
    }

    pub fn resize(&mut self, len: usize) {
        self.x.resize(len);
        self.y.resize(len);
    }

    pub fn push(&mut self, vector: Vec2) {
        self.x.push(vector.x);
        self.y.push(vector.y);
    }

    pub fn remove(&mut self, index: usize) {
        self.x.remove(index);
        self.y.remove(index);
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.x.copy_from(&other.x);
        self.y.copy_from(&other.y);
    }
}

/// The part of some [`Vectors`] that one job may change. Birds keep their indices.
pub struct Batch<'a> {
    birds: Range<usize>,
    x: &'a mut [f32],
    y: &'a mut [f32],
}

impl Batch<'_> {
    #[inline(always)]
    pub fn birds(&self) -> Range<usize> {
        self.birds.clone()
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Vec2 {
        let within = index - self.birds.start;
        vec2(self.x[within], self.y[within])
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, vector: Vec2) {
        let within = index - self.birds.start;
        (self.x[within], self.y[within]) = (vector.x, vector.y);
    }

    #[inline(always)]
    pub fn lanes<S: Simd>(&self, simd: S, first: usize) -> Vec2Lanes<S> {
        let within = first - self.birds.start;
        Vec2Lanes { x: load(simd, self.x, within), y: load(simd, self.y, within) }
    }

    #[inline(always)]
    pub fn set_lanes<S: Simd>(&mut self, first: usize, vectors: Vec2Lanes<S>) {
        let within = lanes_from::<S>(first - self.birds.start);
        vectors.x.store_slice(&mut self.x[within.clone()]);
        vectors.y.store_slice(&mut self.y[within]);
    }
}
