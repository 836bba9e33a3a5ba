//! The flock in Pong and Breakout: it is whistled in, bowled over, and sent away.
//!
//! A bird is arriving, flying with the flock, or tumbling. `Birds::step` is the place to start.

mod arriving;
mod bowling;
mod drill;
mod hybrid;
mod open_air;
mod resuming;
mod rules;
mod scaled;
mod volley;
mod whistle;

use physics::collision::Shape;
use physics::flock::{Bird, BirdId, Influence, Species};
use physics::geometry::{Circle, DOWN, LEFT, RIGHT, UP, Vec2};
use physics::random::Random;
use serde::{Deserialize, Serialize};
use sfml::graphics::FloatRect;
use strum::{IntoStaticStr, VariantArray};

pub use self::arriving::Arrival;
pub use self::bowling::{Chain, Tumbler};
pub use self::drill::Drill;
pub use self::hybrid::{Crosses, Hybrid};
pub use self::rules::{BirdRules, Lungs};
pub use self::scaled::ScaledFlock;
pub use self::volley::{FAN, Volley};
pub use self::whistle::{Blowing, Whistle};
use super::ball::Ball;
use super::flight::{Hit, Obstacle};
use super::paddle::Paddle;
use super::walls::Walls;
use super::{Event, Input};
use crate::level::{Roster, Scale};

/// A flock grows no larger.
pub const MAX_BIRDS: usize = 1_000;

/// That are told of in one tick. More could be neither seen nor heard.
const MOST_KNOCKS: usize = 16;

/// A whistle's pull fades to nothing at this many units, which is beyond any field.
const EARSHOT: f32 = 2_400.0;

/// What the birds toggle stands at.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Away,
    Invited,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Birds {
    pub presence: Presence,
    /// Whether anyone held the birds button in the last tick.
    pub is_button_held: bool,
    /// Who comes when they are called. Sending them away and back never changes it.
    pub roster: Roster,
    pub arriving: Vec<Arrival>,
    pub flock: ScaledFlock,
    pub tumbling: Vec<Tumbler>,
    pub chain: Chain,
    /// At most one for each seat.
    #[serde(default)]
    pub volleys: Vec<Volley>,
    pub next_id: BirdId,
    #[serde(skip)]
    pub fence: Walls,
}

/// What a game shows the birds of itself during one tick.
pub struct Habitat<'a, Near> {
    /// By seat. A seat's rules hold for its whistle, its balls and the birds that they bowl.
    pub rules: &'a [&'a BirdRules],
    pub paddles: &'a [&'a Paddle],
    /// Everything solid, in as few shapes as will do, for the flock to steer round.
    pub outline: &'a [Shape],
    /// The solid things, one by one, that a bird at some place might touch.
    pub near: Near,
}

impl Birds {
    /// No bird ever leaves `sky`, which stops short of the paddles.
    pub fn new(sky: FloatRect, roster: Roster, scale: Scale) -> Self {
        Self {
            presence: Presence::Away,
            is_button_held: false,
            roster,
            arriving: Vec::new(),
            flock: ScaledFlock::new(sky, scale),
            tumbling: Vec::new(),
            chain: Chain::default(),
            volleys: Vec::new(),
            next_id: BirdId(0),
            fence: Walls::new(sky, &[UP, DOWN, LEFT, RIGHT]),
        }
    }

    pub fn are_in(&self) -> bool {
        self.presence == Presence::Invited
    }

    /// Every bird that can be hit.
    pub fn in_play(&self) -> impl Iterator<Item = Bird> {
        self.flock.birds().chain(self.tumbling.iter().map(|tumbler| tumbler.bird))
    }

    /// Those on their way in too.
    pub fn all(&self) -> impl Iterator<Item = Bird> {
        self.in_play().chain(self.arriving.iter().map(|arrival| arrival.bird))
    }

    /// Whether these `inputs` press the birds button, which all seats share.
    pub fn is_pressed_by(&self, inputs: &[Input]) -> bool {
        !self.is_button_held && inputs.iter().any(|input| input.birds)
    }

    /// Each press calls the birds, or sends them away.
    pub(super) fn heed_button(
        &mut self,
        inputs: &[Input],
        random: &mut Random,
        events: &mut Vec<Event>,
    ) {
        match (self.is_pressed_by(inputs), self.presence) {
            (true, Presence::Away) => {
                events.push(Event::BirdsCalled);
                self.invite(random);
            }
            (true, Presence::Invited) => {
                events.extend(self.all().map(Event::BirdLeft).chain([Event::BirdsDismissed]));
                self.end_volleys(events, |_| true);
                self.flock.clear();
                (self.arriving, self.tumbling, self.chain) = Default::default();
                self.presence = Presence::Away;
            }
            (false, _) => {}
        }
        self.is_button_held = inputs.iter().any(|input| input.birds);
    }

    /// With the birds away, a whistle only rests.
    pub(super) fn heed_whistle(
        &mut self,
        paddle: &mut Paddle,
        input: Input,
        balls: &[Ball],
        rules: &BirdRules,
        events: &mut Vec<Event>,
    ) {
        let before = paddle.whistle.state;
        paddle.whistle.step(input.whistle && self.are_in(), rules);
        match (before, paddle.whistle.state) {
            (Blowing::Resting | Blowing::Winded, Blowing::Sounding) => {
                events.push(Event::WhistleBegan { at: paddle.centre() });
            }
            (Blowing::Resting | Blowing::Sounding, Blowing::Winded) => {
                events.push(Event::OutOfBreath { at: paddle.centre() });
            }
            (Blowing::Sounding, Blowing::Resting) => events.push(Event::WhistleEnded),
            _ => {}
        }
        self.follow_drill(paddle, before, balls, rules, events);
    }

    /// Adds a bird to the flock for good. It sets off `from` a place, or else from above the field.
    pub(super) fn recruit(&mut self, species: Species, from: Option<Vec2>, random: &mut Random) {
        if self.are_in() && self.roster.total() < MAX_BIRDS {
            self.roster = self.roster.plus(species);
            self.send_for(species, from, random);
        }
    }

    /// Takes a bird out of the flock for good.
    pub(super) fn lose(&mut self, bird: Bird) {
        self.take(bird.id);
        self.roster =
            self.roster.with(bird.species, self.roster.count(bird.species).saturating_sub(1));
    }

    /// Gives back a bird that was lost, even while the flock is away.
    pub(super) fn restore(&mut self, species: Species, from: Vec2, random: &mut Random) {
        if self.are_in() {
            self.recruit(species, Some(from), random);
        } else if self.roster.total() < MAX_BIRDS {
            self.roster = self.roster.plus(species);
        }
    }

    /// Moves every bird, once the `balls` have moved. Gives each bounce of a tumbling one, with its index.
    pub(super) fn step<I: Iterator<Item = (Obstacle, Shape)>>(
        &mut self,
        habitat: &Habitat<impl Fn(Circle) -> I>,
        balls: &mut [Ball],
        random: &mut Random,
        events: &mut Vec<Event>,
    ) -> Vec<(usize, Hit)> {
        if !self.are_in() {
            return Vec::new();
        }
        self.chain.step();
        for ball in balls.iter_mut() {
            self.loose_volley(ball, habitat, events);
        }
        self.pass_blows_on(habitat, events);
        balls.iter_mut().for_each(|ball| self.meet_ball(ball, habitat, events));
        self.bend_tumblers(habitat);
        let bounces = self.tumble(habitat, balls);

        let circles = balls.iter().map(|ball| ball.body.circle());
        let solids =
            Vec::from_iter(habitat.outline.iter().copied().chain(circles.map(Shape::Round)));
        self.flock.step(&solids, &self.influences(habitat, balls));
        events.extend(self.flock.knocks().take(MOST_KNOCKS).map(Event::BirdKnock));

        let pinned = self.take_off_if_pinned(habitat, balls);
        self.arrive(&solids, random);
        // Those after one that has taken off have moved up the list.
        let moved_up = |index: usize| index - pinned.iter().filter(|&&gone| gone < index).count();
        bounces
            .into_iter()
            .filter(|(index, _)| !pinned.contains(index))
            .map(|(index, hit)| (moved_up(index), hit))
            .collect()
    }

    fn influences<Near>(
        &self,
        Habitat { rules, paddles, .. }: &Habitat<Near>,
        balls: &[Ball],
    ) -> Vec<Influence> {
        let fright = |ball: &Ball| {
            let rules = rules[ball.owner.0];
            Influence::new(Circle::new(ball.body.centre, rules.alertness), -rules.fright)
        };
        let call = |paddle: &&Paddle| {
            let rules = rules[paddle.seat.0];
            let area = Circle::new(self.gathering(paddle, rules).centre, EARSHOT);
            Influence { area, pull: rules.pull, top_speed: rules.gathering_speed }
        };
        let calls = paddles.iter().filter(|paddle| paddle.whistle.is_sounding()).map(call);
        balls.iter().map(fright).chain(calls).collect()
    }

    /// Out of play, flying or tumbling.
    pub(super) fn take(&mut self, id: BirdId) -> Option<Bird> {
        match self.tumbling.iter().position(|tumbler| tumbler.bird.id == id) {
            Some(index) => Some(self.tumbling.remove(index).bird),
            None => self.flock.remove(id),
        }
    }
}
