//! The aviary: the flock alone, as a toy.

use std::convert::Infallible;

use sfml::graphics::FloatRect;

use super::checksum::Digest;
use super::{Checksum, Event, Game, Input, Scene, TICK_SECONDS, Ticks};
use crate::collision::{Shape, circle_circle};
use crate::flock::{self, Bounce, Flock, Influence, Rules, Surroundings};
use crate::geometry::{Bounds, Circle, Vec2, ZERO, vec2};
use crate::random::{Random, Seed};

pub const DEFAULT_COUNT: usize = 80;
const SMALLEST_FIELD: Vec2 = vec2(1280.0, 720.0);
/// The mean bird covers 540 square units, so this keeps the cover safely under 20%.
const AREA_PER_BIRD: f32 = 2_900.0;
const SKETCH_FIELD: Vec2 = vec2(640.0, 400.0);
const SKETCH_COUNT: usize = 25;
const MAX_OBSTACLES: usize = 64;
/// Left between an obstacle and any wall or other obstacle, so that no bird can be wedged.
const PASSAGE: f32 = 2.0 * flock::RADIUS.end + 4.0;
/// In units per second squared.
const LURE: f32 = 700.0;
const SCARE: f32 = -1_800.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setup {
    Full {
        count: usize,
        rules: Rules,
    },
    /// The simplest form: 25 birds in a small field, swapping velocities.
    Sketch,
}

/// What the player's hand does to the birds near it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Lures(Circle),
    Scares(Circle),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// The hand stays as it is until the next such command.
    SetHand(Option<Hand>),
    /// Starts afresh with this many birds.
    Restock(usize),
    SetRules(Rules),
    /// Removes the obstacle under the circle's centre, or else places the circle if it fits.
    ToggleObstacle(Circle),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Aviary {
    tick: Ticks,
    flock: Flock,
    obstacles: Vec<Circle>,
    hand: Option<Hand>,
    smallest_field: Vec2,
    random: Random,
}

impl Aviary {
    pub fn new(setup: Setup, seed: Seed) -> Self {
        let (smallest_field, count, rules) = match setup {
            Setup::Full { count, rules } => (SMALLEST_FIELD, count, rules),
            Setup::Sketch => {
                (SKETCH_FIELD, SKETCH_COUNT, Rules { flocking: None, bounce: Bounce::Swap })
            }
        };
        let mut random = Random::new(seed);
        let flock = Flock::scattered(field_for(count, smallest_field), rules, count, &mut random);
        Self { tick: Ticks::ZERO, flock, obstacles: Vec::new(), hand: None, smallest_field, random }
    }

    pub fn tick(&self) -> Ticks {
        self.tick
    }

    pub fn flock(&self) -> &Flock {
        &self.flock
    }

    pub fn obstacles(&self) -> &[Circle] {
        &self.obstacles
    }

    /// Whether `obstacle` could be placed.
    pub fn fits(&self, obstacle: Circle) -> bool {
        let room = obstacle.grown(PASSAGE);
        self.obstacles.len() < MAX_OBSTACLES
            && is_inside(room, self.flock.bounds())
            && self.obstacles.iter().all(|&other| circle_circle(room, other).is_none())
    }

    fn restock(&mut self, count: usize) {
        let field = field_for(count, self.smallest_field);
        self.flock = Flock::scattered(field, self.flock.rules, count, &mut self.random);
        self.obstacles.retain(|obstacle| is_inside(obstacle.grown(PASSAGE), field));
    }

    fn toggle_obstacle(&mut self, circle: Circle) {
        match self.obstacles.iter().position(|obstacle| obstacle.contains(circle.centre)) {
            Some(index) => _ = self.obstacles.remove(index),
            None if self.fits(circle) => self.obstacles.push(circle),
            None => {}
        }
    }
}

/// It has no seats, and never ends.
impl Game for Aviary {
    type Command = Command;
    type Outcome = Infallible;

    fn step(&mut self, _inputs: &[Input]) -> Vec<Event> {
        self.tick.count_up();
        let influence = self.hand.map(|hand| match hand {
            Hand::Lures(area) => Influence::new(area, LURE),
            Hand::Scares(area) => Influence::new(area, SCARE),
        });
        let obstacles: Vec<Shape> = self.obstacles.iter().copied().map(Shape::Round).collect();
        let surroundings = Surroundings { obstacles: &obstacles, influences: influence.as_slice() };
        self.flock.step(TICK_SECONDS, surroundings);
        self.flock.knocks().map(Event::BirdKnock).collect()
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::SetHand(hand) => self.hand = hand,
            Command::Restock(count) => self.restock(count),
            Command::SetRules(rules) => self.flock.rules = rules,
            Command::ToggleObstacle(circle) => self.toggle_obstacle(circle),
        }
    }

    fn scene(&self) -> Scene {
        Scene {
            field: self.flock.bounds().size(),
            birds: self.flock.birds().collect(),
            bumpers: self.obstacles.clone(),
            ..Scene::default()
        }
    }

    fn checksum(&self) -> Checksum {
        let mut digest = Digest::of(&self.scene(), &self.random);
        digest.add([self.tick.0]);
        digest.finish()
    }

    fn outcome(&self) -> Option<Infallible> {
        None
    }
}

fn field_for(count: usize, smallest: Vec2) -> FloatRect {
    let scale = (count as f32 * AREA_PER_BIRD / (smallest.x * smallest.y)).sqrt().max(1.0);
    FloatRect::from_vecs(ZERO, vec2((smallest.x * scale).ceil(), (smallest.y * scale).ceil()))
}

fn is_inside(circle: Circle, field: FloatRect) -> bool {
    let reach = circle.bounds();
    reach.left >= 0.0
        && reach.top >= 0.0
        && reach.right() <= field.width
        && reach.bottom() <= field.height
}

#[cfg(test)]
mod tests {
    use super::*;

    const RULES: Rules = Rules { flocking: None, bounce: Bounce::Elastic };

    fn command(aviary: &mut Aviary, command: Command) {
        aviary.obey(command);
        aviary.step(&[]);
    }

    #[test]
    fn the_field_grows_so_that_birds_cover_at_most_a_fifth() {
        for count in [1, 300, 320, 350, 5_000] {
            let scene =
                Aviary::new(Setup::Full { count, rules: RULES }, Seed(count as u64)).scene();
            let squares: f32 = scene.birds.iter().map(|bird| bird.body.radius.powi(2)).sum();
            assert_eq!(scene.birds.len(), count);
            assert!(
                squares * std::f32::consts::PI <= 0.2 * scene.field.x * scene.field.y,
                "{count}"
            );
        }
    }

    #[test]
    fn the_sketch_is_25_swapping_birds_in_640_by_400_and_starts_afresh() {
        let mut sketch = Aviary::new(Setup::Sketch, Seed(1));
        let first = sketch.scene();
        command(&mut sketch, Command::Restock(25));
        let second = sketch.scene();
        assert_eq!((second.field, second.birds.len()), (vec2(640.0, 400.0), 25));
        assert_eq!(sketch.flock.rules, Rules { flocking: None, bounce: Bounce::Swap });
        assert!(
            second
                .birds
                .iter()
                .all(|bird| first.birds.iter().all(|old| old.body.radius != bird.body.radius))
        );
    }

    #[test]
    fn the_hand_lures_birds_in_and_scares_them_off() {
        let area = Circle::new(SMALLEST_FIELD / 2.0, 300.0);
        let birds_near = |hand| {
            let mut aviary =
                Aviary::new(Setup::Full { count: 80, rules: Rules::default() }, Seed(3));
            for _ in 0..4 * Ticks::PER_SECOND {
                command(&mut aviary, Command::SetHand(hand));
            }
            aviary
                .flock
                .birds()
                .filter(|bird| area.grown(-150.0).contains(bird.body.centre))
                .count()
        };
        let [lured, scared] =
            [Hand::Lures(area), Hand::Scares(area)].map(|hand| birds_near(Some(hand)));
        assert!(lured >= 20 && scared == 0, "{lured} lured, {scared} scared");
    }

    #[test]
    fn an_obstacle_is_placed_where_it_fits_and_removed_by_pointing_at_it() {
        let mut aviary = Aviary::new(Setup::Full { count: 25, rules: RULES }, Seed(2));
        let at = |x| Circle::new(vec2(x, 300.0), 40.0);
        for x in [300.0, 360.0, 20.0, 600.0, 310.0] {
            command(&mut aviary, Command::ToggleObstacle(at(x)));
        }
        assert_eq!(aviary.obstacles, [at(600.0)]);
    }
}
