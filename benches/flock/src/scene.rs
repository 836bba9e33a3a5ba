//! The one scene that every contender runs.

use std::f32::consts::PI;

use physics::flock::{Bounce, Flock, RADIUS, Rules, Weights};
use physics::random::{Random, Seed};
use sfml::graphics::FloatRect;

pub const TICKS_PER_SECOND: usize = 120;
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// The share of the field that is under a bird.
const COVER: f32 = 0.2;

/// Birds that only collide, with restitution 1.
pub fn colliding(count: usize) -> Flock {
    scattered(count, None)
}

pub fn flocking(count: usize) -> Flock {
    scattered(count, Some(Weights::default()))
}

fn scattered(count: usize, flocking: Option<Weights>) -> Flock {
    let (least, most) = (RADIUS.start, RADIUS.end);
    let mean_area = PI * (least * least + least * most + most * most) / 3.0;
    let side = (count as f32 * mean_area / COVER).sqrt();
    let rules = Rules { flocking, bounce: Bounce::Elastic };
    Flock::scattered(FloatRect::new(0.0, 0.0, side, side), rules, count, &mut Random::new(Seed(1)))
}
