//! The scene in rapier2d, with everything that it does not need turned off.

use physics::flock::Flock;
use physics::geometry::{Bounds, Vec2};
use rapier2d::prelude::*;

use crate::scene::TICK_SECONDS;
use crate::timing::Contender;

/// Rapier's tolerances suit bodies about a metre across.
const UNITS_PER_METRE: f32 = 26.0;
/// In units.
const WALL_THICKNESS: f32 = 100.0;

/// Steps a copy of `flock`. Rapier always uses SIMD, and here one thread.
pub fn contender(flock: &Flock) -> Contender {
    let mut world = PhysicsWorld::new();
    world.gravity = Vector::ZERO;
    world.integration_parameters = IntegrationParameters {
        dt: TICK_SECONDS,
        length_unit: UNITS_PER_METRE,
        num_solver_iterations: 1,
        max_ccd_substeps: 0,
        ..IntegrationParameters::default()
    };

    let vector = |vector: Vec2| Vector::new(vector.x, vector.y);
    let springy = |collider: ColliderBuilder| collider.restitution(1.0).friction(0.0);
    for body in flock.birds().map(|bird| bird.body) {
        let rigid = RigidBodyBuilder::dynamic()
            .translation(vector(body.centre))
            .linvel(vector(body.velocity))
            .lock_rotations()
            .can_sleep(false);
        world.insert(rigid, springy(ColliderBuilder::ball(body.radius)));
    }

    let (middle, half) = (vector(flock.bounds().centre()), vector(flock.bounds().size() / 2.0));
    for side in [Vector::X, Vector::NEG_X, Vector::Y, Vector::NEG_Y] {
        let half_size = side.perp().abs() * half + WALL_THICKNESS / 2.0;
        let wall = ColliderBuilder::cuboid(half_size.x, half_size.y)
            .translation(middle + side * (half + WALL_THICKNESS / 2.0));
        world.insert_collider(springy(wall), None);
    }
    Contender {
        name: "rapier2d",
        threads: 1,
        birds: flock.len(),
        step: Box::new(move || world.step()),
    }
}
