//! What one look round the flock finds out, and for how long it can be trusted.
//!
//! A bird moves about a unit in a tick, so sorting, searching and steering afresh in each would
//! mostly find the same again. A big flock does those once in [`SURVEY_TICKS`]. In between, each
//! bird keeps its acceleration, and only the pairs that were found to be near are tested. That
//! misses no collision: see [`Forecast`].

use std::iter::zip;

use fearless_simd::{Level, dispatch};
use sfml::graphics::FloatRect;

use super::avoidance::WARINESS;
use super::column::Vectors;
use super::columns::Columns;
use super::forecast::{Forecast, LONGEST_PATH, ROUNDING};
use super::grid::{Grid, SLACK};
use super::nearby::{Nearby, walls};
use super::pairs::{self, NearPairs, Pair};
use super::rules::Rules;
use super::threads::{BATCH, batch_ranges, share};
use crate::collision::Shape;
use crate::geometry::{Bounds, Circle, Vec2};

/// How long a big flock's survey lasts.
pub const SURVEY_TICKS: u32 = 6;
/// A smaller flock is cheap anyway, and flies among things that move.
const BIG_FLOCK: usize = 1_024;
/// A survey ends early if a bird gets this far from where it was sorted, in units.
const MAX_DRIFT: f32 = 1.75 * LONGEST_PATH;

/// How many more ticks a survey is meant for, after the one in which it is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span(u32);

impl Span {
    pub const ONE_TICK: Self = Self(0);

    pub fn seconds(self, tick: f32) -> f32 {
        tick * self.0 as f32
    }

    pub fn for_flock_of(birds: usize) -> Self {
        if birds < BIG_FLOCK { Self::ONE_TICK } else { Self(SURVEY_TICKS - 1) }
    }
}

/// A survey holds only while these stay the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StepConditions<'a> {
    pub rules: Rules,
    pub bounds: FloatRect,
    /// Of a tick.
    pub seconds: f32,
    pub obstacles: &'a [Shape],
}

#[derive(Clone, Debug, Default)]
pub struct Survey {
    pub nearby: Nearby,
    /// What each flocking bird decided on.
    pub acceleration: Vectors,
    forecast: Forecast,
    /// For each batch.
    near_pairs: Vec<NearPairs>,
    strays: Vec<Vec<usize>>,
    span: Span,
    /// Ticks since it was taken, or `None` once it has expired.
    age: Option<u32>,
    /// Those of the conditions that can change.
    taken_for: (Rules, f32, Vec<Shape>),
}

/// What the birds of one batch overlap.
pub struct Contacts {
    /// At least those that overlap a wall or an obstacle.
    pub with_solids: Vec<usize>,
    pub pairs: Vec<Pair>,
}

impl Survey {
    pub fn has_expired(&self) -> bool {
        self.age.is_none()
    }

    pub fn expire(&mut self) {
        self.age = None;
    }

    pub fn sorted_at(&self, bird: usize) -> Vec2 {
        self.forecast.start.get(bird)
    }

    /// The birds must not have moved since the sort.
    pub fn take(
        &mut self,
        level: Level,
        birds: &Columns,
        grid: &Grid,
        conditions: StepConditions,
        span: Span,
    ) {
        let StepConditions { rules, bounds, seconds, obstacles } = conditions;
        let lasts = span != Span::ONE_TICK;
        (self.span, self.age) = (span, Some(0));
        if lasts {
            self.taken_for = (rules, seconds, obstacles.to_vec());
        }

        let reach = if lasts { MAX_DRIFT + SLACK } else { SLACK };
        let margin = if rules.flocking.is_some() { WARINESS.max(reach) } else { reach };
        self.nearby.find(birds, grid, obstacles.iter().copied().chain(walls(bounds)), margin);

        self.forecast.make(level, birds, span.seconds(seconds));
        let paths = lasts.then_some(&self.forecast.path);
        self.strays.clear();
        self.near_pairs.resize_with(birds.len().div_ceil(BATCH), NearPairs::default);
        share(
            birds.len(),
            zip(batch_ranges(birds.len()), &mut self.near_pairs),
            |(batch, near)| {
                dispatch!(level, simd => near.find(simd, batch, birds, paths, grid));
            },
        );
    }

    /// Moves every bird on by a tick, and expires if it is no longer to be trusted.
    pub fn advance(
        &mut self,
        level: Level,
        birds: &mut Columns,
        grid: &mut Grid,
        conditions: StepConditions,
    ) {
        let StepConditions { rules, seconds, obstacles, .. } = conditions;
        let (old_rules, old_seconds, old_obstacles) = &self.taken_for;
        self.age = self.age.map(|age| age + 1).filter(|&age| {
            age <= self.span.0
                && (rules, seconds, obstacles) == (*old_rules, *old_seconds, old_obstacles)
        });
        let Some(age) = self.age else { return birds.advance(seconds) };

        let acceleration = rules.flocking.map(|_| &self.acceleration);
        let (forecast, elapsed) = (&self.forecast, age as f32 / self.span.0 as f32);
        let count = birds.len();
        let jobs = zip(birds.centre.batches(), birds.velocity.batches());
        let progress = share(count, jobs, |(mut centres, velocities)| {
            let job = (&mut centres, velocities);
            let strays = dispatch!(level, simd => {
                forecast.follow(simd, job, acceleration, seconds, elapsed)
            });
            (forecast.drift(elapsed, &strays, &centres), strays)
        });
        grid.drift = progress.iter().map(|&(drift, _)| drift).fold(0.0, f32::max);
        self.strays = progress.into_iter().map(|(_, strays)| strays).collect();
        if grid.drift > MAX_DRIFT {
            self.expire();
        }
    }

    /// Every overlap at least once, by batch. No bird may have been pushed in this tick.
    pub fn contacts(&self, level: Level, birds: &Columns, grid: &Grid) -> Vec<Contacts> {
        share(birds.len(), batch_ranges(birds.len()).enumerate(), |(number, batch)| {
            let with_solids = self.nearby.among(batch).filter_map(|(bird, mut solids)| {
                let Circle { centre, radius } = birds.circles().get(bird).grown(ROUNDING);
                let gap = |solid: Shape| solid.bounds().nearest_to(centre) - centre;
                solids.any(|solid| gap(solid).length_sq() < radius * radius).then_some(bird)
            });
            let near = &self.near_pairs[number];
            let strays = self.strays.get(number).map_or(&[][..], Vec::as_slice);
            let mut pairs = Vec::new();
            dispatch!(level, simd => {
                near.add_overlapping(simd, birds, &mut pairs);
                pairs::add_those_of(simd, strays, 0.0, grid.drift, birds, grid, &mut pairs);
            });
            // They were found in an order that depends on the number of lanes.
            pairs.sort_unstable_by_key(|&(one, other)| (one as u64) << 32 | other as u64);
            Contacts { with_solids: with_solids.collect(), pairs }
        })
    }
}
