//! Birds: steering and their collisions. Knows no game.
//!
//! One implementation serves a dozen birds among bricks and a million in the aviary. Read
//! [`Flock::step`] first: each of its phases has a file of its own.

mod avoidance;
mod bird;
mod bounce;
mod columns;
mod enclosure;
mod grid;
mod influence;
mod knocks;
mod lanes;
mod nearby;
mod pairs;
mod rules;
mod scatter;
mod settling;
mod steering;
#[cfg(test)]
mod tests;
mod threads;

use sfml::graphics::FloatRect;

pub use bird::{Bird, BirdId, RADIUS, Species};
pub use knocks::Knock;
pub use rules::{Bounce, Influence, Rules, Surroundings, Weights};

use crate::collision::Shape;
use crate::geometry::Bounds;
use crate::random::Random;
use avoidance::{WARINESS, avoid};
use columns::{Columns, Spare};
use grid::Grid;
use knocks::Knocks;
use nearby::{Nearby, walls};
use settling::{SLACK, Setting, Sorting, settle};
use steering::{Steering, SteeringData};

pub const MAX_BIRDS: usize = 1_000_000;
/// How often one step may sort and settle again, after birds have been thrown far.
const MAX_RESETTLINGS: usize = 3;

/// The rules, the bounds and the birds in their order are the whole state: a flock rebuilt from
/// them carries on with the same bits. The rest is worked out afresh in every step.
#[derive(Clone, Debug)]
pub struct Flock {
    pub rules: Rules,
    bounds: FloatRect,
    birds: Columns,
    grid: Grid,
    knocks: Knocks,
    spare: Spare,
    steering_data: Vec<SteeringData>,
}

impl Flock {
    /// No bird ever leaves `bounds`.
    pub fn new(bounds: FloatRect, rules: Rules) -> Self {
        Self {
            rules,
            bounds,
            birds: Columns::default(),
            grid: Grid::new(bounds),
            knocks: Knocks::default(),
            spare: Spare::default(),
            steering_data: Vec::new(),
        }
    }

    /// Birds of random species, size and velocity, clear of each other if there is room.
    pub fn scattered(bounds: FloatRect, rules: Rules, count: usize, random: &mut Random) -> Self {
        let mut flock = Self::new(bounds, rules);
        scatter::scatter(bounds, count, random).for_each(|bird| flock.add(bird));
        flock.sort();
        flock
    }

    pub fn bounds(&self) -> FloatRect {
        self.bounds
    }

    pub fn len(&self) -> usize {
        self.birds.len()
    }

    /// In an order that changes from step to step.
    pub fn birds(&self) -> impl Iterator<Item = Bird> {
        (0..self.len()).map(|index| self.birds.bird(index))
    }

    /// Every bird that could show in `area`, at a cost that goes with their number.
    pub fn birds_in(&self, area: FloatRect) -> impl Iterator<Item = Bird> {
        let reach = area.grown(RADIUS.end);
        let unsorted = self.grid.len()..self.len();
        (self.grid.runs_in(reach.grown(SLACK)).flatten().chain(unsorted))
            .map(|index| self.birds.bird(index))
            .filter(move |bird| reach.contains(bird.body.centre))
    }

    /// The hardest impacts of the last step: a few hundred at most.
    pub fn knocks(&self) -> impl Iterator<Item = Knock> {
        self.knocks.iter()
    }

    /// The bird's radius must be within [`RADIUS`].
    pub fn add(&mut self, bird: Bird) {
        self.birds.push(bird);
    }

    pub fn remove(&mut self, id: BirdId) -> Option<Bird> {
        let index = self.birds.identity.iter().position(|&(its_id, _)| its_id == id)?;
        self.grid.clear();
        Some(self.birds.remove(index))
    }

    /// Moves every bird on by `seconds`: one tick, short enough that none can jump an obstacle.
    pub fn step(&mut self, seconds: f32, Surroundings { obstacles, influences }: Surroundings) {
        threads::in_pool(self.len(), || {
            self.birds.advance(seconds);
            self.sort();
            let nearby = self.look_around(obstacles);
            self.steer(&nearby, seconds);
            for influence in influences {
                influence.apply(&mut self.birds, &self.grid, seconds);
            }
            self.collide(nearby, obstacles);
        });
    }

    fn sort(&mut self) {
        self.grid.sort(&mut self.birds, &mut self.spare);
    }

    fn look_around(&self, obstacles: &[Shape]) -> Nearby {
        let margin = if self.rules.flocking.is_some() { WARINESS } else { SLACK };
        let solids = obstacles.iter().copied().chain(walls(self.bounds));
        Nearby::find(&self.birds, &self.grid, solids, margin)
    }

    fn steer(&mut self, nearby: &Nearby, seconds: f32) {
        if let Some(weights) = self.rules.flocking {
            let steering = Steering { weights, bounds: self.bounds, seconds };
            steering.apply(&mut self.birds, &self.grid, &mut self.steering_data);
            avoid(&mut self.birds, nearby, seconds);
        }
    }

    fn collide(&mut self, mut nearby: Nearby, obstacles: &[Shape]) {
        self.knocks.clear();
        for _ in 0..=MAX_RESETTLINGS {
            self.spare.vectors.copy_from(&self.birds.centre);
            let setting = Setting {
                bounds: self.bounds,
                bounce: self.rules.bounce,
                obstacles,
                grid: &self.grid,
                nearby: &nearby,
                sorted_at: &self.spare.vectors,
            };
            if settle(&mut self.birds, &mut self.knocks, setting) == Sorting::Holds {
                break;
            }
            self.sort();
            nearby = self.look_around(obstacles);
        }
    }
}

impl PartialEq for Flock {
    fn eq(&self, other: &Self) -> bool {
        (self.rules, self.bounds, &self.birds) == (other.rules, other.bounds, &other.birds)
    }
}
