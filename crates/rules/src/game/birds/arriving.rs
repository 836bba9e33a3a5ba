//! Birds on their way in: they fly above the field, and land only where there is room.

use physics::collision::{Body, Shape};
use physics::flock::{self, Bird, BirdId, Species};
use physics::geometry::{Bounds, Circle, DOWN, Vec2, Vector, vec2};
use physics::random::Random;
use serde::{Deserialize, Serialize};

use super::{Birds, Presence};
use crate::game::ball::Ball;
use crate::game::flight::Obstacle;
use crate::game::{Event, TICK_SECONDS};

/// Free space that a bird wants all round before it lands, in units.
const LANDING_ROOM: f32 = 10.0;
/// Spots that a bird looks at in one tick.
const LANDING_TRIES: usize = 12;
/// How far above the field the birds set off, in units. The spread staggers their landings.
const ARRIVAL_HEIGHT: std::ops::Range<f32> = 60.0..260.0;
/// In units per second.
const ARRIVAL_SPEED: f32 = 900.0;
const LANDED_SPEED: f32 = 130.0;
/// How far a bird may be pressed into a ball or a solid before it takes off, in units.
const PINNED_DEPTH: f32 = 0.25;

/// A bird on its way in. It touches nothing until it lands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arrival {
    pub bird: Bird,
    pub spot: Vec2,
}

impl Birds {
    /// Starts a game with the birds already there, as far as they find room among `solids`.
    pub(in crate::game) fn start_among(&mut self, solids: &[Shape], random: &mut Random) {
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

    /// Takes back a bird that was out of play. It leaves if the flock has gone, or is whole.
    pub(in crate::game) fn welcome_back(
        &mut self,
        bird: Bird,
        random: &mut Random,
        events: &mut Vec<Event>,
    ) {
        let kin = self.all().filter(|other| other.species == bird.species).count();
        if self.are_in() && kin < self.roster.count(bird.species).into() {
            self.arriving.push(Arrival { bird, spot: random.point_in(self.flock.bounds()) });
        } else {
            events.push(Event::BirdLeft(bird));
        }
    }

    pub(super) fn invite(&mut self, random: &mut Random) {
        self.presence = Presence::Invited;
        self.roster.birds().for_each(|species| self.send_for(species, None, random));
    }

    pub(super) fn send_for(&mut self, species: Species, from: Option<Vec2>, random: &mut Random) {
        let sky = self.flock.bounds();
        let above = vec2(random.point_in(sky).x, sky.top - random.within(ARRIVAL_HEIGHT));
        let body = Body {
            centre: from.unwrap_or(above),
            velocity: DOWN,
            radius: random.within(flock::RADIUS),
        };
        let bird = Bird { id: self.next_id, species, body };
        self.arriving.push(Arrival { bird, spot: random.point_in(sky) });
        self.next_id = BirdId(self.next_id.0.wrapping_add(1));
    }

    /// A bird that could not get out from under a ball, or from between two solids, flies up and
    /// lands somewhere else.
    pub(super) fn take_off_if_pinned<I: Iterator<Item = (Obstacle, Shape)>>(
        &mut self,
        near: impl Fn(Circle) -> I,
        balls: &[Ball],
    ) {
        let is_pinned = |bird: &Bird| {
            let body = bird.body.circle().grown(-PINNED_DEPTH);
            let solids = near(body).chain(self.fence.obstacles()).map(|(_, shape)| shape);
            let mut all = solids.chain(balls.iter().map(|ball| Shape::Round(ball.body.circle())));
            all.any(|shape| shape.contact(body).is_some())
        };
        for id in Vec::from_iter(self.in_play().filter(is_pinned).map(|bird| bird.id)) {
            let bird = self.take(id);
            self.arriving.extend(bird.map(|bird| Arrival { bird, spot: bird.body.centre }));
        }
    }

    pub(super) fn arrive(&mut self, solids: &[Shape], random: &mut Random) {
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

    pub(super) fn land(&mut self, mut bird: Bird, heading: Vec2) {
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
        let others = (self.in_play().map(|other| Shape::Round(other.body.circle())))
            .chain(self.fence.obstacles().map(|(_, shape)| shape));
        let room = bird.grown(LANDING_ROOM);
        others.chain(solids.iter().copied()).all(|shape| shape.contact(room).is_none())
    }
}
