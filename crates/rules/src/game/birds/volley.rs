//! The volley: all that one return sets off. Only birds that the whistle has called pass the blow
//! on, so it runs through the gathered flock once, and ends.

use physics::collision::Body;
use physics::flock::{self, Bird};
use physics::geometry::{Circle, Degrees, UP, Vec2, Vector, ZERO};
use serde::{Deserialize, Serialize};

use super::{BirdRules, Birds, Drill, Habitat};
use crate::game::ball::Ball;
use crate::game::paddle::Paddle;
use crate::game::{Event, SeatId, Ticks};

/// How fast the blow is passed on, in units per second.
const WAVE_SPEED: f32 = 1_500.0;
/// By then it has gone through the largest flock.
const WAVE_TIME: Ticks = Ticks::from_seconds(0.35);
/// It is over by then, even if a chick is still in the air.
const LONGEST: Ticks = Ticks::from_seconds(2.0);
/// The birds at the edge of the flock fly this far out from the ball's way.
pub const FAN: Degrees = Degrees(9.0);
/// A volley with this share of the flock is a whole one.
const WHOLE_FLOCK: f32 = 0.75;
/// Of a gathered flock, for the square root of its number, in its birds' greatest radius.
const PACKING: f32 = 0.95;
/// In units: between a paddle and the flock that it has gathered, and round that flock as far as birds count as called.
const CLEARANCE: f32 = 52.0;
const EARSHOT: f32 = 85.0;
/// An escort trails the ball, so it is called from this much further.
const ESCORT_LAG: f32 = 70.0;
/// Even the largest flock gathers no further from the paddle than this.
const FURTHEST_GATHERING: f32 = 150.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Volley {
    pub owner: SeatId,
    /// Where the called birds were when the blow fell, where it fell, and the ball's velocity.
    pub called: Circle,
    pub origin: Vec2,
    pub velocity: Vec2,
    pub age: Ticks,
    pub birds: u32,
    pub bricks: u32,
}

impl Birds {
    /// The room that the whole flock takes when this paddle's whistle has gathered it.
    pub fn gathering(&self, paddle: &Paddle, rules: &BirdRules) -> Circle {
        let room = self.gathering_before(paddle, rules);
        Circle { centre: paddle.whistle.spot.unwrap_or(room.centre), ..room }
    }

    pub(super) fn gathering_before(&self, paddle: &Paddle, rules: &BirdRules) -> Circle {
        let radius = PACKING
            * flock::RADIUS.end
            * self.flock.scale().bird_size()
            * (self.roster.total() as f32).sqrt();
        let distance = (CLEARANCE + radius).min(FURTHEST_GATHERING).max(rules.gathering_distance);
        Circle::new(paddle.lane.point(paddle.position, distance), radius)
    }

    /// Any flying bird in this is called. `None` once the whistle has died away.
    pub fn called_by(&self, paddle: &Paddle, rules: &BirdRules) -> Option<Circle> {
        let earshot = EARSHOT + if rules.drill == Drill::Escort { ESCORT_LAG } else { 0.0 };
        (paddle.whistle.echo > Ticks::ZERO).then(|| self.gathering(paddle, rules).grown(earshot))
    }

    /// How many are called.
    pub fn gathered(&self, paddle: &Paddle, rules: &BirdRules) -> usize {
        self.called_by(paddle, rules).map_or(0, |called| {
            self.flock
                .birds_in(called.bounds())
                .filter(|it| called.contains(it.body.centre))
                .count()
        })
    }

    /// Whether so many are as good as the whole flock.
    pub fn is_whole(&self, birds: usize) -> bool {
        birds > 0 && birds as f32 >= WHOLE_FLOCK * self.roster.total() as f32
    }

    /// A brick has gone to one of this seat's birds.
    pub(in crate::game) fn credit_volley(&mut self, owner: SeatId) {
        for volley in self.volleys.iter_mut().filter(|volley| volley.owner == owner) {
            volley.bricks = volley.bricks.saturating_add(1);
        }
    }

    /// Those that `are_over` give their tally.
    pub(in crate::game) fn end_volleys(
        &mut self,
        events: &mut Vec<Event>,
        are_over: impl Fn(&Volley) -> bool,
    ) {
        let ended = self
            .volleys
            .extract_if(.., |volley| are_over(volley))
            .filter(|volley| volley.birds > 0);
        events.extend(ended.map(|Volley { owner, birds, bricks, .. }| Event::Volley {
            by: owner,
            birds,
            bricks,
        }));
    }

    /// With no `called` birds, it only counts those that something else bowls.
    pub(super) fn begin_volley(
        &mut self,
        owner: SeatId,
        called: Circle,
        blow: (Vec2, Vec2),
        events: &mut Vec<Event>,
    ) {
        self.end_volleys(events, |volley| volley.owner == owner);
        let (origin, velocity) = blow;
        self.volleys.push(Volley {
            owner,
            called,
            origin,
            velocity,
            age: Ticks::ZERO,
            birds: 0,
            bricks: 0,
        });
    }

    /// A ball that has been returned looses the volley once, when the drill says.
    pub(super) fn loose_volley<Near>(
        &mut self,
        ball: &mut Ball,
        habitat: &Habitat<Near>,
        events: &mut Vec<Event>,
    ) {
        let (paddle, rules) = (habitat.paddles[ball.owner.0], habitat.rules[ball.owner.0]);
        let (Body { centre, velocity, .. }, facing) = (ball.body, paddle.lane.facing);
        let (was_loaded, outward) = (ball.is_loaded, velocity.dot(facing));
        ball.is_loaded &= outward > 0.0;
        let Some(called) = self.called_by(paddle, rules).filter(|_| was_loaded) else { return };
        let reach = ball.body.circle().grown(rules.volley_reach);
        let is_struck = |bird: Bird| {
            called.contains(bird.body.centre)
                && reach.grown(bird.body.radius).contains(bird.body.centre)
        };
        let blow = match rules.drill {
            Drill::Bowl | Drill::Steer
                if outward > 0.0 && self.flock.birds_in(reach.bounds()).any(is_struck) =>
            {
                (centre, velocity)
            }
            Drill::Decoy if outward > 0.0 => (called.centre, facing * velocity.length()),
            Drill::Escort if outward < 0.0 => (centre, velocity - facing * (2.0 * outward)),
            _ => return,
        };
        ball.is_loaded = false;
        self.loose(paddle, rules, blow, events);
    }

    /// The `blow` is where it falls, and its velocity.
    pub(super) fn loose(
        &mut self,
        paddle: &Paddle,
        rules: &BirdRules,
        blow: (Vec2, Vec2),
        events: &mut Vec<Event>,
    ) {
        let birds = self.gathered(paddle, rules) as u32;
        if let Some(called) = self.called_by(paddle, rules).filter(|_| birds > 0) {
            self.begin_volley(paddle.seat, called, blow, events);
            events.push(Event::VolleyLoosed { at: blow.0, birds });
        }
    }

    pub(super) fn pass_blows_on<Near>(&mut self, habitat: &Habitat<Near>, events: &mut Vec<Event>) {
        for index in 0..self.volleys.len() {
            self.volleys[index].age.count_up();
            let Volley { owner, called, origin, velocity, age, .. } = self.volleys[index];
            if age > WAVE_TIME || velocity == ZERO {
                continue;
            }
            let (wave, rules) =
                (Circle::new(origin, WAVE_SPEED * age.seconds()), habitat.rules[owner.0]);
            let is_reached =
                |bird: &Bird| called.contains(bird.body.centre) && wave.contains(bird.body.centre);
            let way = velocity.direction_or(UP);
            for mut bird in Vec::from_iter(self.flock.birds_in(called.bounds()).filter(is_reached))
            {
                let aside = way.cross(bird.body.centre - called.centre)
                    / (called.radius - EARSHOT).max(1.0);
                bird.body.velocity = way.rotated(Degrees(FAN.0 * aside.clamp(-1.0, 1.0)))
                    * rules.speed_from(velocity);
                self.set_tumbling(bird, owner, rules, events);
            }
        }
        let aloft =
            SeatId::BOTH.map(|seat| self.tumbling.iter().any(|tumbler| tumbler.owner == seat));
        self.end_volleys(events, |it| {
            it.age > LONGEST || (it.age > WAVE_TIME && !aloft[it.owner.0])
        });
    }
}
