//! Birds: steering and their collisions. Knows no game.

mod bird;

use sfml::graphics::FloatRect;

pub use bird::{Bird, BirdId, RADIUS, Species};

use crate::collision::{Body, Shape, deepest, resolve};
use crate::geometry::{Bounds, Circle, Vec2};
use crate::random::Random;

pub const MAX_BIRDS: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bounce {
    Elastic,
    Swap,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights {
    pub separation: f32,
    pub alignment: f32,
    pub cohesion: f32,
}

impl Default for Weights {
    fn default() -> Self {
        Self { separation: 1.0, alignment: 1.0, cohesion: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    pub flocking: Option<Weights>,
    pub bounce: Bounce,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Influence {
    pub area: Circle,
    pub pull: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Surroundings<'a> {
    pub obstacles: &'a [Shape],
    pub influences: &'a [Influence],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Knock {
    pub bird: BirdId,
    pub species: Species,
    pub at: Vec2,
    pub normal: Vec2,
    pub speed: f32,
}

/// So far the birds only fly straight and bounce off obstacles.
#[derive(Clone, Debug, PartialEq)]
pub struct Flock {
    pub rules: Rules,
    bounds: FloatRect,
    birds: Vec<Bird>,
}

impl Flock {
    pub fn new(bounds: FloatRect, rules: Rules) -> Self {
        Self { rules, bounds, birds: Vec::new() }
    }

    pub fn scattered(bounds: FloatRect, rules: Rules, count: usize, random: &mut Random) -> Self {
        let bird = |id| {
            let centre = random.point_in(bounds.grown(-RADIUS.end));
            let velocity = random.direction() * 130.0;
            let body = Body { centre, velocity, radius: random.within(RADIUS) };
            Bird { id: BirdId(id), species: random.pick(&Species::ALL), body }
        };
        Self { rules, bounds, birds: (0..count as u32).map(bird).collect() }
    }

    pub fn bounds(&self) -> FloatRect {
        self.bounds
    }

    pub fn len(&self) -> usize {
        self.birds.len()
    }

    pub fn birds(&self) -> impl Iterator<Item = Bird> {
        self.birds.iter().copied()
    }

    pub fn birds_in(&self, area: FloatRect) -> impl Iterator<Item = Bird> {
        self.birds().filter(move |bird| area.grown(RADIUS.end).contains(bird.body.centre))
    }

    pub fn knocks(&self) -> impl Iterator<Item = Knock> {
        std::iter::empty()
    }

    pub fn add(&mut self, bird: Bird) {
        self.birds.push(bird);
    }

    pub fn remove(&mut self, id: BirdId) -> Option<Bird> {
        let index = self.birds.iter().position(|bird| bird.id == id)?;
        Some(self.birds.remove(index))
    }

    pub fn step(&mut self, seconds: f32, surroundings: Surroundings) {
        for Bird { body, .. } in &mut self.birds {
            let start = body.centre;
            body.centre += body.velocity * seconds;
            let inside = self.bounds.grown(-body.radius).nearest_to(body.centre);
            if inside.x != body.centre.x {
                body.velocity.x = -body.velocity.x;
            }
            if inside.y != body.centre.y {
                body.velocity.y = -body.velocity.y;
            }
            body.centre = inside;
            let obstacles = surroundings.obstacles.iter().map(|&shape| ((), shape));
            if let Some(contact) = deepest(body.circle(), obstacles) {
                resolve(body, contact.manifold);
                body.centre = start;
            }
        }
    }
}
