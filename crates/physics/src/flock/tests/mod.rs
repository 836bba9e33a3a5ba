//! The flock as a whole, and the measures that its tests share.

mod collisions;
mod flight;
mod obstacles;
mod state;
mod surveys;

use super::*;
use crate::collision::{Body, Shape, circle_circle};
use crate::geometry::{Circle, Vec2, Vector, ZERO, vec2};
use crate::random::Seed;

const TICK: f32 = 1.0 / 120.0;
const SECOND: usize = 120;
const FIELD: FloatRect = FloatRect::new(0.0, 0.0, 1280.0, 720.0);
const ELASTIC: Rules = Rules { flocking: None, bounce: Bounce::Elastic };
const SWAP: Rules = Rules { flocking: None, bounce: Bounce::Swap };
const FLOCKING: Rules = Rules {
    flocking: Some(Weights { separation: 1.0, alignment: 1.0, cohesion: 1.0 }),
    bounce: Bounce::Elastic,
};
const OPEN_SKY: Surroundings = Surroundings { obstacles: &[], influences: &[], current: None };

fn scattered(bounds: FloatRect, rules: Rules, count: usize, seed: u64) -> Flock {
    Flock::scattered(bounds, rules, count, &mut Random::new(Seed(seed)))
}

/// Birds that cover a fifth of their field.
fn crowd(rules: Rules, count: usize, seed: u64) -> Flock {
    let side = (count as f32 * 2_700.0).sqrt();
    scattered(FloatRect::new(0.0, 0.0, side, side), rules, count, seed)
}

fn flock_of(bounds: FloatRect, rules: Rules, birds: impl IntoIterator<Item = Bird>) -> Flock {
    let mut flock = Flock::new(bounds, rules);
    birds.into_iter().for_each(|bird| flock.add(bird));
    flock
}

fn bird(id: u32, centre: Vec2, velocity: Vec2) -> Bird {
    Bird { id: BirdId(id), species: Species::Owl, body: Body { centre, velocity, radius: 12.0 } }
}

fn run(flock: &mut Flock, ticks: usize, surroundings: Surroundings) {
    (0..ticks).for_each(|_| flock.step(TICK, surroundings));
}

fn by_id(flock: &Flock) -> Vec<Bird> {
    let mut birds: Vec<Bird> = flock.birds().collect();
    birds.sort_by_key(|bird| bird.id);
    birds
}

/// Calls `visit` with at least every pair whose centres are within `reach`, without the grid.
fn close_pairs(flock: &Flock, reach: f32, mut visit: impl FnMut(Body, Body)) {
    let mut bodies: Vec<Body> = flock.birds().map(|bird| bird.body).collect();
    bodies.sort_by(|one, other| one.centre.x.total_cmp(&other.centre.x));
    for (index, &one) in bodies.iter().enumerate() {
        let close = |other: &&Body| other.centre.x - one.centre.x <= reach;
        bodies[index + 1..].iter().take_while(close).for_each(|&other| visit(one, other));
    }
}

fn worst_overlap(flock: &Flock) -> f32 {
    let mut worst = 0.0_f32;
    close_pairs(flock, 2.0 * RADIUS.end, |one, other| {
        if let Some(manifold) = circle_circle(one.circle(), other.circle()) {
            worst = worst.max(manifold.penetration);
        }
    });
    worst
}

/// Gives the number of pairs.
fn assert_survey_matches_all_pairs(flock: &Flock) -> usize {
    let circles: Vec<Circle> = flock.birds().map(|bird| bird.body.circle()).collect();
    let all_pairs: Vec<_> = (0..circles.len())
        .flat_map(|one| (one + 1..circles.len()).map(move |other| (one, other)))
        .filter(|&(one, other)| circle_circle(circles[one], circles[other]).is_some())
        .collect();
    let contacts = flock.survey.contacts(flock.level, &flock.birds, &flock.grid);
    let mut found = Vec::from_iter(contacts.into_iter().flat_map(|batch| batch.pairs));
    found.sort_unstable();
    // A stray's pairs may be found twice.
    if flock.grid.drift > 0.0 {
        found.dedup();
    }
    assert_eq!(found, all_pairs);
    all_pairs.len()
}

fn top_speed(flock: &Flock) -> f32 {
    flock.birds().map(|bird| bird.body.velocity.length()).fold(0.0, f32::max)
}

/// A NaN fails this too.
#[track_caller]
fn assert_inside(flock: &Flock) {
    let bounds = flock.bounds();
    for Bird { body: body @ Body { centre, velocity, radius }, .. } in flock.birds() {
        assert!((bounds.left + radius..=bounds.right() - radius).contains(&centre.x), "{body:?}");
        assert!((bounds.top + radius..=bounds.bottom() - radius).contains(&centre.y), "{body:?}");
        assert!(velocity.length().is_finite(), "{body:?}");
    }
}
