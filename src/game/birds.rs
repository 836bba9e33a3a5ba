//! The flock as a guest in Pong and Breakout: it arrives, dodges, is struck, and leaves.

use sfml::graphics::FloatRect;
use strum::{IntoStaticStr, VariantArray};

use super::event::Event;
use super::flight::{Hit, Obstacle, fly};
use super::input::Input;
use super::seat::SeatId;
use super::time::{TICK_SECONDS, Ticks};
use super::walls::Walls;
use crate::collision::{Body, Shape, circle_circle};
use crate::flock::{self, Bird, BirdId, Flock, Influence, Rules, Species, Surroundings};
use crate::geometry::{Bounds, Circle, DOWN, LEFT, RIGHT, UP, Vec2, Vector, vec2};
use crate::random::Random;

const COUNT: usize = 14;
/// Free space that a bird wants all round before it lands, in units.
const LANDING_ROOM: f32 = 10.0;
/// Spots that a bird looks at in one tick.
const LANDING_TRIES: usize = 12;
/// How far above the field the birds set off, in units. The spread staggers their landings.
const ARRIVAL_HEIGHT: std::ops::Range<f32> = 60.0..260.0;
/// In units per second.
const ARRIVAL_SPEED: f32 = 900.0;
const LANDED_SPEED: f32 = 130.0;
const TUMBLE_SPEED: f32 = 420.0;
pub const TUMBLE_TIME: Ticks = Ticks::from_seconds(1.25);
/// How far a ball may overlap a bird before the bird takes off, in units.
const PINNED_DEPTH: f32 = 0.25;
/// Birds flee a ball within this many units, at up to this many units per second squared.
const FRIGHT_RADIUS: f32 = 130.0;
const FRIGHT: f32 = 1_100.0;

/// What the birds toggle stands at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Presence {
    Away,
    Invited,
}

/// A bird on its way in. It is above the field, and touches nothing until it lands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    pub bird: Bird,
    pub spot: Vec2,
}

/// A struck bird, flying as a ball of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tumbler {
    pub bird: Bird,
    /// Whose ball struck it.
    pub owner: SeatId,
    pub left: Ticks,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Birds {
    pub presence: Presence,
    /// Whether anyone held the birds button in the last tick.
    pub is_button_held: bool,
    pub arriving: Vec<Arrival>,
    pub flock: Flock,
    pub tumbling: Vec<Tumbler>,
    pub next_id: BirdId,
    pub fence: Walls,
}

impl Birds {
    /// No bird ever leaves `sky`, which stops short of the paddles.
    pub fn new(sky: FloatRect) -> Self {
        Self {
            presence: Presence::Away,
            is_button_held: false,
            arriving: Vec::new(),
            flock: Flock::new(sky, Rules::default()),
            tumbling: Vec::new(),
            next_id: BirdId(0),
            fence: Walls::new(sky, &[UP, DOWN, LEFT, RIGHT]),
        }
    }

    /// Every bird that can be hit.
    pub fn in_play(&self) -> impl Iterator<Item = Bird> {
        self.flock.birds().chain(self.tumbling.iter().map(|tumbler| tumbler.bird))
    }

    pub fn obstacles(&self) -> impl Iterator<Item = (Obstacle, Shape)> {
        self.in_play().map(|bird| (Obstacle::Bird(bird.id), Shape::Round(bird.body.circle())))
    }

    /// Each press of the birds button, which all seats share, calls them or sends them away.
    pub fn heed_button(&mut self, inputs: &[Input], random: &mut Random, events: &mut Vec<Event>) {
        let is_held = inputs.iter().any(|input| input.birds);
        if is_held && !self.is_button_held {
            self.toggle(random, events);
        }
        self.is_button_held = is_held;
    }

    fn toggle(&mut self, random: &mut Random, events: &mut Vec<Event>) {
        match self.presence {
            Presence::Away => {
                events.push(Event::BirdsCalled);
                self.invite(random);
            }
            Presence::Invited => {
                let all = self.in_play().chain(self.arriving.iter().map(|arrival| arrival.bird));
                events.extend(all.map(Event::BirdLeft).chain([Event::BirdsDismissed]));
                *self = Self { next_id: self.next_id, ..Self::new(self.flock.bounds()) };
            }
        }
    }

    /// Starts a game with the birds already there, as far as they find room among `solids`.
    pub fn start_among(&mut self, solids: &[Shape], random: &mut Random) {
        self.invite(random);
        for mut arrival in std::mem::take(&mut self.arriving) {
            match self.free_spot(arrival.bird.body.radius, solids, random) {
                Some(spot) => {
                    arrival.bird.body.centre = spot;
                    self.land(arrival.bird, random.direction());
                }
                None => self.arriving.push(arrival),
            }
        }
    }

    /// Sends a bird tumbling away from the ball that made this `hit`.
    pub fn strike(&mut self, id: BirdId, hit: &Hit, owner: SeatId, events: &mut Vec<Event>) {
        if let Some(mut bird) = self.take(id) {
            bird.body.velocity = -hit.contact.manifold.normal * TUMBLE_SPEED;
            self.tumbling.push(Tumbler { bird, owner, left: TUMBLE_TIME });
            events.push(Event::BirdHit(bird));
        }
    }

    /// Moves every bird among the `scenery` and `balls`. Gives the bounces of the tumbling ones.
    pub fn step(
        &mut self,
        scenery: impl Iterator<Item = (Obstacle, Shape)>,
        balls: impl Iterator<Item = Circle> + Clone,
        random: &mut Random,
        events: &mut Vec<Event>,
    ) -> Vec<(SeatId, Hit)> {
        if self.presence == Presence::Away {
            return Vec::new();
        }
        let solids: Vec<(Obstacle, Shape)> =
            scenery.chain(balls.clone().map(|ball| (Obstacle::Ball, Shape::Round(ball)))).collect();
        let bounces = self.tumble(&solids);

        let tumblers = self.tumbling.iter().map(|tumbler| Shape::Round(tumbler.bird.body.circle()));
        let obstacles: Vec<Shape> =
            solids.iter().map(|&(_, shape)| shape).chain(tumblers).collect();
        let influences: Vec<Influence> = (balls.clone())
            .map(|ball| Influence { area: Circle::new(ball.centre, FRIGHT_RADIUS), pull: -FRIGHT })
            .collect();
        self.flock
            .step(TICK_SECONDS, Surroundings { obstacles: &obstacles, influences: &influences });
        events.extend(self.flock.knocks().map(Event::BirdKnock));

        self.take_off_from(balls);
        self.arrive(&obstacles, random);
        bounces
    }

    fn invite(&mut self, random: &mut Random) {
        self.presence = Presence::Invited;
        let sky = self.flock.bounds();
        for species in Species::ALL.into_iter().cycle().take(COUNT) {
            let spot = random.point_in(sky);
            let centre = vec2(random.point_in(sky).x, sky.top - random.within(ARRIVAL_HEIGHT));
            let body = Body { centre, velocity: DOWN, radius: random.within(flock::RADIUS) };
            self.arriving.push(Arrival { bird: Bird { id: self.next_id, species, body }, spot });
            self.next_id = BirdId(self.next_id.0.wrapping_add(1));
        }
    }

    /// A bird that could not get out from under a ball flies up, and lands somewhere else.
    fn take_off_from(&mut self, balls: impl Iterator<Item = Circle> + Clone) {
        let is_pinned = |bird: &Bird| {
            let body = bird.body.circle().grown(-PINNED_DEPTH);
            balls.clone().any(|ball| circle_circle(body, ball).is_some())
        };
        let pinned: Vec<BirdId> = self.in_play().filter(is_pinned).map(|bird| bird.id).collect();
        for id in pinned {
            let bird = self.take(id);
            self.arriving.extend(bird.map(|bird| Arrival { bird, spot: bird.body.centre }));
        }
    }

    fn take(&mut self, id: BirdId) -> Option<Bird> {
        match self.tumbling.iter().position(|tumbler| tumbler.bird.id == id) {
            Some(index) => Some(self.tumbling.remove(index).bird),
            None => self.flock.remove(id),
        }
    }

    fn arrive(&mut self, solids: &[Shape], random: &mut Random) {
        for Arrival { mut bird, mut spot } in std::mem::take(&mut self.arriving) {
            let radius = bird.body.radius;
            let mut is_free = self.has_room(Circle::new(spot, radius), solids);
            if !is_free && let Some(other) = self.free_spot(radius, solids, random) {
                (spot, is_free) = (other, true);
            }
            // With nowhere to land, it waits above the field until bricks have gone.
            let goal = if is_free { spot } else { vec2(spot.x, -ARRIVAL_HEIGHT.end) };
            let heading = (goal - bird.body.centre).direction_or(DOWN);
            bird.body.velocity = heading * ARRIVAL_SPEED;
            bird.body.centre = bird.body.centre.moved_towards(goal, ARRIVAL_SPEED * TICK_SECONDS);
            if is_free && bird.body.centre == spot {
                self.land(bird, heading);
            } else {
                self.arriving.push(Arrival { bird, spot });
            }
        }
    }

    fn land(&mut self, mut bird: Bird, heading: Vec2) {
        bird.body.velocity = heading * LANDED_SPEED;
        self.flock.add(bird);
    }

    fn free_spot(&self, radius: f32, solids: &[Shape], random: &mut Random) -> Option<Vec2> {
        let area = self.flock.bounds().grown(-radius - LANDING_ROOM);
        (0..LANDING_TRIES)
            .map(|_| random.point_in(area))
            .find(|&spot| self.has_room(Circle::new(spot, radius), solids))
    }

    fn has_room(&self, bird: Circle, solids: &[Shape]) -> bool {
        let others = self.obstacles().chain(self.fence.obstacles()).map(|(_, shape)| shape);
        let room = bird.grown(LANDING_ROOM);
        others.chain(solids.iter().copied()).all(|shape| shape.contact(room).is_none())
    }

    fn tumble(&mut self, solids: &[(Obstacle, Shape)]) -> Vec<(SeatId, Hit)> {
        let mut bounces = Vec::new();
        // Each comes off the front of the list, so that the rest are obstacles to it.
        for _ in 0..self.tumbling.len() {
            let mut tumbler = self.tumbling.remove(0);
            let near =
                |_| self.obstacles().chain(self.fence.obstacles()).chain(solids.iter().copied());
            bounces.extend(
                fly(&mut tumbler.bird.body, near)
                    .into_iter()
                    .filter(Hit::bounced)
                    .map(|hit| (tumbler.owner, hit)),
            );
            if tumbler.left.count_down() {
                self.land(tumbler.bird, tumbler.bird.body.velocity.direction_or(UP));
            } else {
                self.tumbling.push(tumbler);
            }
        }
        bounces
    }
}
