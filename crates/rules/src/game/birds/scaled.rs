//! The flock's engine at a level's scale. The engine knows birds of one size, so smaller birds are
//! a flock in a larger sky, seen from further off. All that goes in or comes out is in the field's units.

use physics::collision::{Body, Shape};
use physics::flock::{self, Bird, BirdId, Crush, Flock, Influence, Knock, Rules, Surroundings};
use physics::geometry::Circle;
use serde::{Deserialize, Serialize};
use sfml::graphics::FloatRect;

use crate::game::TICK_SECONDS;
use crate::level::Scale;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ScaledFlock {
    flock: Flock,
    #[serde(skip)]
    scale: Scale,
}

impl ScaledFlock {
    pub fn new(sky: FloatRect, scale: Scale) -> Self {
        let mut flock = Flock::new(zoomed(sky, 1.0 / scale.bird_size()), Rules::default());
        flock.crush = if scale == Scale::One { Crush::Undone } else { Crush::Eased };
        Self { flock, scale }
    }

    /// Takes the birds of a `stored` one, which has no sky, in place of its own.
    pub fn take_in(&mut self, stored: &Self) {
        self.clear();
        stored.flock.birds().for_each(|bird| self.flock.add(bird));
    }

    pub fn clear(&mut self) {
        Vec::from_iter(self.flock.birds()).iter().for_each(|bird| _ = self.flock.remove(bird.id));
    }

    pub fn scale(&self) -> Scale {
        self.scale
    }

    pub fn bounds(&self) -> FloatRect {
        zoomed(self.flock.bounds(), self.size())
    }

    pub fn len(&self) -> usize {
        self.flock.len()
    }

    pub fn is_empty(&self) -> bool {
        self.flock.is_empty()
    }

    pub fn birds(&self) -> impl Iterator<Item = Bird> {
        self.flock.birds().map(self.seen())
    }

    /// Every bird that could touch `area`, at a cost that goes with their number.
    pub fn birds_in(&self, area: FloatRect) -> impl Iterator<Item = Bird> {
        self.flock.birds_in(zoomed(area, 1.0 / self.size())).map(self.seen())
    }

    pub fn knocks(&self) -> impl Iterator<Item = Knock> {
        self.flock.knocks().map(|knock| Knock { at: knock.at * self.size(), ..knock })
    }

    pub fn add(&mut self, bird: Bird) {
        let mut bird = rescaled(bird, 1.0 / self.size(), 1.0 / self.speed());
        bird.body.radius = bird.body.radius.clamp(flock::RADIUS.start, flock::RADIUS.end);
        self.flock.add(bird);
    }

    pub fn remove(&mut self, id: BirdId) -> Option<Bird> {
        self.flock.remove(id).map(self.seen())
    }

    pub fn step(&mut self, obstacles: &[Shape], influences: &[Influence]) {
        let (zoom, speed, haste) = (1.0 / self.size(), self.speed(), self.haste());
        let circle = |it: Circle| Circle::new(it.centre * zoom, it.radius * zoom);
        let obstacles = &Vec::from_iter(obstacles.iter().map(|&shape| match shape {
            Shape::Rect(area) => Shape::Rect(zoomed(area, zoom)),
            Shape::Round(round) => Shape::Round(circle(round)),
        }));
        let influences = &Vec::from_iter(influences.iter().map(|it| Influence {
            area: circle(it.area),
            pull: it.pull / (speed * haste),
            top_speed: it.top_speed / speed,
        }));
        self.flock
            .step(TICK_SECONDS * haste, Surroundings { obstacles, influences, current: None });
    }

    fn size(&self) -> f32 {
        self.scale.bird_size()
    }

    /// The engine's time runs this much faster than the game's, or small birds would crawl.
    fn haste(&self) -> f32 {
        1.0 / self.size().sqrt()
    }

    /// Of a bird in the field, for each unit of its speed in the engine.
    fn speed(&self) -> f32 {
        self.size().sqrt()
    }

    fn seen(&self) -> impl Fn(Bird) -> Bird + use<> {
        let (size, speed) = (self.size(), self.speed());
        move |bird| rescaled(bird, size, speed)
    }
}

fn rescaled(bird: Bird, size: f32, speed: f32) -> Bird {
    let Body { centre, velocity, radius } = bird.body;
    Bird {
        body: Body { centre: centre * size, velocity: velocity * speed, radius: radius * size },
        ..bird
    }
}

fn zoomed(area: FloatRect, zoom: f32) -> FloatRect {
    FloatRect::from_vecs(area.position() * zoom, area.size() * zoom)
}
