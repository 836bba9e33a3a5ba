//! Birds on their way in: they fly above the field, and land only where there is room.

use physics::collision::{Body, Shape};
use physics::flock::{self, Bird, BirdId, Species};
use physics::geometry::{Bounds, Circle, DOWN, UP, Vec2, Vector, vec2};
use physics::random::Random;
use serde::{Deserialize, Serialize};

use super::open_air::OpenAir;
use super::{Birds, Habitat, Presence};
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
/// How far below the wall a bird that swoops out of it lands, in units.
const SWOOP: std::ops::Range<f32> = 30.0..130.0;
/// The chance in each tick that a bird with nowhere to land looks again.
const LOOKING_AGAIN: f32 = 0.1;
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
            radius: random.within(flock::RADIUS) * self.flock.scale().bird_size(),
        };
        let bird = Bird { id: self.next_id, species, body };
        self.arriving.push(Arrival { bird, spot: random.point_in(sky) });
        self.next_id = BirdId(self.next_id.0.wrapping_add(1));
    }

    /// A bird that could not get out from under a ball, or from between two solids, flies up and
    /// lands somewhere else. Gives the indices that any tumblers among them had.
    pub(super) fn take_off_if_pinned<I: Iterator<Item = (Obstacle, Shape)>>(
        &mut self,
        habitat: &Habitat<impl Fn(Circle) -> I>,
        balls: &[Ball],
    ) -> Vec<usize> {
        let (sky, open_air) =
            (self.flock.bounds(), OpenAir::under(habitat.outline, self.flock.bounds()));
        let is_pinned = |bird: &Bird| {
            let body = bird.body.circle().grown(-PINNED_DEPTH);
            let is_touched = || {
                let solids = (habitat.near)(body).map(|(_, shape)| shape);
                let mut all =
                    solids.chain(balls.iter().map(|ball| Shape::Round(ball.body.circle())));
                !sky.grown(-body.radius).contains(body.centre)
                    || all.any(|shape| shape.contact(body).is_some())
            };
            !open_air.holds(body, balls) && is_touched()
        };
        let tumblers = Vec::from_iter(
            (0..self.tumbling.len()).filter(|&at| is_pinned(&self.tumbling[at].bird)),
        );
        let fliers = self.flock.birds().filter(is_pinned);
        for id in Vec::from_iter(
            fliers.chain(tumblers.iter().map(|&at| self.tumbling[at].bird)).map(|it| it.id),
        ) {
            let bird = self.take(id);
            self.arriving.extend(bird.map(|bird| Arrival { bird, spot: bird.body.centre }));
        }
        tumblers
    }

    /// A tumbler's time is up. One that is in a crater, where the flock does not go, swoops out below it.
    pub(super) fn come_down<Near>(&mut self, bird: Bird, habitat: &Habitat<Near>) {
        let (body, sky) = (bird.body.circle(), self.flock.bounds());
        let over = habitat.outline.iter().filter(|shape| {
            shape.bounds().grown(body.radius).contains(body.centre)
                && shape.contact(body.grown(-PINNED_DEPTH)).is_some()
        });
        match over.map(|shape| shape.bounds().bottom()).reduce(f32::max) {
            None => self.land(bird, bird.body.velocity.direction_or(UP)),
            Some(edge) => {
                // By its id, so that birds from one crater do not all make for one place.
                let depth = SWOOP.start
                    + (SWOOP.end - SWOOP.start) * (bird.id.scrambled() as f32 / u32::MAX as f32);
                let spot = sky.grown(-body.radius).nearest_to(vec2(body.centre.x, edge + depth));
                self.arriving.push(Arrival { bird, spot });
            }
        }
    }

    /// A bird looks for room only as it comes to its spot.
    pub(super) fn arrive(&mut self, solids: &[Shape], random: &mut Random) {
        for Arrival { mut bird, mut spot } in std::mem::take(&mut self.arriving) {
            let heading = (spot - bird.body.centre).direction_or(DOWN);
            bird.body.velocity = heading * ARRIVAL_SPEED;
            bird.body.centre = bird.body.centre.moved_towards(spot, ARRIVAL_SPEED * TICK_SECONDS);
            // With nowhere to land, it waits above the field until bricks have gone.
            let perch = vec2(spot.x, -ARRIVAL_HEIGHT.end);
            if bird.body.centre == spot && (spot != perch || random.chance(LOOKING_AGAIN)) {
                if self.has_room(bird.body.circle(), solids) {
                    self.land(bird, heading);
                    continue;
                }
                spot = self.spot_near(bird.body.circle(), solids, random).unwrap_or(perch);
            }
            self.arriving.push(Arrival { bird, spot });
        }
    }

    fn spot_near(&self, bird: Circle, solids: &[Shape], random: &mut Random) -> Option<Vec2> {
        let mut near =
            (0..LANDING_TRIES / 3).map(|_| bird.centre + random.direction() * SWOOP.start);
        let near = near.find(|&spot| self.has_room(Circle::new(spot, bird.radius), solids));
        near.or_else(|| self.free_spot(bird.radius, solids, random))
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
        let room = bird.grown(LANDING_ROOM * bird.radius / flock::RADIUS.end);
        let is_near = |solid: &Shape| solid.bounds().grown(room.radius).contains(room.centre);
        let others =
            self.flock.birds_in(room.bounds()).map(|other| Shape::Round(other.body.circle()));
        self.flock.bounds().grown(-room.radius).contains(room.centre)
            && solids
                .iter()
                .copied()
                .filter(is_near)
                .chain(others)
                .all(|shape| shape.contact(room).is_none())
            && self
                .tumbling
                .iter()
                .all(|it| !room.grown(it.bird.body.radius).contains(it.bird.body.centre))
    }
}
