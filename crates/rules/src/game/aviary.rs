//! The aviary: the flock alone, as a toy.

mod hawk;
mod show;
#[cfg(test)]
mod tests;
mod wind;

use physics::collision::{Shape, circle_circle};
use physics::flock::{self, Bounce, Chart, Flock, Influence, Rules, Surroundings};
use physics::geometry::{Bounds, Circle, Vec2, ZERO, vec2};
use physics::random::{Random, Seed};
use serde::{Deserialize, Serialize};
use sfml::graphics::FloatRect;

pub use self::hawk::Hawk;
pub use self::show::{Cast, Show, Sky};
use self::wind::Wind;
use super::{Checksum, Event, Game, Input, Outcome, Scene, TICK_SECONDS, Ticks};

const SMALLEST_FIELD: Vec2 = vec2(1280.0, 720.0);
const SKETCH_FIELD: Vec2 = vec2(640.0, 400.0);
const SKETCH_COUNT: usize = 25;
pub const MAX_HAWKS: usize = 8;
const MAX_OBSTACLES: usize = 64;
/// Left between an obstacle and any wall or other obstacle, so that no bird can be wedged.
const PASSAGE: f32 = 2.0 * flock::RADIUS.end + 4.0;
/// In units per second squared.
const LURE: f32 = 700.0;
const SCARE: f32 = -1_800.0;
/// The current is charted again this often, which is as often as a big flock consults it.
const CURRENT_PERIOD: Ticks = Ticks(flock::SURVEY_TICKS);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setup {
    Full(Show, Cast),
    /// The simplest form: 25 birds in a small field, swapping velocities.
    Sketch,
}

impl Setup {
    /// A scene as it comes.
    pub fn of(show: Show) -> Self {
        Self::Full(show, show.cast())
    }
}

/// What the player's hand does to the birds near it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Lures(Circle),
    Scares(Circle),
    /// Leads a hawk of the player's own to this place.
    Leads(Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// The hand stays as it is until the next such command.
    SetHand(Option<Hand>),
    /// Starts afresh with this many birds.
    Restock(usize),
    /// Starts another scene.
    Stage(Show),
    SetRules(Rules),
    /// How many wild hawks there are, up to [`MAX_HAWKS`].
    SetHawks(usize),
    /// Removes the obstacle under the circle's centre, or else places the circle if it fits.
    ToggleObstacle(Circle),
    ClearObstacles,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Aviary {
    tick: Ticks,
    show: Show,
    /// How many flocks it has had.
    stockings: u32,
    flock: Flock,
    wind: Option<Wind>,
    current: Option<Chart<Vec2>>,
    wild_hawks: Vec<Hawk>,
    led_hawk: Option<Hawk>,
    obstacles: Vec<Circle>,
    hand: Option<Hand>,
    smallest_field: Vec2,
    random: Random,
}

impl Aviary {
    pub fn new(setup: Setup, seed: Seed) -> Self {
        let (smallest_field, show, cast) = match setup {
            Setup::Full(show, cast) => (SMALLEST_FIELD, show, cast),
            Setup::Sketch => {
                let rules = Rules { flocking: None, bounce: Bounce::Swap };
                (SKETCH_FIELD, Show::Glasshouse, Cast { count: SKETCH_COUNT, rules, hawks: 0 })
            }
        };
        let mut aviary = Self::empty(smallest_field, seed);
        aviary.stock(show, cast);
        aviary
    }

    pub fn carry_out(&mut self, command: Command) {
        match command {
            Command::SetHand(hand) => self.hand = hand,
            Command::Restock(count) => self.stock(self.show, Cast { count, ..self.cast() }),
            Command::Stage(show) => {
                self.obstacles.clear();
                self.stock(show, show.cast());
            }
            Command::ClearObstacles => self.obstacles.clear(),
            Command::SetHawks(count) => self.set_hawks(count),
            Command::SetRules(rules) => self.flock.rules = rules,
            Command::ToggleObstacle(circle) => self.toggle_obstacle(circle),
        }
    }

    fn empty(smallest_field: Vec2, seed: Seed) -> Self {
        Self {
            tick: Ticks::ZERO,
            show: Show::default(),
            stockings: 0,
            flock: Flock::new(FloatRect::from_vecs(ZERO, smallest_field), Rules::default()),
            wind: None,
            current: None,
            wild_hawks: Vec::new(),
            led_hawk: None,
            obstacles: Vec::new(),
            hand: None,
            smallest_field,
            random: Random::new(seed),
        }
    }

    /// A copy that looks the same, for drawing while this one plays on. It costs far less than a
    /// clone, and less again in the memory of an `earlier` one.
    pub fn likeness(&self, earlier: Option<Self>) -> Self {
        let blank = || Flock::new(self.flock.bounds(), self.flock.rules);
        let mut flock = earlier.map_or_else(blank, |earlier| earlier.flock);
        flock.copy_birds_from(&self.flock);
        Self {
            flock,
            wind: None,
            current: None,
            wild_hawks: self.wild_hawks.clone(),
            obstacles: self.obstacles.clone(),
            random: self.random.clone(),
            ..*self
        }
    }

    pub fn show(&self) -> Show {
        self.show
    }

    pub fn cast(&self) -> Cast {
        Cast { count: self.flock.len(), rules: self.flock.rules, hawks: self.wild_hawks.len() }
    }

    /// It changes whenever the flock starts afresh.
    pub fn stockings(&self) -> u32 {
        self.stockings
    }

    pub fn wild_hawks(&self) -> &[Hawk] {
        &self.wild_hawks
    }

    /// The one that the player flies.
    pub fn led_hawk(&self) -> Option<Hawk> {
        self.led_hawk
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

    fn stock(&mut self, show: Show, Cast { count, rules, hawks }: Cast) {
        (self.flock, self.wind) = show.stock(count, rules, self.smallest_field, &mut self.random);
        (self.show, self.stockings) = (show, self.stockings.wrapping_add(1));
        (self.current, self.led_hawk) = (None, None);
        self.wild_hawks.clear();
        self.set_hawks(hawks);
        let field = self.flock.bounds();
        self.obstacles.retain(|obstacle| is_inside(obstacle.grown(PASSAGE), field));
    }

    fn set_hawks(&mut self, count: usize) {
        let arrival = || Hawk::wild(self.flock.bounds(), &mut self.random);
        self.wild_hawks.resize_with(count.min(MAX_HAWKS), arrival);
    }

    fn fly_hawks(&mut self) {
        for hawk in &mut self.wild_hawks {
            hawk.hunt(&self.flock, &mut self.random);
        }
        let field = self.flock.bounds();
        match self.hand {
            Some(Hand::Leads(goal)) => {
                self.led_hawk.get_or_insert(Hawk::new(goal, field)).follow(goal, field);
            }
            _ => self.led_hawk = None,
        }
    }

    fn chart_current(&mut self) {
        if self.current.is_none() || self.tick.is_multiple_of(CURRENT_PERIOD) {
            let seconds = self.tick.seconds();
            self.current = self.wind.as_ref().map(|wind| wind.current(&self.flock, seconds));
        }
    }

    fn influences(&self) -> Vec<Influence> {
        let hand = self.hand.and_then(|hand| match hand {
            Hand::Lures(area) => Some(Influence::new(area, LURE)),
            Hand::Scares(area) => Some(Influence::new(area, SCARE)),
            Hand::Leads(_) => None,
        });
        let hawks = self.wild_hawks.iter().chain(&self.led_hawk);
        hawks.map(|hawk| hawk.fright(self.flock.bounds())).chain(hand).collect()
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
    fn step(&mut self, _inputs: &[Input]) -> Vec<Event> {
        self.chart_current();
        self.tick.count_up();
        self.fly_hawks();
        let obstacles = &Vec::from_iter(self.obstacles.iter().copied().map(Shape::Round));
        let (influences, current) = (&self.influences(), self.current.as_ref());
        self.flock.step(TICK_SECONDS, Surroundings { obstacles, influences, current });
        self.flock.knocks().map(Event::BirdKnock).collect()
    }

    fn obey(&mut self, command: super::Command) -> Vec<Event> {
        match command {
            super::Command::Aviary(command) => self.carry_out(command),
            super::Command::Restart => {
                self.obstacles.clear();
                self.stock(self.show, self.cast());
            }
            _ => {}
        }
        Vec::new()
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
        let hawks =
            Vec::from_iter(self.wild_hawks.iter().chain(&self.led_hawk).map(|it| it.menace));
        Checksum::of(&(self.tick, &self.flock, hawks, &self.obstacles, &self.random))
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }
}

fn is_inside(circle: Circle, field: FloatRect) -> bool {
    let reach = circle.bounds();
    reach.left >= 0.0
        && reach.top >= 0.0
        && reach.right() <= field.width
        && reach.bottom() <= field.height
}
