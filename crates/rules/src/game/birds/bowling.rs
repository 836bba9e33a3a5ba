//! Bowling. The ball is heavy and a bird is light: both are dynamic, and the manifold is the usual
//! one, but nearly all of the change falls to the bird.

use physics::collision::{Body, Manifold, Shape, circle_circle};
use physics::flock::{Bird, Species};
use physics::geometry::{Circle, Vec2, Vector, ZERO};
use serde::{Deserialize, Serialize};

use super::open_air::OpenAir;
use super::{BirdRules, Birds, Drill, Habitat};
use crate::game::ball::Ball;
use crate::game::flight::{Hit, Obstacle, fly};
use crate::game::paddle::Paddle;
use crate::game::{Event, SeatId, TICK_SECONDS, Ticks};

/// A bird's share of their two masses, and so the ball's share of the impulse.
const BIRD_MASS_SHARE: f32 = 0.03;

/// A ball that is this near to the paddle that it is coming to only brushes birds aside, in
/// units. So a gathered flock waits for the return, and never spoils a catch.
const LAST_STRETCH: f32 = 300.0;
/// A chain goes on while birds are bowled at most this far apart.
const CHAIN_WINDOW: Ticks = Ticks::from_seconds(0.5);

/// A bowled bird, flying as a ball of its own. Tumblers pass over one another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tumbler {
    pub bird: Bird,
    /// Whose ball set it off.
    pub owner: SeatId,
    pub left: Ticks,
    /// Bricks that it has hit.
    pub blows: u8,
}

/// Birds bowled in quick succession.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chain {
    pub length: u32,
    pub left: Ticks,
}

/// How many times the usual airtime a bird tumbles for.
fn endurance(species: Species) -> u32 {
    match species {
        Species::Chick => 3,
        Species::Chicken => 2,
        Species::Duck | Species::Owl | Species::Parrot | Species::Penguin => 1,
    }
}

impl Chain {
    pub(super) fn step(&mut self) {
        if self.left.count_down() {
            self.length = 0;
        }
    }
}

impl Birds {
    /// Sends every flying bird in `area` off at once, each the way that `aim` gives.
    pub(in crate::game) fn bowl_all(
        &mut self,
        area: Circle,
        owner: SeatId,
        mut aim: impl FnMut() -> Vec2,
        rules: &BirdRules,
        events: &mut Vec<Event>,
    ) {
        self.begin_volley(owner, area, (ZERO, ZERO), events);
        for mut bird in
            Vec::from_iter(self.flock.birds().filter(|it| area.contains(it.body.centre)))
        {
            bird.body.velocity = aim() * rules.bowled_speed;
            self.set_tumbling(bird, owner, rules, events);
        }
    }

    pub(super) fn meet_ball<Near>(
        &mut self,
        ball: &mut Ball,
        habitat: &Habitat<Near>,
        events: &mut Vec<Event>,
    ) {
        let is_coming_to = |paddle: &&&Paddle| ball.body.velocity.dot(paddle.lane.facing) < 0.0;
        let goal = habitat.paddles.iter().find(is_coming_to);
        let is_nearly_there =
            goal.is_some_and(|it| it.lane.distance_to(ball.body.centre) < LAST_STRETCH);
        let is_escorted = habitat.rules[ball.owner.0].drill == Drill::Escort
            && habitat.paddles[ball.owner.0].whistle.echo > Ticks::ZERO;
        if is_nearly_there || is_escorted || ball.body.velocity == ZERO {
            return;
        }
        let axis = habitat.paddles[ball.owner.0].lane.facing;
        for (bird, manifold) in self.flying_birds_under(ball.body) {
            let obstacle = Shape::Round(bird.body.circle());
            let incoming = ball.body.velocity;
            events.push(Event::Contact { ball: ball.body.circle(), incoming, obstacle, manifold });
            let closing_speed =
                (bird.body.velocity - ball.body.velocity).dot(manifold.normal).max(0.0);
            let bowled = struck(bird, ball.body, manifold, habitat.rules[ball.owner.0]);
            ball.deflect(manifold.normal * (2.0 * closing_speed * BIRD_MASS_SHARE), axis);
            self.set_tumbling(bowled, ball.owner, habitat.rules[ball.owner.0], events);
        }
    }

    /// Moves each tumbler, and lands it when its time is up. Gives each bounce, with the tumbler's index.
    pub(super) fn tumble<I: Iterator<Item = (Obstacle, Shape)>>(
        &mut self,
        habitat: &Habitat<impl Fn(Circle) -> I>,
        balls: &[Ball],
    ) -> Vec<(usize, Hit)> {
        for Tumbler { bird, .. } in
            Vec::from_iter(self.tumbling.extract_if(.., |it| it.left.count_down()))
        {
            self.come_down(bird, habitat);
        }
        let (mut bounces, open_air) =
            (Vec::new(), OpenAir::under(habitat.outline, self.flock.bounds()));
        for (index, Tumbler { bird: Bird { body, .. }, .. }) in self.tumbling.iter_mut().enumerate()
        {
            let travel = body.velocity * TICK_SECONDS;
            let sweep = body.circle().grown(travel.x.abs() + travel.y.abs());
            if open_air.holds(sweep, balls) {
                body.centre += travel;
                continue;
            }
            let near = |circle| {
                let balls =
                    balls.iter().map(|ball| (Obstacle::Ball, Shape::Round(ball.body.circle())));
                (habitat.near)(circle).chain(self.fence.obstacles()).chain(balls)
            };
            bounces
                .extend(fly(body, near).into_iter().filter(Hit::bounced).map(|hit| (index, hit)));
        }
        bounces
    }

    /// Each with its manifold, whose normal points from the bird to `striker`.
    fn flying_birds_under(&self, striker: Body) -> Vec<(Bird, Manifold)> {
        let touch = |bird: Bird| Some((bird, circle_circle(striker.circle(), bird.body.circle())?));
        self.flock.birds_in(striker.circle().bounds()).filter_map(touch).collect()
    }

    pub(super) fn set_tumbling(
        &mut self,
        bird: Bird,
        owner: SeatId,
        rules: &BirdRules,
        events: &mut Vec<Event>,
    ) {
        self.flock.remove(bird.id);
        for volley in self.volleys.iter_mut().filter(|volley| volley.owner == owner) {
            volley.birds = volley.birds.saturating_add(1);
        }
        let stretch =
            endurance(bird.species).max(rules.crosses.mate(bird.species).map_or(0, endurance));
        self.tumbling.push(Tumbler {
            bird,
            owner,
            left: Ticks(rules.airtime.0 * stretch),
            blows: 0,
        });
        self.chain = Chain { length: self.chain.length.saturating_add(1), left: CHAIN_WINDOW };
        events.push(Event::BirdHit { bird, by: owner, chain: self.chain.length });
    }
}

/// `bird` pushed out of `striker`, and flying off ahead of it.
fn struck(mut bird: Bird, striker: Body, manifold: Manifold, rules: &BirdRules) -> Bird {
    let away = -manifold.normal;
    let way = away.lerp(striker.velocity.direction_or(away), rules.carry).direction_or(away);
    let speed = rules.speed_from(striker.velocity);
    bird.body.centre += away * manifold.penetration;
    bird.body.velocity = way * speed;
    bird
}
