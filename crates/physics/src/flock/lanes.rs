//! Arithmetic on several birds at once, one in each lane of a vector register.
//!
//! The inner loops are written once, for any [`Simd`], and `dispatch!` picks the widest that the
//! processor has: 4, 8 or 16 lanes. Only exact operations are used (no fused multiply-add, no
//! estimated roots), and lanes are never summed, so every width gives the same bits.
//!
//! Whatever such a loop calls must be `#[inline(always)]`, or it is compiled for four lanes.

use std::num::NonZero;
use std::ops::{Add, AddAssign, Mul, Sub};

use fearless_simd::prelude::*;

use crate::geometry::{Circle, Vec2};

pub const MOST_LANES: usize = 16;

/// A number for each of several birds.
pub type Lanes<S> = <S as Simd>::f32s;

/// A vector for each of several birds.
#[derive(Clone, Copy, Debug)]
pub struct Vec2Lanes<S: Simd> {
    pub x: Lanes<S>,
    pub y: Lanes<S>,
}

impl<S: Simd> Vec2Lanes<S> {
    /// The same vector in every lane.
    #[inline(always)]
    pub fn splat(simd: S, vector: Vec2) -> Self {
        Self { x: S::f32s::splat(simd, vector.x), y: S::f32s::splat(simd, vector.y) }
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> Lanes<S> {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub fn length_sq(self) -> Lanes<S> {
        self.dot(self)
    }

    /// Turned a quarter turn clockwise on screen.
    #[inline(always)]
    pub fn perpendicular(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    /// Each by its own factor.
    #[inline(always)]
    pub fn scaled(self, factors: Lanes<S>) -> Self {
        Self { x: self.x * factors, y: self.y * factors }
    }

    /// Shortened, where it is longer than `limit`.
    #[inline(always)]
    pub fn at_most(self, limit: f32) -> Self {
        self.scaled(self.length_sq().sqrt().max(limit).recip() * limit)
    }
}

impl<S: Simd> Add for Vec2Lanes<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl<S: Simd> AddAssign for Vec2Lanes<S> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<S: Simd> Sub for Vec2Lanes<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl<S: Simd> Mul<f32> for Vec2Lanes<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// A circle for each of several birds.
#[derive(Clone, Copy, Debug)]
pub struct CircleLanes<S: Simd> {
    pub centre: Vec2Lanes<S>,
    pub radius: Lanes<S>,
}

impl<S: Simd> CircleLanes<S> {
    /// The test with which `circle_circle` begins.
    #[inline(always)]
    pub fn overlapping(self, simd: S, other: Circle) -> LaneSet {
        let reach = self.radius + other.radius;
        let offset = Vec2Lanes::splat(simd, other.centre) - self.centre;
        LaneSet::of::<S>(offset.length_sq().simd_lt(reach * reach))
    }
}

/// The lanes that passed a test, a bit for each. Yields their numbers in order.
#[derive(Clone, Copy, Debug, Default)]
pub struct LaneSet(u16);

impl LaneSet {
    pub const ALL: Self = Self(u16::MAX);

    #[inline(always)]
    pub fn of<S: Simd>(passed: S::mask32s) -> Self {
        Self(passed.to_bitmask() as u16)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline(always)]
    pub fn below(self, lane: usize) -> Self {
        Self(self.0 & ((1_u32 << lane.min(MOST_LANES)) - 1) as u16)
    }

    /// The lowest lanes, and one more of them.
    #[inline(always)]
    pub fn widened(self) -> Self {
        Self(self.0 << 1 | 1)
    }

    #[inline(always)]
    pub fn without(self, lane: usize) -> Self {
        Self(self.0 & !(1_u32 << lane.min(MOST_LANES)) as u16)
    }
}

impl Iterator for LaneSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lane = NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(lane as usize)
    }
}
