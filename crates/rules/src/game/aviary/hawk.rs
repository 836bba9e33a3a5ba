//! A hawk. It catches nothing, but every bird near it flees.

use physics::flock::{Flock, Influence};
use physics::geometry::{Bounds, Circle, RIGHT, Vec2, Vector, vec2};
use physics::random::Random;
use sfml::graphics::FloatRect;

use super::wind::usual_speed;
use crate::game::{TICK_SECONDS, Ticks};

/// As a multiple of the birds' usual speed, and at least this many times its menace in a second.
const SPEED: f32 = 2.0;
const HASTE: f32 = 1.5;
/// How keenly a wild hawk turns towards its goal, and the player's, per second.
const AGILITY: f32 = 1.6;
const LED_AGILITY: f32 = 5.0;
/// How far off it is feared, in heights of the field, and at least in units.
const MENACE: f32 = 0.07;
const LEAST_MENACE: f32 = 250.0;
/// In units per second squared.
const FRIGHT: f32 = -3_200.0;
/// It gives up on a place that it has not reached in this time.
const PATIENCE: Ticks = Ticks::from_seconds(9.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hawk {
    /// Where it is, and how far off it is feared.
    pub menace: Circle,
    pub velocity: Vec2,
    goal: Vec2,
    patience: Ticks,
}

impl Hawk {
    pub fn new(centre: Vec2, field: FloatRect) -> Self {
        let menace = Circle::new(centre, (MENACE * field.height).max(LEAST_MENACE));
        let velocity = (field.centre() - centre).direction_or(RIGHT) * usual_speed(field);
        Self { menace, velocity, goal: centre, patience: Ticks::ZERO }
    }

    /// One that comes in from the upper sky.
    pub fn wild(field: FloatRect, random: &mut Random) -> Self {
        let upper_sky =
            FloatRect::from_vecs(field.position(), vec2(field.width, field.height / 5.0));
        Self::new(random.point_in(upper_sky), field)
    }

    /// Stoops at where a bird was, and then picks another. So it goes where most of them are.
    pub fn hunt(&mut self, flock: &Flock, random: &mut Random) {
        if self.patience.count_down() || self.menace.contains(self.goal) {
            let prey = flock.any_bird(random);
            self.goal = prey.map_or(self.goal, |bird| bird.body.centre);
            self.patience = PATIENCE;
        }
        self.fly(self.goal, AGILITY, flock.bounds());
    }

    /// Flies at the player's `goal`, and wheels round it once there.
    pub fn follow(&mut self, goal: Vec2, field: FloatRect) {
        self.fly(goal, LED_AGILITY, field);
    }

    pub fn fright(&self, field: FloatRect) -> Influence {
        Influence { area: self.menace, pull: FRIGHT, top_speed: 1.3 * usual_speed(field) }
    }

    fn fly(&mut self, goal: Vec2, agility: f32, field: FloatRect) {
        let heading = self.velocity.direction_or(RIGHT);
        let wanted = (goal - self.menace.centre).direction_or(heading);
        let aside = heading.cross(wanted);
        let turn = if heading.dot(wanted) > 0.0 { aside } else { 1.0_f32.copysign(aside) };
        let turned = heading + heading.perpendicular() * (turn * agility * TICK_SECONDS);
        let speed = (SPEED * usual_speed(field)).max(HASTE * self.menace.radius);
        self.velocity = turned.direction_or(heading) * speed;
        self.menace.centre = field.nearest_to(self.menace.centre + self.velocity * TICK_SECONDS);
    }
}
