//! Arithmetic on four birds at once, one in each lane of a vector register.
//!
//! Four lanes are what every x86-64 and 64-bit ARM processor has. Only exact operations are used
//! (no fused multiply-add, no estimated roots), so all of them give the same bits.

use std::array;
use std::ops::{Add, AddAssign, Mul, Sub};

use wide::f32x4;

use crate::geometry::Vec2;

pub const LANES: usize = 4;

/// A number for each of four birds.
pub type Lanes = f32x4;

/// Four entries of `column`, from `first` on. Past the end, the last one repeats.
#[inline]
pub fn load(column: &[f32], first: usize) -> Lanes {
    let rest = &column[first..];
    Lanes::from_array(match rest.first_chunk() {
        Some(&whole) => whole,
        None => array::from_fn(|lane| rest[lane.min(rest.len() - 1)]),
    })
}

/// Writes as many `values` as `slots` has room for.
#[inline]
pub fn store<T: Copy>(slots: &mut [T], values: [T; LANES]) {
    match slots.first_chunk_mut() {
        Some(whole) => *whole = values,
        None => slots.copy_from_slice(&values[..slots.len()]),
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
