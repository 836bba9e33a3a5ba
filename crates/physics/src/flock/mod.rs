//! Birds: steering and their collisions. Knows no game.
//!
//! One implementation serves a dozen birds among bricks and a million in the aviary. Read
//! [`Flock::step`] first: each of its phases has a file of its own. A big flock differs only in how
//! long it trusts a [`Survey`].

mod avoidance;
mod bird;
mod bounce;
mod chart;
mod column;
mod columns;
mod enclosure;
mod forecast;
mod grid;
mod influence;
mod knocks;
mod lanes;
mod nearby;
mod pairs;
mod rules;
pub mod scatter;
mod settling;
mod sorting;
mod steering;
mod survey;
#[cfg(test)]
mod tests;
mod threads;
mod wings;

use std::ops::Range;

pub use bird::{Bird, BirdId, RADIUS, Species};
pub use chart::Chart;
use columns::{Columns, Spare};
use fearless_simd::Level;
use grid::Grid;
use influence::influence;
pub use knocks::Knock;
use knocks::Knocks;
pub use rules::{Bounce, Influence, Rules, Surroundings, Weights};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use settling::{Setting, Sorting, settle};
use sfml::graphics::FloatRect;
use steering::{Steering, SteeringData};
pub use survey::SURVEY_TICKS;
use survey::{Span, StepConditions, Survey};

pub use self::settling::Crush;
use crate::geometry::{Bounds, Vec2};
use crate::random::Random;

pub const MAX_BIRDS: usize = 1_000_000;
/// How often one step may sort and settle again, after birds have been thrown far.
const MAX_RESETTLINGS: usize = 3;

/// Whenever a survey is due, the rules, the bounds and the birds in their order are the whole
/// state: a flock rebuilt from them carries on with the same bits. In a small flock one is due at
/// every step. A clone carries on from any step.
#[derive(Clone, Debug)]
pub struct Flock {
    pub rules: Rules,
    pub crush: Crush,
    bounds: FloatRect,
    birds: Columns,
    grid: Grid,
    survey: Survey,
    knocks: Knocks,
    /// The widest vector instructions that the processor has.
    level: Level,
    spare: Spare,
    steering_data: Vec<SteeringData>,
}

impl Flock {
    /// No bird ever leaves `bounds`.
    pub fn new(bounds: FloatRect, rules: Rules) -> Self {
        Self {
            rules,
            crush: Crush::Undone,
            bounds,
            birds: Columns::default(),
            grid: Grid::new(bounds),
            survey: Survey::default(),
            knocks: Knocks::default(),
            level: Level::new(),
            spare: Spare::default(),
            steering_data: Vec::new(),
        }
    }

    /// Birds of random species, size and velocity, clear of each other if there is room.
    pub fn scattered(bounds: FloatRect, rules: Rules, count: usize, random: &mut Random) -> Self {
        Self::of(bounds, rules, scatter::evenly(bounds, count, random))
    }

    pub fn of(bounds: FloatRect, rules: Rules, birds: impl IntoIterator<Item = Bird>) -> Self {
        let mut flock = Self::new(bounds, rules);
        birds.into_iter().for_each(|bird| flock.add(bird));
        flock.grid.sort(&mut flock.birds, &mut flock.spare);
        flock
    }

    /// Becomes the flock that `other`'s birds would rebuild. It costs far less than a clone.
    pub fn copy_birds_from(&mut self, other: &Self) {
        (self.rules, self.bounds) = (other.rules, other.bounds);
        self.birds.copy_from(&other.birds);
        self.grid.copy_from(&other.grid);
        self.survey.expire();
    }

    pub fn bounds(&self) -> FloatRect {
        self.bounds
    }

    pub fn len(&self) -> usize {
        self.birds.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// In an order that changes from step to step.
    pub fn birds(&self) -> impl Iterator<Item = Bird> {
        (0..self.len()).map(|index| self.birds.bird(index))
    }

    pub fn any_bird(&self, random: &mut Random) -> Option<Bird> {
        let index = random.within(0.0..self.len() as f32) as usize;
        (index < self.len()).then(|| self.birds.bird(index))
    }

    /// Every bird that could show in `area`, at a cost that goes with their number.
    pub fn birds_in(&self, area: FloatRect) -> impl Iterator<Item = Bird> {
        let reach = area.grown(RADIUS.end);
        (self.runs_near(area).flatten())
            .map(|index| self.birds.bird(index))
            .filter(move |bird| reach.contains(bird.body.centre))
    }

    /// About `most` birds at most, from in and around `area`, and for how many each stands. They
    /// are picked by id, so that it is the same ones from step to step.
    pub fn sample_in(&self, area: FloatRect, most: usize) -> (u32, impl Iterator<Item = Bird>) {
        let count: usize = self.runs_near(area).map(|run| run.len()).sum();
        let one_in = count.div_ceil(most).max(1) as u32;
        let picked = self.runs_near(area).flat_map(move |run| self.birds.one_in(one_in, run));
        (one_in, picked.map(|index| self.birds.bird(index)))
    }

    fn runs_near(&self, area: FloatRect) -> impl Iterator<Item = Range<usize>> {
        let unsorted = self.grid.len()..self.len();
        self.grid.runs_in(area.grown(RADIUS.end + self.grid.slack())).chain([unsorted])
    }

    /// Birds to the square unit at the last survey, in square plots of about this `side`.
    pub fn census(&self, side: f32) -> Chart<f32> {
        self.grid.census(side)
    }

    /// The hardest impacts of the last step: a few hundred at most.
    pub fn knocks(&self) -> impl Iterator<Item = Knock> {
        self.knocks.iter()
    }

    /// The bird's radius must be within [`RADIUS`].
    pub fn add(&mut self, bird: Bird) {
        self.survey.expire();
        self.birds.push(bird);
    }

    pub fn remove(&mut self, id: BirdId) -> Option<Bird> {
        let index = self.birds.identity.iter().position(|&(its_id, _)| its_id == id)?;
        self.grid.clear();
        self.survey.expire();
        Some(self.birds.remove(index))
    }

    /// Moves every bird on by `seconds`: one tick, short enough that none can jump an obstacle.
    pub fn step(&mut self, seconds: f32, surroundings: Surroundings) {
        let Surroundings { obstacles, influences, current } = surroundings;
        let conditions =
            StepConditions { rules: self.rules, bounds: self.bounds, seconds, obstacles };
        threads::in_pool(self.len(), || {
            self.survey.advance(self.level, &mut self.birds, &mut self.grid, conditions);
            if self.survey.has_expired() {
                let span = Span::for_flock_of(self.len());
                self.take_survey(conditions, span);
                self.steer(current, seconds, span.seconds(seconds));
            }
            influence(&mut self.birds, &self.grid, influences, seconds);
            self.collide(conditions);
        });
    }

    fn take_survey(&mut self, conditions: StepConditions, span: Span) {
        self.grid.sort(&mut self.birds, &mut self.spare);
        self.survey.take(self.level, &self.birds, &self.grid, conditions, span);
    }

    fn steer(&mut self, current: Option<&Chart<Vec2>>, seconds: f32, seconds_held: f32) {
        if let Some(weights) = self.rules.flocking {
            let Survey { nearby, acceleration, .. } = &mut self.survey;
            let (bounds, grid) = (self.bounds, &self.grid);
            let steering =
                Steering { weights, bounds, current, grid, nearby, seconds, seconds_held };
            steering.apply(self.level, &mut self.birds, acceleration, &mut self.steering_data);
        }
    }

    fn collide(&mut self, conditions: StepConditions) {
        self.knocks.clear();
        for _ in 0..=MAX_RESETTLINGS {
            let setting = Setting {
                level: self.level,
                bounds: self.bounds,
                bounce: self.rules.bounce,
                crush: self.crush,
                obstacles: conditions.obstacles,
                grid: &self.grid,
                survey: &self.survey,
            };
            if settle(&mut self.birds, &mut self.knocks, setting) == Sorting::Holds {
                break;
            }
            self.take_survey(conditions, Span::ONE_TICK);
            if self.crush == Crush::Eased {
                break;
            }
        }
    }
}

impl PartialEq for Flock {
    fn eq(&self, other: &Self) -> bool {
        (self.rules, self.bounds, &self.birds) == (other.rules, other.bounds, &other.birds)
    }
}

/// As its birds, in their order, which is the order in which forces are summed.
impl Serialize for Flock {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.birds())
    }
}

/// It has no room yet: its owner adds its birds to a flock that has the right bounds.
impl<'de> Deserialize<'de> for Flock {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut flock = Self::new(FloatRect::new(0.0, 0.0, 1.0, 1.0), Rules::default());
        Vec::deserialize(deserializer)?.into_iter().for_each(|bird| flock.add(bird));
        Ok(flock)
    }
}
