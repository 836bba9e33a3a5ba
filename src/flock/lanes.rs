//! Arithmetic on four birds at once, one in each lane of a vector register.
//!
//! Four lanes are what every x86-64 and 64-bit ARM processor has. Only exact operations are used
//! (no fused multiply-add, no estimated roots), so all of them give the same bits.

use std::array;
use std::num::NonZero;
use std::ops::{Add, AddAssign, Mul, Sub};

use wide::f32x4;

use crate::geometry::{Circle, Vec2};

pub const LANES: usize = 4;

/// A number for each of four birds.
pub type Lanes = f32x4;

/// Four entries of `column`, from `first` on. Past the end, the last one repeats.
#[inline]
pub fn load(column: &[f32], first: usize) -> Lanes {
    /// Kept apart, or the compiler merges both cases and loads the lanes one by one.
    #[cold]
    #[inline(never)]
    fn load_some(rest: &[f32]) -> Lanes {
        Lanes::from_array(array::from_fn(|lane| rest[lane.min(rest.len() - 1)]))
    }

    let rest = &column[first..];
    match rest.first_chunk() {
        Some(&whole) => Lanes::from_array(whole),
        None => load_some(rest),
    }
}

/// Writes as many `values` as `slots` has room for.
#[inline]
pub fn store<T: Copy>(slots: &mut [T], values: [T; LANES]) {
    /// Kept apart, or the compiler merges both cases into one call to `memcpy`.
    #[cold]
    #[inline(never)]
    fn store_some<T: Copy>(slots: &mut [T], values: [T; LANES]) {
        slots.copy_from_slice(&values[..slots.len()]);
    }

    match slots.first_chunk_mut() {
        Some(whole) => *whole = values,
        None => store_some(slots, values),
    }
}

/// A vector for each of four birds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Vec2Lanes {
    pub x: Lanes,
    pub y: Lanes,
}

impl Vec2Lanes {
    /// The same vector in every lane.
    pub fn splat(vector: Vec2) -> Self {
        Self { x: Lanes::splat(vector.x), y: Lanes::splat(vector.y) }
    }

    pub fn dot(self, other: Self) -> Lanes {
        self.x * other.x + self.y * other.y
    }

    pub fn length_sq(self) -> Lanes {
        self.dot(self)
    }

    /// Turned a quarter turn clockwise on screen.
    pub fn perpendicular(self) -> Self {
        Self { x: -self.y, y: self.x }
    }
}

impl Add for Vec2Lanes {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl AddAssign for Vec2Lanes {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vec2Lanes {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<Lanes> for Vec2Lanes {
    type Output = Self;

    fn mul(self, scale: Lanes) -> Self {
        Self { x: self.x * scale, y: self.y * scale }
    }
}

/// A circle for each of four birds.
#[derive(Clone, Copy, Debug)]
pub struct CircleLanes {
    pub centre: Vec2Lanes,
    pub radius: Lanes,
}

impl CircleLanes {
    pub fn splat(circle: Circle) -> Self {
        Self { centre: Vec2Lanes::splat(circle.centre), radius: Lanes::splat(circle.radius) }
    }

    /// The test with which `circle_circle` begins. A lane's bits are all set if it passes.
    pub fn overlap(self, other: Self) -> Lanes {
        let reach = self.radius + other.radius;
        (other.centre - self.centre).length_sq().simd_lt(reach * reach)
    }
}

/// The lanes that passed a test, a bit for each. Yields their numbers in order.
pub struct LaneSet(u32);

impl LaneSet {
    /// Two vectors' worth.
    const CAPACITY: usize = 2 * LANES;

    pub fn of(passed: Lanes) -> Self {
        Self(passed.to_bitmask())
    }

    /// With the lanes of `next` numbered from four.
    pub fn followed_by(self, next: Self) -> Self {
        Self(self.0 | (next.0 << LANES))
    }

    pub fn below(self, lane: usize) -> Self {
        Self(self.0 & ((1 << lane.min(Self::CAPACITY)) - 1))
    }

    pub fn without(self, lane: usize) -> Self {
        Self(self.0 & !(1 << lane.min(Self::CAPACITY)))
    }
}

impl Iterator for LaneSet {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let lane = NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(lane as usize)
    }
}
